"use strict";exports.id=826;exports.ids=[826];exports.modules={6826:(function(Ct,W,h){h.r(W);h.d(W,{importTables:function(){return Tt}});var C=h(968);var F=h(2869);var y=h(3342);var R=h(593);var $=h(4336);var v=h(
2336);var z=h(6725);var j=h(6324);var U=h(6753);;function G({output:s},t,e){const n=(c,r,a,l)=>(0,F.z3)("bad-cmake",a,{...s.text.place(c.start),test:r,hint:l});const o=new Set((0,$.CZ)(t,"missing").flatMap(
({item:c,replaces:r})=>r?[]:c.name));const i=s.blocks.flatMap(c=>(c.handWritten?.uses??[]).filter(r=>o.has(r)).map(r=>n(c,r,`This sets properties of ${r}, but that test is no longer added.`,"Remove or\
 rename it here too, and import again.")));const d=(0,$.CZ)(t,"extra").flatMap(({item:c,block:r,side:a,isRepeat:l})=>{const u=l&&a==="output"&&e.has(c.name)?(0,v.JT)(c):void 0;if(!u)return[];const f=s.
blocks.flatMap(m=>m===r?[]:(0,v.JT)(m.item)??[]);return f.some(m=>m.name===u.name&&(0,z.pb)(m,u))?n(r,u.name,`${u.name} is added twice for the same builds.`,"Remove or rename one of the two, and impor\
t again."):[]});return[...i,...d]};function A({codec:s,files:t},e){const n=Object.entries(e.cells).flatMap(([i,d])=>{const c=d?.text?s.parsers.get(i)?.(d.text):void 0;return c instanceof y.HR?{column:i,
failure:c}:[]});const o=new y.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===s.dialect?[]:[{column:"dialect",failure:o}],...t.faultsOf(e),...n,...s.kind.faultsOf(
e)]}class Q{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table}decide(){const{changes:t}=this.
evidence;const{switchedOff:e,kept:n}=this.decisions;const o=(0,C.$z)((0,$.CZ)(t,"field"),({entry:i})=>i);this.pair.source.items.forEach((i,d)=>{const[c,r]=[(0,v.JT)(i),this.pair.blockOf[d]];if(c&&r)this.
update(c,r,o.get(c)?.map(({field:a})=>a)??[])});for(const i of t){if(i.kind==="missing"&&!i.replaces&&!(i.item instanceof v.fz)){e.set(i.item,i.side==="output"?"its block was removed":"it has no block\
, so it was not running")}else if(i.kind==="extra")this.add(i.block);else if(i.kind==="also-kept"){n.set(i.entry.name,"a kept block defines it too")}else if(i.kind==="hand-written"){const{keys:d=[],reason:c=""}=i.
block.handWritten??{};for(const r of d)n.set(r,c)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:n}=this.evidence;return this.table.faulty.has(t)&&e.has(t.name)&&!n?.
isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,R.$N)(this.pair.output,t))?.file}update(t,e,n){const{table:o,decisions:i}=this;const[d,c]=[(0,v.JT)(e.item),this.mayMend(t)];if(!d||
n.length===0&&!c)return;if((0,j.Qm)(o.recordOf(t),o.header)){if(!c)return;i.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const r=n.reduce((u,f)=>o.codec.withField(u,f,d),t);
const[a]=A(o,r).filter(({column:u})=>c||!o.faulty.has(t)||n.includes(u));const l=a&&this.goneFileOf(e);if(l){i.switchedOff.set(t,`there is no ${l}, so generate removes its block`)}else if(a)i.kept.set(
t.name,a.failure.reason);else if(n.length>0)i.updates.set(t,{test:r,fields:n})}add(t){const e=(0,v.JT)(t.item);if(!e)return;const[n]=A(this.table,e);const o=n&&this.goneFileOf(t);if(n&&!o)this.decisions.
kept.set(e.name,n.failure.reason);else if(!o||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:o})}}keepTwins(){const{updates:t,additions:e,switchedOff:n,kept:o}=this.
decisions;const i=this.table.tests.filter(a=>!n.has(a));const d=e.flatMap(({test:a,goneFile:l})=>l?[]:a);const c=new Set([...i.filter(a=>t.has(a)||this.mayMend(a)),...d].map(({name:a})=>a));const r=new z.
Gi;for(const a of[...i.map(l=>t.get(l)?.test??l),...d]){if(c.has(a.name)&&r.add(a).some(l=>(0,z.pb)(l,a))){o.set(a.name,"it is defined twice for the same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;
t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:n})=>t.kept.has(n))){t.updates.delete(e);t.switchedOff.set(e,"it still runs, from a kept b\
lock")}}}function V({source:s,output:t},{kept:e},n){const{table:o,codec:i}=s;const d=t.blocks.flatMap(r=>(0,R.bB)(i,r).flatMap(a=>e.has(a)?{key:a,block:r}:[]));const c=(0,C.$z)(d,({key:r})=>r);return o.
tests.flatMap(r=>{const a=e.has(r.name)?(0,v.JT)(n.earlier(r)):void 0;if(!a)return[];const l=(c.get(r.name)??[]).map(({block:g})=>(0,R.$N)(t,g)).join();const u=new Set(l.toLowerCase().match(/\w+/g));const f=(g,b)=>(0,
U.WC)(g,b).items.join(" ").toLowerCase().match(/\w+/g)??[];const m=i.differences(a,r).find(({field:g})=>{const b=f(r,g);const T=f(a,g).filter(M=>!b.includes(M));const O=b.filter(M=>!f(a,g).includes(M));
if(g==="num_port")return false;return O.length>0?!O.every(M=>u.has(M)):T.length>0&&T.every(M=>u.has(M))});if(!m)return[];const p=`${r.name} has a new ${m.field} here, but its block is hand-written and\
 lacks it.`;const w="Make that change in the block, turn this row into a # comment, and import again.";return(0,F.z3)("hand-written",p,{...o.placeOf(r,m.field),test:r.name,hint:w})})}function X(s,t){const e=new Q(
s,t);e.decide();const n=t.comparison?V(s,e.decisions,t.comparison):[];const o=[...n,...G(s,t.changes,e.decisions.kept)];return o.length>0?new y.g7(o):e.decisions};function Y({source:s,output:t},e){const{
codec:n}=s.table;const[o]=n.otherDialects();if(!o)return void 0;const i=e.flatMap(c=>{if(c.kind==="extra")return(0,v.JT)(c.item)?.dialect===o?c.block:[];if(c.kind!=="field")return[];return c.found.dialect===
o||n.styleHint(c.entry,c.found)?c.block:[]});if(i.length===0)return void 0;const d=t.blocks.filter(({item:c})=>{const r=(0,v.JT)(c);return r&&r.dialect!==o&&!n.writesAlike({...r,dialect:o},r)});return(0,
C.Am)(i).length>d.length?o:void 0}var q=h(6760);var _=h(1991);var L=h(1559);var tt=h(2968);var E=h(2377);var et=h(9053);;function nt({source:s,output:t},{tree:e,changes:n,kept:o,adopts:i}){const d=new Map;
for(const{block:a}of(0,$.CZ)(n,"hand-written")){d.set(a,a.handWritten?.reason??"")}for(const a of t.blocks){const l=o.get((0,v.JT)(a.item)?.name??"");if(l!==void 0)d.set(a,l)}const c=({item:a})=>{const l=(0,
v.yS)(a);return l!==void 0&&e.list((0,et.jf)(s.table.folder,l)).has(tt.lh)};const r=t.blocks.findLast(a=>a.handWritten&&(i||d.has(a)));for(const a of t.blocks.filter(c)){if(a.start<(r?.start??0)){d.set(
a,"generate would move it past hand-written code")}}for(const{block:a}of(0,$.CZ)(n,"extra")){if(c(a))d.set(a,"generate does not add that folder")}return d}function st(s,t){const{source:e,output:n}=s;const{
text:o,start:i,lineEnd:d}=n.text;const c=(0,E.Di)(q.posix.basename(e.file),d);const r=[o.slice(0,i)];const a=[];if(n.state==="foreign"){r.push(c,d);a.push("added the header")}const l=nt(s,t);let u=i;for(const p of n.
blocks.filter(w=>l.has(w))){const w=/(?<![ \t])[ \t]*$/.exec((0,R.M)(n,p))?.[0]??"";r.push(o.slice(u,p.start),E.gU,d,w);const g=(0,R.bB)(e.codec,p)[0]??`the block on line ${n.text.place(p.start).line}`;
a.push(`kept ${g}: ${l.get(p)??""}`);u=p.start}r.push(o.slice(u));for(const{item:p,side:w}of(0,$.CZ)(t.changes,"missing")){if(w!=="output"||!(p instanceof v.fz)||(0,v.yS)(p)===void 0){continue}const g=`${E.
gU}
${e.codec.print((0,_.N)(["FALSE"],p.calls))}
`;r.push(r.at(-1)?.endsWith("\n")?"":d,g.replaceAll("\n",d));a.push(`kept ${p.name} switched off`)}const f=r.join("");const m=t.adopts?(0,E.OD)(new L.D(e.outputFile,f),c):void 0;if(m!==void 0)a.push("\
replaced the header of Paddle's script");return a.length>0?{path:e.outputFile,before:n.before,after:m??f,edits:a}:void 0}var N=h(8429);var ot=h(5018);var x=h(7441);;function B(s){return`# ${s.replace(
/\r\n?|\n/g,"$&# ")}`}function it(s,t,e){const{length:n}=s.header.columns;const o=s.isRow(t)||t.isComment&&t.cells.length===n;if(e.length===n||!(o||s.isHeader(t))){return s.text.text.slice(t.start,t.end)}
const i=s.isHeader(t)?[...e.entries()].slice(n):[];return(0,x.O$)(s,t,new Map(i),e.length)}function at(s,{updates:t,switchedOff:e},n){const{text:o,lineEnd:i}=s.text;const d=new Map(s.tests.map(u=>[u.offset,
u]));const c=s.header.start>=0?s.header.start:s.tests[0]?.offset??Infinity;const r=[];const a=new Map;let l="";for(const u of s.records()){const f=d.get(u.start);const m=f&&t.get(f);const p=m?(0,x.fw)(
s,f,m.test,m.fields,n):it(s,u,n);const w=(f&&e.has(f)?B(p):p)+(o.slice(u.end,u.stop)||i);if(!f&&u.start>c){l+=w;continue}const g={text:l+w};r.push(g);if(f&&!e.has(f))a.set(f,g);l=""}return[r,a,l]}function rt(s,{
updates:t,additions:e,switchedOff:n}){const o=[...t].map(([i,{test:d,fields:c}])=>{const r=c.map(a=>({field:a,from:(0,x.Ie)(s,i,a),to:(0,x.Ie)(s,d,a)}));return`changed ${i.name}: ${(0,v.g7)(r)}`});return[
...o,...e.map(({test:i,goneFile:d})=>d?`added ${i.name} as a comment: there is no ${d}, so generate removes its block`:`added ${i.name}`),...[...n].map(([{name:i},d])=>`made a comment of ${i||"a row w\
ithout a name"}: ${d}`)]}function ct(s,t,{reorders:e,dialect:n}){const{table:o,items:i}=s.source;const{text:d,start:c,lineEnd:r}=o.text;const a=[...t.updates.values(),...t.additions].map(({test:k})=>k);
const l=(0,x.ns)(o,a);const u=[...n?[`gave the table the ${n} dialect, in which its output is written`]:[],...l.slice(o.header.columns.length).map(k=>`added the column ${k}`),...rt(o,t),...e?["put the\
 rows in the order of the blocks"]:[]];if(u.length===0)return void 0;const[f,m,p]=at(o,t,l);const w=new Map;i.forEach((k,D)=>{const J=(0,v.JT)(k);if(J)w.set(s.blockOf[D],m.get(J))});for(const{test:k,block:D,
goneFile:J}of t.additions){const K=(0,x.Pg)(o,k,l);w.set(D,{text:(J?B(K):K)+r})}const g=s.output.blocks.flatMap(k=>w.get(k)??[]);const b=e?(0,N.wC)(f,g):new Set;const T=(0,N.An)(f.filter(k=>!b.has(k)),
g);const O=d.slice(0,c)+T.map(k=>k.text).join("")+p;const M=n?(0,ot.n)(new L.D(o.file,O),n):O;return{path:o.file,before:d,after:M,edits:u}}var P=h(1749);var dt=h(7192);var ft=h(8399);var lt=h(8131);var ht=h(
9252);var ut=h(1547);var H=h(9113);var mt=h(833);var pt=h(2892);var I=h(8850);var gt=h(1621);var wt=h(3522);var Z=h(52);;const vt=["bad-table","bad-cell","missing-file","duplicate-test"];const kt="Pad\
dle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: replace its pre-commit hook in the same commit.";function S({parsed:s,changes:t},e){const n=(0,C.$z)(t,({pair:o})=>o);
return s.tablePairs().flatMap(o=>{const i=n.get(o)??[];if((0,pt.z)(o.output)||i.some(({kind:d,isOld:c})=>d==="header"&&c))return[];return[[o,i.filter(e)]]})}async function Ot(s,t){const e=await(0,P.C)(
s,t);if(e instanceof y.HR||s.settings["only-new"])return e;const n=i=>(0,H.E5)(i)||i.side==="neither"&&!e.base?.comparisonOf(i.pair)?.isSourceEdited(i);const o=new Map(S(e,n).flatMap(([i,d])=>{const c=Y(
i,d);return c?[[i.source.file,c]]:[]}));return o.size>0?(0,P.C)({...s,dialects:o},t):e}function bt(s){return S(s,H.dh).flatMap(([t,e])=>(0,mt.W)(t,e.map(n=>n.action==="apply"?{...n,action:"stop"}:n)))}
function yt({parsed:s}){return(0,dt.h)(s).flatMap(t=>{const e=(0,E.OD)(t,"");const n=["removed the header of Paddle's script, as the folder has no table"];return e===void 0?[]:{path:t.file,before:t.text,
after:e,edits:n}})}function Mt(s){const{parsed:t,base:e}=s;const{tree:n,settings:o,dialects:i}=t.project;const d=(0,C.$z)(s.findings.filter(F.bJ),({file:f})=>f);const c=t.found.tables.filter(f=>t.selection.
isSelected(f)).map(t.pairOf);const r=[...(0,Z.oR)(t),...o.force?[]:bt(s),...c.flatMap(f=>f instanceof y.HR&&!o["only-new"]?f.findings:[])];const a=!o["only-new"];const l=f=>(0,H.E5)(f)||o.force&&(0,H.
dh)(f);const u=S(s,l).flatMap(([f,m])=>{const{file:p}=f.source;const w=(d.get(p)??[]).filter(({code:O})=>vt.includes(O));const g=new Set(w.map(({test:O})=>O));const b=X(f,{changes:m,faulty:g,comparison:e?.
comparisonOf(f)});if(b instanceof y.HR){r.push(...b.findings);return[]}const T=m.some(O=>O.kind==="order"&&O.among==="entries");return[ct(f,b,{reorders:T,dialect:i?.get(p)})??[],st(f,{tree:n,changes:m,
kept:b.kept,adopts:a})??[]].flat()});return r.length>0?new y.g7(r):[...u,...a?yt(s):[]]}function $t({diagnostics:s,stale:t,base:e}){const n=s.map(o=>(0,F.bJ)(o)&&o.repairable?{...o,severity:"notice"}:
o);return(0,I.EI)({diagnostics:n,stale:t,base:e})}function xt({before:s,after:t}){const e="gen_ut_cmakelists";return s!==void 0&&s.includes(e)&&!t.includes(e)}async function Tt(s){const t=new ft.B(s);
const e=await Ot(s,t);const n=e instanceof y.HR?e:Mt(e);if(n instanceof y.HR){return(0,I.EI)({diagnostics:n.findings,notes:["Nothing was written."]})}const o=(0,wt.f4)(s.root,n);if(o)return(0,I.EI)({diagnostics:o.
findings});const i={...s,tree:(0,gt.c)(s.root)};const d=await ut.j.of(i);await(0,ht.takeNotes)(d,{written:n,remaining:(0,lt.C)(d).changes},t);const c=[...n.length===0?["There is nothing to import."]:[],
...n.some(xt)?[kt]:[]];return{...$t((await(0,Z.z6)(i,t)).report),notes:c,written:n}}})};;
