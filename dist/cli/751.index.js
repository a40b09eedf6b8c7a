"use strict";exports.id=751;exports.ids=[751];exports.modules={9751:(function(Vt,U,m){m.r(U);m.d(U,{importTables:function(){return Qt}});var S=m(968);var B=m(2869);var b=m(3342);var x=m(593);var k=m(4336);var w=m(
2336);var j=m(6725);var nt=m(6324);var ot=m(6753);;function at({output:o},t,e){const s=(c,d,i,r)=>(0,B.z3)("bad-cmake",i,{...o.text.place(c.start),test:d,hint:r});const n=new Set((0,k.CZ)(t,"missing").
flatMap(({item:c,replaces:d})=>d?[]:c.name));const a=o.blocks.flatMap(c=>(c.handWritten?.uses??[]).filter(d=>n.has(d)).map(d=>s(c,d,`This sets properties of ${d}, but that test is no longer added.`,"R\
emove or rename it here too, and import again.")));const f=(0,k.CZ)(t,"extra").flatMap(({item:c,block:d,side:i,isRepeat:r})=>{const l=r&&i==="output"&&e.has(c.name)?(0,w.JT)(c):void 0;if(!l)return[];const u=o.
blocks.flatMap(h=>h===d?[]:(0,w.JT)(h.item)??[]);return u.some(h=>h.name===l.name&&(0,j.pb)(h,l))?s(d,l.name,`${l.name} is added twice for the same builds.`,"Remove or rename one of the two, and impor\
t again."):[]});return[...a,...f]};function K({codec:o,files:t},e){const s=Object.entries(e.cells).flatMap(([a,f])=>{const c=f?.text?o.parsers.get(a)?.(f.text):void 0;return c instanceof b.HR?{column:a,
failure:c}:[]});const n=new b.HR(`it is in the ${e.dialect??""} dialect, and the table is not`);return[...e.dialect===o.dialect?[]:[{column:"dialect",failure:n}],...t.faultsOf(e),...s,...o.kind.faultsOf(
e)]}class it{pair;evidence;decisions={updates:new Map,additions:[],switchedOff:new Map,kept:new Map};table;edited;constructor(t,e){this.pair=t;this.evidence=e;this.table=t.source.table;this.edited=new Set(
e.left.map(k.Tu))}decide(){const{changes:t}=this.evidence;const{switchedOff:e,kept:s}=this.decisions;const n=(0,S.$z)((0,k.CZ)(t,"field"),({entry:a})=>a);this.pair.source.items.forEach((a,f)=>{const[c,
d]=[(0,w.JT)(a),this.pair.blockOf[f]];if(!c||!d)return;const i=n.get(c)??[];if(i.some(({found:r,field:l,side:u})=>r.isHalfEdited&&l==="timeout"&&u!=="output")){s.set(c.name,"it has two different timeo\
uts")}else{this.update(c,d,i.map(({field:r})=>r))}});for(const a of t){if(a.kind==="missing"&&!a.replaces&&!(a.item instanceof w.fz)){e.set(a.item,a.side==="output"?"its block was removed":"it has no \
block, so it was not running")}else if(a.kind==="extra")this.add(a.block);else if(a.kind==="also-kept"){s.set(a.entry.name,"a kept block defines it too")}else if(a.kind==="hand-written"){const{keys:f=[],
reason:c=""}=a.block.handWritten??{};for(const d of f)s.set(d,c)}}this.keepTwins();this.dropRowsOfKeptTests()}mayMend(t){const{faulty:e,comparison:s}=this.evidence;return this.table.faulty.has(t)&&e.has(
t.name)&&!this.edited.has(t)&&!s?.isNewOrChanged(t)}goneFileOf(t){return this.pair.source.goneFileIn?.((0,x.$N)(this.pair.output,t))?.file}update(t,e,s){const{table:n,decisions:a}=this;const[f,c]=[(0,
w.JT)(e.item),this.mayMend(t)];if(!f||s.length===0&&!c)return;if((0,nt.Qm)(n.recordOf(t),n.header)){if(!c)return;a.switchedOff.set(t,"its cells do not fit the header");this.add(e);return}const d=s.reduce(
(l,u)=>n.codec.withField(l,u,f),t);const[i]=K(n,d).filter(({column:l})=>c||!n.faulty.has(t)||s.includes(l));const r=i&&this.goneFileOf(e);if(r){a.switchedOff.set(t,`there is no ${r}, so generate remov\
es its block`)}else if(i)a.kept.set(t.name,i.failure.reason);else if(s.length>0)a.updates.set(t,{test:d,fields:s})}add(t){const e=(0,w.JT)(t.item);if(!e)return;const[s]=K(this.table,e);const n=s&&this.
goneFileOf(t);if(s&&!n)this.decisions.kept.set(e.name,s.failure.reason);else if(!n||!this.table.switchedOff().has(e.name)){this.decisions.additions.push({test:e,block:t,goneFile:n})}}keepTwins(){const{
updates:t,additions:e,switchedOff:s,kept:n}=this.decisions;const a=this.table.tests.filter(i=>!s.has(i));const f=e.flatMap(({test:i,goneFile:r})=>r?[]:i);const c=new Set([...a.filter(i=>t.has(i)||this.
mayMend(i)),...f].map(({name:i})=>i));const d=new j.Gi;for(const i of[...a.map(r=>t.get(r)?.test??r),...f]){if(c.has(i.name)&&d.add(i).some(r=>(0,j.pb)(r,i))){n.set(i.name,"it is defined twice for the\
 same builds")}}}dropRowsOfKeptTests(){const{decisions:t}=this;t.additions=t.additions.filter(({test:e})=>!t.kept.has(e.name));for(const e of this.table.tests.filter(({name:s})=>t.kept.has(s))){t.updates.
delete(e);t.switchedOff.set(e,"it still runs, from a kept block")}}}function rt({source:o,output:t},{kept:e},{changes:s,left:n}){const{table:a,codec:f}=o;const c=new Map([...s,...n].flatMap(r=>r.agreedItem?
[[(0,k.Tu)(r),r.agreedItem]]:[]));const d=t.blocks.flatMap(r=>(0,x.bB)(f,r).flatMap(l=>e.has(l)?{key:l,block:r}:[]));const i=(0,S.$z)(d,({key:r})=>r);return a.tests.flatMap(r=>{const l=e.has(r.name)?(0,
w.JT)(c.get(r)):void 0;if(!l)return[];const u=(i.get(r.name)??[]).map(({block:O})=>(0,x.$N)(t,O)).join();const h=new Set(u.toLowerCase().match(/\w+/g));const v=(O,$)=>(0,ot.WC)(O,$).items.join(" ").toLowerCase().
match(/\w+/g)??[];const p=f.differences(l,r).find(({field:O})=>{const $=v(r,O);const I=v(l,O).filter(y=>!$.includes(y));const g=$.filter(y=>!v(l,O).includes(y));if(O==="num_port")return false;return g.
length>0?!g.every(y=>h.has(y)):I.length>0&&I.every(y=>h.has(y))});if(!p)return[];const M=`${r.name} has a new ${p.field} here, but its block is hand-written and lacks it.`;const T="Make that change in\
 the block, turn this row into a # comment, and import again.";return(0,B.z3)("hand-written",M,{...a.placeOf(r,p.field),test:r.name,hint:T})})}function ct(o,t){const e=new it(o,t);e.decide();const s=rt(
o,e.decisions,t);const n=[...s,...at(o,t.changes,e.decisions.kept)];return n.length>0?new b.g7(n):e.decisions}var D=m(6760);var G=m(1991);var A=m(1559);var J=m(2968);var E=m(2377);var dt=m(616);var H=m(
9053);;function ft({source:o,output:t},{tree:e,changes:s,kept:n,adopts:a}){const f=new Map;for(const{block:i}of(0,k.CZ)(s,"hand-written")){f.set(i,i.handWritten?.reason??"")}for(const i of t.blocks){const r=n.
get((0,w.JT)(i.item)?.name??"");if(r!==void 0)f.set(i,r)}const c=({item:i})=>{const r=(0,w.yS)(i);return r!==void 0&&e.list((0,H.jf)(o.table.folder,r)).has(J.lh)};const d=t.blocks.findLast(i=>i.handWritten&&
(a||f.has(i)));for(const i of t.blocks.filter(c)){if(i.start<(d?.start??0)){f.set(i,"generate would move it past hand-written code")}}for(const{block:i}of(0,k.CZ)(s,"extra")){if(c(i))f.set(i,"generate\
 does not add that folder")}return f}function lt(o,t){const{source:e,output:s}=o;const{text:n,start:a,lineEnd:f}=s.text;const c=(0,E.Di)(D.posix.basename(e.file),f);const d=[n.slice(0,a)];const i=[];if(s.
state==="foreign"){d.push(c,f);i.push("added the header")}const r=ft(o,t);let l=a;const u=new Map((0,k.CZ)(t.changes,"field").flatMap(({block:p,found:M,field:T})=>M.isHalfEdited&&T==="timeout"?[[p,M]]:
[]));for(const p of s.blocks){if(!r.has(p)){const O=u.get(p);if(!O)continue;d.push(n.slice(l,p.start),(0,dt.i)((0,x.$N)(s,p),e.codec.callsOf(O),e.codec,f));i.push(`gave ${O.name} its new timeout in bo\
th places`);l=p.end;continue}const M=/(?<![ \t])[ \t]*$/.exec((0,x.M)(s,p))?.[0]??"";d.push(n.slice(l,p.start),E.gU,f,M);const T=(0,x.bB)(e.codec,p)[0]??`the block on line ${s.text.place(p.start).line}`;
i.push(`kept ${T}: ${r.get(p)??""}`);l=p.start}d.push(n.slice(l));for(const{item:p,side:M}of(0,k.CZ)(t.changes,"missing")){if(M!=="output"||!(p instanceof w.fz)||(0,w.yS)(p)===void 0){continue}const T=`${E.
gU}
${e.codec.print((0,G.N)(["FALSE"],p.calls))}
`;d.push(d.at(-1)?.endsWith("\n")?"":f,T.replaceAll("\n",f));i.push(`kept ${p.name} switched off`)}const h=d.join("");const v=t.adopts?(0,E.OD)(new A.D(e.outputFile,h),c):void 0;if(v!==void 0)i.push("\
replaced the header of Paddle's script");return i.length>0?{path:e.outputFile,before:s.before,after:v??h,edits:i}:void 0}var z=m(9113);var ut=m(2892);var Q=m(1749);var ht=m(4564);;function mt({source:o,
output:t},e){const{codec:s}=o.table;const[n]=s.otherDialects();if(!n)return void 0;const a=e.flatMap(c=>{if(c.kind==="extra")return(0,w.JT)(c.item)?.dialect===n?c.block:[];if(c.kind!=="field")return[];
return c.found.dialect===n||s.styleHint(c.entry,c.found)?c.block:[]});if(a.length===0)return void 0;const f=t.blocks.filter(({item:c})=>{const d=(0,w.JT)(c);return d&&d.dialect!==n&&!s.writesAlike({...d,
dialect:n},d)});return(0,S.Am)(a).length>f.length?n:void 0};function pt(o,t){return(0,J.$P)(o).cmakeFiles.flatMap(e=>{const s=(0,H.jf)(D.posix.dirname(e),J.BL);if(D.posix.basename(e)!==J.p||(0,H.yy)(o,
s)||!t.isSelected(s)){return[]}const n=new A.D(e,(0,H.OU)(o,e));if((0,E.CH)(n))return[];return{path:s,before:void 0,after:`name,command${n.lineEnd}`,edits:[]}})}var V=m(4923);var F=m(6151);var C=m(3738);
var L=m(3101);var X=m(2260);;function W(o){return/^\w+$/.test(o)?`NOT ${o}`:`NOT (${o})`}function gt(o,t){return o===W(t)||t===W(o)}function wt({text:{text:o}},t){const e=[];const s=[];const n=c=>c.flatMap(
(d,i)=>{if(d===void 0)return[];return i===c.length-1?d:W(d)});let a=[];let f=t.start;for(let c=t.start;c<t.end;c=(0,L.Fu)(o,f)){a.push(...(0,L.wL)(o.slice(f,c)));const d=(0,X.UK)(o,c);const i=["if","e\
lseif","else","endif"].includes(d.name);const r=i?[d]:(0,X.cO)(o,c);const l=r.at(-1)?.end??c;f=Math.min((0,L.wB)(o,l),t.end);a.push(...i?(0,x.vr)(o.slice(c,l)):[],...(0,L.wL)(o.slice(l,f)));if(!i){e.push(
{block:t,guards:s.flatMap(n),commands:r,comments:a});a=[]}else if(d.name==="if")s.push([(0,F.qn)(d.args)]);else if(d.name==="endif")s.pop();else s.at(-1)?.push(d.name==="else"?void 0:(0,F.qn)(d.args))}
e.at(-1)?.comments.push(...a);return e};function vt(o,t){const e=o.name==="set_property"?1:0;const s=(n,a)=>a>=e&&a<e+(0,C.xP)(o).length&&(0,V._n)(n)!==t;return{name:o.name,args:o.args.filter((n,a)=>!s(
n,a))}}function Mt(o){const t=new Set(o.flatMap(({guards:n})=>n.join(" ").match(/[\w.-]+/g)??[]));const e=o.flatMap(({commands:n})=>n);const s=e.filter(n=>!(0,C.rD)(n)&&!(0,C.R)(n));return t.has("TEST")||
s.some(({args:n})=>n.some(a=>t.has((0,V._n)(a))))}class Ot{table;whole;gathered=new Map;moved=new Map;torn=new Set;open=new Map;closed=new Set;era=0;rows;constructor(t,e){this.table=t;this.whole=e;this.
rows=(0,S.$z)(t.tests,({name:s})=>s)}pass({commands:t,block:e}){this.era++;const s=t.flatMap(n=>(0,C.rD)(n)?(0,C.bI)(n):(0,C.xP)(n));for(const n of s){this.closed.add(n);if(this.open.get(n)?.some(({statement:a})=>a.
block===e)){this.torn.add(n)}}}take(t){const[e,...s]=t.commands;const n=e&&s.length===0&&(this.addTest(t,e)||this.moveProperties(t,e));if(!n)this.pass(t)}read(t,e){const s=this.table.codec.read((0,G.N)(
t,e),n=>this.rows.get(n)?.[0]);return s instanceof b.HR?void 0:(0,w.JT)(s)}addTest(t,e){const s=(0,C.rD)(e)?this.read(t.guards,[e]):void 0;if(!s||this.whole.has(s.name))return false;const n={statement:t,
calls:[e],sources:[t],era:this.era,test:s};this.gathered.set(t,n);this.open.set(s.name,[...this.open.get(s.name)??[],n]);return true}moveProperties(t,e){const s=e.args.some(d=>/\$\w*\{/.test(d));const n=({
statement:{guards:d}})=>t.guards.every((i,r)=>d[r]===i);const a=({statement:{guards:d}})=>d.some(i=>t.guards.some(r=>gt(i,r)));const f=[];for(const d of(0,S.Am)((0,C.xP)(e))){const i=this.open.get(d)?.
filter(r=>!a(r))??[];if(i.length===0||this.closed.has(d))return false;for(const r of i){const l=vt(e,d);const u=n(r)&&!(s&&r.era!==this.era);const h=u&&this.read(r.statement.guards,[...r.calls,l]);if(!h)
return false;f.push([r,l,h])}}for(const[d,i,r]of f){d.calls.push(i);d.sources.push(t);d.test=r}const c=f[0]?.[0];if(c)this.moved.set(t,c);return c!==void 0}}function $t({source:o,output:t},e,{gathered:s,
moved:n}){const a=({commands:i})=>t.text.text.slice(i[0]?.start,i.at(-1)?.end);const f=[];let c=[];const d=i=>{if(i.join("\n")===c.join("\n"))return;f.push(...c.map((r,l)=>`${F.BH.repeat(l)}endif()`).
reverse());f.push(...i.map((r,l)=>`${F.BH.repeat(l)}if(${r})`));c=i};for(const i of e.filter(r=>!n.has(r))){const r=s.get(i);d(r?[]:i.guards);if(r){const l=r.sources.filter(u=>(n.get(u)??r)===r).flatMap(
u=>[...u.comments,...(0,x.vr)(a(u))]);f.push(...l,o.codec.print(o.codec.callsOf(r.test)))}else{f.push(...[...i.comments,a(i)].map(l=>F.BH.repeat(c.length)+l))}}d([]);return f}function Y(o,t,e,s=new Set){
const n=new Ot(o,s);for(const[f,c]of t){const d=f.handWritten?e.has(f)&&!Mt(c):(0,w.JT)(f.item);for(const i of c){if(d)n.take(i);else n.pass(i)}}const{torn:a}=n;return a.size===0?n:Y(o,t,e,new Set([...s,
...a]))}function bt(o,t){const{source:e,output:s}=o;const n=new Map(s.blocks.map(u=>[u,wt(s,u)]));const a=Y(e.table,n,t);const f=[...a.gathered.values()].filter(({sources:u})=>u.some(({block:h})=>t.has(
h)));if(f.length===0)return void 0;const c=new Set(f.flatMap(({sources:u})=>u.map(({block:h})=>h)));const{text:d,lineEnd:i}=s.text;const r=s.blocks.map(u=>{if(!c.has(u))return d.slice(u.leadStart,u.stop);
const h=$t(o,n.get(u)??[],a).join("\n").replace(/\r?\n/g,i);const v=(0,x.M)(s,u)+h+(0,x.ty)(s,u);return v.trim()===""?"":v});const l=new Set(f.map(({test:u})=>u.name));return{path:e.outputFile,before:s.
before,after:s.head+r.join("")+s.tail,edits:[...l].map(u=>`gave ${u} a block of its own`),names:l}};function P({parsed:o,changes:t},e){const s=(0,S.$z)(t,({pair:n})=>n);return o.tablePairs().flatMap(n=>{
const a=s.get(n)??[];if((0,ut.z)(n.output)||a.some(({kind:f,isOld:c})=>f==="header"&&c))return[];return[[n,a.filter(e)]]})}function q(o,t){const e=new Map(t.map(({path:s,after:n})=>[s,Buffer.from(n)]));
return e.size>0?{...o,tree:(0,H.Lw)((0,H.p6)(e),o.tree)}:o}function Tt(o){return P(o,z.E5).flatMap(([t,e])=>{const s=new Set((0,k.CZ)(e,"hand-written").map(({block:n})=>n));if(s.size===0||t.output.hasConflict)
return[];return bt(t,s)??[]})}function yt(o){const t=s=>(0,z.E5)(s)||s.side==="neither"&&!o.base?.comparisonOf(s.pair)?.isSourceEdited(s);const e=o.parsed.project.settings["only-new"]?[]:P(o,t);return new Map(
e.flatMap(([s,n])=>{const a=mt(s,n);return a?[[s.source.file,a]]:[]}))}function xt(o,t){const e=new Map(t.map(({path:n,names:a})=>[n,a]));const s=o.changes.map(n=>{const a=n.kind==="extra"&&e.get(n.pair.
source.outputFile)?.has(n.item.name);return a?{...n,side:"output"}:n});return{...o,changes:s}}async function kt(o,t){const e=o.settings["only-new"]?[]:pt(o.tree,await(0,ht.Lt)(o));const s=q(o,e);const n=await(0,
Q.C)(s,t);if(n instanceof b.HR)return n;const[a,f]=[Tt(n),yt(n)];if(a.length+f.size===0)return{prepared:e,plan:n};const c=await(0,Q.C)({...q(s,a),dialects:f},t);return c instanceof b.HR?c:{prepared:[...e,
...a],plan:xt(c,a)}}var _=m(8429);var St=m(5018);var R=m(7441);;function tt(o){return`# ${o.replace(/\r\n?|\n/g,"$&# ")}`}function Ct(o,t,e){const{length:s}=o.header.columns;const n=o.isRow(t)||t.isComment&&
t.cells.length===s;if(e.length===s||!(n||o.isHeader(t))){return o.text.text.slice(t.start,t.end)}const a=o.isHeader(t)?[...e.entries()].slice(s):[];return(0,R.O$)(o,t,new Map(a),e.length)}function Et(o,{
updates:t,switchedOff:e},s){const{text:n,lineEnd:a}=o.text;const f=new Map(o.tests.map(l=>[l.offset,l]));const c=o.header.start>=0?o.header.start:o.tests[0]?.offset??Infinity;const d=[];const i=new Map;
let r="";for(const l of o.records()){const u=f.get(l.start);const h=u&&t.get(u);const v=h?(0,R.fw)(o,u,h.test,h.fields,s):Ct(o,l,s);const p=(u&&e.has(u)?tt(v):v)+(n.slice(l.end,l.stop)||a);if(!u&&l.start>
c){r+=p;continue}const M={text:r+p};d.push(M);if(u&&!e.has(u))i.set(u,M);r=""}return[d,i,r]}function Ht(o,{updates:t,additions:e,switchedOff:s}){const n=[...t].map(([a,{test:f,fields:c}])=>{const d=c.
map(i=>({field:i,from:(0,R.Ie)(o,a,i),to:(0,R.Ie)(o,f,i)}));return`changed ${a.name}: ${(0,w.g7)(d)}`});return[...n,...e.map(({test:a,goneFile:f})=>f?`added ${a.name} as a comment: there is no ${f}, s\
o generate removes its block`:`added ${a.name}`),...[...s].map(([{name:a},f])=>`made a comment of ${a||"a row without a name"}: ${f}`)]}function Rt(o,t,{reorders:e,dialect:s}){const{table:n,items:a}=o.
source;const{text:f,start:c,lineEnd:d}=n.text;const i=[...t.updates.values(),...t.additions].map(({test:g})=>g);const r=(0,R.ns)(n,i);const l=[...s?[`gave the table the ${s} dialect, in which its outp\
ut is written`]:[],...r.slice(n.header.columns.length).map(g=>`added the column ${g}`),...Ht(n,t),...e?["put the rows in the order of the blocks"]:[]];if(l.length===0)return void 0;const[u,h,v]=Et(n,t,
r);const p=new Map;a.forEach((g,y)=>{const N=(0,w.JT)(g);if(N)p.set(o.blockOf[y],h.get(N))});for(const{test:g,block:y,goneFile:N}of t.additions){const st=(0,R.Pg)(n,g,r);p.set(y,{text:(N?tt(st):st)+d})}
const M=o.output.blocks.flatMap(g=>p.get(g)??[]);const T=e?(0,_.wC)(u,M):new Set;const O=(0,_.An)(u.filter(g=>!T.has(g)),M);const $=f.slice(0,c)+O.map(g=>g.text).join("")+v;const I=s?(0,St.n)(new A.D(
n.file,$),s):$;return{path:n.file,before:f,after:I,edits:l}}var It=m(5952);var zt=m(8399);var Ft=m(8131);var Bt=m(9252);var Jt=m(1547);var Lt=m(833);var Z=m(8850);var Pt=m(1621);var Nt=m(3522);var et=m(
52);;const jt=["bad-table","bad-cell","missing-file","duplicate-test"];const Dt="Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: replace its pre-commit hook in\
 the same commit.";function At(o){return P(o,z.dh).flatMap(([t,e])=>(0,Lt.W)(t,e.map(s=>s.action==="apply"?{...s,action:"stop"}:s)))}function Wt({parsed:o}){return(0,It.h)(o).flatMap(t=>{const e=(0,E.
OD)(t,"");const s=["removed the header of Paddle's script, as the folder has no table"];return e===void 0?[]:{path:t.file,before:t.text,after:e,edits:s}})}function Zt(o){return[...(0,S.$z)(o,({path:t})=>t)].
map(([t,e])=>({path:t,before:e[0]?.before,after:e.at(-1)?.after??"",edits:e.flatMap(({edits:s})=>s)}))}function Ut({plan:o,prepared:t}){const{parsed:e,base:s}=o;const{tree:n,settings:a,dialects:f}=e.project;
const c=(0,S.$z)(o.findings.filter(B.bJ),({file:h})=>h);const d=e.found.tables.filter(h=>e.selection.isSelected(h)).map(e.pairOf);const i=[...(0,et.oR)(e),...a.force?[]:At(o),...d.flatMap(h=>h instanceof
b.HR&&!a["only-new"]?h.findings:[])];const r=!a["only-new"];const l=h=>(0,z.E5)(h)||a.force&&(0,z.dh)(h);const u=P(o,({isOld:h})=>!h).flatMap(([h,v])=>{const p=v.filter(l);const{file:M}=h.source;const T=(c.
get(M)??[]).filter(({code:g})=>jt.includes(g));const O=new Set(T.map(({test:g})=>g));const $=ct(h,{changes:p,left:v.filter(g=>!l(g)&&g.side!=="neither"),faulty:O,comparison:s?.comparisonOf(h)});if($ instanceof
b.HR){i.push(...$.findings);return[]}const I=p.some(g=>g.kind==="order"&&g.among==="entries");return[Rt(h,$,{reorders:I,dialect:f?.get(M)})??[],lt(h,{tree:n,changes:p,kept:$.kept,adopts:r})??[]].flat()});
return i.length>0?new b.g7(i):Zt([...t,...u,...r?Wt(o):[]])}function Kt({diagnostics:o,stale:t,base:e}){const s=o.map(n=>(0,B.bJ)(n)&&n.repairable?{...n,severity:"notice"}:n);return(0,Z.EI)({diagnostics:s,
stale:t,base:e})}function Gt({before:o,after:t}){const e="gen_ut_cmakelists";return o!==void 0&&o.includes(e)&&!t.includes(e)}async function Qt(o){const t=new zt.B(o);const e=await kt(o,t);const s=e instanceof
b.HR?e:Ut(e);if(s instanceof b.HR){return(0,Z.EI)({diagnostics:s.findings,notes:["Nothing was written."]})}const n=(0,Nt.f4)(o.root,s);if(n)return(0,Z.EI)({diagnostics:n.findings});const a={...o,tree:(0,
Pt.c)(o.root)};const f=await Jt.j.of(a);await(0,Bt.takeNotes)(f,{written:s,remaining:(0,Ft.C)(f).changes},t);const c=[...s.length===0?["There is nothing to import."]:[],...s.some(Gt)?[Dt]:[]];return{...Kt(
(await(0,et.z6)(a,t)).report),notes:c,written:s}}})};;
