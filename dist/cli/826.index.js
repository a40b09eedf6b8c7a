"use strict";exports.id=826;exports.ids=[826];exports.modules={6826:(function(vt,S,h){h.r(S);h.d(S,{importTables:function(){return kt}});var T=h(968);var J=h(2869);var O=h(3342);var C=h(593);var $=h(4336);var b=h(
2336);var E=h(6725);var K=h(6324);var j=h(6753);;function U({output:s},t,e){const n=(c,r,o,l)=>(0,J.z3)("bad-cmake",o,{...s.text.place(c.start),test:r,hint:l});const i=new Set((0,$.CZ)(t,"missing").flatMap(
({item:c,replaces:r})=>r?[]:c.name));const a=s.blocks.flatMap(c=>(c.handWritten?.uses??[]).filter(r=>i.has(r)).map(r=>n(c,r,`This sets properties of ${r}, but that test is no longer added.`,"Remove or\
 rename it here too, and import again.")));const d=(0,$.CZ)(t,"extra").flatMap(({item:c,block:r,side:o,isRepeat:l})=>{const f=l&&o==="output"&&e.has(c.name)?(0,b.JT)(c):void 0;if(!f)return[];const u=s.
blocks.flatMap(p=>p===r?[]:(0,b.JT)(p.item)??[]);return u.some(p=>p.name===f.name&&(0,E.pb)(p,f))?n(r,f.name,`${f.name} is added twice for the same builds.`,"Remove or rename one of the two, and impor\
t again."):[]});return[...a,...d]};function D({codec:s,files:t},e){const n=Object.entries(e.cells).flatMap(([a,d])=>{const c=d?.text?s.parsers.get(a)?.(d.text):void 0;return c instanceof O.HR?{column:a,
failure:c}:[]});const i=new O.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===s.dialect?[]:[{column:"dialect",failure:i}],...t.faultsOf(e),...n,...s.kind.faultsOf(
e)]}class G{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table}decide(){const{changes:t}=this.
evidence;const{switchedOff:e,kept:n}=this.decisions;const i=(0,T.$z)((0,$.CZ)(t,"field"),({entry:a})=>a);this.pair.source.items.forEach((a,d)=>{const[c,r]=[(0,b.JT)(a),this.pair.blockOf[d]];if(c&&r)this.
update(c,r,i.get(c)?.map(({field:o})=>o)??[])});for(const a of t){if(a.kind==="missing"&&!a.replaces&&!(a.item instanceof b.fz)){e.set(a.item,a.side==="output"?"its block was removed":"it has no block\
, so it was not running")}else if(a.kind==="extra")this.add(a.block);else if(a.kind==="also-kept"){n.set(a.entry.name,"a kept block defines it too")}else if(a.kind==="hand-written"){const{keys:d=[],reason:c=""}=a.
block.handWritten??{};for(const r of d)n.set(r,c)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:n}=this.evidence;return this.table.faulty.has(t)&&e.has(t.name)&&!n?.
isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,C.$N)(this.pair.output,t))?.file}update(t,e,n){const{table:i,decisions:a}=this;const[d,c]=[(0,b.JT)(e.item),this.mayMend(t)];if(!d||
n.length===0&&!c)return;if((0,K.Qm)(i.recordOf(t),i.header)){if(!c)return;a.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const r=n.reduce((f,u)=>i.codec.withField(f,u,d),t);
const[o]=D(i,r).filter(({column:f})=>c||!i.faulty.has(t)||n.includes(f));const l=o&&this.goneFileOf(e);if(l){a.switchedOff.set(t,`there is no ${l}, so generate removes its block`)}else if(o)a.kept.set(
t.name,o.failure.reason);else if(n.length>0)a.updates.set(t,{test:r,fields:n})}add(t){const e=(0,b.JT)(t.item);if(!e)return;const[n]=D(this.table,e);const i=n&&this.goneFileOf(t);if(n&&!i)this.decisions.
kept.set(e.name,n.failure.reason);else if(!i||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:i})}}keepTwins(){const{updates:t,additions:e,switchedOff:n,kept:i}=this.
decisions;const a=this.table.tests.filter(o=>!n.has(o));const d=e.flatMap(({test:o,goneFile:l})=>l?[]:o);const c=new Set([...a.filter(o=>t.has(o)||this.mayMend(o)),...d].map(({name:o})=>o));const r=new E.
Gi;for(const o of[...a.map(l=>t.get(l)?.test??l),...d]){if(c.has(o.name)&&r.add(o).some(l=>(0,E.pb)(l,o))){i.set(o.name,"it is defined twice for the same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;
t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:n})=>t.kept.has(n))){t.updates.delete(e);t.switchedOff.set(e,"it still runs, from a kept b\
lock")}}}function Q({source:s,output:t},{kept:e},n){const{table:i,codec:a}=s;const d=t.blocks.flatMap(r=>(0,C.bB)(a,r).flatMap(o=>e.has(o)?{key:o,block:r}:[]));const c=(0,T.$z)(d,({key:r})=>r);return i.
tests.flatMap(r=>{const o=e.has(r.name)?(0,b.JT)(n.earlier(r)):void 0;if(!o)return[];const l=(c.get(r.name)??[]).map(({block:m})=>(0,C.$N)(t,m)).join();const f=new Set(l.toLowerCase().match(/\w+/g));const u=(m,M)=>(0,
j.WC)(m,M).items.join(" ").toLowerCase().match(/\w+/g)??[];const p=a.differences(o,r).find(({field:m})=>{const M=u(r,m);const v=u(o,m).filter(y=>!M.includes(y));const F=M.filter(y=>!u(o,m).includes(y));
if(m==="num_port")return false;return F.length>0?!F.every(y=>f.has(y)):v.length>0&&v.every(y=>f.has(y))});if(!p)return[];const g=`${r.name} has a new ${p.field} here, but its block is hand-written and\
 lacks it.`;const w="Make that change in the block, turn this row into a # comment, and import again.";return(0,J.z3)("hand-written",g,{...i.placeOf(r,p.field),test:r.name,hint:w})})}function V(s,t){const e=new G(
s,t);e.decide();const n=t.comparison?Q(s,e.decisions,t.comparison):[];const i=[...n,...U(s,t.changes,e.decisions.kept)];return i.length>0?new O.g7(i):e.decisions};function X({source:s,output:t},e){const{
codec:n}=s.table;const[i]=n.otherDialects();if(!i)return void 0;const a=e.flatMap(c=>{if(c.kind==="extra")return(0,b.JT)(c.item)?.dialect===i?c.block:[];if(c.kind!=="field")return[];return c.found.dialect===
i||n.styleHint(c.entry,c.found)?c.block:[]});if(a.length===0)return void 0;const d=t.blocks.filter(({item:c})=>{const r=(0,b.JT)(c);return r&&r.dialect!==i&&!n.writesAlike({...r,dialect:i},r)});return(0,
T.Am)(a).length>d.length?i:void 0}var Y=h(6760);var q=h(1991);var A=h(1559);var _=h(2968);var R=h(2377);var tt=h(9053);;function et({source:s,output:t},{tree:e,changes:n,kept:i,adopts:a}){const d=new Map;
for(const{block:o}of(0,$.CZ)(n,"hand-written")){d.set(o,o.handWritten?.reason??"")}for(const o of t.blocks){const l=i.get((0,b.JT)(o.item)?.name??"");if(l!==void 0)d.set(o,l)}const c=({item:o})=>{const l=(0,
b.yS)(o);return l!==void 0&&e.list((0,tt.jf)(s.table.folder,l)).has(_.lh)};const r=t.blocks.findLast(o=>o.handWritten&&(a||d.has(o)));for(const o of t.blocks.filter(c)){if(o.start<(r?.start??0)){d.set(
o,"generate would move it past hand-written code")}}for(const{block:o}of(0,$.CZ)(n,"extra")){if(c(o))d.set(o,"generate does not add that folder")}return d}function nt(s,t){const{source:e,output:n}=s;const{
text:i,start:a,lineEnd:d}=n.text;const c=(0,R.Di)(Y.posix.basename(e.file),d);const r=[i.slice(0,a)];const o=[];if(n.state==="foreign"){r.push(c,d);o.push("added the header")}const l=et(s,t);let f=a;for(const g of n.
blocks.filter(w=>l.has(w))){const w=/(?<![ \t])[ \t]*$/.exec((0,C.M)(n,g))?.[0]??"";r.push(i.slice(f,g.start),R.gU,d,w);const m=(0,C.bB)(e.codec,g)[0]??`the block on line ${n.text.place(g.start).line}`;
o.push(`kept ${m}: ${l.get(g)??""}`);f=g.start}r.push(i.slice(f));for(const{item:g,side:w}of(0,$.CZ)(t.changes,"missing")){if(w!=="output"||!(g instanceof b.fz)||(0,b.yS)(g)===void 0){continue}const m=`${R.
gU}
${e.codec.print((0,q.N)(["FALSE"],g.calls))}
`;r.push(r.at(-1)?.endsWith("\n")?"":d,m.replaceAll("\n",d));o.push(`kept ${g.name} switched off`)}const u=r.join("");const p=t.adopts?(0,R.OD)(new A.D(e.outputFile,u),c):void 0;if(p!==void 0)o.push("\
replaced the header of Paddle's script");return o.length>0?{path:e.outputFile,before:n.before,after:p??u,edits:o}:void 0}var L=h(8429);var st=h(5018);var x=h(7441);;function W(s){return`# ${s.replace(
/\r\n?|\n/g,"$&# ")}`}function ot(s,t,e){const{length:n}=s.header.columns;const i=s.isRow(t)||t.isComment&&t.cells.length===n;if(e.length===n||!(i||s.isHeader(t))){return s.text.text.slice(t.start,t.end)}
const a=s.isHeader(t)?[...e.entries()].slice(n):[];return(0,x.O$)(s,t,new Map(a),e.length)}function it(s,{updates:t,switchedOff:e},n){const{text:i,lineEnd:a}=s.text;const d=new Map(s.tests.map(f=>[f.offset,
f]));const c=s.header.start>=0?s.header.start:s.tests[0]?.offset??Infinity;const r=[];const o=new Map;let l="";for(const f of s.records()){const u=d.get(f.start);const p=u&&t.get(u);const g=p?(0,x.fw)(
s,u,p.test,p.fields,n):ot(s,f,n);const w=(u&&e.has(u)?W(g):g)+(i.slice(f.end,f.stop)||a);if(!u&&f.start>c){l+=w;continue}const m={text:l+w};r.push(m);if(u&&!e.has(u))o.set(u,m);l=""}return[r,o,l]}function at(s,{
updates:t,additions:e,switchedOff:n}){const i=[...t].map(([a,{test:d,fields:c}])=>{const r=c.map(o=>({field:o,from:(0,x.Ie)(s,a,o),to:(0,x.Ie)(s,d,o)}));return`changed ${a.name}: ${(0,b.g7)(r)}`});return[
...i,...e.map(({test:a,goneFile:d})=>d?`added ${a.name} as a comment: there is no ${d}, so generate removes its block`:`added ${a.name}`),...[...n].map(([{name:a},d])=>`made a comment of ${a||"a row w\
ithout a name"}: ${d}`)]}function rt(s,t,{reorders:e,dialect:n}){const{table:i,items:a}=s.source;const{text:d,start:c,lineEnd:r}=i.text;const o=[...t.updates.values(),...t.additions].map(({test:k})=>k);
const l=(0,x.ns)(i,o);const f=[...n?[`gave the table the ${n} dialect, in which its output is written`]:[],...l.slice(i.header.columns.length).map(k=>`added the column ${k}`),...at(i,t),...e?["put the\
 rows in the order of the blocks"]:[]];if(f.length===0)return void 0;const[u,p,g]=it(i,t,l);const w=new Map;a.forEach((k,I)=>{const z=(0,b.JT)(k);if(z)w.set(s.blockOf[I],p.get(z))});for(const{test:k,block:I,
goneFile:z}of t.additions){const Z=(0,x.Pg)(i,k,l);w.set(I,{text:(z?W(Z):Z)+r})}const m=s.output.blocks.flatMap(k=>w.get(k)??[]);const M=e?(0,L.wC)(u,m):new Set;const v=(0,L.An)(u.filter(k=>!M.has(k)),
m);const F=d.slice(0,c)+v.map(k=>k.text).join("")+g;const y=n?(0,st.n)(new A.D(i.file,F),n):F;return{path:i.file,before:d,after:y,edits:f}}var N=h(1749);var ct=h(7192);var dt=h(8399);var ft=h(2892);var H=h(
8850);var lt=h(1621);var ht=h(3522);var B=h(52);;const ut=["bad-table","bad-cell","missing-file","duplicate-test"];const mt="Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards\
 kept blocks: replace its pre-commit hook in the same commit.";function P({parsed:s,changes:t}){const e=["output","unknown",...s.project.settings.force?["both"]:[]];const n=(0,T.$z)(t,({pair:i})=>i);return s.
tablePairs().flatMap(i=>{const a=n.get(i)??[];if((0,ft.z)(i.output)||a.some(({kind:d,isOld:c})=>d==="header"&&c))return[];return[[i,a.filter(({side:d,isOld:c})=>e.includes(d)&&!c)]]})}async function pt(s){
const t=new dt.B(s);const e=await(0,N.C)(s,t);if(e instanceof O.HR||s.settings["only-new"])return e;const n=new Map(P(e).flatMap(([i,a])=>{const d=X(i,a);return d?[[i.source.file,d]]:[]}));return n.size>
0?(0,N.C)({...s,dialects:n},t):e}function gt({parsed:s}){return(0,ct.h)(s).flatMap(t=>{const e=(0,R.OD)(t,"");const n=["removed the header of Paddle's script, as the folder has no table"];return e===void 0?
[]:{path:t.file,before:t.text,after:e,edits:n}})}function wt(s){const{parsed:t,earlier:e}=s;const{tree:n,settings:i,dialects:a}=t.project;const d=(0,T.$z)(s.findings.filter(J.bJ),({file:f})=>f);const c=t.
found.tables.filter(f=>t.selection.isSelected(f)).map(t.pairOf);const r=[...(0,B.oR)(t),...c.flatMap(f=>f instanceof O.HR&&!i["only-new"]?f.findings:[])];const o=!i["only-new"];const l=P(s).flatMap(([
f,u])=>{const{file:p}=f.source;const g=(d.get(p)??[]).filter(({code:v})=>ut.includes(v));const w=new Set(g.map(({test:v})=>v));const m=V(f,{changes:u,faulty:w,comparison:e[0]?.comparisonOf(f)});if(m instanceof
O.HR){r.push(...m.findings);return[]}const M=u.some(v=>v.kind==="order"&&v.among==="entries");return[rt(f,m,{reorders:M,dialect:a?.get(p)})??[],nt(f,{tree:n,changes:u,kept:m.kept,adopts:o})??[]].flat()});
return r.length>0?new O.g7(r):[...l,...o?gt(s):[]]}async function bt(s){const{report:t}=await(0,B.z6)({...s,tree:(0,lt.c)(s.root)});const e=t.diagnostics.map(n=>(0,J.bJ)(n)&&n.repairable?{...n,severity:"\
notice",fix:n.fix==="both"?"both":"generate"}:n);return(0,H.EI)({diagnostics:e,stale:t.stale,base:t.base})}async function kt(s){const t=await pt(s);const e=t instanceof O.HR?t:wt(t);if(e instanceof O.
HR){return(0,H.EI)({diagnostics:e.findings,notes:["Nothing was written."]})}const n=(0,ht.f4)(s.root,e);if(n)return(0,H.EI)({diagnostics:n.findings});const i=e.some(({before:d,after:c})=>[d,c].map(r=>r?.
includes("gen_ut_cmakelists")).join()==="true,false");const a=[...e.length===0?["There is nothing to import."]:[],...i?[mt]:[]];return{...await bt(s),notes:a,written:e}}})};;
