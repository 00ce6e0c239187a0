/** The world regions that the name of a place points to. Countries are grouped as in the United Nations' M49. */
import { fold } from "../text.js";

/** ISO codes of countries, then older and looser names. */
const REGIONS: Readonly<Record<string, readonly [codes: string, names?: string]>> = {
  "Northern Africa": ["DZ EG LY MA SD TN EH", "North Africa,Sahara,Canary Islands,Nubia,Roman Empire,Islamic World"],
  "Western Africa": [
    "BJ BF CV CI GM GH GN GW LR ML MR NE NG SN SL TG",
    "West Africa,Senegambia,Cabo Verde,Ivory Coast",
  ],
  "Middle Africa": ["AO CM CF TD GQ GA ST", "Central Africa,Congo"],
  "Eastern Africa": [
    "BI KM DJ ER ET KE MG MW MU MZ RW SC SO SS UG TZ ZM ZW",
    "East Africa,Horn of Africa,African Great Lakes,Somaliland,Zanzibar",
  ],
  "Southern Africa": ["BW SZ LS NA ZA", "Southwest Africa"],
  "Northern America": ["CA GL US", "USA,North America,Arizona,New Mexico,California,Zuni"],
  "Central America": ["BZ CR SV GT HN MX NI PA", "Mesoamerica"],
  "South America": ["AR BO BR CL CO EC GY PY PE SR UY VE", "Andes"],
  Caribbean: ["AG BS BB KY CU DM DO GD HT JM LC PR TT"],
  "Northern Asia": ["", "Siberia"],
  "Western Asia": [
    "AM AZ BH CY GE IQ IL JO KW LB OM QA SA SY AE YE",
    "Turkey,Türkiye,Palestine,Levant,Mesopotamia,Southwest Asia,Arabia,eastern Mediterranean,Roman Empire,Islamic World",
  ],
  "Central Asia": ["KZ KG TJ TM UZ"],
  "Eastern Asia": ["CN JP MN TW", "East Asia,Korea,Tibet,Manchuria,Xinjiang,Yunnan,Sichuan,Szechuan,Hong Kong"],
  "Southern Asia": ["AF BD BT IN IR MV NP PK LK", "South Asia,Persia,Mysore,Bengal,Punjab"],
  "Southeastern Asia": [
    "BN KH ID LA MY PH SG TH TL VN",
    "Southeast Asia,Myanmar,Burma,Java,Sumatra,Sulawesi,Simeulue,Borneo",
  ],
  "Northern Europe": [
    "DK EE FO FI IS IE LV LT NO SE GB",
    "England,Scotland,Wales,Britain,British Isles,Scandinavia,Lapland,Sami",
  ],
  "Western Europe": ["AT BE FR DE LU NL CH", "Holland,Roman Empire"],
  "Eastern Europe": ["BY BG CZ HU PL MD RO RU SK UA", "Czech Republic"],
  "Southern Europe": ["AL AD BA HR GR IT MT ME PT RS SI ES", "Macedonia,Crete,Sicily,Rome,Roman Empire"],
  "Australia and New Zealand": ["AU NZ"],
  Melanesia: ["FJ NC PG SB VU"],
  Micronesia: ["GU KI MH NR MP PW", "Marianas"],
  Polynesia: ["CK PF WS TO TV", "Hawaii"],
};

let gazetteer: (readonly [name: string, regions: readonly string[]])[] | undefined;

function buildGazetteer() {
  const countries = new Intl.DisplayNames("en", { type: "region" });
  const byName = new Map<string, string[]>();
  for (const [region, [codes, names]] of Object.entries(REGIONS)) {
    const listed = (codes.match(/\w+/g) ?? []).map((code) => countries.of(code) ?? code);
    for (const name of [region, ...listed, ...(names?.split(",") ?? [])].map(fold))
      byName.set(name, [...(byName.get(name) ?? []), region]);
  }
  return [...byName].sort(([a], [b]) => b.length - a.length);
}

/** Longer names are taken first, so that New Mexico is not also Mexico. */
export function regionsOf(place: string): string[] {
  gazetteer ??= buildGazetteer();
  let rest = ` ${fold(place)} `;
  const found = new Set<string>();
  for (const [name, regions] of gazetteer) {
    if (!rest.includes(` ${name} `)) continue;
    rest = rest.replaceAll(` ${name} `, " | ");
    for (const region of regions) found.add(region);
  }
  return [...found];
}
