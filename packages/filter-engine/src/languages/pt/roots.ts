import { each, endings, FIXED, type Group, NOUN, oftenDisguised, root } from '../../list/root';

const O = endings('o a os as');
const BIG = [...O, ...endings('inho inha inhos inhas ão ona ões')];
const AR = endings('ar o as a amos am ei aste ou aram ava avam aria e es em ando ado ada ados adas asse');
const ER = endings('er o es e emos em i este eu eram ia iam eria a as am endo ido ida idos idas esse');

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'caralh',
        endings('o os a as inho ada udo ão'),
        'anywhere',
        'crl, crlh, crlho, krl, krlh, krlho, karai, carai, caraio, karaio, caray, caralh, kralho, cralho, carai{os|u}',
      ),
      oftenDisguised('porr', endings('a as inha'), 'partners', 'prr, prra, poha, porrah'),
      oftenDisguised('merd', endings('a as inha inhas oso osa ão'), 'anySuffix', 'mrd, mrda'),
      oftenDisguised(
        '{fod|fud}',
        [...ER, ...endings('ão ona ástico ástica inha idamente ança')],
        'partners',
        'fdc, fdse, {foda|fuda|fode|fodas}{se|sse|c|ci|ce|si}, fds{e|s}, {se|si}{foder|fuder|fude|fode}, vsf, vsfd, vaisefuder, vaisefoder, sfd',
      ),
      oftenDisguised('bost', endings('a as inha ão'), 'partners'),
      root(
        'cu',
        endings('- zinho zinhos'),
        'none',
        'tnc, pnc, vtnc, vtmnc, tmnc, {toma|tomar|vaitomar|pau}nocu',
      ),
      oftenDisguised('{tomar|toma|tomou|tome|pau|enfia} no {cu|rabo|cool}', FIXED, 'none'),
      oftenDisguised('cacet', endings('e es'), 'none', 'kct, cct, kcte'),
      ...each(FIXED, '{puta|pta} {que|q|qui} {pariu|o pariu|te pariu|parió}, pqp, {puta|pta} merda'),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('cag', [...AR, ...endings('ão ona aço aneira alhão')], 'none'),
      root('maldit', O, 'none'),
      ...each(AR, 'mij, peid, emput'),
      ...each(NOUN, 'bunda, {bundão|bundinha|bunduda}, sacanagem, porcaria'),
      ...each(
        FIXED,
        `{vai|vá|vão} {se|te} {ferrar|lascar|danar|lixar|catar}, {vai|vá|vão} {pro|para o|ao} inferno, que se {dane|danem|lixe}, dane se, {enche|encher|enchendo|encheu} o saco`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'put',
        endings('a o as os inha inhas inho ona ão aça aria arias ada edo eiro eiros íssimo íssima'),
        'partners',
      ),
      oftenDisguised(
        '{filho|filha|filhos|filhas|fi|fio} {da|de|duma|de uma} {puta|égua|rapariga|quenga}',
        FIXED,
        'none',
        'fdp, fdps, fdputa, {fela|fila|fia}daputa',
      ),
      oftenDisguised('arrombad', BIG, 'partners'),
      oftenDisguised('cuz', endings('ão ona ões ao aum udo uda'), 'none'),
      oftenDisguised('vadi', endings('a as azinha'), 'partners'),
      oftenDisguised('vagabund', endings('a as inha'), 'partners', 'vgbnd, vagaba'),
      oftenDisguised('cabr', endings('ão ões ona'), 'none'),
      ...each(O, 'escrot, desgraçad, corn, bastard, punheteir, boqueteir, fuleir'),
      ...each(
        NOUN,
        'quenga, biscate, rameira, cadela, vaca, galinha, piriguete, pau no cu, chupa rola, lambe cu, badalhoca',
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('idiot', endings('a as ice ices'), 'partners'),
      root('imbec', endings('il is'), 'partners'),
      ...each(O, 'otári, cretin, estúpid, safad, tarad, pentelh, nojent'),
      ...each(
        NOUN,
        'babaca, vagabundo, {babaquice|panaca}, canalha, {trouxa|troxa}, piranha, {selvagem|selvagen}, {anormal|anormai}, {pé|pés} no saco, sacana, {bundão|bundõe}, escória, boçal, cafajeste',
      ),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised(
        'viad',
        [...endings('o os inho inhos ão ões'), 'agem'],
        'partners',
        'vyado, viadu, viadinh',
      ),
      oftenDisguised('paneleir', endings('o os ice ão'), 'partners'),
      oftenDisguised('travec', endings('o os a as ão ões'), 'partners'),
      oftenDisguised('retardad', O, 'partners'),
      root('bich', endings('a as ona onas inha inhas'), 'none'),
      root('sapat', endings('ão ões ona onas'), 'none'),
      // Race, nationality and religion.
      ...each(O, 'crioul, macac, pretalhad, favelad, carcaman, judeuzinh, negrinh, brazuc, zuc'),
      ...each(
        NOUN,
        '{tição|tiçõe}, {picolé|picolés} de asfalto, {cabelo|cabelos} de bombril, escarumba, monhé, {chinoca|xing ling|ching ling}, {rato|porco|cão} judeu, {homem|homens} bomba, cabeça chata, macumbeiro',
      ),
      // Sexuality and gender.
      ...each(O, 'vead, afeminad, fresc'),
      ...each(
        NOUN,
        '{boiola|baitola|boiolinha|boiolagem}, marica, {maricão|mariquinha}, fufa, panasca, rabeta, {queima|morde} {rosca|fronha}, {machorra|mulher macho|maria macho}, feminazi, {aidético|aidética}, sodomita, trava',
      ),
      // Disability.
      ...each(O, 'aleijad, mong, mongol'),
      ...each(NOUN, '{mongoloide|debiloide}, {débil|débeis|atrasado|atrasada|atrasados} {mental|mentai}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('{bucet|bocet}', endings('a as inha inhas ão uda'), 'anySuffix', 'bct, bcta, buct'),
      oftenDisguised('piroc', endings('a as ão ona ada udo'), 'partners'),
      oftenDisguised('punhet', endings('a as inha ão'), 'partners'),
      ...each(
        NOUN,
        '{xoxota|xota|xereca|xana|ppk|pepeca}, boquete, siririca, cona, caceta, pissa, {meu|teu} pau, {suruba|surubão}, {gozada|esporra|esporrada}, broche',
      ),
      ...each(AR, 'enrab'),
      ...each(
        FIXED,
        '{chupa|chupe|chupar|mama} {meu|o meu|minha|a minha} {saco|ovo|pau|rola|pica|pinto}, {vou|vamos} te estuprar',
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      ...each(
        NOUN,
        'tesão, {tesuda|tesudo}, {peituda|tetuda|tetudo}, teta, raba, pornô, {broxa|broxou|broxar}, pila, rola, {pica|pika}, pau, pinto, {rabuda|rabudo}, safadeza',
      ),
      ...each(FIXED, 'pênis'),
      ...each(AR, 'masturb'),
    ],
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `{vai|vá} se matar, se mata, mata te, se enforca, corta os pulsos, {tomara|espero} que {você|vc|tu} {morra|morras}`,
    ),
  },
];
