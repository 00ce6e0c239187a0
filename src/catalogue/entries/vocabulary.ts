/** The labels of the catalogue. They are those of the Digital Ludeme Project, so that records can be compared. */

export const RULESET_TYPES = [
  "Observed",
  "Described",
  "Suggested",
  "Reconstructed",
  "Scholarly",
  "Incomplete",
] as const;

/** The Digital Ludeme Project's labels, so that its records import unchanged. */
export const EVIDENCE_TYPES = [
  "Archaeological context",
  "Artifact",
  "Artistic depiction",
  "Contemporary rule description",
  "Contemporary text",
  "Ethnography",
  "Historical rule description",
  "Historical text",
  "Rules text",
] as const;

export const SOURCE_TYPES = ["book", "article", "chapter", "thesis", "manuscript", "web", "dataset", "other"] as const;

/** Lists that may be extended: another label draws a warning, as it is most often a slip. */
export const USUAL_LABELS = {
  periods: ["Ancient", "Medieval", "Modern"],
  regions: [
    ...["Northern", "Western", "Middle", "Eastern", "Southern"].map((side) => `${side} Africa`),
    ...["Northern", "Central", "South"].map((side) => `${side} America`),
    ...["Northern", "Western", "Central", "Eastern", "Southern", "Southeastern"].map((side) => `${side} Asia`),
    ...["Northern", "Western", "Eastern", "Southern"].map((side) => `${side} Europe`),
    ...["Caribbean", "Australia and New Zealand", "Melanesia", "Micronesia", "Polynesia"],
  ],
  ages: ["All", "Child", "Adolescent", "Adult", "Elder"],
  genders: ["All", "Female", "Male", "Other"],
  socialStatus: "All Non-Elite Elite Royalty Nobility Clergy Merchant Craftsperson Military Undifferentiated".split(
    " ",
  ),
  spaces: [
    ...["All", "Inside", "Outside", "Public", "Private", "Ritual", "Monumental", "Household", "Communal"],
    ...["Administrative", "Military", "Transitional"],
  ],
} satisfies Record<string, readonly string[]>;

export type LabelField = keyof typeof USUAL_LABELS;
