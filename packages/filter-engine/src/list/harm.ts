import { each, FIXED, type Group, oftenDisguised } from './root';

const YOURSELF = '{yourself|urself|yourselves|your self|ur self|yoself}';

export const harm = (): Group[] => [
  {
    category: 'harm',
    severity: 'strong',
    roots: [
      oftenDisguised(
        `kill ${YOURSELF}`,
        FIXED,
        'partners',
        '{kil|kll|kiil|keel|kell} {yourself|urself}, kill {you|u|ya} self',
      ),
      oftenDisguised('kys', FIXED, 'partners'),
      ...each(
        FIXED,
        `[hang|neck|unalive] ${YOURSELF}, go [shoot|drown|off|end] {yourself|urself}, go die, go commit [suicide|die],
        slit {your|ur} {wrists|wrist|throat}, {go drink|drink some} bleach, die in a fire, hope {you|u} [die|get cancer],
        {should|must|need to|deserve to} {die|just die|all die}`,
      ),
    ],
  },
];
