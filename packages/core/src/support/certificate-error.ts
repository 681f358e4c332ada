/** Why Node refused a server's TLS certificate, by the error's code. Undefined for any other error. */
function certificateFault(code: string): 'untrusted' | 'expired' | 'misnamed' | undefined {
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'misnamed';
  if (code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID') return 'expired';
  return /^(?:CERT_|UNABLE_TO_|INVALID_CA$|INVALID_PURPOSE$)|SELF_SIGNED_CERT/.test(code)
    ? 'untrusted'
    : undefined;
}

/** A sentence with the cure. `trust` says how this client is given an authority's certificate. */
export function explainCertificate(code: string, server: string, variable: string, trust: string) {
  const fault = certificateFault(code);
  const causes = {
    untrusted: `is not signed by an authority that this machine trusts, so download your provider's CA certificate and ${trust}`,
    expired: "has expired or is not yet valid, so renew it, or correct this machine's clock",
    misnamed: `is for another host than the one in ${variable}, so use the host name that your provider gives`,
  };
  return fault && `${server}'s TLS certificate ${causes[fault]}.`;
}
