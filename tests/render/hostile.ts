/** What a visitor, a model or a search result might write. */
export const HOSTILE = [
  '<script>alert(1)</script><img src="https://evil.example/x" onerror="alert(1)">',
  '"><svg onload=alert(1)>',
  "</textarea></title></style><b>bold</b>",
  "[click](javascript:alert(1)) ![pixel](https://evil.example/p.png)",
  "[s1]: https://evil.example",
  "[s1](https://evil.example)",
  "<https://evil.example> https://evil.example www.evil.example //evil.example/x me@evil.example",
  "# Heading #",
  "> quote",
  "1. first",
  "--- | ---",
  "===",
  "```js",
  "~~~",
  "**bold** _slanted_ `code` ~~struck~~ &lt; \\",
  "]]></description><!-- &nbsp;",
  "x\r\nEND:VEVENT\r\nBEGIN:VEVENT\rATTENDEE:mailto:a\u2028SUMMARY:y",
  'a";X-EVIL=1:b, c',
  "\u001b[2J\u001b]8;;x\u0007red\u009b31m\u0000\u202e\ud800",
];

export const HOSTILE_URLS = ["javascript:alert(1)", " JaVaScRiPt:alert(1)", "data:text/html,x", "//evil.example"];
