"use strict";exports.id=524;exports.ids=[524,345];exports.modules={7862:(function(ot,z,f){f.d(z,{x:function(){return M}});var x=f(6760);var O=f.n(x);var d=f(1650);function M(F,C=/./){const N=d.aq.read(O().join(F,"\
CMakeCache.txt"))??"";const v=[...N.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(v.flatMap(([,D="",w="",p=""])=>C.test(w)?[[D,p]]:[]))}}),9524:(function(ot,z,f){f.d(z,{runTests:function(){
return uo}});var x=f(7862);var O=f(2869);var d=f(3342);var M=f(5512);var F=f(7268);;const C=({mask:i,innerMasks:t})=>[i,...t];function N({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"\
-")}function v({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:F.c).flatMap(({masks:n})=>C(
n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function D({ids:i,
mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||M.Ho]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||M.Ho],...n])}function w(i){const t=v(i);const{ids:e,together:s}=t;if(e.length===
0||i.leftOut.length===0&&s===e.length)return{};return D(t,[...Array(s).keys()])}var p=f(5324);var A=f(2566);var b=f(8850);;const Y={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own devic\
e mask","gpus-per-test":"gpus-per-test",default:"the default"};function _({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.
test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,A.Gg)(e),gpus:s,source:Y[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function H(i,{spec:t}){
const e=_(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(r),o,String(a??"each that needs it")]);return(0,b.EI)({diagnostics:i.diagnostics,listings:[{title:"\
Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,
"test")} would run.`]})}var j=f(6760);var R=f.n(j);var U=f(7975);var m=f(1650);var E=f(8655);var I=f(5655);;const[B,L]=["\x1B[?7l","\x1B[?7h"];const G=i=>i>0?`\x1B[${i}F\x1B[J`:"";class J{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);const{TERM:n,CI:r}=process.env;this.isTerminal=Boolean(s?.isTTY)&&n!=="dumb"&&!r;this.paint=(0,
I.C)(Boolean(s?.isTTY&&s.hasColors()));this.changeFile(o=>{(0,E.hV)(R().dirname(o),{[R().basename(o)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,E.WZ)(s,(0,U.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?B+e.map(n=>`${this.paint("cyan",n)}
`).join("")+L:"";this.target.stream.write(G(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,m.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,O.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const K=()=>performance.now()/1e3;;const tt=10;const $=16384;class y{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(tt)+1;const n=e.length-s>$?e.length:s;this.pending=e.subarray(n);return n===0?[]:V(e.subarray(0,n))}end(){return this.pending.length===0?[]:V(this.pending)}}
function V(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Z({counts:i,gpus:t,began:e,running:s},n){const r=S=>(0,p.p0)(Math.floor(n-S));const o=S=>S.map(P=>`${(0,p.TN)(P.name)} (${r(
P.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:h}=i;const T=a-c-u-l-h-s.length;const g=s.filter(S=>S.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skipped, ${s.
length} running, ${T} waiting`,...t.map((S,P)=>`  ${S}: ${o(s.filter(k=>k.gpus.includes(P)))||"idle"}`),...g.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(g)}`]:[]]};const et=250;const at=60;const gt={
passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class ft{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},et).
unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=K();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};this.
output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,A.Gg)(t.
test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,A.Gg)(t.test),gpus:t.held.gpus,began:K(),lines:new y,nextNotice:at});if(this.verbosity==="verbose"){this.output.print(
[`Start ${t.test.number}: ${(0,p.TN)((0,A.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"end":this.
printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:h}=this.counts;const T=`${c+u+l+h+Number(s)}/${a}`.padStart(2*String(a).length+1);const[g,S]=gt[n];const P=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const k=`${T} ${this.output.paint(S,g)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,A.Gg)(t))}${P}`;this.output.print([k,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,A.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(K()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
Z({counts:t,gpus:e,began:s,running:[...this.running.values()]},K()))}}}var X=f(968);var At=f(8137);;function dt({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".ty\
pe"].includes("gpu"))).filter(t=>t.length>0)}function Tt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function As(i,{maskNames:t,ownVariablesOf:e}){
const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function Is(i,t){const{rules:e,usual:s}=t;const n=(0,A.Dn)(i);const r=n===
void 0?void 0:At.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=dt(i).length;if(o>0)return{need:o,source:"groups"};const a=As(i,t);if(a.some(M.BX))return{need:0,source:"\
own mask"};const c=e.findIndex(h=>Tt(h,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(h=>h.split(",").length));return l>
Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function _s(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function vs(i,t){const e=Array.from((0,X.$z)(i,({id:s})=>s),
([s,n])=>{const{need:r,source:o}=n.map(a=>Is(a,t)).reduce(_s);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,X.n6)(s.id,n.id))}function Ie({tests:i}){return i.some(({properties:t})=>!t.
DISABLED)}function _e({need:i,source:t}){return i!==0&&t!=="default"}function wt(i){if(!_e(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var ve=f(8532);;function $s({settings:i,config:t},e,s,n){
const r=F.c.some(({language:g})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${g}_COMPILER`)??""));const o=[...(0,ve.tD)(e,t)];const a=s.get(ve.Y6)?.split(";")??[];const c=o.filter(([g,S])=>!a.includes(g)&&s.get(
g)!==S);if(e.vendor&&s.size>0&&c.length>0){const g=`The build was configured without ${(0,p.KE)(c.map(S=>S.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,O.$e)("doubtful-env\
ironment",g,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(_e);if(i["min-gpus"]===0||r||u||l)return[];const h=`min-gpus is ${i["min\
-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const T="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests u\
se GPUs, set gpus-per-test.";return[(0,O.$e)("doubtful-environment",h,{hint:T})]}var ct=f(8406);var $e=f(4884);;function Ps(i){if(i.outcome!=="skipped"||i.reason===ct.eI.disabled)return i;return{...i,
outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function Cs({all:i,capacity:t},e){const s=e.filter(({reason:a})=>a===ct.eI.itself);const n=new Set(i.filter(({source:a})=>a===
"gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`These tests sk\
ipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,O.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. \
A rule also ends this warning."})]}var Mt=f(8866);;const bs=process.platform==="win32"?8e3:1e5;const Pe=8;const Et=({test:i})=>(0,Mt.ZP)(i.command)??"";function Ls(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(Mt.m7));if(n||Et(i)===""||r.
length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function Qt(i){const t=(0,X.$z)(i,Ls);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,
X.$z)(s,Et).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function Ce(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function qt(i,t){const e=s=>Math.floor(s/
t)%2===0?s%t:t-1-s%t;return[...(0,X.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function be(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(Et(s))+1,0);return t<=bs||i.length===1?[i]:
qt(i,2).flatMap(be)}function Ds(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*Pe;const u=i.length-(c?Math.floor(r*i.length/a/Pe):0);const l=[...qt(i.slice(0,u),a),...qt(i.slice(u),Math.floor(r/2))];return l.flatMap(be).flatMap(Ce)}function Us(i,t){const e=Qt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Ds(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,X.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,X.Am)(c.after.map(h=>a.get(r.get(h)??h)))){if(l)u.push(l)}}return[...a.values()]};const Le={part:.25,seconds:1};const De=100;const Ns=/^\[=+\] (\d+) tests? from .* ran\./m;
const ks=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Fs({plan:{jobs:i,capacity:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&
(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Ue(i,{
timeline:t}){return i>=Math.max(Le.seconds,Le.part*t.seconds)}function xs({seconds:i,output:t}){const e=ks.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function Bs({plan:{jobs:i,capacity:t}},e){
const s=new Map(e.results.map(o=>[o.id,xs(o)]));const n=Qt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((l,{test:h})=>l+(s.get(h.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/De));r+=c*(1-u/o.length)/a}if(!Ue(r,e))return[];return[`${(0,p.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${De} would save about ${(0,
p.p0)(Math.round(r))}.`]}function Gs({plan:{jobs:i,capacity:t}},e){const{gpus:s}=t;const n=e.results.reduce((l,h)=>h.seconds>(l?.seconds??0)?h:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||
!r||r.test.part||Number(Ns.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:l})=>l!==n.name).reduce((l,h)=>l+h.seconds*h.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Ue(u,e))return[];return[`${(0,p.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.round(u))}.`]}function Hs({batch:i},t,e){return[...Fs(t),...i>1?[]:Bs(t,e),...Gs(t,e)]}var Ks=f(
5828);var js=f(1935);;function Ws(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,O.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function zs({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>R().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,js.YR)(e.timeline),...Hs(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function Vs(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,ct.C2)((0,ct.C2)(n.skipped,n.completed?.results??[]),e.results);const h=i.settings["fail-on-skip"]?
l.map(Ps):l;const T=[...n.diagnostics,...$s(i,c.target,(0,x.x)(r.build.folder),n.all),...e.diagnostics,...Cs(n,l),...Ws(h)];const g=P=>[...T,...s].filter(({severity:k})=>k===P);const S=e.timeline.uses.
length>0?[e.timeline]:[];return{report:(0,b.kg)([(0,Ks.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",h),(0,b.EI)({diagnostics:T,notes:zs(i,t,e),timelines:S})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,$e.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:g("error").map(({message:P})=>P),
warnings:g("warning"),results:h}}}var te=f(4173);;function Xs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,te.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(ct.iI)?"has an error of the whole run":void 0}function Js(i,t,e){const s=o=>[
(0,O.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=Xs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Ys({results:i},t,e){const[s,n]=[(0,ct.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,ct.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Zs=/^[a-z_][a-z\d_]*$/;const Qs=/^[a-z\d_]+$/;const qs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function tn(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&Qs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,p.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function en(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(qs,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Zs.test(s)||!Array.isArray(n))continue;const r=tn(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function Ne(i){
const t=m.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):en(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const ee=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function sn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!R().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>ee(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)};function nn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function ke(i,t,e){if(!nn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,l)=>u>(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=ke(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class rn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=T=>!c?.has(T)&&(r?.includes(T)??!u?.has(T));const h=a?.[e].
slice(0,n).map((T,g)=>l(g)?T:0);return h&&ke(h,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const rt={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const Gt="spec:";const Fe="lock:";const xe=1e3;const Ht=2**30;const on=8;const an={
pool:rt.machine,amounts:[Ht]};const cn={pool:rt.machine,amounts:[1]};function un({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,X.$z)(t,e=>e[".type"]),
([e,s])=>({pool:Gt+e,amounts:s.map(({slots:n})=>n)}))}function Be(i,t){for(const[e,s]of t){i.add(Gt+e,{slots:s.map(({slots:n})=>n)})}}class ln{settings;resources=new rn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=a??Math.max(s.cores,on*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,X.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:h})=>h.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,h])=>h>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(Fe+l,{slots:[1]});this.resources.add(rt.machine,{slots:[Ht]});this.resources.add(rt.jobs,{slots:[Math.min(this.jobs,Ht)]});this.resources.add(rt.cores,{slots:[this.cores]});
this.resources.add(rt.processors,{slots:s.processors.map(()=>1)});this.resources.add(rt.gpus,{slots:Array(this.gpus).fill(xe),isPacked:true});if(r)Be(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ee(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?an:cn];
if(this.jobs<Ht)u.push({pool:rt.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...un(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:rt.processors,amounts:Array(
l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:Fe+l,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:rt.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*xe-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:rt.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const Kt=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Ut=i=>Kt(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Ge=i=>Kt(
i,({properties:t})=>t.FIXTURES_SETUP);const It=i=>[...Ge(i),...Kt(i,({properties:t})=>t.FIXTURES_CLEANUP)];function _t(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function jt(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class fn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=jt(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=jt(t,It);const s=t.filter(n=>Ut(n).length>0&&It(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>It(n).length>0))}withFixtures(t){return _t(t,e=>Ut(e).flatMap(this.providersOf))}withFixturesAround(t){return _t(t,e=>[...this.fixtureTestsOf(e),...It(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return _t(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=jt(t.length>0?this.all:[],Ut);return _t(t,s=>Ge(s).flatMap(e))}withOneUser(t,e){const s=jt([...t,...e],Ut);
return[..._t(t,n=>It(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,X.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[..._t([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Ut(t),...It(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return Kt(t,e).flatMap(this.named)}}var se=f(3589);;const dn=.01;const hn=3;function pn(i,t,e){const s=new Map;const n=(0,X.$z)(i,({test:r,planned:o})=>t.placesFor(
r,o));for(const[r,o]of n){const a=({planned:u})=>e(u)<r*dn;const c=o.filter(u=>a(u)&&u.after.length===0).filter((u,l)=>l%hn>0);for(const u of o.slice(r-1)){if(!a(u))s.set(u,c.pop())}}return(0,X.Am)(i.
flatMap(r=>[r,s.get(r)??r]))};const He=i=>i.cases??[i];function mn(i,t){const e=i.flatMap(n=>n.tests.map(r=>({test:r,planned:n,requests:t.requestsOf(r,n),after:[]}))).sort((n,r)=>n.test.number-r.test.
number);const s=(0,X.$z)(e,({test:n})=>n.name);for(const{test:n,after:r}of e){for(const o of new Set(n.properties.DEPENDS)){const a=s.get(o)??[];r.push(...a.filter(c=>c.test.number===a[0]?.test.number))}
r.sort((o,a)=>o.test.number-a.test.number)}return e};function gn(i,{capacity:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/Math.max(1,s)/2;return({test:o,planned:a})=>{
const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function ne(i,t){return i.map(e=>({job:e,urgency:t(e),cost:e.test.properties.COST??0})).sort(
(e,s)=>s.urgency-e.urgency||s.cost-e.cost).map(({job:e})=>e)}function En(i,t){const{capacity:e,seconds:s,randomSeed:n,isBatched:r}=t;const o=mn(i,e);if(n!==void 0){return ne(o,({test:c})=>Number.parseInt(
(0,se.o)(`${n} ${c.id}`,8),16))}if(!e.isParallel)return ne(o,()=>0);const a=ne(o,gn(i,t));return r?a:pn(a,e,s)}function Sn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,p.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function On(i,t){const e=En(i,t);const s=e.filter(({test:n})=>t.first.has(n.id));return Sn((0,X.Am)([...s,...e]))};function Rn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+
1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));return{...i,id:n,tests:r}})}function Tn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.
tests.some(r=>Tt(n,r)))?.split??1;return s>1?Rn(e,s):e})};function Ke({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function wn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].
filter(c=>Ie(c)&&wt(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const c of[...new Set(n.map(wt))].sort((u,l)=>u-l)){const u=n.filter(l=>wt(l)===c);for(const l of t.withTheirUsers(
u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=wt(c)>e?Ke(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(l=>({...(0,ct.Mr)(l,"skipped",u),gpusNeeded:r.
get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:a}}function Mn(i,t){const e=i.filter(s=>Ie(s)&&(t>0?s.need!==0:wt(s)>0));return e.some(s=>wt(s)<=t)?[]:e.map(
s=>`${s.id} (${Ke(s)})`)}var yn=f(5962);var An=f(7162);;function In({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,Mt.ZP)(e)??
"")??i.get(`catch ${s??""}`)}function _n(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(
({name:e,className:s,seconds:n})=>[(0,Mt.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function vn(i){const t=[];const e=await(0,yn.f)(i,({name:r,id:o,
outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no \
JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):_n(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.
isNaN(r)).map(({name:r})=>r)}}function je(i){return R().join(R().dirname(i),R().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function $n(i,t,e,s){const n=await(0,An.I)(i,t);const r=n.filter(o=>e===
void 0||je(o)!==je(e));if(n.length===0){s.push((0,O.lm)("bad-timings",`timings: ${(0,p.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,p.TL)(t)}\
 has reports that the shards of this run overwrite, so those are left out.`;s.push((0,O.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Pn(i,t,e){const s={seconds:new Map,
gpus:0};const n=[];const r=[];for(const o of t)r.push(...await $n(i,o,e,n));for(const o of r){const a=await vn(o);if(a instanceof d.HR){n.push((0,O.$e)("bad-timings",a.about(`timings: ${o} is left out`)));
continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} has ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}. Those times count \
as unknown.`;n.push((0,O.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const Cn=.01;
const bn=.1;function Ln(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function We(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Dn({tests:i}){
const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function Un(i,t){const e=We(i,({tests:[r]})=>r&&In(t,r));const s=e.size>0?e:We(i,Dn);const n=Ln(s.values());return r=>Math.
max(Cn,s.get(r)??n)}function Nn(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||bn)}function kn(i,t,e){const s=i.
map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.
weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.map(({tests:r})=>r)};const Fn=/^(?:-G|--gpus|--gres=|--gres$)/;function xn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{
const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>R().basename(c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Fn.test(c))});if(e.length===0)return[];const s=`These tests \
start through srun, which may show each of them every GPU of the job: ${(0,p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS.\
 Each test then gets GPUs of its own.";return[(0,O.$e)("doubtful-environment",s,{hint:n})]};function Bn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.
args.filters.length>0||s.some(c=>Tt(n,c)))return[];const o=["name","label"].flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,p.hS)(
s.length,"test")}.`;return(0,O.$e)("unused-rule",a,{file:t})})}function Gn({settings:{batch:i}},t){if(i===1||Qt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_te\
sts, which differ only in their case.";return[(0,O.$e)("unused-rule",`batch is ${i}, but no two tests can share a process.`,{hint:e})]}function Hn(i,t){const e=i===0?"No GPU is visible":`This runner c\
an give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or t\
heir arch.";return new d.g7([(0,O.z3)("too-few-gpus",s,{hint:n})])}function Kn(i,t){if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,O.$e)("test-skipp\
ed",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function jn(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.
tests.length} times)`:s.id,e.get(s)??0])}function Wn(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:a,batch:c,"gpus-per-test":u,"dry-run":l}=i.settings;const h=i.config["\
test-gpus"];const T=vs(s.tests,{rules:h,usual:u,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const g=Tn(T,h);const S=s.spec?Infinity:n.masks.together;const P=Mn(g,S);if(P.length>0&&!l)return Hn(
S,P);const k=new fn(g,s.cleanupDepends);const Q=Un(g,r);const W=a.count===1?[k.unshared()]:kn(k.sets(),a.count,Nn(g,Q,r.gpus));const nt=jn(g,W);const it=(0,$e.us)(nt);const q=Js(e.earlier,e.junitFile,
{provenance:o,shard:a,split:it});const Ot=W[a.index-1]??[];const bt=q.completed?Ys(q.completed,Ot,k):Ot;const{selected:Rt,skipped:Lt}=wn(bt,k,S);const{args:Dt}=e;const ut=new ln(g,{hardware:n,args:Dt,
spec:s.spec,hasUsualNeed:u!=="all"});const pt=On(g,{capacity:ut,seconds:Q,first:q.failed,randomSeed:Dt.randomSeed,isBatched:c>1});if(pt instanceof d.HR)return pt;return{all:g,split:nt,splitDigest:it,dependencies:k,
capacity:ut,jobs:pt.filter(({planned:lt})=>Rt.has(lt)),skipped:Lt,completed:q.completed,diagnostics:[...q.diagnostics,...Bn(i,t),...Kn(S,Lt),...Gn(i,pt),...xn(pt,ut)]}}var ze=f(5306);var zn=f(4254);var Vn=f(
8161);var Wt=f.n(Vn);var St=f(6906);var ht=f(7321);var Xn=f(7345);var Jn=f(4395);;const ie=3;const re=100;class Yn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;
this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.
filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,
e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}
const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=
true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=ie)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.
values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.
filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return Ve(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.
get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:h})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(h.length,
"test")} in a row (${(0,p.KE)(h.map(({test:T})=>T.name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,O.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It \
was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,O.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,
streak:h})=>l!=="faulty"&&h.length>=ie);if(c&&u.length===0&&this.cards.some(l=>l!==c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The c\
ard may be faulty.";o.push((0,O.$e)("gpu-faulty",`${n(c)}, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=re)return;const s=this.
cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-ie)){if(!e(n,Ve(n,s.map(({gpu:r})=>r)))){continue}t.state="on \
trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){
t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function Ve(i,t){return{...i,requests:i.requests.map(e=>e.pool===
rt.gpus?{...e,only:t}:e)}};function Zn({devices:i,labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.
usedMemory);const r=n.slice(0,Math.max(0,i.length-s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs woul\
d remain.";return(0,O.$e)("gpu-busy",`Other programs hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}function Qn({retries:i,"min-gpus":t},{jobs:e,capacity:s},n,r){
const o=e.reduce((l,{planned:h})=>Math.max(l,wt(h)),1);const a=s.gpus>0?Math.max(t,o):Infinity;const{leftOut:c,warnings:u}=Zn(n,r?.heldByOthers()??new Set,a);return{health:new Yn({masks:n,retries:i,minGpus:t,
largestNeed:o,busy:c}),warnings:u}}function qn({all:i,capacity:t},e){const s=new Set(i.filter(n=>t.usesGpu(n)).map(({id:n})=>n));return e.some(({id:n,outcome:r,reason:o})=>s.has(n)&&(r==="failed"||o===
ct.eI.itself))}async function ti(i,t,e,s){const{vendor:n}=i;if(!n||!qn(t,e))return[];const{devices:r,labels:o}=v(i);const a=new Jn.N(s);const c=await n.findDevices(a,()=>Promise.resolve(true));const u=new Map(
c?.visible.map(l=>[N(l),l]));return r.flatMap((l,h)=>{const T=u.get(N(l));if(T&&!T.obstacle)return[];const g=T?.obstacle??"the driver no longer lists it";const S=`GPU ${o[h]??h} has gone during the ru\
n: ${g}.`;return(0,O.z3)("gpu-faulty",S,{hint:a.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})};function oe({args:i}){return(i.stopTime-Date.now())/1e3}function zt(i){
return!i.cancellation.reason&&oe(i)>0}var ei=f(9318);var si=f(3024);var st=f.n(si);var Xe=f(7030);var Je=f.n(Xe);var ni=f(3059);;const ii=16;class ri{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!ni.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,m.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=st().openSync(t,st().constants.O_RDONLY|st().constants.O_NONBLOCK);const s=st().openSync(t,st().constants.O_WRONLY);const n=()=>{st().closeSync(
s);const r=new Xe.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:ii},()=>R().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}}var ae=f(8500);;const ce=({waiting:i})=>i.at(-1)?.rank??Infinity;function Ye(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}
i.splice(s,0,t)}class oi{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.
all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.
queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);
if(e.waiting.length>0)Ye(this.queues,e,ce);else this.queueByKey.delete(e.key);return{job:s,allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,
e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,
followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.
release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){Ye(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>ce(n)-ce(s))}queueFor({
requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const ai=2;
const Ze=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function ci(i,t){const e=String(Math.max(ai,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_T\
HREADS")&&{OMP_NUM_THREADS:e},...!Ze.some(s)&&Object.fromEntries(Ze.map(n=>[n,"none"]))}};function ue({job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Nt(i,{capacity:t}){
const e=ue(i,rt.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function ui(i,{hardware:t}){return ue(i,rt.processors).flatMap(e=>t.processors[e]??[])}function Qe(i){
const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,X.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}\
_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function li(i,t){if(t.size===0)return{};const e=new Map([...t.keys()].map(r=>[r,ue(i,Gt+r).values()]));const s=r=>{
const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??[];return Qe(n.map(({requirements:r})=>r.map(s)))}function fi(i,t,e){const{
test:s,planned:n}=i.job;const{capacity:r,hardware:o}=t;const{gpus:a}=Nt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)return{};if(n.need==="all"){const l=a.filter(h=>h<o.masks.together);return D(
o.masks,l.length>0?l:a.slice(0,1))}const c=dt(s);if(c.length>1&&c.length===n.need){return Qe(c.map((l,h)=>l.map(T=>({...T,id:String(a[h])}))))}const u=Object.entries(D(t.hardware.masks,a));return Object.
fromEntries(u.filter(([l,h])=>h!==M.Ho||!(0,M.BX)(e[l]??"0")))}function di(i,t,e,s){const n=t.capacity.coresFor(i.job.test,i.job.planned);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?li(i,e):fi(i,t,s),
...n!==void 0&&ci(n,[t.inherited,s])}};const hi=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const pi=/^\[ {2}PASSED {2}\] \d+ tests?\./;const mi=/^\[ {2}SKIPPED \] /;class gi{watcher;runs=new Map;isComplete=false;marks=0;lines=new y;current;constructor(t){
this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.lines.end())this.read(t)}read(t){const e=(0,U.stripVTControlCharacters)(t);const[,s,n=""]=hi.exec(e)??
[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}
`);if(!r){if(!(this.isComplete&&mi.test(e)))o.onSharedLine(a);this.isComplete||=pi.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=K();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:K(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[Ei,le,qe]=[0,10,13];const[Si,Oi]=[Buffer.of(le),Buffer.of(qe)];const Ri=64*1024;class ts{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(le)+1;const n=e.length-s>Ri?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==le&&t[s]!==Ei)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===qe)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Oi,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Si);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Ti({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function wi({number:i,part:t},e){return t&&R().join(e,`part-${i}-${t.index}`)}function Mi(i,t){const e=m.aq.exists(t);(0,E.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const fe=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const es=60;const ss={first:3221225472,last:3489660927};const vt=i=>({outcome:"failed",reason:i});function yi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!m.aq.isFolder(t)){return new d.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!fe.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(fe)}`)}if(s!==void 0&&!(s>0&&s<=es)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${es} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!m.aq.exists(R().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function Ai(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function de(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return vt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return vt(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return vt(`it died of ${n??"a signal"}`);if(s>=ss.first&&s<=ss.last){return vt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:ct.eI.itself}}const c=Ai(i,s,e);if(!i.WILL_FAIL)return c?vt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
vt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function ns(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??yi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Nt(i,t),isSpared:He(i.job).some(t.isSpared),processors:ui(i,t),assigned:{...di(i,t,i.spec,o),...n.part&&Ti(n.part,{...e.variables,
...o})}}}async function is(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.capacity.usesGpu(i.planned)?e.sanitizer:
void 0;const a=He(i).map(({test:l})=>l);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);if(u?.findings?.isChecked===false&&!e.cancellation.reason){c=r;u=await s(r)}if(n)e.ports?.giveBack(n);
return u&&{prepared:c,end:u}}var Ii=f(8474);;const rs=10;const os=16;const _i=100;const as=200;const vi=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const $i=["auto-load off","debuginfod enabled off",
"print frame-arguments none"];const Pi=["-nx","-batch",...$i.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Ci({pid:i,name:t},e,s){const n=(0,St.g8)("/");const r=/^(?:python|pytest|pt_main)/.
test(t)?(0,St.K7)(n,"py-spy"):void 0;const o=r??(0,St.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[...r?["dump","--pid"]:Pi,String(i)];const{stdout:c,stderr:u}=await e.
capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(h=>(r?/^(?:Thread| {4})/:/^(?:Thread|#)/).test(h));if(l.length===0){const h=/^.*ptrace.*$/im.exec(
u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${h}`]}return r?l.slice(0,as):l.slice(-as)}async function bi(i,t,e){const s=i.flatMap(l=>(0,ht.Wv)(l)??[]).filter(({
isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!vi.test(l)).slice(0,os));const r=new AbortController;const o=()=>{r.abort(`it took more than ${rs} seconds`)};const a=setTimeout(
o,1e3*rs);const c=AbortSignal.any([r.signal,e]);(0,Ii.setMaxListeners)(os,c);const u=await Promise.all(s.slice(0,_i).map(async l=>{const h=n.has(l)?await Ci(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,
...h.map(T=>`  ${T}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.flat(),""].join("\n")};const $t="compute-sanitizer";const cs=10;const he=2e4;
const Li=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Di=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;const Ui=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;
async function Ni(i){let[t,e]=["",""];for await(const s of m.aq.isFile(i)?(0,m.w7)(i):[]){const n=he-t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-he)}return t+(e.length===he?"\n...\n":"")+e}function ki(i){
const t=[...i.matchAll(Li)].map(([,n,r])=>Number(n??r));const e=t.length>0&&!Ui.test(i);const s=Di.test(i)||e&&t.some(n=>n>0);return{text:i,hasError:s,isChecked:e||s}}class pe{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){
this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){const r=[...e.values()].flatMap(({root:u})=>["bin",$t].map(l=>R().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(R().delimiter)}};
const a=(0,St.K7)(o,$t)??(0,St.K7)(s,$t);if(a){return new pe([a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${$t} is neither in the CUDA toolkit nor on PATH.`;return new d.
g7([(0,O.z3)("not-sanitized",c,{hint:"Install it. With conda, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=R().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll(
"%","%%")];const r=async()=>{const o=ki(await Ni(s));(0,E.nM)(s);this.hasCheckedAny||=o.isChecked;for(const a of t){if(o.isChecked)this.unchecked.delete(a);else this.unchecked.add(a)}return o};return{
command:[...this.command,...n,...e],read:r}}findings(t){const e=[...this.unchecked].map(A.Gg);const s=`${$t} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that\
 of a plain run.`;const n="It checks only programs that call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,O.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,O.z3)("not\
-sanitized",`${$t} has checked no test.`,{hint:n})]]}};const Fi=2**31-1;const xi=1;const Bi=1e4;const Gi=200;async function me(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(
e)}class Hi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(
r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){clearTimeout(this.timer);const e=t*1e3;if(e<=Fi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){
this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.
timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=fe.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.
signal(n);await me(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??xi),e.exit)}e.kill();if(!t)await me(Bi,e.exit);await me(Gi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Ki=f(4573);var Pt=f(
6092);;function ji(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const Wi=(0,X.RZ)(()=>{const i=(0,m.CD)(()=>st().readFileSync("/proc/self/environ","latin1").split(
"\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,Ki.isUtf8)(e)&&Pt.nN.test(t))});function zi(i){const t=Wi().
filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}\
=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function ge({properties:i},t){
const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function Ee({cancellation:i},t){i.cancel((0,O.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function us(i,t,e){
const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,checking:h}=i;const{suite:T,supervisor:g,cancellation:S,pipes:P,leftovers:k,hardware:Q,emit:W,backlog:nt}=t;const it=await P.
open();if(it instanceof d.HR){Ee(t,it);return void 0}const q=k?.begin(i.isSpared);const Ot={command:h?.command??o,variables:{...T.variables,...a,...c,...u,...q?.variables}};const{command:[bt="",...Rt],
variables:Lt}=zi(ji(l,Q.taskset,Ot));const Dt=K();const ut=g.start(bt,Rt,{cwd:r,variables:Lt,stdio:["inherit",it.target,it.target]});if(q&&ut.pid!==void 0)k?.started(q,ut.pid);const pt=it.readersOf(ut);
const lt=new Hi(ut,pt,s.properties);const xt=mt=>{lt.limitTo(Math.min(mt*(h?cs:1),oe(t)))};xt(ge(s,T));W({kind:"start",test:s,held:n});for(const mt of pt){mt.on("data",Zt=>{e.onOutput(Zt,xt);W({kind:"\
output",test:s,chunk:Zt});const ys=t.args.verbosity==="verbose"?nt():void 0;if(!ys)return;mt.pause();void ys.then(()=>mt.resume())})}let Bt;let yt="";const Jt=async()=>{Bt=K();if(!e.wantsStacks)return;
const mt=[...(0,ht.Ap)(ut.pid??-1),...(q&&k?.processesOf(q))??[]];yt=await bi((0,X.Am)(mt),g,S.signal)};const Ae=await S.during(lt.ending(Jt),()=>{lt.cancel()});const Yt=(Bt??K())-Dt;if(q)await k?.end(
q,ut.pid);return{ending:Ae,seconds:Yt,stacks:yt,findings:await h?.read()}};async function Vi(i,t,e){const{logs:s,suite:n}=e;const r=new Map(i.map(g=>[Et(g),g.test]));const o=()=>new ts(t.patterns,n.patterns,
()=>void 0);const a=o();const c=new Map;const u=new gi({open(g){const S=r.get(g);return S&&{log:s.open(S),search:o()}},onSharedLine:g=>{a.write(g)},onCaseLine({log:g,search:S},P){const k=g.write(P);if(k)
Ee(e,k);S.write(P)},onCaseEnd:g=>c.set(g,s.finish(g.log,false))});const l=await us(t,e,{wantsStacks:false,onOutput(g,S){const{marks:P}=u;u.write(g);if(u.marks>P)S(ge(t.test,n))}});e.emit({kind:"batch \
end",test:t.test});u.end();for(const g of u.runs.values())if(g.ended===void 0)s.finish(g.log,false);if(!l)return void 0;const h=de(t.test.properties,l.ending,a).outcome==="passed";const T=h&&u.isComplete&&
!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:T,runs:u.runs}}function Xi({test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=de(i.properties,
{status:0},t.search);const a=r+s>ge(i,n)*(e.findings?cs:1);if(o.outcome==="failed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function Ji(i,{
runs:t}){const e=(0,X.$z)(i,o=>{const a=t.get(Et(o));if(!a)return"not begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.
length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,n),i.slice(n)];return[...s,...r.flatMap(Ce)]}function Yi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(Et(e));if(!s)return[];const n=s.
ended===void 0?"it was still running":"its batch did not end well";const r=(s.ended??K())-s.began;return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}async function Zi(i,t,e){
const s=await ns(i,e);if(s instanceof d.HR)return{settled:[],again:t};const n=Mt.m7+t.map(Et).join(":");const r=s.command.with(s.command.indexOf(Mt.m7+Et(i.job)),n);const o=await is(i.job,{...s,command:r},
e,l=>Vi(t,l,e));const a=o?.end;if(!a)return{settled:[],again:[]};if(!a.hasEndedWell){return zt(e)?{settled:[],again:Ji(t,a)}:{settled:Yi(t,a),again:[]}}const c=[...a.runs.values()].reduce((l,{began:h,
ended:T=K()})=>l+T-h,0);const u=t.map(l=>[l,Xi(l,a.runs.get(Et(l)),a,a.seconds-c,e)]);return{settled:u.flatMap(([l,h])=>h?[[l,h]]:[]),again:u.flatMap(([l,h])=>h?[]:l)}};class Qi{context;isHeldUp=false;locked=new Map;constructor(t){
this.context=t}refresh(){const{turns:t,health:e,capacity:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(rt.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){
const{turns:e,capacity:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Nt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);
if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.
keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var qi=f(3117);
;const tr={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function er(i,t){const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ts(s,n.
patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await us(i,t,{wantsStacks:true,onOutput(W,nt){c=nt;const it=a.write(W);if(it)Ee(t,it);u.write(W)}});if(!l)return void 0;
c=void 0;u.end();const{ending:h,seconds:T,stacks:g,findings:S}=l;const P=Buffer.from(g+(S?.hasError?`
${S.text}`:""));if(P.length>0){a.write(P);o({kind:"output",test:e,chunk:P})}const k=S?.hasError?tr:de(e.properties,h,u);const Q={...k,seconds:T,output:r.finish(a,(0,ct.iI)(k)),hasRun:h.startError===void 0,
hasTimedOut:h.timeout!==void 0};return{...l,execution:Q}}var sr=f(8390);var Ct=f(8376);;const nr=4;const ir=20;const rr=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function ls(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Ct.ZL)(i);const[n,r]=e;return i.split(r).map(o=>ls(o,s)).join(`"$${n}"`)}function or({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(Pt.n0)].filter(S=>r[S]&&Pt.nN.test(S)).map(S=>[S,r[S]??""]);function c(S,P){if(S in s)return(0,Ct.ZL)(`${S}=${P}`);const k=(0,sr.Mc)(n[S],R().delimiter).join(R().delimiter);const Q=[
...a.filter(([W,nt])=>W===S||nt.length>=nr),...k.length>=ir&&Pt.nN.test(S)?[[S,k]]:[]];return`${(0,Ct.ZL)(S)}=${ls(P,Q)}`}const u=S=>!o.includes(S)&&!rr.test(S);const l=Object.keys({...n,...r}).filter(
S=>u(S)&&r[S]!==n[S]).map(S=>[S,r[S]]);const h=Object.entries({...Object.fromEntries(l),...e,...s});const T=[...h.flatMap(([S,P])=>P===void 0&&S in n?`-u ${(0,Ct.ZL)(S)}`:[]),...h.flatMap(([S,P])=>P===
void 0?[]:c(S,P))];const g=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Ct.ZL)(i)} && ${[...T.length>0?["env",...T]:[],...g.map(Ct.ZL)].join(" ")})`};const fs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function ar(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,qi.r)(t.test,s,n),command:or({...t,command:r},e.repeatSettings)}}async function cr(i,t){if(i.job.test.properties.DISABLED){return{...fs,outcome:"\
skipped",reason:ct.eI.disabled}}const e=await ns(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...fs,outcome:"failed",reason:e.reason,cause:(0,se.o)(e.reason,12)}}const s=wi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await is(i.job,{...e,internal:n},t,c=>er(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:Mi(
o,s);return a.outcome==="failed"?ar(a,r.prepared,t):a}function ur({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function lr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await cr(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&ur(e,n)&&zt(t);t.emit({kind:"end",test:i.job.test,held:Nt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const fr=1e3;class ds{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new oi(t,e.capacity.resources);this.access=new Qi(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.
size===0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,ae.setTimeout)(fr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{
scheduler:t,access:e,context:s}=this;const{args:n,suite:r}=s;if(!zt(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(Wt().loadavg()[0]??
0):Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=K();
const{job:r}=t;const o=Nt(t,e);if(r.cases){const{settled:a,again:c}=await Zi(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await lr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,K()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(Gt,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ne(r))}takeSpec(t,e){const{cancellation:s,
capacity:n}=this.context;if(e instanceof d.HR){s.cancel((0,O.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;Be(n.resources,e)}}};function dr(i,t,{
args:e,suite:s,capacity:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(Mt.m7));if(t.size===1||r)return i;return Us(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(
o,a)})}function hr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function pr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new ds(dr(i,s,r),r).run();for(let a=1;a<=e&&zt(r);a++){const c=({test:g})=>a<e||!o.retriedAtOnce.has(g);const u=i.filter(g=>n.hasFailed(g.test)&&c(g)).map(({planned:g})=>g);if(u.
length===0)return;if(u.length>re){const g=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${re}.`;r.emit({kind:"message",text:g});return}const l=t.withOneUser(u,i.map(({planned:g})=>g));
const h=t.withFixturesAround(l);const T=i.filter(({planned:g})=>h.has(g)).map(g=>o.retryOf(g));r.emit({kind:"round",tests:T.length,retry:a});await new ds(hr(T),r).run()}}var mr=f(2127);;const hs="CMAK\
E_RIG_LOCKS";const Se=process.platform==="win32";const gr=1023;const Er=300;const Sr=6e4;const Or=256;const Rr=250;function ps(){const i=process.env[hs];if(i)return R().resolve(i);return R().join(Se?process.
env.ProgramData??Wt().tmpdir():"/tmp","cmake-rig-locks")}function Tr(){return(0,se.o)(m.aq.read("/proc/sys/kernel/random/boot_id")??Wt().hostname(),8)}class Vt{folder;run;descriptor;host=Tr();own=new Set;others=new Map;server=Je().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=ps();const s=(0,m.z3)(()=>{if(st().mkdirSync(e,{recursive:true}))
st().chmodSync(e,gr);if(!m.aq.isFolder("/proc/self/fd"))return new Vt(e,t,void 0);const n=st().openSync(e,"r");return new Vt(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return m.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=R().join(this.folder,t);if(n===void 0&&Date.now()-((0,m.L4)(r)??
Infinity)<Sr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,E.nM)(r);return[]})}add(t){return(0,m.z3)(()=>{const e=this.fileFor(t);
if(!st().lstatSync(e,{throwIfNoEntry:false}))st().closeSync(st().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,E.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Rr);const s=(0,m.CD)(()=>st().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)st().closeSync(this.descriptor)}fileFor(t){return R().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return R().join(Se?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=Or;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!Se&&
!(0,m.CD)(()=>st().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=Je().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?Er:0).unref()})}};const kt=i=>`holds_${i}`;const wr=/^waits_(\d+)_(.+)/;const Mr=8;const ms={least:1e3,
most:3e5};class yr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(kt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=wr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(kt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(kt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(kt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(kt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Mr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(ms.most,Math.max(ms.least,r))}};function gs(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${ps()}, cannot be used`);return(0,O.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${hs}.`})}async function Ar({
devices:i},{mark:t},e){const s=await Vt.open(t);if(s instanceof d.HR)return new d.g7([gs(s)]);const n=new yr(s,i.map(N),(0,mr.c)(),r=>{e(gs(r))});return{turns:n,close:()=>{s.close()}}};const Ir=1e4;class _r{mark;owners=new Map(
(0,ht.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;pendingScan;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.
count);const s={isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(
([e,s])=>s.length===1&&s[0]===t?e:[])}async end(t,e){await this.nextScan();this.running.delete(t);const s=Date.now()+Ir;while(this.killThoseOf(t)&&Date.now()<s){await(0,ae.setTimeout)(5);this.scan()}this.
bySession.delete(e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(
t)||!r.every(e)||!(0,ht.Wv)(n)?.isAlive)continue;if((0,m.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}nextScan(){return this.pendingScan??=(0,ae.setImmediate)().then(()=>{this.pendingScan=void 0;
this.scan()})}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,ht.Uj)()){this.owners.set(e,t.get(e)??this.ownersOf(e,t))}}ownersOf(t,e){const s=(0,ht.Wv)(t);const n=s&&this.bySession.get(
s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];if(r.length>0)return r;const o=(0,ht.aj)(t);if(o!==(0,ht.aj)(process.pid))return[];
const a=this.byNumber.get((0,ht.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,ht.Wv)(s.session)?.parent===process.pid;return o===this.mark&&!c?[...this.running]:[]}};const vr=2e4;const $r=65535;
const Pr=1e4;class Cr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))
return this.own;for(let t=0;t<Pr;t++){this.last=this.last<$r?this.last+1:vr;if(this.last>=this.pool.first&&this.last<=this.pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.
last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(t))return false;this.inUse.add(t);return true}};function br(i,t){const[
e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome===
"skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Lr{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.
get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,ct.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;
const{failedAttempts:u}=e;return{name:(0,A.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??
[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?br(r,o):o)}}var Dr=f(
2375);;class Ur{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=K();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.
seconds=K()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,A.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??K())-(this.began??0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}}
;function Nr(i,t){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||
!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0};const kr=(0,O.$e)("tests-lost","The run has reached its time limit.");function Fr(i,t){const e=(0,St.K7)(t,"taskset");return{masks:v(i),cores:Wt().
availableParallelism(),processors:e?(0,ht.CN)():[],taskset:e}}function xr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:h,cancellation:T,
scratch:g}=l;const S=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const P=u.exports.filter(({shown:W})=>W===void 0).map(({name:W})=>W);const{turns:k}=s;const Q=Nr(c.jobs,c.capacity);return{
...s,isSpared:Q,scratch:g,suite:o,hardware:a,supervisor:h,cancellation:T,inherited:o.variables,leftovers:c.jobs.every(Q)?void 0:new _r(h.mark),args:r.args,capacity:c.capacity,pipes:new ri(g,h),ports:k&&
S>0?new Cr(k,S,i.config.ports,c.capacity.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:P},emit(W){for(const nt of e)nt.on(W)},backlog(){const W=n.backlog();return W&&
T.cutShort(W)}}}async function Br(i,{plan:t,request:e},s,n){const r=(0,X.RZ)(async()=>new(await f.e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:c})=>c));
const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=g=>u.outcome!=="passed"||!n.isExcused(c,g);const h={...u,failedAttempts:u.failedAttempts.filter(l)};const T=h.
outcome==="failed"?h:(0,ct.s8)(h)&&h.failedAttempts[0];a.push(T?{...h,place:(await r()).placeOf(c,T.output)}:h)}return a}async function Es(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:a,
machine:c}=t;const u=n.sanitizer&&pe.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const l=ei.Xp.create(o.ownFolder);if(l instanceof d.HR)return l;(0,Xn.p)();const{health:h,warnings:T}=Qn(
n,r,t.hardware.masks,s);const g=new Lr;const S=new Ur(r.capacity.gpuLabels);const P=[g,S,e];const k=xr(i,t,{logs:l,turns:s,health:h,sanitizer:u,listeners:P},e);await pr({...r,retries:n.retries,batch:{
size:n.batch,hasTimings:n.timings.length>0}},g,k);const{reason:Q}=o.cancellation;const W=Q?"":await o.lister.readCustomFiles("POST_TEST");if(typeof W==="string")e.on({kind:"message",text:W});const nt=await Br(
i,t,g,h);const it=r.completed?.errors.length===0;return{results:nt,timeline:S,diagnostics:[...Q?[Q]:[...await ti(a.target,r,nt,c),...u?.findings(it)??[]],...W instanceof d.HR?[(0,O.z3)("bad-build",W.about(
"After the tests"))]:[],...oe(k)>0?[]:[kr],...T,...h.findings()],logFolder:l.keepAs((0,Dr.Az)(n.shard))}}async function Gr(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.
ids.length===0&&!i.settings.rendezvous){return Es(i,t,e,void 0)}const o=await Ar(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return Es(i,t,e,o.turns).finally(()=>{o.close()})}var Xt=f(9628);var Ss=f(
866);;class Hr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===void 0?"":R().
resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.HR(`its program ${s?`${(0,
p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(Oe(t)&&!this.relisted.has(t))return true;const{command:e,
missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>m.aq.isFile(R().resolve(this.folderOf(t),r));return s.places.some(n)||(0,St.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(c=>!c.command||Oe(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(Oe).map(c=>(0,Ss.sE)(c.name,"WORKING_DIRECTORY",(0,m.sq)(this.folderOf(
c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,X.$z)(c,({name:u})=>u));for(const c of s){const u=a?.get(c.name)?.[o?.
get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function Oe({properties:i}){return!R().isAbsolute(i.WORKING_DIRECTORY??"/")};const Kr={
TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const Os="cmake-rig-cleanup";function Re({filesRead:i},t){return i.some(e=>{const s=R().isAbsolute(e)?
m.aq.read(e):void 0;return s===void 0||t.test(s)})}async function jr(i,t,e,s){if(e.includes("--interactive-debug-mode")||Re(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,
CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function Wr(i,t,e){const s=Object.entries(Kr).filter(([,o])=>(0,Xt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===
0||!Re(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.length;c+=2){const[
u="",l=""]=o.slice(c,c+2);if(!s.includes(u))continue;const h=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const T of o.slice(0,a)){n.set(T,{...n.get(T),[u]:h})}}}return n}async function zr(i,t,e,s){
if(!Re(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configurat\
ion";return new d.HR(`${(0,p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Vr(i,t,e){const s=t.filter(({properties:a})=>a.
FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,Ss.sE)(a,"LABELS",Os));const r=await i.list([...e,"-L",Os,"-FA",".*"],n.join(""));if(r instanceof d.HR)return r;
const o=(0,X.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Rs=f(977);;const Xr=2e3;class Jr{count=0;known=new Map;goal=this.step(void 0,
[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Te([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=
Xr)this.forgetAll();this.known.set(s,n=new Ft(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,
next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"\
choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.
part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function Te(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(
o)}return[...e]}class Ft{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Te(e,s).includes(t.goal)}static of(t){const e=new Jr(
t);return new Ft(e,Te([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const Yr={CTestDetails:"3.21",CTestLabel:"3.22"};class Zr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,Xt.Zy)(t,o)>=0;this.searchOf=(0,X.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,Rs.E)(a,s("3.27")?Rs.x:9);return c instanceof d.HR?c:Ft.of(c)});const n=Object.
entries(Yr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof Ft?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const we=i=>(t,e)=>t?
t+i+e:e;const Me=i=>(t,e)=>t?e+i+t:e;const Qr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",we("")],["string_prepend",Me("")],["path_list_append",we(R().delimiter)],["path_list_prepe\
nd",Me(R().delimiter)],["cmake_list_append",we(";")],["cmake_list_prepend",Me(";")]]);function qr({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,Pt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,Xt.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[h,T]=[(0,Pt.Ew)(process,c),Qr.get(u)];if(u==="reset")r.delete(h);else if(T){r.set(h,T(o(h)??"",l))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function to({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ts=({filters:i})=>i.flatMap(({words:t})=>t);async function eo(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const l=await i.list([...Ts(e),"-C",u]);r.set(u,l instanceof d.HR?Infinity:l.tests.filter(({command:h})=>!h).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function so({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,Xt.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function no(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function io(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
R().resolve(t,i.specFile));const n=sn(i.tests,Boolean(s))??(s?Ne(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(ee))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function ws({start:i,args:t},e){const s=o=>m.aq.read(R().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function ro(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,x.x)(e);const a=n.configuration??await eo(
i,o,n);if(a instanceof d.HR)return a;const c=to(n,a);const u=[...c,...Ts(n)];const l=await i.listWithNotes(u);if(l instanceof d.HR)return l;const{tests:h}=l;const T=await jr(i,l,c,a);if(T instanceof d.
HR)return T;const g=await Wr(i,l,c);if(g instanceof d.HR)return g;for(const{name:Q,properties:W}of h)Object.assign(W,g.get(Q));const S=await Vr(i,r?h:[],c);if(S instanceof d.HR)return S;const P=new Zr(
l.version,t.withOldPaths);const k=await zr(i,l,u,a)??so(l,n)??no(h,P)??io(l,t);if(k instanceof d.HR)return k;return{tests:h,commands:new Hr(i,u,l,{...(0,St.g8)(s),variables:T}),patterns:P,cleanupDepends:S,
variables:T,ownVariablesOf:Q=>qr(Q,T,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:k,timeout:n.timeout>0?n.timeout:ws(t,"TimeOut"),testLoad:n.testLoad??ws(t,"TestLoad")}}var oo=f(5012);
var Ms=f(4518);;function ye(i,t){const e=i instanceof d.g7?i.findings:[(0,O.z3)("bad-build",i.about(t))];return(0,b.EI)({diagnostics:e})}async function ao({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,ze.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return ro(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function co(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,ze.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:ye(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=(0,te.b$)(s,o.ownFiles);const h=r.archive?await(await Promise.all([f.e(6),f.e(382),f.e(697),f.e(427)]).then(
f.bind(f,1427))).unpack(i,r.archive,o,await l):void 0;if(h instanceof d.HR)return{report:ye(h,a.label)};e(()=>h?.close());const[T,g]=await Promise.all([(0,Ms.prepareEnvironment)(i,{buildCache:(0,x.x)(
a.folder),variables:o.variables}),l]);if(!T.ready)return T;const S=[...g.diagnostics,...h?.warnings??[],...T.report.diagnostics];const P=(...mt)=>{const Zt=t.listsEnvironment?T.report.listings:[];return{
...T,report:(0,b.kg)([...mt,(0,b.EI)({diagnostics:S,listings:Zt})])}};const k=mt=>P(ye(mt,a.label));const{environment:Q}=T.ready;const W={...(0,St.g8)(n),variables:(0,Ms.j)(Q,o.variables)};const nt={...W.
variables,...w(Q.target)};const it={...W,variables:h?.moved.adjust(nt)??nt};const q=await(0,oo.O)(a.folder,it);if(q instanceof d.HR)return k(q);e(()=>q.close());const Ot=new J(c.verbosity==="quiet"?void 0:
t.log,c.logFile);const bt=Pn(n,r.timings,r.shard.count>1?u:void 0);if(q.lister.hasCustomFiles())await bt;const[Rt,{timings:Lt,diagnostics:Dt}]=await Promise.all([Ot.failure??ao(i,o,q,Ot,h?.moved),bt]);
S.push(...Dt);if(Rt instanceof d.HR)return k(Rt);const ut=(0,te.Jj)(g,a.folder,Rt,c,r.sanitizer);const pt={request:o,suite:Rt,timings:Lt,provenance:ut,hardware:Fr(Q.target,it)};const lt=Wn(i,pt);if(lt instanceof
d.HR)return k(lt);if(r["dry-run"])return{...P(H(lt,Rt)),needs:_(lt)};const xt={...pt,plan:lt,environment:Q,workspace:q,machine:W};const Bt=new ft(Ot,c.verbosity,lt.capacity.gpuLabels);const yt=await Gr(
i,xt,Bt).finally(()=>{Bt.close()});if(yt instanceof d.HR)return k(yt);S.push(...Ot.failure?.findings??[],...h?.moved.noticesFor(yt.results)??[]);const{report:Jt,junit:Ae}=Vs(i,xt,yt,S);const Yt=(0,zn.
U)(u,Ae);if(Yt)return P(Jt,(0,b.EI)({diagnostics:[Yt]}));return{...P(Jt,(0,b.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function uo(i,t){const e=[];try{return await co(i,t,s=>e.unshift(s))}finally{
for(const s of e)await s()}}}),5828:(function(ot,z,f){f.d(z,{L:function(){return U},s:function(){return R}});var x=f(968);var O=f(8406);var d=f(2869);var M=f(5324);var F=f(8850);const C=10;const N=3;const v=500;
const D=1e4;const w=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;function p(m){return(0,O.pJ)(m.slice(
-D).replace(w,""))}function A(m,E){return m.filter(I=>I.outcome===E)}function b({name:m,reason:E,output:I,place:B,command:L,failedAttempts:G}){const J=G.length>0?` ${G.length+1} times`:"";const K=`${(0,
M.ml)(m,v)} failed${J}: ${E.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",K,{...B,test:m,output:p(I),command:L})}function Y(m){return[...(0,x.$z)(m,E=>E.cause??E).values()].flatMap(E=>{const[I,...B]=E;
if(!I||E.length<N)return E.map(b);const L=(0,M.KE)(B.map(({name:G})=>(0,M.ml)(G,v)),5);return{...b(I),hint:`${B.length} more tests failed in the same way: ${L}.`}})}function _({name:m,place:E,failedAttempts:I}){
const{reason:B="",output:L=""}=I[0]??{};const G=`${m} passed only at attempt ${I.length+1}. At first it failed: ${B}.`;return(0,d.$e)("test-flaky",G,{...E,test:m,output:p(L)})}function H(m){if(m.length===
0)return[];const E=m.toSorted((B,L)=>L.seconds-B.seconds);const I=(0,M.KE)(E.map(({name:B,reason:L})=>`${B} (${L})`));return[(0,d.z3)("tests-lost",`There is no result for ${(0,M.hS)(m.length,"test")}:\
 ${I}.`)]}function j(m){const E=(L,G)=>({title:L,columns:["Test","Why"],rows:A(m,G).map(({name:J,reason:K})=>[J,K])});const I=m.filter(O.s8).map(({name:L,failedAttempts:G})=>[L,String(G.length+1)]);const B=m.
filter(({outcome:L,seconds:G})=>L!=="skipped"&&G>0).sort((L,G)=>G.seconds-L.seconds).slice(0,C).map(({name:L,seconds:G})=>[L,G.toFixed(2)]);return[E("Failed tests","failed"),{title:"Flaky tests",columns:[
"Test","Attempts"],rows:I},{title:"Slowest tests",columns:["Test","Seconds"],rows:B},E("Skipped tests","skipped")].filter(({rows:L})=>L.length>0)}function R(m){const E=B=>A(m,B).length;const I=m.filter(
O.s8).length;return[`${E("passed")} passed${I>0?` (${I} of them flaky)`:""}`,`${E("failed")} failed`,`${E("skipped")} skipped`,...E("lost")>0?[`${E("lost")} without a result`]:[]].join(", ")}function U(m,E){
return(0,F.EI)({diagnostics:[...H(A(E,"lost")),...Y(A(E,"failed")),...E.filter(O.s8).map(_)],notes:[`${m}: ${R(E)}.`],listings:j(E)})}}),9318:(function(ot,z,f){f.d(z,{Xp:function(){return j},by:function(){
return _},w5:function(){return A},xc:function(){return Y}});var x=f(3024);var O=f.n(x);var d=f(6760);var M=f.n(d);var F=f(7975);var C=f.n(F);var N=f(3342);var v=f(1650);var D=f(8655);const w={ofFailure:1e5,
ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const p=100;const A="Testing/cmake-rig";function b(R,U){const m=M().join(R,U);if(O().mkdirSync(m,{recursive:true})){(0,v.CD)(()=>{O().chmodSync(m,O().
statSync(R).mode)})}return m}function Y(R){return(0,v.z3)(()=>{b(R,"Testing");b(R,"Testing/Temporary");return b(R,A)})}function _(R){const U=M().join(R,"lock");(0,v.CD)(()=>{O().writeFileSync(U,"",{flag:"\
wx"});O().chmodSync(U,438)});return v.aq.canOpen(U)?U:void 0}class H{file;descriptor;chunks=[];bytes=0;constructor(U){this.file=U}write(U){this.chunks.push(U);this.bytes+=U.length;while(this.bytes-(this.
chunks[0]?.length??0)>=w.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,v.z3)(()=>{O().writeFileSync(this.descriptor??=O().openSync(this.file,"a"),U);return void 0})}close(U){const{descriptor:m}=this;
if(m===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(m!==void 0){(0,v.CD)(()=>{O().closeSync(m)})}const E=Buffer.concat(this.chunks).subarray(-U).toString();return(0,F.stripVTControlCharacters)(
E).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class j{folder;attempts=new Map;room=w.ofAllFailures;constructor(U){this.folder=U}static create(U){return(0,v.z3)(()=>{const m=(0,D.QD)(U,"run-");O().chmodSync(
m,O().statSync(U).mode);return new j(m)})}open(U){const m=U.part?`-part-${U.part.index+1}`:"";const E=`${U.number}-${U.name.slice(0,p).replace(/[^\w.-]+/g,"_")}${m}`;const I=(this.attempts.get(E)??0)+
1;this.attempts.set(E,I);return new H(M().join(this.folder,`${E}.${I}.log`))}finish(U,m){if(!m)return U.close(w.ofOthers);const E=U.close(this.room>0?w.ofFailure:w.ofLaterFailure);this.room-=E.length;
return E}keepAs(U){const m=M().join(M().dirname(this.folder),U);const E=(0,v.CD)(()=>{(0,D.v$)(m);O().renameSync(this.folder,m);return m});return E??this.folder}}}),3117:(function(ot,z,f){f.d(z,{U:function(){
return N},r:function(){return v}});var x=f(3589);var O=f(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;const M=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;
const F=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const C=10;function N(D){return Array.from(D.matchAll(d),([,w="",p,A])=>({file:w,line:Number(p??A)}))}function v(D,w,p){const A=M.exec(p)?.[0]??p.trim().split(
"\n").slice(-C).join("\n");if(A==="")return void 0;const b=[D.name,(0,O.ZP)(D.command)??""].filter(({length:_})=>_>3);const Y=b.reduce((_,H)=>_.replaceAll(H,""),A);return(0,x.o)(`${w}
${Y.replace(F,"")}`,12)}}),4173:(function(ot,z,f){f.d(z,{Jj:function(){return R},QN:function(){return _},b$:function(){return H},q0:function(){return m},wm:function(){return U}});var x=f(3024);var O=f.
n(x);var d=f(6760);var M=f.n(d);var F=f(968);var C=f(7862);var N=f(2869);var v=f(3342);var D=f(4857);var w=f(3589);var p=f(1650);const A={bytes:1024*1024,files:2e3};const b={commit:"",changes:"",files:"",
diagnostics:[]};function Y(E,I){const B=I.map(L=>{const G=M().resolve(E,L);const J=p.aq.isFile(G)?(0,p.CD)(()=>O().statSync(G)):void 0;if(!J)return"";const K=J.size<=A.bytes&&I.length<=A.files;const tt=K?
(0,p.CD)(()=>O().readFileSync(G)):void 0;return`${L} ${tt?(0,w.o)(tt,16):`${J.size} ${J.mtimeMs}`}
`});return(0,w.o)(B.join(""),16)}function _(E){return(0,N.$e)("bad-report",E.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function H(E,I){
const B=K=>({...b,diagnostics:[_(K)]});const L=await(0,D.D3)(E);if(L instanceof v.HR)return B(L);if(L==="")return b;const G=I.map(K=>M().relative(E,K)).filter(K=>K&&!(0,p.dr)(K));const J=await(0,D.fS)(
E,G);if(J instanceof v.HR)return B(J);return{commit:L,changes:J.diff.length>0?(0,w.o)(J.diff,16):"",files:Y(E,J.untracked),diagnostics:[]}}function j({tests:E},I){const B=E.flatMap(({command:L=[],properties:{
WORKING_DIRECTORY:G=""}})=>L.filter(J=>!J.startsWith("-")).map(J=>M().resolve(I,G,J)));return Y(I,(0,F.Am)(B).sort())}function R({commit:E,changes:I,files:B},L,G,{forTests:J,filterText:K},tt){const $=[
...(0,C.x)(L,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([y])=>y!=="SITE");return{commit:E,changes:I,files:E?B:j(G,L),configuration:G.configuration,options:(0,w.o)(JSON.stringify([$,J,tt]),16),filters:K}}
function U(E,I){const B=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",I.commit?"was made with other untracked files":"was made with other test programs"]];return B.find(([L])=>E[L]!==I[L])?.[1]}function m({commit:E,
changes:I,configuration:B,options:L,filters:G}){const J=L?"no filter":"filters that were not recorded";return[(E?`commit ${E.slice(0,12)}`:"an unknown commit")+(I&&" with uncommitted changes"),...B?[`\
configuration ${B}`]:[],G?`the tests that ${G} selects`:J].join(", ")}}),4884:(function(ot,z,f){f.d(z,{KY:function(){return N},bk:function(){return D},us:function(){return C}});var x=f(8522);var O=f.n(
x);var d=f(5324);var M=f(3589);const F=256*1024*1024;function C(w){return(0,M.o)(JSON.stringify(w),16)}function N(w){return(0,x.deflateRawSync)(JSON.stringify(w)).toString("base64")}function v(w){try{
const p=(0,x.inflateRawSync)(Buffer.from(w,"base64"),{maxOutputLength:F});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function D(w,p){const[A,b]=[v(w.packedSplit),v(p.packedSplit)];if(!A||
!b)return"";const Y=[...A.keys(),...b.keys()].find(j=>A.has(j)!==b.has(j));if(Y!==void 0){const[j,R]=A.has(Y)?[w,p]:[p,w];return`${j.file} knows the test ${(0,d.TL)(Y)}, and ${R.file} does not.`}const[
_,H]=[...A].find(([j,R])=>b.get(j)!==R)??[];return _===void 0?"":`${w.file} has the test ${(0,d.TL)(_)} in shard ${String(H)}, and ${p.file} has it in shard ${String(b.get(_))}.`}}),2395:(function(ot,z,f){
f.d(z,{E:function(){return d},N:function(){return M}});var x=f(3342);var O=f(5324);const d=new x.HR("ctest is not on PATH. Install CMake 3.20 or later");function M({status:F,stderr:C}){const N=C.replace(
/^Errors while running CTest[^]*/m,"");const v=N.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,O.ml)(v,2e3)||`it exited with status ${String(F)}`}}),866:(function(ot,z,f){f.d(z,{I3:function(){
return F},Kr:function(){return Y},L3:function(){return p},Ow:function(){return D},c0:function(){return A},sE:function(){return b},zq:function(){return w}});var x=f(6760);var O=f.n(x);var d=f(4923);var M=f(
1650);const F={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const C=_=>(0,d.ce)(_).replaceAll("@","\\@");const N=(..._)=>C((0,M.sq)(O().join(
..._)));function v({lockFile:_},H){if(!_)return H;const j=R=>`file(LOCK ${N(_)} ${R} RESULT_VARIABLE rig_ignored)
`;return j("GUARD PROCESS")+H+j("RELEASE")}function D({folder:_}){const H="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const j=[N(process.execPath),"-e",C(H),N(_,F.variables)];
return`execute_process(COMMAND ${j.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function w(_,H=""){const j=_.testFolders.map(U=>`subdirs(${N(U)})
`);const R='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return v(_,j.join(""))+R+H}function p(_){const{folder:H}=_;return`function(rig_note_file)
  file(APPEND ${N(H,F.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${w(_)}file(WRITE ${N(H,F.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function A(_,H){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${C(H)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${N(_.folder,F.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${w(_)}`}function b(_,H,j){return`set_tests_properties(${C(_)} PROPERTIES ${H} ${C(j)})
`}function Y(_,H){const j=N(_.folder,"CTestCustom.cmake");const R=`foreach(command \${CTEST_CUSTOM_${H??""}})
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
file(WRITE ${j} "")
foreach(name \${names})
  file(APPEND ${j} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${D(_)}${H?v(_,R):""}`}}),5012:(function(ot,z,f){f.d(z,{F:function(){return J},O:function(){return K}});var x=f(6760);var O=f.n(x);var d=f(3342);var M=f(1650);var F=f(6906);var C=f(8655);var N=f(2127);
var v=f(2905);var D=f(2869);var w=f(3059);;class p{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel($){this.reason??=$;this.controller.abort("t\
he run was cancelled");for(const y of this.listeners)y()}catchSignals(){return(0,w.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,D.z3)("tests-lost","The run was cancelled."))})}cutShort($){return new Promise(
y=>{void this.during($,y).then(y)})}async during($,y){if(this.reason)y();this.listeners.add(y);const V=await $;this.listeners.delete(y);return V}}var A=f(9318);var b=f(3866);var Y=f(2395);var _=f(968);
var H=f(6092);var j=f(2566);var R=f(866);;const U=["CTestCustom.cmake","CTestCustom.ctest"];const m="listing.log";const E="hooks.cmake";const I=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function B(tt,$){const y=Array.from($.matchAll(I),([,Z="",et=""])=>({name:Z,places:(0,_.Am)(et.trim().split(/\r?\n/))}));const V=tt.filter(({command:Z})=>!Z);if(y.length!==V.length)return new Map;return new Map(
V.map((Z,et)=>[Z,y[et]]))}class L{setup;variables;latest=Promise.resolve();constructor($){this.setup=$;this.variables=$.variables}hasCustomFiles(){return U.some($=>M.aq.isFile(O().join(this.setup.start,
$)))}async readCustomFiles($){const{ctest:y,start:V,folder:Z,supervisor:et,variables:at,stopSignal:gt}=this.setup;if(!this.hasCustomFiles())return"";const ft=this.write(E,(0,R.Kr)(this.setup,$));if(ft)
return ft;const X=O().join(O().dirname(M.aq.realPath(y)),"cmake");const At=["-P",O().join(Z,E)];const dt=await et.capture(X,At,{cwd:V,variables:at,stopSignal:gt});if(dt.status!==0){const Tt=$?`, or a \
command of CTEST_CUSTOM_${$},`:"";return new d.HR(`its CTestCustom file${Tt} failed: ${(0,Y.N)({...dt,stderr:dt.stdout.slice(-1e3)+dt.stderr})}`)}this.variables=this.takeVariables()??at;return dt.stdout+
dt.stderr}list($,y=""){const V=this.latest.then(()=>this.listWith((0,R.zq)(this.setup,y),$));this.latest=V;return V}async listWithNotes($){const y=await this.listWith((0,R.L3)(this.setup),$);if(y instanceof
d.HR)return y;const[V="",Z]=this.take(R.I3.facts).split(/\r?\n/);const et=(0,_.Am)(this.take(R.I3.filesRead).split(/\r?\n/)).filter(at=>at!==""&&O().resolve(this.setup.folder,at)!==O().join(this.setup.
folder,b.sX));return{...y,version:V,specFile:Z||void 0,filesRead:et}}async variablesAfterReading($){const y=await this.ask((0,R.zq)(this.setup,(0,R.Ow)(this.setup)),["-N",...$]);if(y instanceof d.HR)return y;
return this.takeVariables()??new d.HR("its test files set variables with which Node cannot start")}async count($){const y=await this.ask((0,R.zq)(this.setup),["-N",...$]);return y instanceof d.HR?y:Number(
/^Total Tests: (\d+)/m.exec(y.stdout)?.[1])}async propertyCalls($,y){const V=await this.ask((0,R.c0)(this.setup,y),["-N",...$]);if(V instanceof d.HR)return V;const Z=this.take(R.I3.propertyCalls).match(
/.+(?= \r?$)/gm)??[];return Z.map(et=>et.split(" ").map(at=>Buffer.from(at,"hex").toString()))}async listWith($,y){const V=await this.ask($,["--show-only=json-v1","--output-log",m,...y]);const Z=V instanceof
d.HR?V:(0,j._S)(V.stdout);return Z instanceof d.HR?Z:{tests:Z,missing:B(Z,this.take(m))}}async ask($,y){const{ctest:V,folder:Z,supervisor:et,stopSignal:at}=this.setup;const gt={cwd:Z,variables:this.variables,
stopSignal:at};const ft=this.write(b.sX,$)??await et.capture(V,y,gt);return ft instanceof d.HR||ft.status===0?ft:new d.HR(`ctest cannot list the tests: ${(0,Y.N)(ft)}`)}write($,y){return(0,M.z3)(()=>{
(0,C.hV)(this.setup.folder,{[$]:y});return void 0})}take($){const y=O().join(this.setup.folder,$);const V=M.aq.read(y)??"";(0,C.nM)(y);return V}takeVariables(){const $=this.take(R.I3.variables);return $.
endsWith("}")?(0,H.VZ)(JSON.parse($)):void 0}};const G=tt=>O().join(tt,A.w5,"in-use");function J(tt){return(0,v.tm)(G(tt)).length>0}async function K(tt,$){const y=(0,b.NF)(tt);if(y instanceof d.HR)return y;
const V=(0,F.K7)($,"ctest");if(!V)return Y.E;const Z=(0,A.xc)(tt);if(Z instanceof d.HR)return Z;const et=(0,M.z3)(C.DW);if(et instanceof d.HR)return et;const at=v.y2.open(G(tt));const gt=new p;const ft=gt.
catchSignals();const X=await N.D.ofDaemons();const At=(y.length===1?y[0]:void 0)??tt;const dt=new L({ctest:V,start:At,testFolders:y,supervisor:X,folder:et,lockFile:(0,A.by)(Z),variables:$.variables,stopSignal:gt.
signal});const Tt=async()=>{await X.close();(0,M.CD)(()=>{(0,C.v$)(et)});if(at instanceof v.y2)at.close();ft()};return{testFolders:y,start:At,ownFolder:Z,scratch:et,supervisor:X,cancellation:gt,lister:dt,
close:Tt}}}),4857:(function(ot,z,f){f.d(z,{D3:function(){return C},fS:function(){return N}});var x=f(3342);var O=f(1650);var d=f(9784);var M=f(8902);async function F(D,w){const p=await(0,d.e)("git",[...(0,
M.Bt)(D),...w],{cwd:D});const A=p.status===1&&p.stderr==="";return p.status===0||A?p.stdout:(0,d.g)("git",p)}async function C(D){if(!(0,M.VI)(D))return"";const w=await F(D,["rev-parse","--verify","--q\
uiet","HEAD"]);return w instanceof x.HR?w:w.toString().trim()}async function N(D,w){const p=["--",".",...w.map(Y=>`:(exclude,literal)${(0,O.sq)(Y)}`)];const[A,b]=await Promise.all([F(D,["diff-index","\
--patch","--full-index","--submodule=diff","HEAD",...p]),F(D,["ls-files","--others","--exclude-standard","-z",...p])]);if(A instanceof x.HR)return A;if(b instanceof x.HR)return b;return{diff:A,untracked:b.
toString().split("\0").filter(Boolean)}}async function v(D){const w=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",w,{cwd:D,variables:process.env})).status===1}}),1095:(function(ot,z,f){
f.d(z,{K:function(){return M}});var x=f(6760);var O=f.n(x);var d=f(1650);function M(F){const C=d.aq.read("/proc/self/mountinfo")?.split("\n")??[];const N=v=>v.replace(/\\([0-7]{3})/g,(D,w)=>String.fromCharCode(
parseInt(w,8)));return C.map(v=>N(v.split(" ")[4]??"")).filter(v=>v===F||v.startsWith(F+O().sep))}}),9784:(function(ot,z,f){f.d(z,{e:function(){return M},g:function(){return d}});var x=f(2697);var O=f(
3342);function d(F,{stderr:C}){return new O.HR(C.trim().split("\n",1).join("").replace(/\.$/,"")||`${F} failed`)}async function M(F,C,{cwd:N,variables:v=process.env,input:D}={}){const w=[];const p=[];
try{const A=await(0,x.m)(`"${F}"`,[...C],{cwd:N,env:v,input:D===void 0?void 0:Buffer.from(D),silent:true,ignoreReturnCode:true,listeners:{stdout:b=>w.push(b),stderr:b=>p.push(b)}});return{status:A,stdout:Buffer.
concat(w),stderr:Buffer.concat(p).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${F} cannot be started`}}}}),7345:(function(ot,z,f){f.d(z,{p:function(){return M},tuneForManyFiles:function(){
return d}});var x=f(8877);var O=f.n(x);function d(){O().setFlagsFromString("--semi-space-growth-factor=16 --no-incremental-marking");O().setFlagsFromString("--max-inlined-bytecode-size-cumulative=200 \
--no-turbo-loop-peeling")}function M(){O().setFlagsFromString("--heap-growing-percent=30")}}),2905:(function(ot,z,f){f.d(z,{T0:function(){return U},tm:function(){return j},y2:function(){return R}});var x=f(
3024);var O=f.n(x);var d=f(8161);var M=f.n(d);var F=f(6760);var C=f.n(F);var N=f(1650);var v=f(1095);var D=f(7321);var w=f(8655);const p=5e3;const A=12e4;const b=encodeURIComponent(M().hostname());function Y(m){
const[E,I]=C().basename(m).split("@").slice(-3);if(E===b&&(0,D.hY)(Number(I)))return false;return Date.now()-((0,N.L4)(m)??0)<A}function _(m){const E=N.aq.realPath(C().dirname(m));return N.aq.list(E).
filter(I=>I.startsWith(`${C().basename(m)}@`)).map(I=>C().join(E,I))}function H(m){if((0,v.K)(m).length>0)return;(0,N.CD)(()=>{(0,w.v$)(m)})}function j(m){return _(m).filter(Y)}class R{path;timer;constructor(E){
this.path=E;const I=()=>{O().utimesSync(E,new Date,new Date)};this.timer=setInterval(N.CD,p,I).unref()}static open(E){for(const B of _(E))if(!Y(B))H(B);const I=`${C().basename(E)}@${b}@${process.pid}@`;
return(0,N.z3)(()=>new R(N.aq.realPath((0,w.QD)(C().dirname(E),I))))}close(){clearInterval(this.timer);H(this.path)}}function U(m){return C().join(C().dirname(m),`.${C().basename(m)}.cmake-rig`)}})};;
