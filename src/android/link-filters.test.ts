import { expect, test } from "vitest";
import { parseLinkFilters } from "./link-filters.ts";

test("hosts and paths belong to their own filter, and only activities count", () => {
  const dump = `Activity Resolver Table:
  Full MIME Types:
      text/plain:
        1 a.b/.Share filter 1
          Authority: "mime.example": -1
  Schemes:
      https:
        2 a.b/.Web filter 2
          Scheme: "https"
          Authority: ".example.com": -1 WILD
          Path: "PatternMatcher{PREFIX: /product/}"
          Path: "PatternMatcher{GLOB: /.*/likes}"
        3 a.b/.Any filter 3

Receiver Resolver Table:
  Schemes:
      parcel:
        4 a.b/.Parcels filter 4
`;
  expect(parseLinkFilters(dump.replaceAll("\n", "\r\n"))).toEqual([
    { scheme: "https", hosts: [".example.com"], paths: ["/product/", "/.*/likes"] },
    { scheme: "https", hosts: [], paths: [] },
  ]);
});
