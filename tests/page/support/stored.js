// What visitors have stored. Add to this file, but never change or remove an entry.

export const FIRST_VERSION = {
links: [
 {
  "fragment": "#v1.5x7.p.10-6.bIEANEB...1p6h91c",
  "rows": [
   "...D..R",
   ".D.G...",
   "....D.D",
   "D....D.",
   "..D...."
  ],
  "answer": "7 moves"
 },
 {
  "fragment": "#v1.2x3.p.5-0-3..gB.gB.914uil/edit",
  "rows": [
   "+-+-+-+",
   "|R .|.|",
   "+ +-+ +",
   "|1 . G|",
   "+-+-+-+"
  ],
  "answer": "4 moves"
 },
 {
  "fragment": "#v1.2x40.s.45-0---45.gmC...n9rkb6",
  "rows": [
   "R.......................................",
   ".....3........................D.........",
   "goal under 3"
  ],
  "answer": "3 moves"
 },
 {
  "fragment": "#v1.1x4.s.2-0....14gjipz",
  "rows": [
   "R.G."
  ],
  "answer": "1 move"
 }
],
work: JSON.stringify({"version":1,"address":"","mode":"play","puzzle":{"board":"v1.3x4.p.2-0-11....bm3vl1","text":"R.G.\n..x","choice":0},"past":[{"board":"v1.5x7.p.10-6.bIEANEB...1p6h91c","text":null,"choice":0}],"future":[],"played":[{"robot":"1","direction":"up"}]}),
};
