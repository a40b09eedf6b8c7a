"use strict";exports.id=751;exports.ids=[751];exports.modules={9751:(function(Vt,U,m){m.r(U);m.d(U,{importTables:function(){return Qt}});var S=m(968);var F=m(2869);var b=m(3342);var x=m(593);var k=m(4336);var w=m(
2336);var j=m(6725);var nt=m(6324);var ot=m(6753);;function it({output:o},t,e){const s=(c,d,a,r)=>(0,F.z3)("bad-cmake",a,{...o.text.place(c.start),test:d,hint:r});const n=new Set((0,k.CZ)(t,"missing").
flatMap(({item:c,replaces:d})=>d?[]:c.name));const i=o.blocks.flatMap(c=>(c.handWritten?.uses??[]).filter(d=>n.has(d)).map(d=>s(c,d,`This sets properties of ${d}, but that test is no longer added.`,"R\
emove or rename it here too, and import again.")));const f=(0,k.CZ)(t,"extra").flatMap(({item:c,block:d,side:a,isRepeat:r})=>{const l=r&&a==="output"&&e.has(c.name)?(0,w.JT)(c):void 0;if(!l)return[];const u=o.
blocks.flatMap(h=>h===d?[]:(0,w.JT)(h.item)??[]);return u.some(h=>h.name===l.name&&(0,j.pb)(h,l))?s(d,l.name,`${l.name} is added twice for the same builds.`,"Remove or rename one of the two, and impor\
t again."):[]});return[...i,...f]};function K({codec:o,files:t},e){const s=Object.entries(e.cells).flatMap(([i,f])=>{const c=f?.text?o.parsers.get(i)?.(f.text):void 0;return c instanceof b.HR?{column:i,
failure:c}:[]});const n=new b.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===o.dialect?[]:[{column:"dialect",failure:n}],...t.faultsOf(e),...s,...o.kind.faultsOf(
e)]}class at{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;edited;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table;this.edited=new Set(
e.left.map(k.Tu))}decide(){const{changes:t}=this.evidence;const{switchedOff:e,kept:s}=this.decisions;const n=(0,S.$z)((0,k.CZ)(t,"field"),({entry:i})=>i);this.pair.source.items.forEach((i,f)=>{const[c,
d]=[(0,w.JT)(i),this.pair.blockOf[f]];if(!c||!d)return;const a=n.get(c)??[];if(a.some(({found:r,field:l,side:u})=>r.isHalfEdited&&l==="timeout"&&u!=="output")){s.set(c.name,"it has two different timeo\
uts")}else{this.update(c,d,a.map(({field:r})=>r))}});for(const i of t){if(i.kind==="missing"&&!i.replaces&&!(i.item instanceof w.fz)){e.set(i.item,i.side==="output"?"its block was removed":"it has no \
block, so it was not running")}else if(i.kind==="extra")this.add(i.block);else if(i.kind==="also-kept"){s.set(i.entry.name,"a kept block defines it too")}else if(i.kind==="hand-written"){const{keys:f=[],
reason:c=""}=i.block.handWritten??{};for(const d of f)s.set(d,c)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:s}=this.evidence;return this.table.faulty.has(t)&&e.has(
t.name)&&!this.edited.has(t)&&!s?.isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,x.$N)(this.pair.output,t))?.file}update(t,e,s){const{table:n,decisions:i}=this;const[f,c]=[(0,
w.JT)(e.item),this.mayMend(t)];if(!f||s.length===0&&!c)return;if((0,nt.Qm)(n.recordOf(t),n.header)){if(!c)return;i.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const d=s.reduce(
(l,u)=>n.codec.withField(l,u,f),t);const[a]=K(n,d).filter(({column:l})=>c||!n.faulty.has(t)||s.includes(l));const r=a&&this.goneFileOf(e);if(r){i.switchedOff.set(t,`there is no ${r}, so generate remov\
es its block`)}else if(a)i.kept.set(t.name,a.failure.reason);else if(s.length>0)i.updates.set(t,{test:d,fields:s})}add(t){const e=(0,w.JT)(t.item);if(!e)return;const[s]=K(this.table,e);const n=s&&this.
goneFileOf(t);if(s&&!n)this.decisions.kept.set(e.name,s.failure.reason);else if(!n||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:n})}}keepTwins(){const{
updates:t,additions:e,switchedOff:s,kept:n}=this.decisions;const i=this.table.tests.filter(a=>!s.has(a));const f=e.flatMap(({test:a,goneFile:r})=>r?[]:a);const c=new Set([...i.filter(a=>t.has(a)||this.
mayMend(a)),...f].map(({name:a})=>a));const d=new j.Gi;for(const a of[...i.map(r=>t.get(r)?.test??r),...f]){if(c.has(a.name)&&d.add(a).some(r=>(0,j.pb)(r,a))){n.set(a.name,"it is defined twice for the\
 same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:s})=>t.kept.has(s))){t.updates.
delete(e);t.switchedOff.set(e,"it still runs, from a kept block")}}}function rt({source:o,output:t},{kept:e},{changes:s,left:n}){const{table:i,codec:f}=o;const c=new Map([...s,...n].flatMap(r=>r.agreedItem?
[[(0,k.Tu)(r),r.agreedItem]]:[]));const d=t.blocks.flatMap(r=>(0,x.bB)(f,r).flatMap(l=>e.has(l)?{key:l,block:r}:[]));const a=(0,S.$z)(d,({key:r})=>r);return i.tests.flatMap(r=>{const l=e.has(r.name)?(0,
w.JT)(c.get(r)):void 0;if(!l)return[];const u=(a.get(r.name)??[]).map(({block:O})=>(0,x.$N)(t,O)).join();const h=new Set(u.toLowerCase().match(/\w+/g));const v=(O,$)=>(0,ot.WC)(O,$).items.join(" ").toLowerCase().
match(/\w+/g)??[];const p=f.differences(l,r).find(({field:O})=>{const $=v(r,O);const R=v(l,O).filter(T=>!$.includes(T));const g=$.filter(T=>!v(l,O).includes(T));if(O==="num_port")return false;return g.
length>0?!g.every(T=>h.has(T)):R.length>0&&R.every(T=>h.has(T))});if(!p)return[];const M=`${r.name} has a new ${p.field} here, but its block is hand-written and lacks it.`;const y="Make that change in\
 the block, turn this row into a # comment, and import again.";return(0,F.z3)("hand-written",M,{...i.placeOf(r,p.field),test:r.name,hint:y})})}function ct(o,t){const e=new at(o,t);e.decide();const s=rt(
o,e.decisions,t);const n=[...s,...it(o,t.changes,e.decisions.kept)];return n.length>0?new b.g7(n):e.decisions}var D=m(6760);var G=m(1991);var A=m(1559);var J=m(2968);var E=m(2377);var dt=m(616);var B=m(
9053);;function ft({source:o,output:t},{tree:e,changes:s,kept:n,adopts:i}){const f=new Map;for(const{block:a}of(0,k.CZ)(s,"hand-written")){f.set(a,a.handWritten?.reason??"")}for(const a of t.blocks){const r=n.
get((0,w.JT)(a.item)?.name??"");if(r!==void 0)f.set(a,r)}const c=({item:a})=>{const r=(0,w.yS)(a);return r!==void 0&&e.list((0,B.jf)(o.table.folder,r)).has(J.lh)};const d=t.blocks.findLast(a=>a.handWritten&&
(i||f.has(a)));for(const a of t.blocks.filter(c)){if(a.start<(d?.start??0)){f.set(a,"generate would move it past hand-written code")}}for(const{block:a}of(0,k.CZ)(s,"extra")){if(c(a))f.set(a,"generate\
 does not add that folder")}return f}function lt(o,t){const{source:e,output:s}=o;const{text:n,start:i,lineEnd:f}=s.text;const c=(0,E.Di)(D.posix.basename(e.file),f);const d=[n.slice(0,i)];const a=[];if(s.
state==="foreign"){d.push(c,f);a.push("added the header")}const r=ft(o,t);let l=i;const u=new Map((0,k.CZ)(t.changes,"field").flatMap(({block:p,found:M,field:y})=>M.isHalfEdited&&y==="timeout"?[[p,M]]:
[]));for(const p of s.blocks){if(!r.has(p)){const O=u.get(p);if(!O)continue;d.push(n.slice(l,p.start),(0,dt.i)((0,x.$N)(s,p),e.codec.callsOf(O),e.codec,f));a.push(`gave ${O.name} its new timeout in bo\
th places`);l=p.end;continue}const M=/(?<![ \t])[ \t]*$/.exec((0,x.M)(s,p))?.[0]??"";d.push(n.slice(l,p.start),E.gU,f,M);const y=(0,x.bB)(e.codec,p)[0]??`the block on line ${s.text.place(p.start).line}`;
a.push(`kept ${y}: ${r.get(p)??""}`);l=p.start}d.push(n.slice(l));for(const{item:p,side:M}of(0,k.CZ)(t.changes,"missing")){if(M!=="output"||!(p instanceof w.fz)||(0,w.yS)(p)===void 0){continue}const y=`${E.
gU}
${e.codec.print((0,G.N)(["FALSE"],p.calls))}
`;d.push(d.at(-1)?.endsWith("\n")?"":f,y.replaceAll("\n",f));a.push(`kept ${p.name} switched off`)}const h=d.join("");const v=t.adopts?(0,E.OD)(new A.D(e.outputFile,h),c):void 0;if(v!==void 0)a.push("\
replaced the header of Paddle's script");return a.length>0?{path:e.outputFile,before:s.before,after:v??h,edits:a}:void 0}var I=m(9113);var ut=m(2892);var Q=m(1749);var ht=m(4564);;function mt({source:o,
output:t},e){const{codec:s}=o.table;const[n]=s.otherDialects();if(!n)return void 0;const i=e.flatMap(c=>{if(c.kind==="extra")return(0,w.JT)(c.item)?.dialect===n?c.block:[];if(c.kind!=="field")return[];
return c.found.dialect===n||s.styleHint(c.entry,c.found)?c.block:[]});if(i.length===0)return void 0;const f=t.blocks.filter(({item:c})=>{const d=(0,w.JT)(c);return d&&d.dialect!==n&&!s.writesAlike({...d,
dialect:n},d)});return(0,S.Am)(i).length>f.length?n:void 0};function pt(o,t){return(0,J.$P)(o).cmakeFiles.flatMap(e=>{const s=(0,B.jf)(D.posix.dirname(e),J.BL);if(D.posix.basename(e)!==J.p||(0,B.yy)(o,
s)||!t.isSelected(s)){return[]}const n=new A.D(e,(0,B.OU)(o,e));if((0,E.CH)(n))return[];return{path:s,before:void 0,after:`name,command${n.lineEnd}`,edits:[]}})}var V=m(4923);var z=m(6151);var C=m(3738);
var L=m(3101);var X=m(2260);;function W(o){return/^\w+$/.test(o)?`NOT ${o}`:`NOT (${o})`}function gt(o,t){return o===W(t)||t===W(o)}function wt({text:{text:o}},t){const e=[];const s=[];const n=c=>c.flatMap(
(d,a)=>{if(d===void 0)return[];return a===c.length-1?d:W(d)});let i=[];let f=t.start;for(let c=t.start;c<t.end;c=(0,L.Fu)(o,f)){i.push(...(0,L.wL)(o.slice(f,c)));const d=(0,X.UK)(o,c);const a=["if","e\
lseif","else","endif"].includes(d.name);const r=a?[d]:(0,X.cO)(o,c);const l=r.at(-1)?.end??c;f=Math.min((0,L.wB)(o,l),t.end);i.push(...a?(0,x.vr)(o.slice(c,l)):[],...(0,L.wL)(o.slice(l,f)));if(!a){e.push(
{block:t,guards:s.flatMap(n),commands:r,comments:i});i=[]}else if(d.name==="if")s.push([(0,z.qn)(d.args)]);else if(d.name==="endif")s.pop();else s.at(-1)?.push(d.name==="else"?void 0:(0,z.qn)(d.args))}
e.at(-1)?.comments.push(...i);return e};function vt(o,t){const e=o.name==="set_property"?1:0;const s=(n,i)=>i>=e&&i<e+(0,C.xP)(o).length&&(0,V._n)(n)!==t;return{name:o.name,args:o.args.filter((n,i)=>!s(
n,i))}}function Mt(o){const t=new Set(o.flatMap(({guards:n})=>n.join(" ").match(/[\w.-]+/g)??[]));const e=o.flatMap(({commands:n})=>n);const s=e.filter(n=>!(0,C.rD)(n)&&!(0,C.R)(n));return t.has("TEST")||
s.some(({args:n})=>n.some(i=>t.has((0,V._n)(i))))}class Ot{table;staying;gathered=new Map;moved=new Map;torn=new Set;open=new Map;closed=new Set;codeBefore=0;rows;constructor(t,e){this.table=t;this.staying=
e;this.rows=(0,S.$z)(t.tests,({name:s})=>s)}pass({commands:t,block:e}){this.codeBefore++;const s=t.flatMap(n=>(0,C.rD)(n)?(0,C.bI)(n):(0,C.xP)(n));for(const n of s){this.closed.add(n);if(this.open.get(
n)?.some(({statement:i})=>i.block===e)){this.torn.add(n)}}}take(t){const[e,...s]=t.commands;const n=e&&s.length===0&&(this.addTest(t,e)||this.moveProperties(t,e));if(!n)this.pass(t)}read(t,e){const s=this.
table.codec.read((0,G.N)(t,e),n=>this.rows.get(n)?.[0]);return s instanceof b.HR?void 0:(0,w.JT)(s)}addTest(t,e){const s=(0,C.rD)(e)?this.read(t.guards,[e]):void 0;if(!s||this.staying.has(s.name))return false;
const n={statement:t,calls:[e],sources:[t],codeBefore:this.codeBefore,test:s};this.gathered.set(t,n);this.open.set(s.name,[...this.open.get(s.name)??[],n]);return true}moveProperties(t,e){const s=e.args.
some(d=>/\$\w*\{/.test(d));const n=({statement:{guards:d}})=>t.guards.every((a,r)=>d[r]===a);const i=({statement:{guards:d}})=>d.some(a=>t.guards.some(r=>gt(a,r)));const f=[];for(const d of(0,S.Am)((0,
C.xP)(e))){const a=this.open.get(d)?.filter(r=>!i(r))??[];if(a.length===0||this.closed.has(d))return false;for(const r of a){const l=vt(e,d);const u=n(r)&&!(s&&r.codeBefore!==this.codeBefore);const h=u&&
this.read(r.statement.guards,[...r.calls,l]);if(!h)return false;f.push([r,l,h])}}for(const[d,a,r]of f){d.calls.push(a);d.sources.push(t);d.test=r}const c=f[0]?.[0];if(c)this.moved.set(t,c);return c!==
void 0}}function $t({source:o,output:t},e,{gathered:s,moved:n}){const i=({commands:a})=>t.text.text.slice(a[0]?.start,a.at(-1)?.end);const f=[];let c=[];const d=a=>{if(a.join("\n")===c.join("\n"))return;
f.push(...c.map((r,l)=>`${z.BH.repeat(l)}endif()`).reverse());f.push(...a.map((r,l)=>`${z.BH.repeat(l)}if(${r})`));c=a};for(const a of e.filter(r=>!n.has(r))){const r=s.get(a);d(r?[]:a.guards);if(r){const l=r.
sources.filter(u=>(n.get(u)??r)===r).flatMap(u=>[...u.comments,...(0,x.vr)(i(u))]);f.push(...l,o.codec.print(o.codec.callsOf(r.test)))}else{f.push(...[...a.comments,i(a)].map(l=>z.BH.repeat(c.length)+
l))}}d([]);return f}function Y(o,t,e,s=new Set){const n=new Ot(o,s);for(const[f,c]of t){const d=f.handWritten?e.has(f)&&!Mt(c):(0,w.JT)(f.item);for(const a of c){if(d)n.take(a);else n.pass(a)}}const{torn:i}=n;
return i.size===0?n:Y(o,t,e,new Set([...s,...i]))}function bt(o,t){const{source:e,output:s}=o;const n=new Map(s.blocks.map(u=>[u,wt(s,u)]));const i=Y(e.table,n,t);const f=[...i.gathered.values()].filter(
({sources:u})=>u.some(({block:h})=>t.has(h)));if(f.length===0)return void 0;const c=new Set(f.flatMap(({sources:u})=>u.map(({block:h})=>h)));const{text:d,lineEnd:a}=s.text;const r=s.blocks.map(u=>{if(!c.
has(u))return d.slice(u.leadStart,u.stop);const h=$t(o,n.get(u)??[],i).join("\n").replace(/\r?\n/g,a);const v=(0,x.M)(s,u)+h+(0,x.ty)(s,u);return v.trim()===""?"":v});const l=new Set(f.map(({test:u})=>u.
name));return{path:e.outputFile,before:s.before,after:s.head+r.join("")+s.tail,edits:[...l].map(u=>`gave ${u} a block of its own`),names:l}};function P({parsed:o,changes:t},e){const s=(0,S.$z)(t,({pair:n})=>n);
return o.tablePairs().flatMap(n=>{const i=s.get(n)??[];if((0,ut.z)(n.output)||i.some(({kind:f,isOld:c})=>f==="header"&&c))return[];return[[n,i.filter(e)]]})}function q(o,t){const e=new Map(t.map(({path:s,
after:n})=>[s,Buffer.from(n)]));return e.size>0?{...o,tree:(0,B.Lw)((0,B.p6)(e),o.tree)}:o}function yt(o){return P(o,I.E5).flatMap(([t,e])=>{const s=new Set((0,k.CZ)(e,"hand-written").map(({block:n})=>n));
if(s.size===0||t.output.hasConflict)return[];return bt(t,s)??[]})}function Tt(o){const t=s=>(0,I.E5)(s)||s.side==="neither"&&!o.base?.comparisonOf(s.pair)?.isSourceEdited(s);const e=o.parsed.project.settings["\
only-new"]?[]:P(o,t);return new Map(e.flatMap(([s,n])=>{const i=mt(s,n);return i?[[s.source.file,i]]:[]}))}function xt(o,t){const e=new Map(t.map(({path:n,names:i})=>[n,i]));const s=o.changes.map(n=>{
const i=n.kind==="extra"&&e.get(n.pair.source.outputFile)?.has(n.item.name);return i?{...n,side:"output"}:n});return{...o,changes:s}}async function kt(o,t){const e=o.settings["only-new"]?[]:pt(o.tree,
await(0,ht.Lt)(o));const s=q(o,e);const n=await(0,Q.C)(s,t);if(n instanceof b.HR)return n;const[i,f]=[yt(n),Tt(n)];if(i.length+f.size===0)return{prepared:e,plan:n};const c=await(0,Q.C)({...q(s,i),dialects:f},
t);return c instanceof b.HR?c:{prepared:[...e,...i],plan:xt(c,i)}}var _=m(8429);var St=m(5018);var H=m(7441);;function tt(o){return`# ${o.replace(/\r\n?|\n/g,"$&# ")}`}function Ct(o,t,e){const{length:s}=o.
header.columns;const n=o.isRow(t)||t.isComment&&t.cells.length===s;if(e.length===s||!(n||o.isHeader(t))){return o.text.text.slice(t.start,t.end)}const i=o.isHeader(t)?[...e.entries()].slice(s):[];return(0,
H.O$)(o,t,new Map(i),e.length)}function Et(o,{updates:t,switchedOff:e},s){const{text:n,lineEnd:i}=o.text;const f=new Map(o.tests.map(l=>[l.offset,l]));const c=o.header.start>=0?o.header.start:o.tests[0]?.
offset??Infinity;const d=[];const a=new Map;let r="";for(const l of o.records()){const u=f.get(l.start);const h=u&&t.get(u);const v=h?(0,H.fw)(o,u,h.test,h.fields,s):Ct(o,l,s);const p=(u&&e.has(u)?tt(
v):v)+(n.slice(l.end,l.stop)||i);if(!u&&l.start>c){r+=p;continue}const M={text:r+p};d.push(M);if(u&&!e.has(u))a.set(u,M);r=""}return[d,a,r]}function Bt(o,{updates:t,additions:e,switchedOff:s}){const n=[
...t].map(([i,{test:f,fields:c}])=>{const d=c.map(a=>({field:a,from:(0,H.Ie)(o,i,a),to:(0,H.Ie)(o,f,a)}));return`changed ${i.name}: ${(0,w.g7)(d)}`});return[...n,...e.map(({test:i,goneFile:f})=>f?`add\
ed ${i.name} as a comment: there is no ${f}, so generate removes its block`:`added ${i.name}`),...[...s].map(([{name:i},f])=>`commented out ${i||"a row without a name"}: ${f}`)]}function Ht(o,t,{reorders:e,
dialect:s}){const{table:n,items:i}=o.source;const{text:f,start:c,lineEnd:d}=n.text;const a=[...t.updates.values(),...t.additions].map(({test:g})=>g);const r=(0,H.ns)(n,a);const l=[...s?[`gave the tabl\
e the ${s} dialect, in which its output is written`]:[],...r.slice(n.header.columns.length).map(g=>`added the column ${g}`),...Bt(n,t),...e?["put the rows in the order of the blocks"]:[]];if(l.length===
0)return void 0;const[u,h,v]=Et(n,t,r);const p=new Map;i.forEach((g,T)=>{const N=(0,w.JT)(g);if(N)p.set(o.blockOf[T],h.get(N))});for(const{test:g,block:T,goneFile:N}of t.additions){const st=(0,H.Pg)(n,
g,r);p.set(T,{text:(N?tt(st):st)+d})}const M=o.output.blocks.flatMap(g=>p.get(g)??[]);const y=e?(0,_.wC)(u,M):new Set;const O=(0,_.An)(u.filter(g=>!y.has(g)),M);const $=f.slice(0,c)+O.map(g=>g.text).join(
"")+v;const R=s?(0,St.n)(new A.D(n.file,$),s):$;return{path:n.file,before:f,after:R,edits:l}}var Rt=m(5952);var It=m(8399);var zt=m(8131);var Ft=m(9252);var Jt=m(1547);var Lt=m(833);var Z=m(8850);var Pt=m(
1621);var Nt=m(3522);var et=m(52);;const jt=["bad-table","bad-cell","missing-file","duplicate-test"];const Dt="Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: \
replace its pre-commit hook in the same commit.";function At(o){return P(o,I.dh).flatMap(([t,e])=>(0,Lt.W)(t,e.map(s=>s.action==="apply"?{...s,action:"stop"}:s)))}function Wt({parsed:o}){return(0,Rt.h)(
o).flatMap(t=>{const e=(0,E.OD)(t,"");const s=["removed the header of Paddle's script, as the folder has no table"];return e===void 0?[]:{path:t.file,before:t.text,after:e,edits:s}})}function Zt(o){return[
...(0,S.$z)(o,({path:t})=>t)].map(([t,e])=>({path:t,before:e[0]?.before,after:e.at(-1)?.after??"",edits:e.flatMap(({edits:s})=>s)}))}function Ut({plan:o,prepared:t}){const{parsed:e,base:s}=o;const{tree:n,
settings:i,dialects:f}=e.project;const c=(0,S.$z)(o.findings.filter(F.bJ),({file:h})=>h);const d=e.found.tables.filter(h=>e.selection.isSelected(h)).map(e.pairOf);const a=[...(0,et.oR)(e),...i.force?[]:
At(o),...d.flatMap(h=>h instanceof b.HR&&!i["only-new"]?h.findings:[])];const r=!i["only-new"];const l=h=>(0,I.E5)(h)||i.force&&(0,I.dh)(h);const u=P(o,({isOld:h})=>!h).flatMap(([h,v])=>{const p=v.filter(
l);const{file:M}=h.source;const y=(c.get(M)??[]).filter(({code:g})=>jt.includes(g));const O=new Set(y.map(({test:g})=>g));const $=ct(h,{changes:p,left:v.filter(g=>!l(g)&&g.side!=="neither"),faulty:O,comparison:s?.
comparisonOf(h)});if($ instanceof b.HR){a.push(...$.findings);return[]}const R=p.some(g=>g.kind==="order"&&g.among==="entries");return[Ht(h,$,{reorders:R,dialect:f?.get(M)})??[],lt(h,{tree:n,changes:p,
kept:$.kept,adopts:r})??[]].flat()});return a.length>0?new b.g7(a):Zt([...t,...u,...r?Wt(o):[]])}function Kt({diagnostics:o,stale:t,base:e}){const s=o.map(n=>(0,F.bJ)(n)&&n.repairable?{...n,severity:"\
notice"}:n);return(0,Z.EI)({diagnostics:s,stale:t,base:e})}function Gt({before:o,after:t}){const e="gen_ut_cmakelists";return o!==void 0&&o.includes(e)&&!t.includes(e)}async function Qt(o){const t=new It.
B(o);const e=await kt(o,t);const s=e instanceof b.HR?e:Ut(e);if(s instanceof b.HR){return(0,Z.EI)({diagnostics:s.findings,notes:["Nothing was written."]})}const n=(0,Nt.f4)(o.root,s);if(n)return(0,Z.EI)(
{diagnostics:n.findings});const i={...o,tree:(0,Pt.c)(o.root)};const f=await Jt.j.of(i);await(0,Ft.takeNotes)(f,{written:s,remaining:(0,zt.C)(f).changes},t);const c=[...s.length===0?["There is nothing\
 to import."]:[],...s.some(Gt)?[Dt]:[]];return{...Kt((await(0,et.z6)(i,t)).report),notes:c,written:s}}})};;
