"use strict";exports.id=932;exports.ids=[932,211];exports.modules={7862:(function(rt,B,d){d.d(B,{x:function(){return v}});var k=d(6760);var w=d.n(k);var h=d(1650);function v(K,W=/./){const G=h.aq.read(w().join(K,"\
CMakeCache.txt"))??"";const D=[...G.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(D.flatMap(([,L="",b="",p=""])=>W.test(b)?[[L,p]]:[]))}}),3932:(function(rt,B,d){d.d(B,{runTests:function(){
return Io}});var k=d(7862);var w=d(2869);var h=d(3342);var v=d(6495);;const K="-1";const W=({mask:i,innerMasks:t})=>[i,...t];function G({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}
function D({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:v.c).flatMap(({masks:n})=>W(
n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function L({ids:i,
mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||K]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||K],...n])}function b(i){const t=D(i);const{ids:e,together:s}=t;if(e.length===
0||i.leftOut.length===0&&s===e.length)return{};return L(t,[...Array(s).keys()])}var p=d(5324);var y=d(2566);var C=d(8850);;const z={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own devic\
e mask","gpus-per-test":"gpus-per-test",default:"the default"};function F({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.
test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,y.Gg)(e),gpus:s,source:z[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function q(i,{spec:t}){
const e=F(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(r),o,String(a??"each that needs it")]);return(0,C.EI)({diagnostics:i.diagnostics,listings:[{title:"\
Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,
"test")} would run.`]})}var A=d(6760);var m=d.n(A);var x=d(7975);var R=d(1650);var O=d(8655);var M=d(5655);;const[V,U]=["\x1B[?7l","\x1B[?7h"];const Z=i=>i>0?`\x1B[${i}F\x1B[J`:"";class j{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,M.C)(this.isTerminal&&
Boolean(s?.hasColors()));this.changeFile(n=>{(0,O.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,O.WZ)(s,(0,x.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?V+e.map(n=>`${this.paint("cyan",n)}
`).join("")+U:"";this.target.stream.write(Z(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,R.z3)(()=>{t(e)});if(s instanceof
h.HR){this.failure=new h.g7([(0,w.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const P=()=>performance.now()/1e3;;const St=10;const Wt=16384;class kt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(St)+1;const n=e.length-s>Wt?e.length:s;this.pending=e.subarray(n);return n===0?[]:Te(e.subarray(0,n))}end(){return this.pending.length===0?[]:Te(this.pending)}}
function Te(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Ls({counts:i,gpus:t,began:e,running:s},n){const r=S=>(0,p.p0)(Math.floor(n-S));const o=S=>S.map(T=>`${(0,p.TN)(T.name)}\
 (${r(T.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:f}=i;const E=a-c-u-l-f-s.length;const g=s.filter(S=>S.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${E} waiting`,...t.map((S,T)=>`  ${S}: ${o(s.filter($=>$.gpus.includes(T)))||"idle"}`),...g.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(g)}`]:[]]};const Ns=250;const ks=60;
const Us={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Ds{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Ns).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=P();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,y.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,y.Gg)(t.test),gpus:t.held.gpus,began:P(),lines:new kt,nextNotice:ks});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,p.TN)((0,y.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:f}=this.counts;const E=`${c+u+l+f+Number(s)}/${a}`.padStart(2*String(a).length+1);const[g,S]=Us[n];const T=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const $=`${E} ${this.output.paint(S,g)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,y.Gg)(t))}${T}`;this.output.print([$,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,y.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(P()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
Ls({counts:t,gpus:e,began:s,running:[...this.running.values()]},P()))}}}var H=d(968);var ye=d(5512);var Fs=d(8137);;function $e({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.
filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function zt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function xs(i,{maskNames:t,
ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof h.HR?[]:t.flatMap(o=>r[o]??[])}function Gs(i,t){const{rules:e,usual:s}=t;const n=(0,
y.Dn)(i);const r=n===void 0?void 0:Fs.z.parse(n);if(r!==void 0&&!(r instanceof h.HR))return{need:r,source:"row"};const o=$e(i).length;if(o>0)return{need:o,source:"groups"};const a=xs(i,t);if(a.some(ye.
BX))return{need:0,source:"own mask"};const c=e.findIndex(f=>zt(f,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(f=>f.
split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Hs(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Bs(i,t){const e=Array.
from((0,H.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(a=>Gs(a,t)).reduce(Hs);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,H.n6)(s.id,n.id))}function Ae({tests:i}){return i.
some(({properties:t})=>!t.DISABLED)}function Me({need:i,source:t}){return i!==0&&t!=="default"}function dt(i){if(!Me(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Ie=d(8532);;function js({
settings:i,config:t},e,s,n){const r=v.c.some(({language:g})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${g}_COMPILER`)??""));const o=[...(0,Ie.tD)(e,t)];const a=s.get(Ie.Y6)?.split(";")??[];const c=o.filter(([
g,S])=>!a.includes(g)&&s.get(g)!==S);if(e.vendor&&s.size>0&&c.length>0){const g=`The build was configured without ${(0,p.KE)(c.map(S=>S.join("=")))} from cmake-variables, so it may have no GPU code.`;
return[(0,w.$e)("doubtful-environment",g,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(Me);if(i["min-gpus"]===0||r||u||l)return[];
const f=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const E="If the project's GPU build is off, name its switches under cmake-variables in \
cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,w.$e)("doubtful-environment",f,{hint:E})]}var tt=d(8406);var be=d(4884);;function Ks(i){if(i.outcome!=="skipped"||i.reason===tt.eI.disabled)
return i;return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function Ws({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===tt.eI.itself);const n=new Set(
i.filter(({source:a})=>a==="gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];
const o=`These tests skipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,w.$e)("test-skipped",o,{hint:"If they need more, say so i\
n a rule of test-gpus. A rule also ends this warning."})]}var ht=d(8866);;const zs=process.platform==="win32"?8e3:1e5;const ve=8;const at=({test:i})=>(0,ht.ZP)(i.command)??"";function Vs(i){const{command:t=[],
part:e,properties:s}=i.test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(ht.m7));
if(n||at(i)===""||r.length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function Vt(i){const t=(0,H.$z)(i,Vs);t.delete(void 0);const e=[...t.values()].
map(s=>[...(0,H.$z)(s,at).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function _e(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Xt(i,t){const e=s=>Math.
floor(s/t)%2===0?s%t:t-1-s%t;return[...(0,H.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function Ce(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(at(s))+1,0);return t<=zs||i.length===
1?[i]:Xt(i,2).flatMap(Ce)}function Xs(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*ve;const u=i.length-(c?Math.floor(r*i.length/a/ve):0);const l=[...Xt(i.slice(0,u),a),...Xt(i.slice(u),Math.floor(r/2))];return l.flatMap(Ce).flatMap(_e)}function Js(i,t){const e=Vt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Xs(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,H.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,H.Am)(c.after.map(f=>a.get(r.get(f)??f)))){if(l)u.push(l)}}return[...a.values()]};const Pe={part:.25,seconds:1};const Le=100;const Ys=/^\[=+\] (\d+) tests? from .* ran\./m;
const Zs=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Qs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.
args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Ne(i,{
timeline:t}){return i>=Math.max(Pe.seconds,Pe.part*t.seconds)}function qs({seconds:i,output:t}){const e=Zs.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function tn({plan:{jobs:i,demands:t}},e){
const s=new Map(e.results.map(o=>[o.id,qs(o)]));const n=Vt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((l,{test:f})=>l+(s.get(f.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Le));r+=c*(1-u/o.length)/a}if(!Ne(r,e))return[];return[`${(0,p.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Le} would save about ${(0,
p.p0)(Math.round(r))}.`]}function en({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((l,f)=>f.seconds>(l?.seconds??0)?f:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||
!r||r.test.part||Number(Ys.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:l})=>l!==n.name).reduce((l,f)=>l+f.seconds*f.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Ne(u,e))return[];return[`${(0,p.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.round(u))}.`]}function sn({batch:i},t,e){return[...Qs(t),...i>1?[]:tn(t,e),...en(t,e)]}var nn=d(
5828);var rn=d(1935);;function on(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,w.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function an({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,rn.YR)(e.timeline),...sn(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function cn(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,tt.C2)((0,tt.C2)(n.skipped,n.completed?.results??[]),e.results);const f=i.settings["fail-on-skip"]?
l.map(Ks):l;const E=[...n.diagnostics,...js(i,c.target,(0,k.x)(r.build.folder),n.all),...e.diagnostics,...Ws(n,l),...on(f)];const g=T=>[...E,...s].filter(({severity:$})=>$===T);const S=e.timeline.uses.
length>0?[e.timeline]:[];return{report:(0,C.kg)([(0,nn.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",f),(0,C.EI)({diagnostics:E,notes:an(i,t,e),timelines:S})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,be.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:g("error").map(({message:T})=>T),
warnings:g("warning"),results:f}}}var Jt=d(4173);;function un(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,Jt.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(tt.iI)?"has an error of the whole run":void 0}function ln(i,t,e){const s=o=>[
(0,w.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof h.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=un(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function fn({results:i},t,e){const[s,n]=[(0,tt.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,tt.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const dn=/^[a-z_][a-z\d_]*$/;const hn=/^[a-z\d_]+$/;const pn=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function mn(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&hn.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new h.HR(`entry ${n+1} of ${(0,p.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function gn(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(pn,"$1"))}catch(s){return new h.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new h.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new h.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!dn.test(s)||!Array.isArray(n))continue;const r=mn(s,n);if(r instanceof h.HR)return r;e.set(s,r)}return e}function ke(i){
const t=R.aq.read(i);const e=t===void 0?new h.HR("there is no such file"):gn(t);return e instanceof h.HR?new h.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const Yt=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function En(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new h.HR(`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>Yt(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)};function Sn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function Ue(i,t,e){if(!Sn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,l)=>u>(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=Ue(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class wn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=E=>!c?.has(E)&&(r?.includes(E)??!u?.has(E));const f=a?.[e].
slice(0,n).map((E,g)=>l(g)?E:0);return f&&Ue(f,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const Q={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const Ut="spec:";const De="lock:";const Fe=1e3;const Dt=2**30;const Rn=8;const On={
pool:Q.machine,amounts:[Dt]};const Tn={pool:Q.machine,amounts:[1]};function yn({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,H.$z)(t,e=>e[".type"]),([
e,s])=>({pool:Ut+e,amounts:s.map(({slots:n})=>n)}))}function xe(i,t){for(const[e,s]of t){i.add(Ut+e,{slots:s.map(({slots:n})=>n)})}}class $n{settings;resources=new wn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=a??Math.max(s.cores,Rn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,H.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:f})=>f.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,f])=>f>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(De+l,{slots:[1]});this.resources.add(Q.machine,{slots:[Dt]});this.resources.add(Q.jobs,{slots:[Math.min(this.jobs,Dt)]});this.resources.add(Q.cores,{slots:[this.cores]});
this.resources.add(Q.processors,{slots:s.processors.map(()=>1)});this.resources.add(Q.gpus,{slots:Array(this.gpus).fill(Fe),isPacked:true});if(r)xe(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!Yt(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?On:Tn];
if(this.jobs<Dt)u.push({pool:Q.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...yn(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:Q.processors,amounts:Array(
l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:De+l,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:Q.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Fe-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:Q.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const Ft=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Mt=i=>Ft(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Ge=i=>Ft(
i,({properties:t})=>t.FIXTURES_SETUP);const wt=i=>[...Ge(i),...Ft(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Rt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function xt(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class An{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=xt(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=xt(t,wt);const s=t.filter(n=>Mt(n).length>0&&wt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>wt(n).length>0))}withFixtures(t){return Rt(t,e=>Mt(e).flatMap(this.providersOf))}withFixturesAround(t){return Rt(t,e=>[...this.fixtureTestsOf(e),...wt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Rt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=xt(t.length>0?this.all:[],Mt);return Rt(t,s=>Ge(s).flatMap(e))}withOneUser(t,e){const s=xt([...t,...e],Mt);
return[...Rt(t,n=>wt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,H.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Rt([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Mt(t),...wt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return Ft(t,e).flatMap(this.named)}}var Zt=d(3589);;function Mn(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function In(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,Zt.o)(`${s} ${n.id}`,8),16)}return e.isParallel?Mn(i,t):()=>0}function bn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,p.TL)(c.name));return new h.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function vn(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,H.$z)(
n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const l of new Set(c.properties.DEPENDS)){const f=r.get(l)??[];u.push(...f.filter(E=>E.test.number===f[0]?.test.number))}u.sort((l,f)=>l.test.number-
f.test.number)}const o=In(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return bn(a.map(({job:c})=>c))};function _n(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function Cn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>zt(n,r)))?.split??1;return s>1?_n(e,s):e})};function He({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function Pn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>Ae(c)&&dt(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(dt))].sort((u,l)=>u-l)){const u=n.filter(l=>dt(l)===c);for(const l of t.withTheirUsers(u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=dt(
c)>e?He(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(l=>({...(0,tt.Mr)(l,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function Ln(i,t){const e=i.filter(s=>Ae(s)&&(t>0?s.need!==0:dt(s)>0));return e.some(s=>dt(s)<=t)?[]:e.map(s=>`${s.id} (${He(s)})`)}var Nn=d(5962);var kn=d(7162);;function Un({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,ht.ZP)(e)??"")??i.get(`catch ${s??""}`)}function Dn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,ht.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function Fn(i){const t=[];const e=await(0,Nn.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof h.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new h.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):Dn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function Be(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function xn(i,t,e,s){const n=await(0,kn.I)(i,t);const r=n.filter(o=>e===void 0||Be(o)!==Be(e));if(n.length===0){s.push((0,w.lm)("bad-timings",`timings: ${(0,p.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,w.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Gn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await xn(i,o,e,n));
for(const o of r){const a=await Fn(o);if(a instanceof h.HR){n.push((0,w.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}. Those times count as unknown.`;n.push((0,w.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const Hn=.01;const Bn=.1;function jn(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function je(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Kn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function Wn(i,t){const e=je(i,({tests:[r]})=>r&&Un(t,r));const s=e.size>0?e:je(i,Kn);const n=jn(s.values());return r=>Math.max(Hn,s.get(r)??n)}function zn(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||Bn)}function Vn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const Xn=/^(?:-G|--gpus|--gres=|--gres$)/;function Jn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Xn.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,w.$e)("doubtful-environmen\
t",s,{hint:n})]};function Yn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>zt(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,w.$e)("unused-rule",a,{file:t})})}function Zn({
settings:{batch:i}},t){if(i===1||Vt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,w.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function Qn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new h.g7([(0,w.z3)("too-few-gpus",s,{hint:n})])}function qn(i,t){
if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,w.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function ti(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function ei(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const f=Bs(s.tests,{rules:l,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const E=Cn(f,l);const g=s.spec?Infinity:n.masks.together;const S=Ln(E,g);if(S.length>0&&!u)return Qn(g,S);const T=new An(E,s.cleanupDepends);const $=Wn(E,r);const N=a.count===1?[T.unshared()]:Vn(T.sets(),
a.count,zn(E,$,r.gpus));const I=ti(E,N);const Y=(0,be.us)(I);const X=ln(e.earlier,e.junitFile,{provenance:o,shard:a,split:Y});const et=N[a.index-1]??[];const ot=X.completed?fn(X.completed,et,T):et;const{
selected:lt,skipped:it}=Pn(ot,T,g);const{args:$t}=e;const ft=new $n(E,{hardware:n,args:$t,spec:s.spec,hasUsualNeed:c!=="all"});const J=vn(E,{demands:ft,seconds:$,first:X.failed,randomSeed:$t.randomSeed});
if(J instanceof h.HR)return J;return{all:E,split:I,splitDigest:Y,dependencies:T,demands:ft,jobs:J.filter(({planned:mt})=>lt.has(mt)),skipped:it,completed:X.completed,diagnostics:[...X.diagnostics,...Yn(
i,t),...qn(g,it),...Zn(i,J),...Jn(J,ft)]}}var Ke=d(8605);var si=d(4254);var ni=d(8161);var Gt=d.n(ni);var ii=d(6211);var nt=d(6906);var st=d(7321);var ri=d(3024);var _=d.n(ri);;const It={ofFailure:1e5,
ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const oi=100;function Qt(i,t){const e=m().join(i,t);if(_().mkdirSync(e,{recursive:true})){(0,R.CD)(()=>{_().chmodSync(e,_().statSync(i).mode)})}return e}
function ai(i){return(0,R.z3)(()=>{Qt(i,"Testing");Qt(i,"Testing/Temporary");return Qt(i,"Testing/cmake-rig")})}function ci(i){const t=m().join(i,"lock");(0,R.CD)(()=>{_().writeFileSync(t,"",{flag:"wx"});
_().chmodSync(t,438)});return R.aq.canOpen(t)?t:void 0}class ui{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.
length??0)>=It.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,R.z3)(()=>{_().writeFileSync(this.descriptor??=_().openSync(this.file,"a"),t);return void 0})}close(t){const{descriptor:e}=this;
if(e===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(e!==void 0){(0,R.CD)(()=>{_().closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,x.stripVTControlCharacters)(
s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class qt{folder;attempts=new Map;room=It.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,R.z3)(()=>{const e=(0,O.QD)(t,"run-");_().chmodSync(
e,_().statSync(t).mode);return new qt(e)})}open(t){const e=t.part?`-part-${t.part.index+1}`:"";const s=`${t.number}-${t.name.slice(0,oi).replace(/[^\w.-]+/g,"_")}${e}`;const n=(this.attempts.get(s)??0)+
1;this.attempts.set(s,n);return new ui(m().join(this.folder,`${s}.${n}.log`))}finish(t,e){if(!e)return t.close(It.ofOthers);const s=t.close(this.room>0?It.ofFailure:It.ofLaterFailure);this.room-=s.length;
return s}keepAs(t){const e=m().join(m().dirname(this.folder),t);const s=(0,R.CD)(()=>{(0,O.v$)(e);_().renameSync(this.folder,e);return e});return s??this.folder}}var We=d(7030);var ze=d.n(We);var Ve=d(
3059);;const li=16;class fi{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=e}async open(){if(!Ve.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.
unused.pop();if(t!==void 0)return(0,R.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());if(e)return e}}openFifo(t){const e=_().openSync(t,_().constants.O_RDONLY|_().constants.O_NONBLOCK);
const s=_().openSync(t,_().constants.O_WRONLY);const n=()=>{_().closeSync(s);const r=new We.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){
const t=Array.from({length:li},()=>m().join(this.folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)
return new h.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}};const te=3;const ee=100;class di{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=
t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.
filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,
e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}
const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=
true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=te)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.
values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.
filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return Xe(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.
get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:f})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(f.length,
"test")} in a row (${(0,p.KE)(f.map(({test:E})=>E.name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,w.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It \
was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,w.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,
streak:f})=>l!=="faulty"&&f.length>=te);if(c&&u.length===0&&this.cards.some(l=>l!==c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The c\
ard may be faulty.";o.push((0,w.$e)("gpu-faulty",`${n(c)}, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=ee)return;const s=this.
cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-te)){if(!e(n,Xe(n,s.map(({gpu:r})=>r)))){continue}t.state="on \
trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){
t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function Xe(i,t){return{...i,requests:i.requests.map(e=>e.pool===
Q.gpus?{...e,only:t}:e)}};function Je({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function se(i){return!i.cancellation.reason&&Je(i)>0}var Ye=d(8500);;const ne=({waiting:i})=>i.at(-1)?.rank??
Infinity;function Ze(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class hi{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)Ze(this.queues,e,ne);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
Ze(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>ne(n)-ne(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const pi=2;const Qe=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function mi(i,t){
const e=String(Math.max(pi,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!Qe.some(s)&&Object.fromEntries(Qe.map(n=>[n,"none"]))}};function ie({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function bt(i,{demands:t}){const e=ie(i,Q.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function gi(i,{
hardware:t}){return ie(i,Q.processors).flatMap(e=>t.processors[e]??[])}function qe(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
H.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function Ei(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,ie(i,Ut+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return qe(n.map(({requirements:r})=>r.map(s)))}function Si(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=bt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const l=a.filter(f=>f<o.masks.together);return L(o.masks,l.length>0?l:a.slice(0,1))}const c=$e(s);if(c.length>1&&c.length===n.need){return qe(c.map((l,f)=>l.map(E=>({...E,id:String(
a[f])}))))}const u=Object.entries(L(t.hardware.masks,a));return Object.fromEntries(u.filter(([l,f])=>f!==K||!(0,ye.BX)(e[l]??"0")))}function wi(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?Ei(i,e):Si(i,t,s),...n!==void 0&&mi(n,[t.inherited,s])}};const Ri=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const Oi=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const Ti=/^\[ {2}SKIPPED \] /;class yi{watcher;runs=new Map;isComplete=false;marks=0;lines=new kt;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,x.stripVTControlCharacters)(t);const[,s,n=""]=Ri.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&Ti.test(e)))o.onSharedLine(a);this.isComplete||=Oi.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=P();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:P(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[$i,ts,es]=[0,10,13];const[Ai,Mi]=[Buffer.of(ts),Buffer.of(es)];class ss{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==ts&&t[s]!==$i)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===es)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Mi,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Ai);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Ii({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function bi({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function vi(i,t){const e=R.aq.exists(t);(0,O.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const re=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const ns=60;const is={first:3221225472,last:3489660927};const Ot=i=>({outcome:"failed",reason:i});function _i(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!R.aq.isFolder(t)){return new h.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!re.some(r=>r===e)){return new h.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(re)}`)}if(s!==void 0&&!(s>0&&s<=ns)){return new h.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${ns} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!R.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new h.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function Ci(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function oe(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return Ot(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return Ot(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return Ot(`it died of ${n??"a signal"}`);if(s>=is.first&&s<=is.last){return Ot(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:tt.eI.itself}}const c=Ci(i,s,e);if(!i.WILL_FAIL)return c?Ot(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
Ot(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function rs(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??_i(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof h.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof h.HR)return a;const c=e.patterns.of(n);if(c instanceof h.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:bt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:gi(i,t),assigned:{...wi(i,t,i.spec,o),...n.part&&Ii(n.part,
{...e.variables,...o})}}}async function os(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:f})=>f);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const l=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(l&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var Pi=d(8474);;const as=10;const cs=16;const Li=100;const us=200;const Ni=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const ki=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const Ui=["-nx","-batch",...ki.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Di({pid:i,name:t},e,s){
const n=(0,nt.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,nt.K7)(n,"py-spy"):void 0;const o=r??(0,nt.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:Ui,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(f=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(f));if(l.length===0){const f=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${f}`]}return r?l.slice(0,us):l.slice(-us)}
async function Fi(i,t,e){const s=i.flatMap(l=>(0,st.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!Ni.test(l)).slice(0,cs));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${as} seconds`)};const a=setTimeout(o,1e3*as);const c=AbortSignal.any([r.signal,e]);(0,Pi.setMaxListeners)(cs,c);const u=await Promise.all(s.slice(0,Li).map(async l=>{
const f=n.has(l)?await Di(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,...f.map(E=>`  ${E}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Tt="compute-sanitizer";const ls=10;const ae=2e4;const xi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Gi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const Hi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function Bi(i){let[t,e]=["",""];for await(const s of R.aq.isFile(i)?(0,R.w7)(i):[]){const n=ae-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-ae)}return t+(e.length===ae?"\n...\n":"")+e}function ji(i){const t=[...i.matchAll(xi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!Hi.test(i);return{
text:i,isChecked:e,hasError:Gi.test(i)||e&&t.some(s=>s>0)}}class ce{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Tt].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,nt.K7)(o,Tt)??(0,nt.K7)(s,Tt);if(a){return new ce(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Tt} is neither in the CUDA toolkit nor on PATH.`;return new h.g7([(0,w.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=ji(await Bi(
s));(0,O.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(y.Gg);const s=`${Tt} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,w.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,w.z3)("not-sanitized",`${Tt} has checked no test.`,{hint:n})]]}};const Ki=2**
31-1;const Wi=1;const zi=1e4;const Vi=200;async function ue(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Xi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Ki)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=re.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await ue(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Wi),e.exit)}e.kill();if(!t)await ue(zi,e.exit);
await ue(Vi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Ji=d(4573);var pt=d(6092);;function Yi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Zi=(0,H.RZ)(()=>{const i=(0,R.CD)(()=>_().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),
"latin1")})).filter(({name:t,bytes:e})=>!(0,Ji.isUtf8)(e)&&pt.nN.test(t))});function Qi(i){const t=Zi().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(
({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "\
$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function le({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function fe({cancellation:i},t){i.cancel((0,w.
z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function fs(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,checking:f}=i;
const{suite:E,supervisor:g,cancellation:S,pipes:T,leftovers:$,hardware:N,emit:I,backlog:Y}=t;const X=await T.open();if(X instanceof h.HR){fe(t,X);return void 0}const et=$?.begin(i.isSpared);const ot={
command:f?.command??o,variables:{...E.variables,...a,...c,...u,...et?.variables}};const{command:[lt="",...it],variables:$t}=Qi(Yi(l,N.taskset,ot));const ft=P();const J=g.start(lt,it,{cwd:r,variables:$t,
stdio:["inherit",X.target,X.target]});if(et&&J.pid!==void 0)$?.started(et,J.pid);const mt=X.readersOf(J);const At=new Xi(J,mt,s.properties);const gt=Et=>{At.limitTo(Math.min(Et*(f?ls:1),Je(t)))};gt(le(
s,E));I({kind:"start",test:s,held:n});for(const Et of mt){Et.on("data",Cs=>{e.onOutput(Cs,gt);I({kind:"output",test:s,chunk:Cs});const Ps=t.args.verbosity==="verbose"?Y():void 0;if(!Ps)return;Et.pause();
void Ps.then(()=>Et.resume())})}let Lt;let jt="";const Kt=async()=>{Lt=P();if(!e.wantsStacks)return;const Et=[...(0,st.Ap)(J.pid??-1),...(et&&$?.processesOf(et))??[]];jt=await Fi((0,H.Am)(Et),g,S.signal)};
const Nt=await S.during(At.ending(Kt),()=>{At.cancel()});const Oe=(Lt??P())-ft;if(et)await $?.end(et,J.pid);return{ending:Nt,seconds:Oe,stacks:jt,findings:await f?.read()}};async function qi(i,t,e){const{
logs:s,suite:n}=e;const r=new Map(i.map(g=>[at(g),g.test]));const o=()=>new ss(t.patterns,n.patterns.hiddenLine,()=>void 0);const a=o();const c=new Map;const u=new yi({open(g){const S=r.get(g);return S&&
{log:s.open(S),search:o()}},onSharedLine:g=>{a.write(g)},onCaseLine({log:g,search:S},T){const $=g.write(T);if($)fe(e,$);S.write(T)},onCaseEnd:g=>c.set(g,s.finish(g.log,false))});const l=await fs(t,e,{
wantsStacks:false,onOutput(g,S){const{marks:T}=u;u.write(g);if(u.marks>T)S(le(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const g of u.runs.values())if(g.ended===void 0)s.finish(g.
log,false);if(!l)return void 0;const f=oe(t.test.properties,l.ending,a).outcome==="passed";const E=f&&u.isComplete&&!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:E,runs:u.runs}}function tr({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=oe(i.properties,{status:0},t.search);const a=r+s>le(i,n)*(e.findings?ls:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function er(i,{runs:t}){const e=(0,H.$z)(i,o=>{const a=t.get(at(o));if(!a)return"n\
ot begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,
n),i.slice(n)];return[...s,...r.flatMap(_e)]}async function sr(i,t,e){const s=await rs(i,e);if(s instanceof h.HR)return{settled:[],again:t};const n=ht.m7+t.map(at).join(":");const r=s.command.with(s.command.
indexOf(ht.m7+at(i.job)),n);const o=await os(i.job,{...s,command:r},e,l=>qi(t,l,e));const a=o?.end;if(!a||a.ending.isCancelled)return{settled:[],again:[]};if(!a.hasEndedWell)return{settled:[],again:er(
t,a)};const c=[...a.runs.values()].reduce((l,{began:f,ended:E=P()})=>l+E-f,0);const u=t.map(l=>[l,tr(l,a.runs.get(at(l)),a,a.seconds-c,e)]);return{settled:u.flatMap(([l,f])=>f?[[l,f]]:[]),again:u.flatMap(
([l,f])=>f?[]:l)}};class nr{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(
Q.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:
bt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(
e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"W\
aiting for GPUs that another run on this host is using."})}}}var ir=d(3117);;const rr={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function or(i,t){const{test:e,patterns:s}=i;
const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ss(s,n.patterns.hiddenLine,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await fs(i,t,{wantsStacks:true,onOutput(I,Y){
c=Y;const X=a.write(I);if(X)fe(t,X);u.write(I)}});if(!l)return void 0;c=void 0;u.end();const{ending:f,seconds:E,stacks:g,findings:S}=l;const T=Buffer.from(g+(S?.hasError?`
${S.text}`:""));if(T.length>0){a.write(T);o({kind:"output",test:e,chunk:T})}const $=S?.hasError?rr:oe(e.properties,f,u);const N={...$,seconds:E,output:r.finish(a,(0,tt.iI)($)),hasRun:f.startError===void 0,
hasTimedOut:f.timeout!==void 0};return{...l,execution:N}}var ar=d(8390);var yt=d(8376);;const cr=4;const ur=20;const lr=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function ds(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,yt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>ds(o,s)).join(`"$${n}"`)}function fr({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(pt.n0)].filter(S=>r[S]&&pt.nN.test(S)).map(S=>[S,r[S]??""]);function c(S,T){if(S in s)return(0,yt.ZL)(`${S}=${T}`);const $=(0,ar.Mc)(n[S],m().delimiter).join(m().delimiter);const N=[
...a.filter(([I,Y])=>I===S||Y.length>=cr),...$.length>=ur&&pt.nN.test(S)?[[S,$]]:[]];return`${(0,yt.ZL)(S)}=${ds(T,N)}`}const u=S=>!o.includes(S)&&!lr.test(S);const l=Object.keys({...n,...r}).filter(S=>u(
S)&&r[S]!==n[S]).map(S=>[S,r[S]]);const f=Object.entries({...Object.fromEntries(l),...e,...s});const E=[...f.flatMap(([S,T])=>T===void 0&&S in n?`-u ${(0,yt.ZL)(S)}`:[]),...f.flatMap(([S,T])=>T===void 0?
[]:c(S,T))];const g=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,yt.ZL)(i)} && ${[...E.length>0?["env",...E]:[],...g.map(yt.ZL)].join(" ")})`};const hs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function dr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,ir.r)(t.test,s,n),command:fr({...t,command:r},e.repeatSettings)}}async function hr(i,t){if(i.job.test.properties.DISABLED){return{...hs,outcome:"\
skipped",reason:tt.eI.disabled}}const e=await rs(i,t);if(t.cancellation.reason)return void 0;if(e instanceof h.HR){return{...hs,outcome:"failed",reason:e.reason,cause:(0,Zt.o)(e.reason,12)}}const s=bi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await os(i.job,{...e,internal:n},t,c=>or(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:vi(
o,s);return a.outcome==="failed"?dr(a,r.prepared,t):a}function pr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function mr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await hr(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&pr(e,n)&&se(t);t.emit({kind:"end",test:i.job.test,held:bt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const gr=1e3;class ps{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new hi(t,e.demands.resources);this.access=new nr(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,Ye.setTimeout)(gr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!se(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(Gt().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=P();
const{job:r}=t;const o=bt(t,e);if(r.cases){const{settled:a,again:c}=await sr(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await mr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,P()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new h.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(Ut,
"");return r===void 0?void 0:new h.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,ke(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof h.HR){s.cancel((0,w.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;xe(n.resources,e)}}};function Er(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(ht.m7));if(t.size===1||r)return i;return Js(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(o,
a)})}function Sr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function wr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new ps(Er(i,s,r),r).run();for(let a=1;a<=e&&se(r);a++){const c=({test:g})=>a<e||!o.retriedAtOnce.has(g);const u=i.filter(g=>n.hasFailed(g.test)&&c(g)).map(({planned:g})=>g);if(u.
length===0)return;if(u.length>ee){const g=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${ee}.`;r.emit({kind:"message",text:g});return}const l=t.withOneUser(u,i.map(({planned:g})=>g));
const f=t.withFixturesAround(l);const E=i.filter(({planned:g})=>f.has(g)).map(g=>o.retryOf(g));r.emit({kind:"round",tests:E.length,retry:a});await new ps(Sr(E),r).run()}}var Rr=d(4395);;function Or({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,w.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function Tr(i,{devices:t,labels:e},s){const n=new Rr.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[G(a),a]));return t.flatMap((a,c)=>{const u=o.get(G(a));if(u&&!u.obstacle)return[];const l=u?.obstacle??"the driver no longer lists it";const f=`GPU ${e[c]??
c} has gone during the run: ${l}.`;return(0,w.z3)("gpu-faulty",f,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ms=d(2127);;const gs="CMAKE_RI\
G_LOCKS";const de=process.platform==="win32";const yr=1023;const $r=300;const Ar=6e4;const Mr=256;const Ir=250;function Es(){const i=process.env[gs];if(i)return m().resolve(i);return m().join(de?process.
env.ProgramData??Gt().tmpdir():"/tmp","cmake-rig-locks")}function br(){return(0,Zt.o)(R.aq.read("/proc/sys/kernel/random/boot_id")??Gt().hostname(),8)}class Ht{folder;run;descriptor;host=br();own=new Set;others=new Map;server=ze().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Es();const s=(0,R.z3)(()=>{if(_().mkdirSync(e,{recursive:true}))
_().chmodSync(e,yr);if(!R.aq.isFolder("/proc/self/fd"))return new Ht(e,t,void 0);const n=_().openSync(e,"r");return new Ht(`/proc/self/fd/${n}`,t,n)});return s instanceof h.HR?s:await s.listen()??s}entries(){
return R.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,R.L4)(r)??
Infinity)<Ar){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,O.nM)(r);return[]})}add(t){return(0,R.z3)(()=>{const e=this.fileFor(t);
if(!_().lstatSync(e,{throwIfNoEntry:false}))_().closeSync(_().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,O.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Ir);const s=(0,R.CD)(()=>_().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)_().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(de?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=Mr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new h.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!de&&
!(0,R.CD)(()=>_().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=ze().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||r===
"ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?$r:0).unref()})}};const vt=i=>`holds_${i}`;const vr=/^waits_(\d+)_(.+)/;const _r=8;const Ss={least:1e3,most:3e5};
class Cr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){const e=new Set(
t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(vt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>0)return e;for(const{
run:s,text:n}of t){const[,r,o=""]=vr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.has(s));if(e.length>
0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(e))continue;this.held.
delete(e);this.folder.remove(vt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=Date.now();for(const t of this.
waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){let e;await Promise.
race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(vt(`port-${t}`))}others(){return this.folder.entries().filter(
({run:t,text:e})=>!this.parents.has(t)||e.startsWith(vt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(vt);const s=e.every(n=>this.say(n))&&
!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){const{waitingSince:s,
ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=_r*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(Ss.most,Math.max(Ss.least,r))}};function ws(i){const t=i.
about(`The folder in which runs take turns on the GPUs, ${Es()}, cannot be used`);return(0,w.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${gs}.`})}async function Pr({
devices:i},{mark:t},e){const s=await Ht.open(t);if(s instanceof h.HR)return new h.g7([ws(s)]);const n=new Cr(s,i.map(G),(0,ms.c)(),r=>{e(ws(r))});return{turns:n,close:()=>{s.close()}}};const Lr=1e4;class Nr{mark;owners=new Map(
(0,st.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Lr;while(this.killThoseOf(t)&&Date.now()<s){await(0,Ye.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,st.Wv)(n)?.isAlive)continue;if((0,R.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,st.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,st.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,st.aj)(t);if(o!==(0,st.aj)(process.pid))return[];const a=this.byNumber.get((0,st.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,st.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const kr=2e4;const Ur=65535;const Dr=1e4;class Fr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<Dr;t++){this.last=this.last<Ur?this.last+1:kr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function xr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Gr{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,tt.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,y.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?xr(r,o):o)}}var Hr=d(2375);;class Br{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=P();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=P()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,y.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??P())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};function jr(i,t){const e=(0,nt.K7)(t,"taskset");return{masks:D(i),cores:Gt().availableParallelism(),processors:e?(0,st.CN)():[],taskset:e}}
function Kr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source===
"default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Wr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:f,
cancellation:E,scratch:g}=l;const S=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const T=u.exports.filter(({shown:I})=>I===void 0).map(({name:I})=>I);const{turns:$}=s;const N=Kr(c);return{
...s,isSpared:N,scratch:g,suite:o,hardware:a,supervisor:f,cancellation:E,inherited:o.variables,leftovers:c.jobs.every(N)?void 0:new Nr(f.mark),args:r.args,demands:c.demands,pipes:new fi(g,f),ports:$&&
S>0?new Fr($,S,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:T},emit(I){for(const Y of e)Y.on(I)},backlog(){const I=n.backlog();return I&&E.
cutShort(I)}}}async function zr(i,{plan:t,request:e},s,n){const r=(0,H.RZ)(async()=>new(await d.e(998).then(d.bind(d,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:c})=>c));
const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=g=>u.outcome!=="passed"||!n.isExcused(c,g);const f={...u,failedAttempts:u.failedAttempts.filter(l)};const E=f.
outcome==="failed"?f:(0,tt.s8)(f)&&f.failedAttempts[0];a.push(E?{...f,place:(await r()).placeOf(c,E.output)}:f)}return a}async function Vr({plan:i,hardware:t,environment:e,machine:s},n){const{vendor:r}=e.
target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:l})=>o.has(c)&&(u==="failed"||l===tt.eI.itself);return r&&n.some(a)?Tr(r,t.masks,s):[]}function Xr({
settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:f})=>Math.max(l,dt(f)),1);const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=Or(
e,s?.heldByOthers()??new Set,a);return[new di({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function Rs(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;
const u=n.sanitizer&&ce.find(n.sanitizer,a,c,o.scratch);if(u instanceof h.HR)return u;const l=qt.create(o.ownFolder);if(l instanceof h.HR)return l;(0,ii.keepHeapSmall)();const[f,E]=Xr(i,t,s);const g=new Gr;
const S=new Br(r.demands.gpuLabels);const T=[g,S,e];const $=Wr(i,t,{logs:l,turns:s,health:f,sanitizer:u,listeners:T},e);await wr({...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>
0}},g,$);const{reason:N}=o.cancellation;const I=N?"":await o.lister.readCustomFiles("POST_TEST");if(typeof I==="string")e.on({kind:"message",text:I});const Y=await zr(i,t,g,f);const X=r.completed?.errors.
length===0;return{results:Y,timeline:S,diagnostics:[...N?[N]:[...await Vr(t,Y),...u?.findings(X)??[]],...I instanceof h.HR?[(0,w.z3)("bad-build",I.about("After the tests"))]:[],...E,...f.findings()],logFolder:l.
keepAs((0,Hr.Az)(n.shard))}}async function Jr(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Rs(i,t,e,void 0)}const o=await Pr(
s,n,a=>{r.cancel(a)});if(o instanceof h.HR)return o;return Rs(i,t,e,o.turns).finally(()=>{o.close()})}var Bt=d(9628);var Yr=d(4923);;const ct={variables:"variables.json",facts:"facts.txt",filesRead:"f\
iles-read.txt",propertyCalls:"property-calls.txt"};const _t=i=>(0,Yr.ce)(i).replaceAll("@","\\@");const ut=(...i)=>_t((0,R.sq)(m().join(...i)));function Os({lockFile:i},t){if(!i)return t;const e=s=>`f\
ile(LOCK ${ut(i)} ${s} RESULT_VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function Ts({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[ut(process.execPath),"-e",_t(t),ut(i,ct.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Ct(i,t=""){const e=i.testFolders.map(n=>`subdirs(${ut(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Os(i,e.join(""))+s+t}function Zr(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${ut(t,ct.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Ct(i)}file(WRITE ${ut(t,ct.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function Qr(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${_t(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${ut(i.folder,ct.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${Ct(i)}`}function ys(i,t,e){return`set_tests_properties(${_t(i)} PROPERTIES ${t} ${_t(e)})
`}function qr(i,t){const e=ut(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`;return`if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
elseif(CMAKE_VERSION VERSION_LESS 4)
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
else()
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${e} "")
foreach(name \${names})
  file(APPEND ${e} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${Ts(i)}${t?Os(i,s):""}`};class to{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new h.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(he(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>R.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,nt.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(c=>!c.command||he(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(he).map(c=>ys(c.name,"WORKING_DIRECTORY",(0,R.sq)(this.folderOf(c))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof h.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,H.$z)(c,({name:u})=>u));for(const c of s){const u=a?.get(c.name)?.[o?.get(
c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function he({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??"/")};const eo={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const $s="cmake-rig-cleanup";function pe({filesRead:i},t){return i.some(e=>{const s=m().isAbsolute(e)?R.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function so(i,t,e,s){if(e.includes("--interactive-debug-mode")||pe(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function no(i,t,e){const s=Object.entries(eo).filter(([,o])=>(0,Bt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!pe(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof h.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.length;c+=2){const[u="",l=""]=o.slice(c,c+2);if(!s.
includes(u))continue;const f=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const E of o.slice(0,a)){n.set(E,{...n.get(E),[u]:f})}}}return n}async function io(i,t,e,s){if(!pe(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof h.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new h.HR(`${(0,
p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function ro(i,t,e){const s=t.filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>ys(a,"LABELS",$s));const r=await i.list([...e,"-L",$s,"-FA",".*"],n.join(""));if(r instanceof h.HR)return r;const o=(0,H.$z)(r.tests,({
name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var As=d(977);;const oo=2e3;class ao{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=me([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=oo)this.forgetAll();this.
known.set(s,n=new Pt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function me(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class Pt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=me(e,s).includes(t.goal)}static of(t){const e=new ao(t);return new Pt(e,me([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const co={CTestDetails:"3.21",CTestLabel:"3.22"};class uo{hiddenLine;searchOf;constructor(t){const e=r=>(0,Bt.Zy)(t,r)>=0;this.searchOf=(0,H.x)(r=>{const o=(0,
As.E)(r,e("3.27")?As.x:9);return o instanceof h.HR?o:Pt.of(o)});const s=Object.entries(co).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof Pt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof h.HR){return new h.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const ge=i=>(t,e)=>t?t+i+e:e;const Ee=i=>(t,e)=>t?e+i+t:e;const lo=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",ge("")],["string_prepend",Ee("")],["path_list_append",ge(m().delimiter)],["path_list_prepend",Ee(m().delimiter)],["cmake_list_append",ge(";")],["cmake_list_prepend",Ee(";")]]);function fo({
properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.exec(a)??[];if(c)s[(0,pt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{
if(!r.has(a))return n(a);return r.get(a)??((0,Bt.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[f,E]=[(0,
pt.Ew)(process,c),lo.get(u)];if(u==="reset")r.delete(f);else if(E){r.set(f,E(o(f)??"",l))}else{return new h.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function ho({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ms=({filters:i})=>i.flatMap(
({words:t})=>t);async function po(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const l=await i.list([...Ms(e),"-C",u]);r.set(u,l instanceof h.HR?Infinity:l.tests.filter(({command:f})=>!f).length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||
c.length===0)return a;return new h.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one in ctest-args, as in "-C ${a}"`)}function mo({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,Bt.Zy)(t,r)<0);if(s){return new h.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new h.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new h.HR("all its tests are disabled"):void 0}function go(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
h.HR)return s}return void 0}function Eo(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&m().resolve(t,i.specFile));const n=En(i.tests,Boolean(s))??(s?ke(s):void 0);if(n instanceof h.HR||e.specFile)
return n;if(!i.tests.some(Yt))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Is({start:i,args:t},e){const s=o=>R.aq.read(m().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function So(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,k.x)(e);const a=n.configuration??await po(i,o,n);if(a instanceof h.HR)return a;const c=ho(n,a);const u=[...c,...Ms(n)];
const l=await i.listWithNotes(u);if(l instanceof h.HR)return l;const{tests:f}=l;const E=await so(i,l,c,a);if(E instanceof h.HR)return E;const g=await no(i,l,c);if(g instanceof h.HR)return g;for(const{
name:N,properties:I}of f)Object.assign(I,g.get(N));const S=await ro(i,r?f:[],c);if(S instanceof h.HR)return S;const T=new uo(l.version);const $=await io(i,l,u,a)??mo(l,n)??go(f,T)??Eo(l,t);if($ instanceof
h.HR)return $;return{tests:f,commands:new to(i,u,l,{...(0,nt.g8)(s),variables:E}),patterns:T,cleanupDepends:S,variables:E,ownVariablesOf:N=>fo(N,E,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??
"",spec:$,timeout:n.timeout>0?n.timeout:Is(t,"TimeOut"),testLoad:n.testLoad??Is(t,"TestLoad")}};class wo{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){
this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,Ve.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,w.z3)("tests-lost","Th\
e run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}
var Se=d(3866);var we=d(2395);;const Ro=["CTestCustom.cmake","CTestCustom.ctest"];const bs="listing.log";const vs="hooks.cmake";const Oo=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function To(i,t){const e=Array.from(t.matchAll(Oo),([,n="",r=""])=>({name:n,places:(0,H.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class yo{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:a}=this.setup;if(!Ro.some(E=>R.aq.isFile(m().join(s,E))))return"";const c=this.write(vs,qr(this.setup,t));if(c)return c;const u=m().join(m().dirname(R.aq.realPath(e)),"cmake");const l=["-P",
m().join(n,vs)];const f=await r.capture(u,l,{cwd:s,variables:o,stopSignal:a});if(f.status!==0){const E=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new h.HR(`its CTestCustom file${E} failed: ${(0,
we.N)({...f,stderr:f.stdout.slice(-1e3)+f.stderr})}`)}this.variables=this.takeVariables()??o;return f.stdout+f.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Ct(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(Zr(this.setup),t);if(e instanceof h.HR)return e;const[s="",n]=this.take(ct.facts).split(/\r?\n/);const r=(0,H.Am)(this.take(ct.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&m().resolve(this.setup.folder,o)!==m().join(this.setup.folder,Se.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(Ct(this.setup,Ts(this.setup)),["-N",...t]);if(e instanceof h.HR)return e;return this.takeVariables()??new h.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(Ct(this.setup),["-N",...t]);return e instanceof h.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(Qr(this.setup,e),["-N",...t]);if(s instanceof
h.HR)return s;const n=this.take(ct.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",bs,...e]);const n=s instanceof h.HR?s:(0,y._S)(s.stdout);return n instanceof h.HR?n:{tests:n,missing:To(n,this.take(bs))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const a={cwd:n,variables:this.variables,stopSignal:o};const c=this.write(Se.sX,t)??await r.capture(s,e,a);return c instanceof h.HR||c.status===0?c:new h.HR(`ctest cannot list \
the tests: ${(0,we.N)(c)}`)}write(t,e){return(0,R.z3)(()=>{(0,O.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=m().join(this.setup.folder,t);const s=R.aq.read(e)??"";(0,O.nM)(e);return s}takeVariables(){
const t=this.take(ct.variables);return t.endsWith("}")?(0,pt.VZ)(JSON.parse(t)):void 0}};async function $o(i,t){const e=(0,Se.NF)(i);if(e instanceof h.HR)return e;const s=(0,nt.K7)(t,"ctest");if(!s)return we.
E;const n=ai(i);if(n instanceof h.HR)return n;const r=(0,R.z3)(O.DW);if(r instanceof h.HR)return r;const o=new wo;const a=o.catchSignals();const c=await ms.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const l=new yo({ctest:s,start:u,testFolders:e,supervisor:c,folder:r,lockFile:ci(n),variables:t.variables,stopSignal:o.signal});const f=async()=>{await c.close();(0,R.CD)(()=>{(0,O.v$)(r)});a()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:c,cancellation:o,lister:l,close:f}}var _s=d(9213);;function Re(i,t){const e=i instanceof h.g7?i.findings:[(0,w.z3)("bad-build",i.about(t))];return(0,
C.EI)({diagnostics:e})}async function Ao({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,Ke.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
h.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return So(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function Mo(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,Ke.readTestRequest)(n,r);if(o instanceof h.HR)return{report:Re(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=r.archive?await(await Promise.all([d.e(6),d.e(382),d.
e(697),d.e(505)]).then(d.bind(d,3505))).unpack(i,r.archive,o):void 0;if(l instanceof h.HR)return{report:Re(l,a.label)};e(()=>l?.close());const[f,E,{timings:g,diagnostics:S}]=await Promise.all([(0,_s.prepareEnvironment)(
i,{buildCache:(0,k.x)(a.folder),variables:o.variables}),(0,Jt.b$)(s,o.ownFiles),Gn(n,r.timings,r.shard.count>1?u:void 0)]);if(!f.ready)return f;const T=[...E.diagnostics,...S,...f.report.diagnostics];
const $=(...Nt)=>{const Oe=t.listsEnvironment?f.report.listings:[];return{...f,report:(0,C.kg)([...Nt,(0,C.EI)({diagnostics:T,listings:Oe})])}};const N=Nt=>$(Re(Nt,a.label));const{environment:I}=f.ready;
const Y={...(0,nt.g8)(n),variables:(0,_s.j)(I,o.variables)};const X={...Y.variables,...b(I.target)};const et={...Y,variables:l?.adjust(X)??X};const ot=await $o(a.folder,et);if(ot instanceof h.HR)return N(
ot);e(()=>ot.close());const lt=new j(c.verbosity==="quiet"?void 0:t.log,c.logFile);const it=lt.failure??await Ao(i,o,ot,lt);if(it instanceof h.HR)return N(it);const $t=(0,Jt.Jj)(E,a.folder,it,c,r.sanitizer);
const ft={request:o,suite:it,timings:g,provenance:$t,hardware:jr(I.target,et)};const J=ei(i,ft);if(J instanceof h.HR)return N(J);if(r["dry-run"])return{...$(q(J,it)),needs:F(J)};const mt={...ft,plan:J,
environment:I,workspace:ot,machine:Y};const At=new Ds(lt,c.verbosity,J.demands.gpuLabels);const gt=await Jr(i,mt,At).finally(()=>{At.close()});if(gt instanceof h.HR)return N(gt);T.push(...lt.failure?.
findings??[],...l?.noticesFor(gt.results)??[]);const{report:Lt,junit:jt}=cn(i,mt,gt,T);const Kt=(0,si.U)(u,jt);if(Kt)return $(Lt,(0,C.EI)({diagnostics:[Kt]}));return{...$(Lt,(0,C.EI)({notes:[`JUnit re\
port: ${u}`]})),junitFile:u}}async function Io(i,t){const e=[];try{return await Mo(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}}),5828:(function(rt,B,d){d.d(B,{L:function(){return q},s:function(){
return F}});var k=d(968);var w=d(8406);var h=d(2869);var v=d(5324);var K=d(8850);const W=10;const G=3;const D=500;function L(A,m){return A.filter(x=>x.outcome===m)}function b({name:A,reason:m,output:x,
place:R,command:O,failedAttempts:M}){const V=M.length>0?` ${M.length+1} times`:"";const U=`${(0,v.ml)(A,D)} failed${V}: ${m.replace(/\.$/,"")}.`;return(0,h.z3)("test-failed",U,{...R,test:A,output:(0,w.
pJ)(x),command:O})}function p(A){return[...(0,k.$z)(A,m=>m.cause??m).values()].flatMap(m=>{const[x,...R]=m;if(!x||m.length<G)return m.map(b);const O=(0,v.KE)(R.map(({name:M})=>(0,v.ml)(M,D)),5);return{
...b(x),hint:`${R.length} more tests failed in the same way: ${O}.`}})}function y({name:A,place:m,failedAttempts:x}){const{reason:R="",output:O=""}=x[0]??{};const M=`${A} passed only at attempt ${x.length+
1}. At first it failed: ${R}.`;return(0,h.$e)("test-flaky",M,{...m,test:A,output:(0,w.pJ)(O)})}function C(A){if(A.length===0)return[];const m=(0,v.KE)(A.map(({name:x,reason:R})=>`${x} (${R})`));return[
(0,h.z3)("tests-lost",`There is no result for ${(0,v.hS)(A.length,"test")}: ${m}.`)]}function z(A){const m=(O,M)=>({title:O,columns:["Test","Why"],rows:L(A,M).map(({name:V,reason:U})=>[V,U])});const x=A.
filter(w.s8).map(({name:O,failedAttempts:M})=>[O,String(M.length+1)]);const R=A.filter(({outcome:O,seconds:M})=>O!=="skipped"&&M>0).sort((O,M)=>M.seconds-O.seconds).slice(0,W).map(({name:O,seconds:M})=>[
O,M.toFixed(2)]);return[m("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:x},{title:"Slowest tests",columns:["Test","Seconds"],rows:R},m("Skipped tests","skipped")].filter(
({rows:O})=>O.length>0)}function F(A){const m=R=>L(A,R).length;const x=A.filter(w.s8).length;return[`${m("passed")} passed${x>0?` (${x} of them flaky)`:""}`,`${m("failed")} failed`,`${m("skipped")} sk\
ipped`,...m("lost")>0?[`${m("lost")} without a result`]:[]].join(", ")}function q(A,m){return(0,K.EI)({diagnostics:[...C(L(m,"lost")),...p(L(m,"failed")),...m.filter(w.s8).map(y)],notes:[`${A}: ${F(m)}\
.`],listings:z(m)})}}),3117:(function(rt,B,d){d.d(B,{U:function(){return G},r:function(){return D}});var k=d(3589);var w=d(8866);const h=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const v=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const K=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const W=10;function G(L){return Array.from(L.matchAll(h),([,b="",p,y])=>({file:b,line:Number(
p??y)}))}function D(L,b,p){const y=v.exec(p)?.[0]??p.trim().split("\n").slice(-W).join("\n");if(y==="")return void 0;const C=[L.name,(0,w.ZP)(L.command)??""].filter(({length:F})=>F>3);const z=C.reduce(
(F,q)=>F.replaceAll(q,""),y);return(0,k.o)(`${b}
${z.replace(K,"")}`,12)}}),4173:(function(rt,B,d){d.d(B,{Jj:function(){return m},QN:function(){return F},b$:function(){return q},q0:function(){return R},wm:function(){return x}});var k=d(3024);var w=d.
n(k);var h=d(6760);var v=d.n(h);var K=d(968);var W=d(7862);var G=d(2869);var D=d(3342);var L=d(4857);var b=d(3589);var p=d(1650);const y={bytes:1024*1024,files:2e3};const C={commit:"",changes:"",files:"",
diagnostics:[]};function z(O,M){const V=M.map(U=>{const Z=v().resolve(O,U);const j=p.aq.isFile(Z)?(0,p.CD)(()=>w().statSync(Z)):void 0;if(!j)return"";const P=j.size<=y.bytes&&M.length<=y.files;const St=P?
(0,p.CD)(()=>w().readFileSync(Z)):void 0;return`${U} ${St?(0,b.o)(St,16):`${j.size} ${j.mtimeMs}`}
`});return(0,b.o)(V.join(""),16)}function F(O){return(0,G.$e)("bad-report",O.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function q(O,M){
const V=P=>({...C,diagnostics:[F(P)]});const U=await(0,L.D3)(O);if(U instanceof D.HR)return V(U);if(U==="")return C;const Z=M.map(P=>v().relative(O,P)).filter(P=>P&&!(0,p.dr)(P));const j=await(0,L.fS)(
O,Z);if(j instanceof D.HR)return V(j);return{commit:U,changes:j.diff.length>0?(0,b.o)(j.diff,16):"",files:z(O,j.untracked),diagnostics:[]}}function A({tests:O},M){const V=O.flatMap(({command:U=[],properties:{
WORKING_DIRECTORY:Z=""}})=>U.filter(j=>!j.startsWith("-")).map(j=>v().resolve(M,Z,j)));return z(M,(0,K.Am)(V).sort())}function m({commit:O,changes:M,files:V},U,Z,{forTests:j,filterText:P},St){const Wt=[
...(0,W.x)(U,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([kt])=>kt!=="SITE");return{commit:O,changes:M,files:O?V:A(Z,U),configuration:Z.configuration,options:(0,b.o)(JSON.stringify([Wt,j,St]),16),filters:P}}
function x(O,M){const V=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",M.commit?"was made with other untracked files":"was made with other test programs"]];return V.find(([U])=>O[U]!==M[U])?.[1]}function R({commit:O,
changes:M,configuration:V,options:U,filters:Z}){const j=U?"no filter":"filters that were not recorded";return[(O?`commit ${O.slice(0,12)}`:"an unknown commit")+(M&&" with uncommitted changes"),...V?[`\
configuration ${V}`]:[],Z?`the tests that ${Z} selects`:j].join(", ")}}),4884:(function(rt,B,d){d.d(B,{KY:function(){return G},bk:function(){return L},us:function(){return W}});var k=d(8522);var w=d.n(
k);var h=d(5324);var v=d(3589);const K=256*1024*1024;function W(b){return(0,v.o)(JSON.stringify(b),16)}function G(b){return(0,k.deflateRawSync)(JSON.stringify(b)).toString("base64")}function D(b){try{
const p=(0,k.inflateRawSync)(Buffer.from(b,"base64"),{maxOutputLength:K});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function L(b,p){const[y,C]=[D(b.packedSplit),D(p.packedSplit)];if(!y||
!C)return"";const z=[...y.keys(),...C.keys()].find(A=>y.has(A)!==C.has(A));if(z!==void 0){const[A,m]=y.has(z)?[b,p]:[p,b];return`${A.file} knows the test ${(0,h.TL)(z)}, and ${m.file} does not.`}const[
F,q]=[...y].find(([A,m])=>C.get(A)!==m)??[];return F===void 0?"":`${b.file} has the test ${(0,h.TL)(F)} in shard ${String(q)}, and ${p.file} has it in shard ${String(C.get(F))}.`}}),2395:(function(rt,B,d){
d.d(B,{E:function(){return h},N:function(){return v}});var k=d(3342);var w=d(5324);const h=new k.HR("ctest is not on PATH. Install CMake 3.20 or later");function v({status:K,stderr:W}){const G=W.replace(
/^Errors while running CTest[^]*/m,"");const D=G.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,w.ml)(D,2e3)||`it exited with status ${String(K)}`}}),4857:(function(rt,B,d){d.d(B,{D3:function(){
return G},fS:function(){return L},mz:function(){return D}});var k=d(6760);var w=d.n(k);var h=d(3342);var v=d(1650);var K=d(9784);async function W(p,y){const C=[`--git-dir=${w().join(p,".git")}`,`--wor\
k-tree=${p}`];const{status:z,stdout:F,stderr:q}=await(0,K.e)("git",[...C,...y],{cwd:p});if(z===0||z===1&&q==="")return F;return new h.HR(q.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}
async function G(p){if(!v.aq.exists(w().join(p,".git")))return"";const y=await W(p,["rev-parse","--verify","--quiet","HEAD"]);return y instanceof h.HR?y:y.toString().trim()}async function D(p){const y=await G(
p);return y instanceof h.HR?"":y}async function L(p,y){const C=["--",".",...y.map(q=>`:(exclude,literal)${(0,v.sq)(q)}`)];const[z,F]=await Promise.all([W(p,["diff-index","--patch","--full-index","--su\
bmodule=diff","HEAD",...C]),W(p,["ls-files","--others","--exclude-standard","-z",...C])]);if(z instanceof h.HR)return z;if(F instanceof h.HR)return F;return{diff:z,untracked:F.toString().split("\0").filter(
Boolean)}}async function b(p){const y=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",y,{cwd:p,variables:process.env})).status===1}}),6211:(function(rt,B,d){d.r(B);d.d(B,{collectLessOften:function(){
return h},keepHeapSmall:function(){return v}});var k=d(8877);var w=d.n(k);function h(){w().setFlagsFromString("--semi-space-growth-factor=16")}function v(){w().setFlagsFromString("--heap-growing-perce\
nt=30")}}),9784:(function(rt,B,d){d.d(B,{e:function(){return w}});var k=d(2876);async function w(h,v,{cwd:K,variables:W=process.env,input:G}={}){const D=[];const L=[];try{const b=await(0,k.m)(`"${h}"`,
[...v],{cwd:K,env:W,input:G===void 0?void 0:Buffer.from(G),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>D.push(p),stderr:p=>L.push(p)}});return{status:b,stdout:Buffer.concat(D),stderr:Buffer.
concat(L).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${h} cannot be started`}}}})};;
