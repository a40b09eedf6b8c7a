"use strict";exports.id=629;exports.ids=[629];exports.modules={4629:(function(vt,J,h){h.r(J);h.d(J,{importTables:function(){return wt}});var M=h(968);var I=h(2869);var b=h(3342);var T=h(5032);var F=h(4942);var v=h(
7410);var D=h(1889);var Z=h(6352);var j=h(4821);;function S({codec:o,files:t},e){const n=Object.entries(e.cells).flatMap(([i,r])=>{const d=r?.text?o.parsers.get(i)?.(r.text):void 0;return d instanceof
b.HR?{column:i,failure:d}:[]});const a=new b.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===o.dialect?[]:[{column:"dialect",failure:a}],...t.faultsOf(e),...n,...o.
kind.faultsOf(e)]}class U{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table}decide(){
const{changes:t}=this.evidence;const{switchedOff:e,kept:n}=this.decisions;const a=(0,M.$z)((0,F.CZ)(t,"field"),({entry:i})=>i);this.pair.source.items.forEach((i,r)=>{const[d,c]=[(0,v.JT)(i),this.pair.
blockOf[r]];if(d&&c)this.update(d,c,a.get(d)?.map(({field:s})=>s)??[])});for(const i of t){if(i.kind==="missing"&&!i.replaces&&!(i.item instanceof v.fz)){e.set(i.item,i.side==="output"?"its block was \
removed":"it has no block, so it was not running")}else if(i.kind==="extra")this.add(i.block);else if(i.kind==="also-kept"){n.set(i.entry.name,"a kept block defines it too")}else if(i.kind==="hand-wri\
tten"){const{keys:r=[],reason:d=""}=i.block.handWritten??{};for(const c of r)n.set(c,d)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:n}=this.evidence;return this.table.
faulty.has(t)&&e.has(t.name)&&!n?.isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,T.$N)(this.pair.output,t))?.file}update(t,e,n){const{table:a,decisions:i}=this;const[r,d]=[(0,
v.JT)(e.item),this.mayMend(t)];if(!r||n.length===0&&!d)return;if((0,Z.Qm)(a.recordOf(t),a.header)){if(!d)return;i.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const c=n.reduce(
(f,u)=>a.codec.withField(f,u,r),t);const[s]=S(a,c).filter(({column:f})=>d||!a.faulty.has(t)||n.includes(f));const l=s&&this.goneFileOf(e);if(l){i.switchedOff.set(t,`there is no ${l}, so generate remov\
es its block`)}else if(s)i.kept.set(t.name,s.failure.reason);else if(n.length>0)i.updates.set(t,{test:c,fields:n})}add(t){const e=(0,v.JT)(t.item);if(!e)return;const[n]=S(this.table,e);const a=n&&this.
goneFileOf(t);if(n&&!a)this.decisions.kept.set(e.name,n.failure.reason);else if(!a||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:a})}}keepTwins(){const{
updates:t,additions:e,switchedOff:n,kept:a}=this.decisions;const i=this.table.tests.filter(s=>!n.has(s));const r=e.flatMap(({test:s,goneFile:l})=>l?[]:s);const d=new Set([...i.filter(s=>t.has(s)||this.
mayMend(s)),...r].map(({name:s})=>s));const c=new D.xB;for(const s of[...i.map(l=>t.get(l)?.test??l),...r]){if(d.has(s.name)&&c.add(s).some(l=>(0,D.pb)(l,s))){a.set(s.name,"it is defined twice for the\
 same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:n})=>t.kept.has(n))){t.updates.
delete(e);t.switchedOff.set(e,"it still runs, from a kept block")}}}function Q({source:o,output:t},{kept:e},n){const{table:a,codec:i}=o;const r=t.blocks.flatMap(c=>(0,T.bB)(i,c).flatMap(s=>e.has(s)?{key:s,
block:c}:[]));const d=(0,M.$z)(r,({key:c})=>c);return a.tests.flatMap(c=>{const s=e.has(c.name)?(0,v.JT)(n.earlier(c)):void 0;if(!s)return[];const l=(d.get(c.name)??[]).map(({block:m})=>(0,T.$N)(t,m)).
join();const f=new Set(l.toLowerCase().match(/\w+/g));const u=(m,$)=>(0,j.WC)(m,$).items.join(" ").toLowerCase().match(/\w+/g)??[];const w=i.differences(s,c).find(({field:m})=>{const $=u(c,m);const O=u(
s,m).filter(y=>!$.includes(y));const R=$.filter(y=>!u(s,m).includes(y));if(m==="num_port")return false;return R.length>0?!R.every(y=>f.has(y)):O.length>0&&O.every(y=>f.has(y))});if(!w)return[];const p=`${c.
name} has a new ${w.field} here, but its block is hand-written and lacks it.`;const g="Make that change in the block, turn this row into a # comment, and import again.";return(0,I.z3)("hand-written",p,
{...a.placeOf(c,w.field),test:c.name,hint:g})})}function G(o,t){const e=new U(o,t);e.decide();const n=t.comparison?Q(o,e.decisions,t.comparison):[];return n.length>0?new b.g7(n):e.decisions};function V({
source:o,output:t},e){const{codec:n}=o.table;const[a]=n.otherDialects();if(!a)return void 0;const i=e.flatMap(d=>{if(d.kind==="extra")return(0,v.JT)(d.item)?.dialect===a?d.block:[];if(d.kind!=="field")
return[];return d.found.dialect===a||n.styleHint(d.entry,d.found)?d.block:[]});if(i.length===0)return void 0;const r=t.blocks.filter(({item:d})=>{const c=(0,v.JT)(d);return c&&c.dialect!==a&&!n.writesAlike(
{...c,dialect:a},c)});return(0,M.Am)(i).length>r.length?a:void 0}var X=h(6760);var Y=h(1991);var A=h(1559);var q=h(7033);var C=h(1679);var _=h(214);;function tt({source:o,output:t},{tree:e,changes:n,kept:a,
adopts:i}){const r=new Map;for(const{block:s}of(0,F.CZ)(n,"hand-written")){r.set(s,s.handWritten?.reason??"")}for(const s of t.blocks){const l=a.get((0,v.JT)(s.item)?.name??"");if(l!==void 0)r.set(s,l)}
const d=({item:s})=>{const l=(0,v.yS)(s);return l!==void 0&&e.list((0,_.jf)(o.table.folder,l)).has(q.lh)};const c=t.blocks.findLast(s=>s.handWritten&&(i||r.has(s)));for(const s of t.blocks.filter(d)){
if(s.start<(c?.start??0)){r.set(s,"generate would move it past hand-written code")}}for(const{block:s}of(0,F.CZ)(n,"extra")){if(d(s))r.set(s,"generate does not add that folder")}return r}function et(o,t){
const{source:e,output:n}=o;const{text:a,start:i,lineEnd:r}=n.text;const d=(0,C.Di)(X.posix.basename(e.file),r);const c=[a.slice(0,i)];const s=[];if(n.state==="foreign"){c.push(d,r);s.push("added the h\
eader")}const l=tt(o,t);let f=i;for(const p of n.blocks.filter(g=>l.has(g))){const g=/(?<![ \t])[ \t]*$/.exec((0,T.M)(n,p))?.[0]??"";c.push(a.slice(f,p.start),C.gU,r,g);const m=(0,T.bB)(e.codec,p)[0]??
`the block on line ${n.text.place(p.start).line}`;s.push(`kept ${m}: ${l.get(p)??""}`);f=p.start}c.push(a.slice(f));for(const{item:p,side:g}of(0,F.CZ)(t.changes,"missing")){if(g!=="output"||!(p instanceof
v.fz)||(0,v.yS)(p)===void 0){continue}const m=`${C.gU}
${e.codec.print((0,Y.N)(["FALSE"],p.calls))}
`;c.push(c.at(-1)?.endsWith("\n")?"":r,m.replaceAll("\n",r));s.push(`kept ${p.name} switched off`)}const u=c.join("");const w=t.adopts?(0,C.OD)(new A.D(e.outputFile,u),d):void 0;if(w!==void 0)s.push("\
replaced the header of Paddle's script");return s.length>0?{path:e.outputFile,before:n.before,after:w??u,edits:s}:void 0}var B=h(8429);var nt=h(4694);var x=h(2253);;function L(o){return`# ${o.replace(
/\r\n?|\n/g,"$&# ")}`}function st(o,t,e){const{length:n}=o.header.columns;const a=o.isRow(t)||t.isComment&&t.cells.length===n;if(e.length===n||!(a||o.isHeader(t))){return o.text.text.slice(t.start,t.end)}
const i=o.isHeader(t)?[...e.entries()].slice(n):[];return(0,x.O$)(o,t,new Map(i),e.length)}function ot(o,{updates:t,switchedOff:e},n){const{text:a,lineEnd:i}=o.text;const r=new Map(o.tests.map(f=>[f.offset,
f]));const d=o.header.start>=0?o.header.start:o.tests[0]?.offset??Infinity;const c=[];const s=new Map;let l="";for(const f of o.records()){const u=r.get(f.start);const w=u&&t.get(u);const p=w?(0,x.fw)(
o,u,w.test,w.fields,n):st(o,f,n);const g=(u&&e.has(u)?L(p):p)+(a.slice(f.end,f.stop)||i);if(!u&&f.start>d){l+=g;continue}const m={text:l+g};c.push(m);if(u&&!e.has(u))s.set(u,m);l=""}return[c,s,l]}function it(o,{
updates:t,additions:e,switchedOff:n}){const a=[...t].map(([i,{test:r,fields:d}])=>{const c=d.map(s=>({field:s,from:(0,x.Ie)(o,i,s),to:(0,x.Ie)(o,r,s)}));return`changed ${i.name}: ${(0,v.g7)(c)}`});return[
...a,...e.map(({test:i,goneFile:r})=>r?`added ${i.name} as a comment: there is no ${r}, so generate removes its block`:`added ${i.name}`),...[...n].map(([{name:i},r])=>`made a comment of ${i||"a row w\
ithout a name"}: ${r}`)]}function at(o,t,{reorders:e,dialect:n}){const{table:a,items:i}=o.source;const{text:r,start:d,lineEnd:c}=a.text;const s=[...t.updates.values(),...t.additions].map(({test:k})=>k);
const l=(0,x.ns)(a,s);const f=[...n?[`gave the table the ${n} dialect, in which its output is written`]:[],...l.slice(a.header.columns.length).map(k=>`added the column ${k}`),...it(a,t),...e?["put the\
 rows in the order of the blocks"]:[]];if(f.length===0)return void 0;const[u,w,p]=ot(a,t,l);const g=new Map;i.forEach((k,E)=>{const H=(0,v.JT)(k);if(H)g.set(o.blockOf[E],w.get(H))});for(const{test:k,block:E,
goneFile:H}of t.additions){const K=(0,x.Pg)(a,k,l);g.set(E,{text:(H?L(K):K)+c})}const m=o.output.blocks.flatMap(k=>g.get(k)??[]);const $=e?(0,B.wC)(u,m):new Set;const O=(0,B.An)(u.filter(k=>!$.has(k)),
m);const R=r.slice(0,d)+O.map(k=>k.text).join("")+p;const y=n?(0,nt.n)(new A.D(a.file,R),n):R;return{path:a.file,before:r,after:y,edits:f}}var N=h(5455);var rt=h(4130);var ct=h(2005);var dt=h(8607);var z=h(
8850);var ft=h(1621);var lt=h(3522);var P=h(4206);;const ht="Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: replace its pre-commit hook in the same commit.";function W({
reading:o,changes:t}){const e=(0,M.$z)(t,({pair:n})=>n);return o.tablePairs().flatMap(n=>{const a=e.get(n)??[];if((0,dt.z)(n.output)||a.some(({kind:i,isOld:r})=>i==="header"&&r))return[];return[[n,a.filter(
({side:i,isOld:r})=>(i==="output"||i==="unknown")&&!r)]]})}async function ut(o){const t=new ct.B(o);const e=await(0,N.C)(o,t);if(e instanceof b.HR||o.settings["only-new"])return e;const n=new Map(W(e).
flatMap(([a,i])=>{const r=V(a,i);return r?[[a.source.file,r]]:[]}));return n.size>0?(0,N.C)({...o,dialects:n},t):e}function mt({reading:o}){return(0,rt.h)(o).flatMap(t=>{const e=(0,C.OD)(t,"");const n=[
"removed the header of Paddle's script, as the folder has no table"];return e===void 0?[]:{path:t.file,before:t.text,after:e,edits:n}})}function pt(o){const{reading:t,earlier:e}=o;const{tree:n,settings:a,
dialects:i}=t.project;const r=(0,M.$z)(o.findings.filter(I.bJ),({file:f})=>f);const d=t.found.tables.filter(f=>t.selection.isSelected(f)).map(t.pairOf);const c=[...(0,P.oR)(t),...d.flatMap(f=>f instanceof
b.HR&&!a["only-new"]?f.findings:[])];const s=!a["only-new"];const l=W(o).flatMap(([f,u])=>{const{file:w}=f.source;const p=(r.get(w)??[]).filter(({fix:O})=>O===void 0);const g=new Set(p.map(({test:O})=>O));
const m=G(f,{changes:u,faulty:g,comparison:e[0]?.comparisonOf(f)});if(m instanceof b.HR){c.push(...m.findings);return[]}const $=u.some(O=>O.kind==="order"&&O.among==="entries");return[at(f,m,{reorders:$,
dialect:i?.get(w)})??[],et(f,{tree:n,changes:u,kept:m.kept,adopts:s})??[]].flat()});return c.length>0?new b.g7(c):[...l,...s?mt(o):[]]}async function gt(o){const{report:t}=await(0,P.z6)({...o,tree:(0,
ft.c)(o.root)});const e=t.diagnostics.map(n=>(0,I.bJ)(n)&&n.repairable?{...n,severity:"notice",fix:"generate"}:n);return(0,z.EI)({diagnostics:e,stale:t.stale,base:t.base})}async function wt(o){const t=await ut(
o);const e=t instanceof b.HR?t:pt(t);if(e instanceof b.HR){return(0,z.EI)({diagnostics:e.findings,notes:["Nothing was written."]})}const n=(0,lt.f4)(o.root,e);if(n)return(0,z.EI)({diagnostics:n.findings});
const a=e.some(({before:r,after:d})=>[r,d].map(c=>c?.includes("gen_ut_cmakelists")).join()==="true,false");const i=[...e.length===0?["There is nothing to import."]:[],...a?[ht]:[]];return{...await gt(
o),notes:i,written:e}}})};;
