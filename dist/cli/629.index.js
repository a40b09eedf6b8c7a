"use strict";exports.id=629;exports.ids=[629];exports.modules={4629:(function(bt,J,h){h.r(J);h.d(J,{importTables:function(){return vt}});var M=h(968);var I=h(2869);var O=h(3342);var T=h(5032);var F=h(4942);var v=h(
7410);var S=h(1889);var K=h(6352);var Z=h(4821);;function D({codec:s,files:t},e){const n=Object.entries(e.cells).flatMap(([a,c])=>{const d=c?.text?s.parsers.get(a)?.(c.text):void 0;return d instanceof
O.HR?{column:a,failure:d}:[]});const i=new O.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===s.dialect?[]:[{column:"dialect",failure:i}],...t.faultsOf(e),...n,...s.
kind.faultsOf(e)]}class U{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table}decide(){
const{changes:t}=this.evidence;const{switchedOff:e,kept:n}=this.decisions;const i=(0,M.$z)((0,F.CZ)(t,"field"),({entry:a})=>a);this.pair.source.items.forEach((a,c)=>{const[d,r]=[(0,v.JT)(a),this.pair.
blockOf[c]];if(d&&r)this.update(d,r,i.get(d)?.map(({field:o})=>o)??[])});for(const a of t){if(a.kind==="missing"&&!a.replaces&&!(a.item instanceof v.fz)){e.set(a.item,a.side==="output"?"its block was \
removed":"it has no block, so it was not running")}else if(a.kind==="extra")this.add(a.block);else if(a.kind==="also-kept"){n.set(a.entry.name,"a kept block defines it too")}else if(a.kind==="hand-wri\
tten"){const{keys:c=[],reason:d=""}=a.block.handWritten??{};for(const r of c)n.set(r,d)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:n}=this.evidence;return this.table.
faulty.has(t)&&e.has(t.name)&&!n?.isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,T.$N)(this.pair.output,t))?.file}update(t,e,n){const{table:i,decisions:a}=this;const[c,d]=[(0,
v.JT)(e.item),this.mayMend(t)];if(!c||n.length===0&&!d)return;if((0,K.Qm)(i.recordOf(t),i.header)){if(!d)return;a.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const r=n.reduce(
(l,u)=>i.codec.withField(l,u,c),t);const[o]=D(i,r).filter(({column:l})=>d||!i.faulty.has(t)||n.includes(l));const f=o&&this.goneFileOf(e);if(f){a.switchedOff.set(t,`there is no ${f}, so generate remov\
es its block`)}else if(o)a.kept.set(t.name,o.failure.reason);else if(n.length>0)a.updates.set(t,{test:r,fields:n})}add(t){const e=(0,v.JT)(t.item);if(!e)return;const[n]=D(this.table,e);const i=n&&this.
goneFileOf(t);if(n&&!i)this.decisions.kept.set(e.name,n.failure.reason);else if(!i||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:i})}}keepTwins(){const{
updates:t,additions:e,switchedOff:n,kept:i}=this.decisions;const a=this.table.tests.filter(o=>!n.has(o));const c=e.flatMap(({test:o,goneFile:f})=>f?[]:o);const d=new Set([...a.filter(o=>t.has(o)||this.
mayMend(o)),...c].map(({name:o})=>o));const r=new S.xB;for(const o of[...a.map(f=>t.get(f)?.test??f),...c]){if(d.has(o.name)&&r.add(o).some(f=>(0,S.pb)(f,o))){i.set(o.name,"it is defined twice for the\
 same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:n})=>t.kept.has(n))){t.updates.
delete(e);t.switchedOff.set(e,"it still runs, from a kept block")}}}function Q({source:s,output:t},{kept:e},n){const{table:i,codec:a}=s;const c=t.blocks.flatMap(r=>(0,T.bB)(a,r).flatMap(o=>e.has(o)?{key:o,
block:r}:[]));const d=(0,M.$z)(c,({key:r})=>r);return i.tests.flatMap(r=>{const o=e.has(r.name)?(0,v.JT)(n.earlier(r)):void 0;if(!o)return[];const f=(d.get(r.name)??[]).map(({block:m})=>(0,T.$N)(t,m)).
join();const l=new Set(f.toLowerCase().match(/\w+/g));const u=(m,$)=>(0,Z.WC)(m,$).items.join(" ").toLowerCase().match(/\w+/g)??[];const w=a.differences(o,r).find(({field:m})=>{const $=u(r,m);const k=u(
o,m).filter(y=>!$.includes(y));const R=$.filter(y=>!u(o,m).includes(y));if(m==="num_port")return false;return R.length>0?!R.every(y=>l.has(y)):k.length>0&&k.every(y=>l.has(y))});if(!w)return[];const p=`${r.
name} has a new ${w.field} here, but its block is hand-written and lacks it.`;const g="Make that change in the block, turn this row into a # comment, and import again.";return(0,I.z3)("hand-written",p,
{...i.placeOf(r,w.field),test:r.name,hint:g})})}function G(s,t){const e=new U(s,t);e.decide();const n=t.comparison?Q(s,e.decisions,t.comparison):[];return n.length>0?new O.g7(n):e.decisions};function V({
source:s,output:t},e){const{codec:n}=s.table;const[i]=n.otherDialects();if(!i)return void 0;const a=e.flatMap(d=>{if(d.kind==="extra")return(0,v.JT)(d.item)?.dialect===i?d.block:[];if(d.kind!=="field")
return[];return d.found.dialect===i||n.styleHint(d.entry,d.found)?d.block:[]});if(a.length===0)return void 0;const c=t.blocks.filter(({item:d})=>{const r=(0,v.JT)(d);return r&&r.dialect!==i&&!n.writesAlike(
{...r,dialect:i},r)});return(0,M.Am)(a).length>c.length?i:void 0}var X=h(6760);var Y=h(1991);var A=h(1559);var q=h(7033);var C=h(1679);var _=h(214);;function tt({source:s,output:t},{tree:e,changes:n,kept:i,
adopts:a}){const c=new Map;for(const{block:o}of(0,F.CZ)(n,"hand-written")){c.set(o,o.handWritten?.reason??"")}for(const o of t.blocks){const f=i.get((0,v.JT)(o.item)?.name??"");if(f!==void 0)c.set(o,f)}
const d=({item:o})=>{const f=(0,v.yS)(o);return f!==void 0&&e.list((0,_.jf)(s.table.folder,f)).has(q.lh)};const r=t.blocks.findLast(o=>o.handWritten&&(a||c.has(o)));for(const o of t.blocks.filter(d)){
if(o.start<(r?.start??0)){c.set(o,"generate would move it past hand-written code")}}for(const{block:o}of(0,F.CZ)(n,"extra")){if(d(o))c.set(o,"generate does not add that folder")}return c}function et(s,t){
const{source:e,output:n}=s;const{text:i,start:a,lineEnd:c}=n.text;const d=(0,C.Di)(X.posix.basename(e.file),c);const r=[i.slice(0,a)];const o=[];if(n.state==="foreign"){r.push(d,c);o.push("added the h\
eader")}const f=tt(s,t);let l=a;for(const p of n.blocks.filter(g=>f.has(g))){const g=/(?<![ \t])[ \t]*$/.exec((0,T.M)(n,p))?.[0]??"";r.push(i.slice(l,p.start),C.gU,c,g);const m=(0,T.bB)(e.codec,p)[0]??
`the block on line ${n.text.place(p.start).line}`;o.push(`kept ${m}: ${f.get(p)??""}`);l=p.start}r.push(i.slice(l));for(const{item:p,side:g}of(0,F.CZ)(t.changes,"missing")){if(g!=="output"||!(p instanceof
v.fz)||(0,v.yS)(p)===void 0){continue}const m=`${C.gU}
${e.codec.print((0,Y.N)(["FALSE"],p.calls))}
`;r.push(r.at(-1)?.endsWith("\n")?"":c,m.replaceAll("\n",c));o.push(`kept ${p.name} switched off`)}const u=r.join("");const w=t.adopts?(0,C.OD)(new A.D(e.outputFile,u),d):void 0;if(w!==void 0)o.push("\
replaced the header of Paddle's script");return o.length>0?{path:e.outputFile,before:n.before,after:w??u,edits:o}:void 0}var L=h(8429);var nt=h(4694);var x=h(2253);;function B(s){return`# ${s.replace(
/\r\n?|\n/g,"$&# ")}`}function st(s,t,e){const{length:n}=s.header.columns;const i=s.isRow(t)||t.isComment&&t.cells.length===n;if(e.length===n||!(i||s.isHeader(t))){return s.text.text.slice(t.start,t.end)}
const a=s.isHeader(t)?[...e.entries()].slice(n):[];return(0,x.O$)(s,t,new Map(a),e.length)}function ot(s,{updates:t,switchedOff:e},n){const{text:i,lineEnd:a}=s.text;const c=new Map(s.tests.map(l=>[l.offset,
l]));const d=s.header.start>=0?s.header.start:s.tests[0]?.offset??Infinity;const r=[];const o=new Map;let f="";for(const l of s.records()){const u=c.get(l.start);const w=u&&t.get(u);const p=w?(0,x.fw)(
s,u,w.test,w.fields,n):st(s,l,n);const g=(u&&e.has(u)?B(p):p)+(i.slice(l.end,l.stop)||a);if(!u&&l.start>d){f+=g;continue}const m={text:f+g};r.push(m);if(u&&!e.has(u))o.set(u,m);f=""}return[r,o,f]}function it(s,{
updates:t,additions:e,switchedOff:n}){const i=[...t].map(([a,{test:c,fields:d}])=>{const r=d.map(o=>({field:o,from:(0,x.Ie)(s,a,o),to:(0,x.Ie)(s,c,o)}));return`changed ${a.name}: ${(0,v.g7)(r)}`});return[
...i,...e.map(({test:a,goneFile:c})=>c?`added ${a.name} as a comment: there is no ${c}, so generate removes its block`:`added ${a.name}`),...[...n].map(([{name:a},c])=>`made a comment of ${a||"a row w\
ithout a name"}: ${c}`)]}function at(s,t,{reorders:e,dialect:n}){const{table:i,items:a}=s.source;const{text:c,start:d,lineEnd:r}=i.text;const o=[...t.updates.values(),...t.additions].map(({test:b})=>b);
const f=(0,x.ns)(i,o);const l=[...n?[`gave the table the ${n} dialect, in which its output is written`]:[],...f.slice(i.header.columns.length).map(b=>`added the column ${b}`),...it(i,t),...e?["put the\
 rows in the order of the blocks"]:[]];if(l.length===0)return void 0;const[u,w,p]=ot(i,t,f);const g=new Map;a.forEach((b,E)=>{const H=(0,v.JT)(b);if(H)g.set(s.blockOf[E],w.get(H))});for(const{test:b,block:E,
goneFile:H}of t.additions){const j=(0,x.Pg)(i,b,f);g.set(E,{text:(H?B(j):j)+r})}const m=s.output.blocks.flatMap(b=>g.get(b)??[]);const $=e?(0,L.wC)(u,m):new Set;const k=(0,L.An)(u.filter(b=>!$.has(b)),
m);const R=c.slice(0,d)+k.map(b=>b.text).join("")+p;const y=n?(0,nt.n)(new A.D(i.file,R),n):R;return{path:i.file,before:c,after:y,edits:l}}var W=h(5455);var ct=h(4130);var rt=h(2005);var dt=h(8607);var z=h(
8850);var lt=h(1621);var ft=h(3522);var N=h(4206);;const ht=["bad-table","bad-cell","missing-file","duplicate-test"];const ut="Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discar\
ds kept blocks: replace its pre-commit hook in the same commit.";function P({reading:s,changes:t}){const e=["output","unknown",...s.project.settings.force?["both"]:[]];const n=(0,M.$z)(t,({pair:i})=>i);
return s.tablePairs().flatMap(i=>{const a=n.get(i)??[];if((0,dt.z)(i.output)||a.some(({kind:c,isOld:d})=>c==="header"&&d))return[];return[[i,a.filter(({side:c,isOld:d})=>e.includes(c)&&!d)]]})}async function mt(s){
const t=new rt.B(s);const e=await(0,W.C)(s,t);if(e instanceof O.HR||s.settings["only-new"])return e;const n=new Map(P(e).flatMap(([i,a])=>{const c=V(i,a);return c?[[i.source.file,c]]:[]}));return n.size>
0?(0,W.C)({...s,dialects:n},t):e}function pt({reading:s}){return(0,ct.h)(s).flatMap(t=>{const e=(0,C.OD)(t,"");const n=["removed the header of Paddle's script, as the folder has no table"];return e===
void 0?[]:{path:t.file,before:t.text,after:e,edits:n}})}function gt(s){const{reading:t,earlier:e}=s;const{tree:n,settings:i,dialects:a}=t.project;const c=(0,M.$z)(s.findings.filter(I.bJ),({file:l})=>l);
const d=t.found.tables.filter(l=>t.selection.isSelected(l)).map(t.pairOf);const r=[...(0,N.oR)(t),...d.flatMap(l=>l instanceof O.HR&&!i["only-new"]?l.findings:[])];const o=!i["only-new"];const f=P(s).
flatMap(([l,u])=>{const{file:w}=l.source;const p=(c.get(w)??[]).filter(({code:k})=>ht.includes(k));const g=new Set(p.map(({test:k})=>k));const m=G(l,{changes:u,faulty:g,comparison:e[0]?.comparisonOf(l)});
if(m instanceof O.HR){r.push(...m.findings);return[]}const $=u.some(k=>k.kind==="order"&&k.among==="entries");return[at(l,m,{reorders:$,dialect:a?.get(w)})??[],et(l,{tree:n,changes:u,kept:m.kept,adopts:o})??
[]].flat()});return r.length>0?new O.g7(r):[...f,...o?pt(s):[]]}async function wt(s){const{report:t}=await(0,N.z6)({...s,tree:(0,lt.c)(s.root)});const e=t.diagnostics.map(n=>(0,I.bJ)(n)&&n.repairable?
{...n,severity:"notice",fix:n.fix==="both"?"both":"generate"}:n);return(0,z.EI)({diagnostics:e,stale:t.stale,base:t.base})}async function vt(s){const t=await mt(s);const e=t instanceof O.HR?t:gt(t);if(e instanceof
O.HR){return(0,z.EI)({diagnostics:e.findings,notes:["Nothing was written."]})}const n=(0,ft.f4)(s.root,e);if(n)return(0,z.EI)({diagnostics:n.findings});const i=e.some(({before:c,after:d})=>[c,d].map(r=>r?.
includes("gen_ut_cmakelists")).join()==="true,false");const a=[...e.length===0?["There is nothing to import."]:[],...i?[ut]:[]];return{...await wt(s),notes:a,written:e}}})};;
