"use strict";exports.id=932;exports.ids=[932,211];exports.modules={7862:(function(it,B,d){d.d(B,{x:function(){return _}});var k=d(6760);var w=d.n(k);var h=d(1650);function _(K,W=/./){const G=h.aq.read(w().join(K,"\
CMakeCache.txt"))??"";const D=[...G.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(D.flatMap(([,L="",y="",p=""])=>W.test(y)?[[L,p]]:[]))}}),3932:(function(it,B,d){d.d(B,{runTests:function(){
return Mo}});var k=d(7862);var w=d(2869);var h=d(3342);var _=d(6495);;const K="-1";const W=({mask:i,innerMasks:t})=>[i,...t];function G({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}
function D({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:_.c).flatMap(({masks:n})=>W(
n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function L({ids:i,
mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||K]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||K],...n])}function y(i){const t=D(i);const{ids:e,together:s}=t;if(e.length===
0||i.leftOut.length===0&&s===e.length)return{};return L(t,[...Array(s).keys()])}var p=d(5324);var I=d(2566);var v=d(8850);;const J={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own devic\
e mask","gpus-per-test":"gpus-per-test",default:"the default"};function x({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.
test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,I.Gg)(e),gpus:s,source:J[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function rt(i,{spec:t}){
const e=x(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(r),o,String(a??"each that needs it")]);return(0,v.EI)({diagnostics:i.diagnostics,listings:[{title:"\
Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,
"test")} would run.`]})}var A=d(6760);var m=d.n(A);var F=d(7975);var R=d(1650);var O=d(8655);var M=d(5655);;const[z,U]=["\x1B[?7l","\x1B[?7h"];const Z=i=>i>0?`\x1B[${i}F\x1B[J`:"";class j{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,M.C)(this.isTerminal&&
Boolean(s?.hasColors()));this.changeFile(n=>{(0,O.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,O.WZ)(s,(0,F.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?z+e.map(n=>`${this.paint("cyan",n)}
`).join("")+U:"";this.target.stream.write(Z(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,R.z3)(()=>{t(e)});if(s instanceof
h.HR){this.failure=new h.g7([(0,w.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const P=()=>performance.now()/1e3;;const St=10;const Wt=16384;class kt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(St)+1;const n=e.length-s>Wt?e.length:s;this.pending=e.subarray(n);return n===0?[]:Oe(e.subarray(0,n))}end(){return this.pending.length===0?[]:Oe(this.pending)}}
function Oe(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Ps({counts:i,gpus:t,began:e,running:s},n){const r=S=>(0,p.p0)(Math.floor(n-S));const o=S=>S.map(T=>`${(0,p.TN)(T.name)}\
 (${r(T.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:f}=i;const E=a-c-u-l-f-s.length;const g=s.filter(S=>S.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${E} waiting`,...t.map((S,T)=>`  ${S}: ${o(s.filter($=>$.gpus.includes(T)))||"idle"}`),...g.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(g)}`]:[]]};const Ls=250;const Ns=60;
const ks={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Us{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Ls).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=P();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,I.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,I.Gg)(t.test),gpus:t.held.gpus,began:P(),lines:new kt,nextNotice:Ns});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,p.TN)((0,I.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:f}=this.counts;const E=`${c+u+l+f+Number(s)}/${a}`.padStart(2*String(a).length+1);const[g,S]=ks[n];const T=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const $=`${E} ${this.output.paint(S,g)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,I.Gg)(t))}${T}`;this.output.print([$,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,I.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(P()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
Ps({counts:t,gpus:e,began:s,running:[...this.running.values()]},P()))}}}var H=d(968);var Te=d(5512);var Ds=d(8137);;function ye({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.
filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function zt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function Fs(i,{maskNames:t,
ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof h.HR?[]:t.flatMap(o=>r[o]??[])}function Gs(i,t){const{rules:e,usual:s}=t;const n=(0,
I.Dn)(i);const r=n===void 0?void 0:Ds.z.parse(n);if(r!==void 0&&!(r instanceof h.HR))return{need:r,source:"row"};const o=ye(i).length;if(o>0)return{need:o,source:"groups"};const a=Fs(i,t);if(a.some(Te.
BX))return{need:0,source:"own mask"};const c=e.findIndex(f=>zt(f,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(f=>f.
split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function xs(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Hs(i,t){const e=Array.
from((0,H.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(a=>Gs(a,t)).reduce(xs);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,H.n6)(s.id,n.id))}function $e({tests:i}){return i.
some(({properties:t})=>!t.DISABLED)}function Ae({need:i,source:t}){return i!==0&&t!=="default"}function dt(i){if(!Ae(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Me=d(8532);;function Bs({
settings:i,config:t},e,s,n){const r=_.c.some(({language:g})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${g}_COMPILER`)??""));const o=[...(0,Me.tD)(e,t)];const a=s.get(Me.Y6)?.split(";")??[];const c=o.filter(([
g,S])=>!a.includes(g)&&s.get(g)!==S);if(e.vendor&&s.size>0&&c.length>0){const g=`The build was configured without ${(0,p.KE)(c.map(S=>S.join("=")))} from cmake-variables, so it may have no GPU code.`;
return[(0,w.$e)("doubtful-environment",g,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(Ae);if(i["min-gpus"]===0||r||u||l)return[];
const f=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const E="If the project's GPU build is off, name its switches under cmake-variables in \
cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,w.$e)("doubtful-environment",f,{hint:E})]}var q=d(8406);var Ie=d(4884);;function js(i){if(i.outcome!=="skipped"||i.reason===q.eI.disabled)
return i;return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function Ks({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===q.eI.itself);const n=new Set(i.
filter(({source:a})=>a==="gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];
const o=`These tests skipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,w.$e)("test-skipped",o,{hint:"If they need more, say so i\
n a rule of test-gpus. A rule also ends this warning."})]}var ht=d(8866);;const Ws=process.platform==="win32"?8e3:1e5;const at=({test:i})=>(0,ht.ZP)(i.command)??"";function zs(i){const{command:t=[],part:e,
properties:s}=i.test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(ht.m7));if(n||
at(i)===""||r.length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function Vt(i){const t=(0,H.$z)(i,zs);t.delete(void 0);const e=[...t.values()].
map(s=>[...(0,H.$z)(s,at).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function be(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function ve(i,t){const e=s=>Math.
floor(s/t)%2===0?s%t:t-1-s%t;return[...(0,H.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function _e(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(at(s))+1,0);return t<=Ws||i.length===
1?[i]:ve(i,2).flatMap(_e)}function Vs(i,t,{size:e,placesFor:s}){const n=i[0]?s(i[0]):1;const r=Math.max(Math.ceil(i.length/e),Math.ceil(n*i.length/t));const o=r>n?n*Math.ceil(r/n):r;return ve(i,o).flatMap(
_e).flatMap(be)}function Xs(i,t){const e=Vt(i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Vs(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,H.Am)(i.map(
c=>r.get(c)??c));const a=new Map(o.map(c=>[c,{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,H.Am)(c.after.map(f=>a.get(r.get(f)??f)))){if(l)u.push(l)}}return[...a.values()]};const Ce={
part:.25,seconds:1};const Pe=100;const Js=/^\[=+\] (\d+) tests? from .* ran\./m;const Ys=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Zs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(
({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them\
 side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Le(i,{timeline:t}){return i>=Math.max(Ce.seconds,Ce.part*t.seconds)}function Qs({seconds:i,output:t}){const e=Ys.exec(t)?.[1];
return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function qs({plan:{jobs:i,demands:t}},e){const s=new Map(e.results.map(o=>[o.id,Qs(o)]));const n=Vt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(
o[0].test,o[0].planned):1;const c=o.reduce((l,{test:f})=>l+(s.get(f.id)??0),0);const u=Math.min(o.length,Math.max(a,o.length/Pe));r+=c*(1-u/o.length)/a}if(!Le(r,e))return[];return[`${(0,p.hS)(n.flat().
length,"GoogleTest case")} each started a process. Setting batch to ${Pe} would save about ${(0,p.p0)(Math.round(r))}.`]}function tn({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce(
(l,f)=>f.seconds>(l?.seconds??0)?f:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||!r||r.test.part||Number(Js.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.
max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.filter(({test:l})=>l!==n.name).reduce((l,f)=>l+f.seconds*f.share,0);const u=Math.min(n.seconds*(1-1/a),e.
timeline.seconds-(c+n.seconds*o)/s);if(!Le(u,e))return[];return[`${(0,p.TN)(n.name)} is one long GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.
round(u))}.`]}function en({batch:i},t,e){return[...Zs(t),...i>1?[]:qs(t,e),...tn(t,e)]}var sn=d(5828);var nn=d(1935);;function rn(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?
[(0,w.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function on({settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.
map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enab\
led only in these folders of the build: ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again, add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,nn.YR)(e.timeline),...en(
i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function an(i,t,e,s){const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,
q.C2)((0,q.C2)(n.skipped,n.completed?.results??[]),e.results);const f=i.settings["fail-on-skip"]?l.map(js):l;const E=[...n.diagnostics,...Bs(i,c.target,(0,k.x)(r.build.folder),n.all),...e.diagnostics,
...Ks(n,l),...rn(f)];const g=T=>[...E,...s].filter(({severity:$})=>$===T);const S=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,v.kg)([(0,sn.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"\
Tests",f),(0,v.EI)({diagnostics:E,notes:on(i,t,e),timelines:S})]),junit:{provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,Ie.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.
masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:g("error").map(({message:T})=>T),warnings:g("warning"),results:f}}}var Xt=d(4173);;function cn(i,{provenance:t,split:e,shard:s}){
if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,Xt.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.
errors.length>0&&!i.results.some(q.iI)?"has an error of the whole run":void 0}function un(i,t,e){const s=o=>[(0,w.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,
failed:new Set,diagnostics:[]};if(i instanceof h.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="fail\
ed").map(({id:o})=>o));const r=cn(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function ln({results:i},t,e){const[s,n]=[(0,q.$H)(i),new Set(t)];const r=e.
withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,q.iI)(c)||c.outcome==="skipped"&&n.has(a))??n.has(a));return e.withOneUser(o,r)};const fn=/^[a-z_][a-z\d_]*$/;const dn=/^[a-z\d_]+$/;
const hn=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function pn(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&dn.test(r)&&Number.isInteger(o)&&o>=0;const n=e.
findIndex(r=>!s(r));return n<0?e:new h.HR(`entry ${n+1} of ${(0,p.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function mn(i){let t;try{t=
JSON.parse(i.replace(/^\ufeff/,"").replace(hn,"$1"))}catch(s){return new h.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new h.HR('it needs "version": { "ma\
jor": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new h.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!fn.
test(s)||!Array.isArray(n))continue;const r=pn(s,n);if(r instanceof h.HR)return r;e.set(s,r)}return e}function Ne(i){const t=R.aq.read(i);const e=t===void 0?new h.HR("there is no such file"):mn(t);return e instanceof
h.HR?new h.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const Jt=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function gn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);
if(!e)return void 0;const n=u=>new h.HR(`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(
`and so does ${(0,p.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==
1)return n("so it must set up exactly one fixture");const c=i.find(u=>Jt(u)&&!u.properties.FIXTURES_REQUIRED?.includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)}
;function En(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function ke(i,t,e){if(!En(i,t))return void 0;const s=c=>i[c]??
0;const n=t.reduce((c,u,l)=>u>(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(
s(c)))continue;a.add(s(c));const u=ke(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}return void 0}class Sn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[
...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;
e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?
this.restrictions.get(t.pool):void 0)??{};const l=E=>!c?.has(E)&&(r?.includes(E)??!u?.has(E));const f=a?.[e].slice(0,n).map((E,g)=>l(g)?E:0);return f&&ke(f,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){
t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=(a[c]??0)+s*(r[u]??0)})})}};const Q={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"\
processors"};const Ut="spec:";const Ue="lock:";const De=1e3;const Dt=2**30;const wn=8;const Rn={pool:Q.machine,amounts:[Dt]};const On={pool:Q.machine,amounts:[1]};function Tn({properties:i}){const t=(i.
RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,H.$z)(t,e=>e[".type"]),([e,s])=>({pool:Ut+e,amounts:s.map(({slots:n})=>n)}))}function Fe(i,t){for(const[e,s]of t){i.add(Ut+e,{slots:s.
map(({slots:n})=>n)})}}class yn{settings;resources=new Sn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;
const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.jobs=a??Math.max(s.cores,wn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;
this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.jobs>1&&(this.gpus===0||t.some(c));const u=(0,H.Tr)(t.flatMap(({tests:l})=>l.
flatMap(({properties:f})=>f.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,f])=>f>1?l:[]));for(const l of this.contestedLocks)this.resources.add(Ue+l,{slots:[1]});this.resources.add(
Q.machine,{slots:[Dt]});this.resources.add(Q.jobs,{slots:[Math.min(this.jobs,Dt)]});this.resources.add(Q.cores,{slots:[this.cores]});this.resources.add(Q.processors,{slots:s.processors.map(()=>1)});this.
resources.add(Q.gpus,{slots:Array(this.gpus).fill(De),isPacked:true});if(r)Fe(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?
t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(
c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){
const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:
r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(
e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!Jt(t)&&(e.need!==0||this.isAloneByDefault(e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.
properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?Rn:On];if(this.jobs<Dt)u.push({pool:Q.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(
e,c));if(a)u.push(...Tn(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:Q.processors,amounts:Array(l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:Ue+l,amounts:[
1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.gpusHeldBy(t);if(s===0)return{pool:Q.cores,amounts:[Math.min(e,this.cores)]};
const n=Math.ceil(Math.min(1,s)*De-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:Q.gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}}
;const Ft=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Mt=i=>Ft(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Ge=i=>Ft(i,({properties:t})=>t.FIXTURES_SETUP);const wt=i=>[...Ge(i),...Ft(i,
({properties:t})=>t.FIXTURES_CLEANUP)];function Rt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function Gt(i,t){const e=new Map;for(const s of i){for(const n of t(s)){
if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class $n{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=t;this.cleanupDepends=e;this.named=Gt(t,({tests:n})=>n.
map(({name:r})=>r));this.providersOf=Gt(t,wt);const s=t.filter(n=>Mt(n).length>0&&wt(n).length===0);this.shared=new Set([...this.withFixtures(s)].filter(n=>wt(n).length>0))}withFixtures(t){return Rt(t,
e=>Mt(e).flatMap(this.providersOf))}withFixturesAround(t){return Rt(t,e=>[...this.fixtureTestsOf(e),...wt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){return Rt(t,e=>[...this.fixtureTestsOf(
e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Gt(t.length>0?this.all:[],Mt);return Rt(t,s=>Ge(s).flatMap(e))}withOneUser(t,e){const s=Gt([...t,...e],Mt);return[...Rt(t,n=>wt(n).flatMap(r=>s(
r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.
has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,H.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Rt([r],a=>s.get(a)?.map(({to:c})=>c)??[])];for(const a of o)
n.add(a);return[o]})}fixtureTestsOf(t){return[...Mt(t),...wt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?this.cleanupDepends.get(s):n.DEPENDS;return Ft(
t,e).flatMap(this.named)}}var Yt=d(3589);;function An(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/Math.max(1,s)/2;return({test:o,planned:a})=>{
const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function Mn(i,t){const{demands:e,randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt(
(0,Yt.o)(`${s} ${n.id}`,8),16)}return e.isParallel?An(i,t):()=>0}function In(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.
at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(o)).map(({test:c})=>(0,p.TL)(c.name));return new h.
HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[...t]}function bn(i,t){const{demands:e,first:s}=t;
const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,H.$z)(n,({test:c})=>c.name);for(const{test:c,after:u}of n){
for(const l of new Set(c.properties.DEPENDS)){const f=r.get(l)??[];u.push(...f.filter(E=>E.test.number===f[0]?.test.number))}u.sort((l,f)=>l.test.number-f.test.number)}const o=Mn(i,t);const a=n.map(c=>({
job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||u.cost-c.cost);return In(a.map(({job:c})=>c))};function vn(i,t){
return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));return{...i,id:n,tests:r}})}function _n(i,t){if(!t.some(
({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>zt(n,r)))?.split??1;return s>1?vn(e,s):e})};function xe({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}
function Cn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>$e(c)&&dt(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const c of[...new Set(n.map(dt))].sort((u,l)=>u-
l)){const u=n.filter(l=>dt(l)===c);for(const l of t.withTheirUsers(u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=dt(c)>e?xe(c):"needs a fixture whose setup nee\
ds more GPUs";return c.tests.map(l=>({...(0,q.Mr)(l,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:a}}function Pn(i,t){const e=i.filter(
s=>$e(s)&&(t>0?s.need!==0:dt(s)>0));return e.some(s=>dt(s)<=t)?[]:e.map(s=>`${s.id} (${xe(s)})`)}var Ln=d(5962);var Nn=d(7162);;function kn({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.
replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,ht.ZP)(e)??"")??i.get(`catch ${s??""}`)}function Un(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.
slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,ht.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function Dn(i){
const t=[];const e=await(0,Ln.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});if(e instanceof h.HR)return e;const s=e("split").length>
0;if(t.length===0&&!s)return new h.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):Un(n),gpus:Number(e(
"gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function He(i){return m().join(m().dirname(i),m().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function Fn(i,t,e,s){
const n=await(0,Nn.I)(i,t);const r=n.filter(o=>e===void 0||He(o)!==He(e));if(n.length===0){s.push((0,w.lm)("bad-timings",`timings: ${(0,p.TL)(t)} names no file, as is usual on a first run.`))}else if(r.
length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,w.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}
return r}async function Gn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await Fn(i,o,e,n));for(const o of r){const a=await Dn(o);if(a instanceof h.HR){n.push(
(0,w.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} has ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain\
 number of seconds, such as ${(0,p.TL)(c)}. Those times count as unknown.`;n.push((0,w.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.
get(u)??0))}}return{timings:s,diagnostics:n}};const xn=.01;const Hn=.1;function Bn(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function Be(i,t){const e=new Map;for(const s of i){const n=t(
s);if(n!==void 0)e.set(s,n)}return e}function jn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function Kn(i,t){const e=Be(i,({tests:[r]})=>r&&kn(t,r));
const s=e.size>0?e:Be(i,jn);const n=Bn(s.values());return r=>Math.max(xn,s.get(r)??n)}function Wn(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.
length*(n.need==="all"?s:n.need||Hn)}function zn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));
for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.map(({tests:r})=>r)};const Vn=/^(?:-G|--gpus|--gres=|--gres$)/;function Xn(i,t){
const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Vn.test(
c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N\
 and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,w.$e)("doubtful-environment",s,{hint:n})]};function Jn({config:i,configFile:t},{request:e,suite:{tests:s}}){
return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>zt(n,c)))return[];const o=["name","label"].flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.
join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,w.$e)("unused-rule",a,{file:t})})}function Yn({settings:{batch:i}},t){if(i===1||Vt(t).length>0)return[];const e="It needs the t\
ests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,w.$e)("unused-rule",`batch is ${i}, but no two tests can share a process.`,{hint:e})]}function Zn(i,t){const e=i===
0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave \
those tests out with ctest-args or their arch.";return new h.g7([(0,w.z3)("too-few-gpus",s,{hint:n})])}function Qn(i,t){if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n}\
)`),100);return[(0,w.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function qn(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.
map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function ti(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.
settings;const l=i.config["test-gpus"];const f=Hs(s.tests,{rules:l,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const E=_n(f,l);const g=s.spec?Infinity:n.masks.together;const S=Pn(
E,g);if(S.length>0&&!u)return Zn(g,S);const T=new $n(E,s.cleanupDepends);const $=Kn(E,r);const N=a.count===1?[T.unshared()]:zn(T.sets(),a.count,Wn(E,$,r.gpus));const b=qn(E,N);const Y=(0,Ie.us)(b);const V=un(
e.earlier,e.junitFile,{provenance:o,shard:a,split:Y});const tt=N[a.index-1]??[];const ot=V.completed?ln(V.completed,tt,T):tt;const{selected:lt,skipped:nt}=Cn(ot,T,g);const{args:$t}=e;const ft=new yn(E,
{hardware:n,args:$t,spec:s.spec,hasUsualNeed:c!=="all"});const X=bn(E,{demands:ft,seconds:$,first:V.failed,randomSeed:$t.randomSeed});if(X instanceof h.HR)return X;return{all:E,split:b,splitDigest:Y,dependencies:T,
demands:ft,jobs:X.filter(({planned:mt})=>lt.has(mt)),skipped:nt,completed:V.completed,diagnostics:[...V.diagnostics,...Jn(i,t),...Qn(g,nt),...Yn(i,X),...Xn(X,ft)]}}var je=d(8605);var ei=d(4254);var si=d(
8161);var xt=d.n(si);var ni=d(6211);var st=d(6906);var et=d(7321);var ii=d(3024);var C=d.n(ii);;const It={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const ri=100;function Zt(i,t){
const e=m().join(i,t);if(C().mkdirSync(e,{recursive:true})){(0,R.CD)(()=>{C().chmodSync(e,C().statSync(i).mode)})}return e}function oi(i){return(0,R.z3)(()=>{Zt(i,"Testing");Zt(i,"Testing/Temporary");
return Zt(i,"Testing/cmake-rig")})}function ai(i){const t=m().join(i,"lock");(0,R.CD)(()=>{C().writeFileSync(t,"",{flag:"wx"});C().chmodSync(t,438)});return R.aq.canOpen(t)?t:void 0}class ci{file;descriptor;chunks=[];bytes=0;constructor(t){
this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.length??0)>=It.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,R.z3)(()=>{C().writeFileSync(
this.descriptor??=C().openSync(this.file,"a"),t);return void 0})}close(t){const{descriptor:e}=this;if(e===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(e!==void 0){(0,R.CD)(()=>{C().
closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,F.stripVTControlCharacters)(s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Qt{folder;attempts=new Map;room=It.ofAllFailures;constructor(t){
this.folder=t}static create(t){return(0,R.z3)(()=>{const e=(0,O.QD)(t,"run-");C().chmodSync(e,C().statSync(t).mode);return new Qt(e)})}open(t){const e=t.part?`-part-${t.part.index+1}`:"";const s=`${t.
number}-${t.name.slice(0,ri).replace(/[^\w.-]+/g,"_")}${e}`;const n=(this.attempts.get(s)??0)+1;this.attempts.set(s,n);return new ci(m().join(this.folder,`${s}.${n}.log`))}finish(t,e){if(!e)return t.close(
It.ofOthers);const s=t.close(this.room>0?It.ofFailure:It.ofLaterFailure);this.room-=s.length;return s}keepAs(t){const e=m().join(m().dirname(this.folder),t);const s=(0,R.CD)(()=>{(0,O.v$)(e);C().renameSync(
this.folder,e);return e});return s??this.folder}}var Ke=d(7030);var We=d.n(Ke);var ze=d(3059);;const ui=16;class li{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=
e}async open(){if(!ze.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,R.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());
if(e)return e}}openFifo(t){const e=C().openSync(t,C().constants.O_RDONLY|C().constants.O_NONBLOCK);const s=C().openSync(t,C().constants.O_WRONLY);const n=()=>{C().closeSync(s);const r=new Ke.Socket({fd:e,
readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:ui},()=>m().join(this.folder,`pipe-${this.count++}`));
const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new h.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}}
;const qt=3;const te=100;class fi{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,
state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(
s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="pas\
sed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)this.hear(c,r,o);if(a&&
this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.
get(r)?.size!==1)return;if(u.streak.push(t)>=qt)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.
map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===
0),o,r];const c=a.find(u=>u.length>=s.length);return Ve(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{
masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:f})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(f.length,"test")} in a row (${(0,p.KE)(f.map(({test:E})=>E.name),3)})`;const r=this.cards.
filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,w.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,
w.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,streak:f})=>l!=="faulty"&&f.length>=qt);if(c&&u.length===0&&this.cards.some(l=>l!==
c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,w.$e)("gpu-faulty",`${n(c)}, while tests passed on ot\
her GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=te)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===
0);if(s.length===0)return;for(const n of t.streak.slice(-qt)){if(!e(n,Ve(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.
cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.
witnesses.size===0)t.state="faulty"}}function Ve(i,t){return{...i,requests:i.requests.map(e=>e.pool===Q.gpus?{...e,only:t}:e)}};function Xe({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function ee(i){
return!i.cancellation.reason&&Xe(i)>0}var Je=d(8500);;const se=({waiting:i})=>i.at(-1)?.rank??Infinity;function Ye(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}
i.splice(s,0,t)}class di{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.
all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.
queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);
if(e.waiting.length>0)Ye(this.queues,e,se);else this.queueByKey.delete(e.key);return{job:s,allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,
e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,
followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.
release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){Ye(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>se(n)-se(s))}queueFor({
requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const hi=2;
const Ze=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function pi(i,t){const e=String(Math.max(hi,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_T\
HREADS")&&{OMP_NUM_THREADS:e},...!Ze.some(s)&&Object.fromEntries(Ze.map(n=>[n,"none"]))}};function ne({job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function bt(i,{demands:t}){
const e=ne(i,Q.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function mi(i,{hardware:t}){return ne(i,Q.processors).flatMap(e=>t.processors[e]??[])}function Qe(i){
const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,H.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}\
_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function gi(i,t){if(t.size===0)return{};const e=new Map([...t.keys()].map(r=>[r,ne(i,Ut+r).values()]));const s=r=>{
const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??[];return Qe(n.map(({requirements:r})=>r.map(s)))}function Ei(i,t,e){const{
test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=bt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)return{};if(n.need==="all"){const l=a.filter(f=>f<o.masks.together);return L(
o.masks,l.length>0?l:a.slice(0,1))}const c=ye(s);if(c.length>1&&c.length===n.need){return Qe(c.map((l,f)=>l.map(E=>({...E,id:String(a[f])}))))}const u=Object.entries(L(t.hardware.masks,a));return Object.
fromEntries(u.filter(([l,f])=>f!==K||!(0,Te.BX)(e[l]??"0")))}function Si(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?gi(i,e):Ei(i,t,s),...n!==
void 0&&pi(n,[t.inherited,s])}};const wi=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const Ri=/^\[ {2}PASSED {2}\] \d+ tests?\./;const Oi=/^\[ {2}SKIPPED \] /;class Ti{watcher;runs=new Map;isComplete=false;marks=0;lines=new kt;current;constructor(t){
this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.lines.end())this.read(t)}read(t){const e=(0,F.stripVTControlCharacters)(t);const[,s,n=""]=wi.exec(e)??
[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}
`);if(!r){if(!(this.isComplete&&Oi.test(e)))o.onSharedLine(a);this.isComplete||=Ri.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=P();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:P(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[yi,qe,ts]=[0,10,13];const[$i,Ai]=[Buffer.of(qe),Buffer.of(ts)];class es{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==qe&&t[s]!==yi)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===ts)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Ai,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after($i);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Mi({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function Ii({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function bi(i,t){const e=R.aq.exists(t);(0,O.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const ie=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const ss=60;const ns={first:3221225472,last:3489660927};const Ot=i=>({outcome:"failed",reason:i});function vi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!R.aq.isFolder(t)){return new h.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!ie.some(r=>r===e)){return new h.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(ie)}`)}if(s!==void 0&&!(s>0&&s<=ss)){return new h.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${ss} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!R.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new h.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function _i(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function re(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return Ot(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return Ot(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return Ot(`it died of ${n??"a signal"}`);if(s>=ns.first&&s<=ns.last){return Ot(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:q.eI.itself}}const c=_i(i,s,e);if(!i.WILL_FAIL)return c?Ot(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
Ot(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function is(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??vi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof h.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof h.HR)return a;const c=e.patterns.of(n);if(c instanceof h.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:bt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:mi(i,t),assigned:{...Si(i,t,i.spec,o),...n.part&&Mi(n.part,
{...e.variables,...o})}}}async function rs(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:f})=>f);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const l=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(l&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var Ci=d(8474);;const os=10;const as=16;const Pi=100;const cs=200;const Li=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Ni=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const ki=["-nx","-batch",...Ni.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Ui({pid:i,name:t},e,s){
const n=(0,st.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,st.K7)(n,"py-spy"):void 0;const o=r??(0,st.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:ki,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(f=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(f));if(l.length===0){const f=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${f}`]}return r?l.slice(0,cs):l.slice(-cs)}
async function Di(i,t,e){const s=i.flatMap(l=>(0,et.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!Li.test(l)).slice(0,as));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${os} seconds`)};const a=setTimeout(o,1e3*os);const c=AbortSignal.any([r.signal,e]);(0,Ci.setMaxListeners)(as,c);const u=await Promise.all(s.slice(0,Pi).map(async l=>{
const f=n.has(l)?await Ui(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,...f.map(E=>`  ${E}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Tt="compute-sanitizer";const us=10;const oe=2e4;const Fi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Gi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const xi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function Hi(i){let[t,e]=["",""];for await(const s of R.aq.isFile(i)?(0,R.w7)(i):[]){const n=oe-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-oe)}return t+(e.length===oe?"\n...\n":"")+e}function Bi(i){const t=[...i.matchAll(Fi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!xi.test(i);return{
text:i,isChecked:e,hasError:Gi.test(i)||e&&t.some(s=>s>0)}}class ae{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Tt].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,st.K7)(o,Tt)??(0,st.K7)(s,Tt);if(a){return new ae(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Tt} is neither in the CUDA toolkit nor on PATH.`;return new h.g7([(0,w.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=Bi(await Hi(
s));(0,O.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(I.Gg);const s=`${Tt} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,w.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,w.z3)("not-sanitized",`${Tt} has checked no test.`,{hint:n})]]}};const ji=2**
31-1;const Ki=1;const Wi=1e4;const zi=200;async function ce(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Vi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=ji)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=ie.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await ce(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Ki),e.exit)}e.kill();if(!t)await ce(Wi,e.exit);
await ce(zi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Xi=d(4573);var pt=d(6092);;function Ji(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Yi=(0,H.RZ)(()=>{const i=(0,R.CD)(()=>C().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),
"latin1")})).filter(({name:t,bytes:e})=>!(0,Xi.isUtf8)(e)&&pt.nN.test(t))});function Zi(i){const t=Yi().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(
({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "\
$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function ue({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function le({cancellation:i},t){i.cancel((0,w.
z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function ls(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,checking:f}=i;
const{suite:E,supervisor:g,cancellation:S,pipes:T,leftovers:$,hardware:N,emit:b,backlog:Y}=t;const V=await T.open();if(V instanceof h.HR){le(t,V);return void 0}const tt=$?.begin(i.isSpared);const ot={
command:f?.command??o,variables:{...E.variables,...a,...c,...u,...tt?.variables}};const{command:[lt="",...nt],variables:$t}=Zi(Ji(l,N.taskset,ot));const ft=P();const X=g.start(lt,nt,{cwd:r,variables:$t,
stdio:["inherit",V.target,V.target]});if(tt&&X.pid!==void 0)$?.started(tt,X.pid);const mt=V.readersOf(X);const At=new Vi(X,mt,s.properties);const gt=Et=>{At.limitTo(Math.min(Et*(f?us:1),Xe(t)))};gt(ue(
s,E));b({kind:"start",test:s,held:n});for(const Et of mt){Et.on("data",_s=>{e.onOutput(_s,gt);b({kind:"output",test:s,chunk:_s});const Cs=t.args.verbosity==="verbose"?Y():void 0;if(!Cs)return;Et.pause();
void Cs.then(()=>Et.resume())})}let Lt;let jt="";const Kt=async()=>{Lt=P();if(!e.wantsStacks)return;const Et=[...(0,et.Ap)(X.pid??-1),...(tt&&$?.processesOf(tt))??[]];jt=await Di((0,H.Am)(Et),g,S.signal)};
const Nt=await S.during(At.ending(Kt),()=>{At.cancel()});const Re=(Lt??P())-ft;if(tt)await $?.end(tt,X.pid);return{ending:Nt,seconds:Re,stacks:jt,findings:await f?.read()}};async function Qi(i,t,e){const{
logs:s,suite:n}=e;const r=new Map(i.map(g=>[at(g),g.test]));const o=()=>new es(t.patterns,n.patterns.hiddenLine,()=>void 0);const a=o();const c=new Map;const u=new Ti({open(g){const S=r.get(g);return S&&
{log:s.open(S),search:o()}},onSharedLine:g=>{a.write(g)},onCaseLine({log:g,search:S},T){const $=g.write(T);if($)le(e,$);S.write(T)},onCaseEnd:g=>c.set(g,s.finish(g.log,false))});const l=await ls(t,e,{
wantsStacks:false,onOutput(g,S){const{marks:T}=u;u.write(g);if(u.marks>T)S(ue(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const g of u.runs.values())if(g.ended===void 0)s.finish(g.
log,false);if(!l)return void 0;const f=re(t.test.properties,l.ending,a).outcome==="passed";const E=f&&u.isComplete&&!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:E,runs:u.runs}}function qi({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=re(i.properties,{status:0},t.search);const a=r+s>ue(i,n)*(e.findings?us:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function tr(i,{runs:t}){const e=(0,H.$z)(i,o=>{const a=t.get(at(o));if(!a)return"n\
ot begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,
n),i.slice(n)];return[...s,...r.flatMap(be)]}async function er(i,t,e){const s=await is(i,e);if(s instanceof h.HR)return{settled:[],again:t};const n=ht.m7+t.map(at).join(":");const r=s.command.with(s.command.
indexOf(ht.m7+at(i.job)),n);const o=await rs(i.job,{...s,command:r},e,l=>Qi(t,l,e));const a=o?.end;if(!a||a.ending.isCancelled)return{settled:[],again:[]};if(!a.hasEndedWell)return{settled:[],again:tr(
t,a)};const c=[...a.runs.values()].reduce((l,{began:f,ended:E=P()})=>l+E-f,0);const u=t.map(l=>[l,qi(l,a.runs.get(at(l)),a,a.seconds-c,e)]);return{settled:u.flatMap(([l,f])=>f?[[l,f]]:[]),again:u.flatMap(
([l,f])=>f?[]:l)}};class sr{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(
Q.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:
bt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(
e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"W\
aiting for GPUs that another run on this host is using."})}}}var nr=d(3117);;const ir={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function rr(i,t){const{test:e,patterns:s}=i;
const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new es(s,n.patterns.hiddenLine,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await ls(i,t,{wantsStacks:true,onOutput(b,Y){
c=Y;const V=a.write(b);if(V)le(t,V);u.write(b)}});if(!l)return void 0;c=void 0;u.end();const{ending:f,seconds:E,stacks:g,findings:S}=l;const T=Buffer.from(g+(S?.hasError?`
${S.text}`:""));if(T.length>0){a.write(T);o({kind:"output",test:e,chunk:T})}const $=S?.hasError?ir:re(e.properties,f,u);const N={...$,seconds:E,output:r.finish(a,(0,q.iI)($)),hasRun:f.startError===void 0,
hasTimedOut:f.timeout!==void 0};return{...l,execution:N}}var or=d(8390);var yt=d(8376);;const ar=4;const cr=20;const ur=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function fs(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,yt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>fs(o,s)).join(`"$${n}"`)}function lr({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(pt.n0)].filter(S=>r[S]&&pt.nN.test(S)).map(S=>[S,r[S]??""]);function c(S,T){if(S in s)return(0,yt.ZL)(`${S}=${T}`);const $=(0,or.Mc)(n[S],m().delimiter).join(m().delimiter);const N=[
...a.filter(([b,Y])=>b===S||Y.length>=ar),...$.length>=cr&&pt.nN.test(S)?[[S,$]]:[]];return`${(0,yt.ZL)(S)}=${fs(T,N)}`}const u=S=>!o.includes(S)&&!ur.test(S);const l=Object.keys({...n,...r}).filter(S=>u(
S)&&r[S]!==n[S]).map(S=>[S,r[S]]);const f=Object.entries({...Object.fromEntries(l),...e,...s});const E=[...f.flatMap(([S,T])=>T===void 0&&S in n?`-u ${(0,yt.ZL)(S)}`:[]),...f.flatMap(([S,T])=>T===void 0?
[]:c(S,T))];const g=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,yt.ZL)(i)} && ${[...E.length>0?["env",...E]:[],...g.map(yt.ZL)].join(" ")})`};const ds={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function fr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,nr.r)(t.test,s,n),command:lr({...t,command:r},e.repeatSettings)}}async function dr(i,t){if(i.job.test.properties.DISABLED){return{...ds,outcome:"\
skipped",reason:q.eI.disabled}}const e=await is(i,t);if(t.cancellation.reason)return void 0;if(e instanceof h.HR){return{...ds,outcome:"failed",reason:e.reason,cause:(0,Yt.o)(e.reason,12)}}const s=Ii(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await rs(i.job,{...e,internal:n},t,c=>rr(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:bi(
o,s);return a.outcome==="failed"?fr(a,r.prepared,t):a}function hr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function pr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await dr(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&hr(e,n)&&ee(t);t.emit({kind:"end",test:i.job.test,held:bt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const mr=1e3;class hs{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new di(t,e.demands.resources);this.access=new sr(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,Je.setTimeout)(mr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!ee(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(xt().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=P();
const{job:r}=t;const o=bt(t,e);if(r.cases){const{settled:a,again:c}=await er(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await pr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,P()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new h.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(Ut,
"");return r===void 0?void 0:new h.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ne(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof h.HR){s.cancel((0,w.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;Fe(n.resources,e)}}};function gr(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(ht.m7));if(t===1||r)return i;return Xs(i,{size:t,placesFor:({test:o,planned:a})=>n.placesFor(o,a)})}
function Er(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function Sr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.length,
retry:0});await new hs(gr(i,s,r),r).run();for(let a=1;a<=e&&ee(r);a++){const c=({test:g})=>a<e||!o.retriedAtOnce.has(g);const u=i.filter(g=>n.hasFailed(g.test)&&c(g)).map(({planned:g})=>g);if(u.length===
0)return;if(u.length>te){const g=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${te}.`;r.emit({kind:"message",text:g});return}const l=t.withOneUser(u,i.map(({planned:g})=>g));
const f=t.withFixturesAround(l);const E=i.filter(({planned:g})=>f.has(g)).map(g=>o.retryOf(g));r.emit({kind:"round",tests:E.length,retry:a});await new hs(Er(E),r).run()}}var wr=d(4395);;function Rr({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,w.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function Or(i,{devices:t,labels:e},s){const n=new wr.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[G(a),a]));return t.flatMap((a,c)=>{const u=o.get(G(a));if(u&&!u.obstacle)return[];const l=u?.obstacle??"the driver no longer lists it";const f=`GPU ${e[c]??
c} has gone during the run: ${l}.`;return(0,w.z3)("gpu-faulty",f,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ps=d(2127);;const ms="CMAKE_RI\
G_LOCKS";const fe=process.platform==="win32";const Tr=1023;const yr=300;const $r=6e4;const Ar=256;const Mr=250;function gs(){const i=process.env[ms];if(i)return m().resolve(i);return m().join(fe?process.
env.ProgramData??xt().tmpdir():"/tmp","cmake-rig-locks")}function Ir(){return(0,Yt.o)(R.aq.read("/proc/sys/kernel/random/boot_id")??xt().hostname(),8)}class Ht{folder;run;descriptor;host=Ir();own=new Set;others=new Map;server=We().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=gs();const s=(0,R.z3)(()=>{if(C().mkdirSync(e,{recursive:true}))
C().chmodSync(e,Tr);if(!R.aq.isFolder("/proc/self/fd"))return new Ht(e,t,void 0);const n=C().openSync(e,"r");return new Ht(`/proc/self/fd/${n}`,t,n)});return s instanceof h.HR?s:await s.listen()??s}entries(){
return R.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,R.L4)(r)??
Infinity)<$r){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,O.nM)(r);return[]})}add(t){return(0,R.z3)(()=>{const e=this.fileFor(t);
if(!C().lstatSync(e,{throwIfNoEntry:false}))C().closeSync(C().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,O.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Mr);const s=(0,R.CD)(()=>C().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)C().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(fe?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=Ar;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new h.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!fe&&
!(0,R.CD)(()=>C().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=We().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||r===
"ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?yr:0).unref()})}};const vt=i=>`holds_${i}`;const br=/^waits_(\d+)_(.+)/;const vr=8;const Es={least:1e3,most:3e5};
class _r{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){const e=new Set(
t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(vt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>0)return e;for(const{
run:s,text:n}of t){const[,r,o=""]=br.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.has(s));if(e.length>
0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(e))continue;this.held.
delete(e);this.folder.remove(vt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=Date.now();for(const t of this.
waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){let e;await Promise.
race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(vt(`port-${t}`))}others(){return this.folder.entries().filter(
({run:t,text:e})=>!this.parents.has(t)||e.startsWith(vt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(vt);const s=e.every(n=>this.say(n))&&
!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){const{waitingSince:s,
ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=vr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(Es.most,Math.max(Es.least,r))}};function Ss(i){const t=i.
about(`The folder in which runs take turns on the GPUs, ${gs()}, cannot be used`);return(0,w.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${ms}.`})}async function Cr({
devices:i},{mark:t},e){const s=await Ht.open(t);if(s instanceof h.HR)return new h.g7([Ss(s)]);const n=new _r(s,i.map(G),(0,ps.c)(),r=>{e(Ss(r))});return{turns:n,close:()=>{s.close()}}};const Pr=1e4;class Lr{mark;owners=new Map(
(0,et.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Pr;while(this.killThoseOf(t)&&Date.now()<s){await(0,Je.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,et.Wv)(n)?.isAlive)continue;if((0,R.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,et.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,et.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,et.aj)(t);if(o!==(0,et.aj)(process.pid))return[];const a=this.byNumber.get((0,et.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,et.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const Nr=2e4;const kr=65535;const Ur=1e4;class Dr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<Ur;t++){this.last=this.last<kr?this.last+1:Nr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function Fr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Gr{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,q.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,I.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?Fr(r,o):o)}}var xr=d(2375);;class Hr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=P();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=P()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,I.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??P())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};function Br(i,t){const e=(0,st.K7)(t,"taskset");return{masks:D(i),cores:xt().availableParallelism(),processors:e?(0,et.CN)():[],taskset:e}}
function jr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source===
"default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Kr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:f,
cancellation:E,scratch:g}=l;const S=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const T=u.exports.filter(({shown:b})=>b===void 0).map(({name:b})=>b);const{turns:$}=s;const N=jr(c);return{
...s,isSpared:N,scratch:g,suite:o,hardware:a,supervisor:f,cancellation:E,inherited:o.variables,leftovers:c.jobs.every(N)?void 0:new Lr(f.mark),args:r.args,demands:c.demands,pipes:new li(g,f),ports:$&&
S>0?new Dr($,S,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:T},emit(b){for(const Y of e)Y.on(b)},backlog(){const b=n.backlog();return b&&E.
cutShort(b)}}}async function Wr(i,{plan:t,request:e},s,n){const r=(0,H.RZ)(async()=>new(await d.e(998).then(d.bind(d,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:c})=>c));
const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=g=>u.outcome!=="passed"||!n.isExcused(c,g);const f={...u,failedAttempts:u.failedAttempts.filter(l)};const E=f.
outcome==="failed"?f:(0,q.s8)(f)&&f.failedAttempts[0];a.push(E?{...f,place:(await r()).placeOf(c,E.output)}:f)}return a}async function zr({plan:i,hardware:t,environment:e,machine:s},n){const{vendor:r}=e.
target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:l})=>o.has(c)&&(u==="failed"||l===q.eI.itself);return r&&n.some(a)?Or(r,t.masks,s):[]}function Vr({
settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:f})=>Math.max(l,dt(f)),1);const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=Rr(
e,s?.heldByOthers()??new Set,a);return[new fi({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function ws(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;
const u=n.sanitizer&&ae.find(n.sanitizer,a,c,o.scratch);if(u instanceof h.HR)return u;const l=Qt.create(o.ownFolder);if(l instanceof h.HR)return l;(0,ni.keepHeapSmall)();const[f,E]=Vr(i,t,s);const g=new Gr;
const S=new Hr(r.demands.gpuLabels);const T=[g,S,e];const $=Kr(i,t,{logs:l,turns:s,health:f,sanitizer:u,listeners:T},e);await Sr({...r,retries:n.retries,batch:n.batch},g,$);const{reason:N}=o.cancellation;
const b=N?"":await o.lister.readCustomFiles("POST_TEST");if(typeof b==="string")e.on({kind:"message",text:b});const Y=await Wr(i,t,g,f);const V=r.completed?.errors.length===0;return{results:Y,timeline:S,
diagnostics:[...N?[N]:[...await zr(t,Y),...u?.findings(V)??[]],...b instanceof h.HR?[(0,w.z3)("bad-build",b.about("After the tests"))]:[],...E,...f.findings()],logFolder:l.keepAs((0,xr.Az)(n.shard))}}
async function Xr(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return ws(i,t,e,void 0)}const o=await Cr(s,n,a=>{r.cancel(a)});
if(o instanceof h.HR)return o;return ws(i,t,e,o.turns).finally(()=>{o.close()})}var Bt=d(9628);var Jr=d(4923);;const ct={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"\
property-calls.txt"};const _t=i=>(0,Jr.ce)(i).replaceAll("@","\\@");const ut=(...i)=>_t((0,R.sq)(m().join(...i)));function Rs({lockFile:i},t){if(!i)return t;const e=s=>`file(LOCK ${ut(i)} ${s} RESULT_\
VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function Os({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[ut(process.execPath),"-e",_t(t),ut(i,ct.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Ct(i,t=""){const e=i.testFolders.map(n=>`subdirs(${ut(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Rs(i,e.join(""))+s+t}function Yr(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${ut(t,ct.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Ct(i)}file(WRITE ${ut(t,ct.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function Zr(i,t){return`function(add_test)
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
${Ct(i)}`}function Ts(i,t,e){return`set_tests_properties(${_t(i)} PROPERTIES ${t} ${_t(e)})
`}function Qr(i,t){const e=ut(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${Os(i)}${t?Rs(i,s):""}`};class qr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new h.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(de(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>R.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,st.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(c=>!c.command||de(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(de).map(c=>Ts(c.name,"WORKING_DIRECTORY",(0,R.sq)(this.folderOf(c))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof h.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,H.$z)(c,({name:u})=>u));for(const c of s){const u=a?.get(c.name)?.[o?.get(
c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function de({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??"/")};const to={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const ys="cmake-rig-cleanup";function he({filesRead:i},t){return i.some(e=>{const s=m().isAbsolute(e)?R.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function eo(i,t,e,s){if(e.includes("--interactive-debug-mode")||he(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function so(i,t,e){const s=Object.entries(to).filter(([,o])=>(0,Bt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!he(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof h.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.length;c+=2){const[u="",l=""]=o.slice(c,c+2);if(!s.
includes(u))continue;const f=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const E of o.slice(0,a)){n.set(E,{...n.get(E),[u]:f})}}}return n}async function no(i,t,e,s){if(!he(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof h.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new h.HR(`${(0,
p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function io(i,t,e){const s=t.filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>Ts(a,"LABELS",ys));const r=await i.list([...e,"-L",ys,"-FA",".*"],n.join(""));if(r instanceof h.HR)return r;const o=(0,H.$z)(r.tests,({
name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var $s=d(977);;const ro=2e3;class oo{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=pe([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=ro)this.forgetAll();this.
known.set(s,n=new Pt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function pe(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class Pt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=pe(e,s).includes(t.goal)}static of(t){const e=new oo(t);return new Pt(e,pe([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const ao={CTestDetails:"3.21",CTestLabel:"3.22"};class co{hiddenLine;searchOf;constructor(t){const e=r=>(0,Bt.Zy)(t,r)>=0;this.searchOf=(0,H.x)(r=>{const o=(0,
$s.E)(r,e("3.27")?$s.x:9);return o instanceof h.HR?o:Pt.of(o)});const s=Object.entries(ao).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof Pt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof h.HR){return new h.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const me=i=>(t,e)=>t?t+i+e:e;const ge=i=>(t,e)=>t?e+i+t:e;const uo=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",me("")],["string_prepend",ge("")],["path_list_append",me(m().delimiter)],["path_list_prepend",ge(m().delimiter)],["cmake_list_append",me(";")],["cmake_list_prepend",ge(";")]]);function lo({
properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.exec(a)??[];if(c)s[(0,pt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{
if(!r.has(a))return n(a);return r.get(a)??((0,Bt.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[f,E]=[(0,
pt.Ew)(process,c),uo.get(u)];if(u==="reset")r.delete(f);else if(E){r.set(f,E(o(f)??"",l))}else{return new h.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function fo({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const As=({filters:i})=>i.flatMap(
({words:t})=>t);async function ho(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const l=await i.list([...As(e),"-C",u]);r.set(u,l instanceof h.HR?Infinity:l.tests.filter(({command:f})=>!f).length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||
c.length===0)return a;return new h.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one in ctest-args, as in "-C ${a}"`)}function po({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,Bt.Zy)(t,r)<0);if(s){return new h.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new h.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new h.HR("all its tests are disabled"):void 0}function mo(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
h.HR)return s}return void 0}function go(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&m().resolve(t,i.specFile));const n=gn(i.tests,Boolean(s))??(s?Ne(s):void 0);if(n instanceof h.HR||e.specFile)
return n;if(!i.tests.some(Jt))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Ms({start:i,args:t},e){const s=o=>R.aq.read(m().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function Eo(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,k.x)(e);const a=n.configuration??await ho(i,o,n);if(a instanceof h.HR)return a;const c=fo(n,a);const u=[...c,...As(n)];
const l=await i.listWithNotes(u);if(l instanceof h.HR)return l;const{tests:f}=l;const E=await eo(i,l,c,a);if(E instanceof h.HR)return E;const g=await so(i,l,c);if(g instanceof h.HR)return g;for(const{
name:N,properties:b}of f)Object.assign(b,g.get(N));const S=await io(i,r?f:[],c);if(S instanceof h.HR)return S;const T=new co(l.version);const $=await no(i,l,u,a)??po(l,n)??mo(f,T)??go(l,t);if($ instanceof
h.HR)return $;return{tests:f,commands:new qr(i,u,l,{...(0,st.g8)(s),variables:E}),patterns:T,cleanupDepends:S,variables:E,ownVariablesOf:N=>lo(N,E,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??
"",spec:$,timeout:n.timeout>0?n.timeout:Ms(t,"TimeOut"),testLoad:n.testLoad??Ms(t,"TestLoad")}};class So{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){
this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,ze.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,w.z3)("tests-lost","Th\
e run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}
var Ee=d(3866);var Se=d(2395);;const wo=["CTestCustom.cmake","CTestCustom.ctest"];const Is="listing.log";const bs="hooks.cmake";const Ro=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Oo(i,t){const e=Array.from(t.matchAll(Ro),([,n="",r=""])=>({name:n,places:(0,H.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class To{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:a}=this.setup;if(!wo.some(E=>R.aq.isFile(m().join(s,E))))return"";const c=this.write(bs,Qr(this.setup,t));if(c)return c;const u=m().join(m().dirname(R.aq.realPath(e)),"cmake");const l=["-P",
m().join(n,bs)];const f=await r.capture(u,l,{cwd:s,variables:o,stopSignal:a});if(f.status!==0){const E=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new h.HR(`its CTestCustom file${E} failed: ${(0,
Se.N)({...f,stderr:f.stdout.slice(-1e3)+f.stderr})}`)}this.variables=this.takeVariables()??o;return f.stdout+f.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Ct(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(Yr(this.setup),t);if(e instanceof h.HR)return e;const[s="",n]=this.take(ct.facts).split(/\r?\n/);const r=(0,H.Am)(this.take(ct.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&m().resolve(this.setup.folder,o)!==m().join(this.setup.folder,Ee.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(Ct(this.setup,Os(this.setup)),["-N",...t]);if(e instanceof h.HR)return e;return this.takeVariables()??new h.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(Ct(this.setup),["-N",...t]);return e instanceof h.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(Zr(this.setup,e),["-N",...t]);if(s instanceof
h.HR)return s;const n=this.take(ct.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",Is,...e]);const n=s instanceof h.HR?s:(0,I._S)(s.stdout);return n instanceof h.HR?n:{tests:n,missing:Oo(n,this.take(Is))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const a={cwd:n,variables:this.variables,stopSignal:o};const c=this.write(Ee.sX,t)??await r.capture(s,e,a);return c instanceof h.HR||c.status===0?c:new h.HR(`ctest cannot list \
the tests: ${(0,Se.N)(c)}`)}write(t,e){return(0,R.z3)(()=>{(0,O.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=m().join(this.setup.folder,t);const s=R.aq.read(e)??"";(0,O.nM)(e);return s}takeVariables(){
const t=this.take(ct.variables);return t.endsWith("}")?(0,pt.VZ)(JSON.parse(t)):void 0}};async function yo(i,t){const e=(0,Ee.NF)(i);if(e instanceof h.HR)return e;const s=(0,st.K7)(t,"ctest");if(!s)return Se.
E;const n=oi(i);if(n instanceof h.HR)return n;const r=(0,R.z3)(O.DW);if(r instanceof h.HR)return r;const o=new So;const a=o.catchSignals();const c=await ps.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const l=new To({ctest:s,start:u,testFolders:e,supervisor:c,folder:r,lockFile:ai(n),variables:t.variables,stopSignal:o.signal});const f=async()=>{await c.close();(0,R.CD)(()=>{(0,O.v$)(r)});a()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:c,cancellation:o,lister:l,close:f}}var vs=d(9213);;function we(i,t){const e=i instanceof h.g7?i.findings:[(0,w.z3)("bad-build",i.about(t))];return(0,
v.EI)({diagnostics:e})}async function $o({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,je.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
h.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return Eo(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function Ao(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,je.readTestRequest)(n,r);if(o instanceof h.HR)return{report:we(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=r.archive?await(await Promise.all([d.e(6),d.e(382),d.
e(697),d.e(505)]).then(d.bind(d,3505))).unpack(i,r.archive,o):void 0;if(l instanceof h.HR)return{report:we(l,a.label)};e(()=>l?.close());const[f,E,{timings:g,diagnostics:S}]=await Promise.all([(0,vs.prepareEnvironment)(
i,{buildCache:(0,k.x)(a.folder),variables:o.variables}),(0,Xt.b$)(s,o.ownFiles),Gn(n,r.timings,r.shard.count>1?u:void 0)]);if(!f.ready)return f;const T=[...E.diagnostics,...S,...f.report.diagnostics];
const $=(...Nt)=>{const Re=t.listsEnvironment?f.report.listings:[];return{...f,report:(0,v.kg)([...Nt,(0,v.EI)({diagnostics:T,listings:Re})])}};const N=Nt=>$(we(Nt,a.label));const{environment:b}=f.ready;
const Y={...(0,st.g8)(n),variables:(0,vs.j)(b,o.variables)};const V={...Y.variables,...y(b.target)};const tt={...Y,variables:l?.adjust(V)??V};const ot=await yo(a.folder,tt);if(ot instanceof h.HR)return N(
ot);e(()=>ot.close());const lt=new j(c.verbosity==="quiet"?void 0:t.log,c.logFile);const nt=lt.failure??await $o(i,o,ot,lt);if(nt instanceof h.HR)return N(nt);const $t=(0,Xt.Jj)(E,a.folder,nt,c,r.sanitizer);
const ft={request:o,suite:nt,timings:g,provenance:$t,hardware:Br(b.target,tt)};const X=ti(i,ft);if(X instanceof h.HR)return N(X);if(r["dry-run"])return{...$(rt(X,nt)),needs:x(X)};const mt={...ft,plan:X,
environment:b,workspace:ot,machine:Y};const At=new Us(lt,c.verbosity,X.demands.gpuLabels);const gt=await Xr(i,mt,At).finally(()=>{At.close()});if(gt instanceof h.HR)return N(gt);T.push(...lt.failure?.
findings??[],...l?.noticesFor(gt.results)??[]);const{report:Lt,junit:jt}=an(i,mt,gt,T);const Kt=(0,ei.U)(u,jt);if(Kt)return $(Lt,(0,v.EI)({diagnostics:[Kt]}));return{...$(Lt,(0,v.EI)({notes:[`JUnit re\
port: ${u}`]})),junitFile:u}}async function Mo(i,t){const e=[];try{return await Ao(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}}),5828:(function(it,B,d){d.d(B,{L:function(){return rt},s:function(){
return x}});var k=d(968);var w=d(8406);var h=d(2869);var _=d(5324);var K=d(8850);const W=10;const G=3;const D=500;function L(A,m){return A.filter(F=>F.outcome===m)}function y({name:A,reason:m,output:F,
place:R,command:O,failedAttempts:M}){const z=M.length>0?` ${M.length+1} times`:"";const U=`${(0,_.ml)(A,D)} failed${z}: ${m.replace(/\.$/,"")}.`;return(0,h.z3)("test-failed",U,{...R,test:A,output:(0,w.
pJ)(F),command:O})}function p(A){return[...(0,k.$z)(A,m=>m.cause??m).values()].flatMap(m=>{const[F,...R]=m;if(!F||m.length<G)return m.map(y);const O=(0,_.KE)(R.map(({name:M})=>(0,_.ml)(M,D)),5);return{
...y(F),hint:`${R.length} more tests failed in the same way: ${O}.`}})}function I({name:A,place:m,failedAttempts:F}){const{reason:R="",output:O=""}=F[0]??{};const M=`${A} passed only at attempt ${F.length+
1}. At first it failed: ${R}.`;return(0,h.$e)("test-flaky",M,{...m,test:A,output:(0,w.pJ)(O)})}function v(A){if(A.length===0)return[];const m=(0,_.KE)(A.map(({name:F,reason:R})=>`${F} (${R})`));return[
(0,h.z3)("tests-lost",`There is no result for ${(0,_.hS)(A.length,"test")}: ${m}.`)]}function J(A){const m=(O,M)=>({title:O,columns:["Test","Why"],rows:L(A,M).map(({name:z,reason:U})=>[z,U])});const F=A.
filter(w.s8).map(({name:O,failedAttempts:M})=>[O,String(M.length+1)]);const R=A.filter(({outcome:O,seconds:M})=>O!=="skipped"&&M>0).sort((O,M)=>M.seconds-O.seconds).slice(0,W).map(({name:O,seconds:M})=>[
O,M.toFixed(2)]);return[m("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:F},{title:"Slowest tests",columns:["Test","Seconds"],rows:R},m("Skipped tests","skipped")].filter(
({rows:O})=>O.length>0)}function x(A){const m=R=>L(A,R).length;const F=A.filter(w.s8).length;return[`${m("passed")} passed${F>0?` (${F} of them flaky)`:""}`,`${m("failed")} failed`,`${m("skipped")} sk\
ipped`,...m("lost")>0?[`${m("lost")} without a result`]:[]].join(", ")}function rt(A,m){return(0,K.EI)({diagnostics:[...v(L(m,"lost")),...p(L(m,"failed")),...m.filter(w.s8).map(I)],notes:[`${A}: ${x(m)}\
.`],listings:J(m)})}}),3117:(function(it,B,d){d.d(B,{U:function(){return G},r:function(){return D}});var k=d(3589);var w=d(8866);const h=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const _=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const K=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const W=10;function G(L){return Array.from(L.matchAll(h),([,y="",p,I])=>({file:y,line:Number(
p??I)}))}function D(L,y,p){const I=_.exec(p)?.[0]??p.trim().split("\n").slice(-W).join("\n");if(I==="")return void 0;const v=[L.name,(0,w.ZP)(L.command)??""].filter(({length:x})=>x>3);const J=v.reduce(
(x,rt)=>x.replaceAll(rt,""),I);return(0,k.o)(`${y}
${J.replace(K,"")}`,12)}}),4173:(function(it,B,d){d.d(B,{Jj:function(){return m},QN:function(){return x},b$:function(){return rt},q0:function(){return R},wm:function(){return F}});var k=d(3024);var w=d.
n(k);var h=d(6760);var _=d.n(h);var K=d(968);var W=d(7862);var G=d(2869);var D=d(3342);var L=d(4857);var y=d(3589);var p=d(1650);const I={bytes:1024*1024,files:2e3};const v={commit:"",changes:"",files:"",
diagnostics:[]};function J(O,M){const z=M.map(U=>{const Z=_().resolve(O,U);const j=p.aq.isFile(Z)?(0,p.CD)(()=>w().statSync(Z)):void 0;if(!j)return"";const P=j.size<=I.bytes&&M.length<=I.files;const St=P?
(0,p.CD)(()=>w().readFileSync(Z)):void 0;return`${U} ${St?(0,y.o)(St,16):`${j.size} ${j.mtimeMs}`}
`});return(0,y.o)(z.join(""),16)}function x(O){return(0,G.$e)("bad-report",O.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function rt(O,M){
const z=P=>({...v,diagnostics:[x(P)]});const U=await(0,L.D3)(O);if(U instanceof D.HR)return z(U);if(U==="")return v;const Z=M.map(P=>_().relative(O,P)).filter(P=>P&&!(0,p.dr)(P));const j=await(0,L.fS)(
O,Z);if(j instanceof D.HR)return z(j);return{commit:U,changes:j.diff.length>0?(0,y.o)(j.diff,16):"",files:J(O,j.untracked),diagnostics:[]}}function A({tests:O},M){const z=O.flatMap(({command:U=[],properties:{
WORKING_DIRECTORY:Z=""}})=>U.filter(j=>!j.startsWith("-")).map(j=>_().resolve(M,Z,j)));return J(M,(0,K.Am)(z).sort())}function m({commit:O,changes:M,files:z},U,Z,{forTests:j,filterText:P},St){const Wt=[
...(0,W.x)(U,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([kt])=>kt!=="SITE");return{commit:O,changes:M,files:O?z:A(Z,U),configuration:Z.configuration,options:(0,y.o)(JSON.stringify([Wt,j,St]),16),filters:P}}
function F(O,M){const z=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",M.commit?"was made with other untracked files":"was made with other test programs"]];return z.find(([U])=>O[U]!==M[U])?.[1]}function R({commit:O,
changes:M,configuration:z,options:U,filters:Z}){const j=U?"no filter":"filters that were not recorded";return[(O?`commit ${O.slice(0,12)}`:"an unknown commit")+(M&&" with uncommitted changes"),...z?[`\
configuration ${z}`]:[],Z?`the tests that ${Z} selects`:j].join(", ")}}),4884:(function(it,B,d){d.d(B,{KY:function(){return G},bk:function(){return L},us:function(){return W}});var k=d(8522);var w=d.n(
k);var h=d(5324);var _=d(3589);const K=256*1024*1024;function W(y){return(0,_.o)(JSON.stringify(y),16)}function G(y){return(0,k.deflateRawSync)(JSON.stringify(y)).toString("base64")}function D(y){try{
const p=(0,k.inflateRawSync)(Buffer.from(y,"base64"),{maxOutputLength:K});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function L(y,p){const[I,v]=[D(y.packedSplit),D(p.packedSplit)];if(!I||
!v)return"";const J=[...I.keys(),...v.keys()].find(A=>I.has(A)!==v.has(A));if(J!==void 0){const[A,m]=I.has(J)?[y,p]:[p,y];return`${A.file} knows the test ${(0,h.TL)(J)}, and ${m.file} does not.`}const[
x,rt]=[...I].find(([A,m])=>v.get(A)!==m)??[];return x===void 0?"":`${y.file} has the test ${(0,h.TL)(x)} in shard ${String(rt)}, and ${p.file} has it in shard ${String(v.get(x))}.`}}),2395:(function(it,B,d){
d.d(B,{E:function(){return h},N:function(){return _}});var k=d(3342);var w=d(5324);const h=new k.HR("ctest is not on PATH. Install CMake 3.20 or later");function _({status:K,stderr:W}){const G=W.replace(
/^Errors while running CTest[^]*/m,"");const D=G.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,w.ml)(D,2e3)||`it exited with status ${String(K)}`}}),4857:(function(it,B,d){d.d(B,{D3:function(){
return G},fS:function(){return L},mz:function(){return D}});var k=d(6760);var w=d.n(k);var h=d(3342);var _=d(1650);var K=d(9784);async function W(y,p){const I=[`--git-dir=${w().join(y,".git")}`,`--wor\
k-tree=${y}`];const{status:v,stdout:J,stderr:x}=await(0,K.e)("git",[...I,...p],{cwd:y});if(v===0||v===1&&x==="")return J;return new h.HR(x.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}
async function G(y){if(!_.aq.exists(w().join(y,".git")))return"";const p=await W(y,["rev-parse","--verify","--quiet","HEAD"]);return p instanceof h.HR?p:p.toString().trim()}async function D(y){const p=await G(
y);return p instanceof h.HR?"":p}async function L(y,p){const I=["--",".",...p.map(x=>`:(exclude,literal)${(0,_.sq)(x)}`)];const[v,J]=await Promise.all([W(y,["diff-index","--patch","--full-index","--su\
bmodule=diff","HEAD",...I]),W(y,["ls-files","--others","--exclude-standard","-z",...I])]);if(v instanceof h.HR)return v;if(J instanceof h.HR)return J;return{diff:v,untracked:J.toString().split("\0").filter(
Boolean)}}}),6211:(function(it,B,d){d.r(B);d.d(B,{collectLessOften:function(){return h},keepHeapSmall:function(){return _}});var k=d(8877);var w=d.n(k);function h(){w().setFlagsFromString("--semi-spac\
e-growth-factor=16")}function _(){w().setFlagsFromString("--heap-growing-percent=30")}}),9784:(function(it,B,d){d.d(B,{e:function(){return w}});var k=d(2876);async function w(h,_,{cwd:K,variables:W=process.
env,input:G}={}){const D=[];const L=[];try{const y=await(0,k.m)(`"${h}"`,[..._],{cwd:K,env:W,input:G===void 0?void 0:Buffer.from(G),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>D.push(p),stderr:p=>L.
push(p)}});return{status:y,stdout:Buffer.concat(D),stderr:Buffer.concat(L).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${h} cannot be started`}}}})};;
