const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const routeWords = setOf(`
  account album article artist author blog board book booking brand by catalog category categories channel chat city
  club collection comment community company contact conversation course customer dm doc document episode event file
  folder follower friend game goods group hashtag hotel image in invite issue item job list listing live member merchant
  message movie note offer order org owner p page people person photo pin place player playlist podcast post product
  profile project promo question r recipe reel repo restaurant review room seller shop show song space status store
  stories story tag task team thread ticket topic track trip u user video wiki
  about activity add api app apps basket browse calendar cart checkout compose create dashboard deal detail direction
  discover download dp edit explore favorite feed filter find help history home inbox index info library link login
  lookup main map menu mobile new news notification open overview play preview query result route scan search section
  setting start support tab trending v1 v2 v3 view watch web
`);

function isRouteWord(word: string): boolean {
  return routeWords.has(word) || routeWords.has(word.replace(/s$/, ""));
}

/** Made only of words that routes commonly use, as `search`, `itemDetail` and `order-list.html` are. */
export function isCommonRoute(segment: string): boolean {
  return segment
    .replace(/\.(?:html?|php|aspx?)$/, "")
    .split(/[_-]|(?<=[a-z])(?=[A-Z])/)
    .every((word) => isRouteWord(word.toLowerCase()));
}
