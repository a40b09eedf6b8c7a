"use strict";exports.id=134;exports.ids=[134,211];exports.modules={7862:(function(ot,K,f){f.d(K,{x:function(){return v}});var G=f(6760);var g=f.n(G);var d=f(1650);function v(F,P=/./){const U=d.aq.read(g().join(F,"\
CMakeCache.txt"))??"";const y=[...U.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(y.flatMap(([,k="",M="",p=""])=>P.test(M)?[[k,p]]:[]))}}),2134:(function(ot,K,f){f.d(K,{runTests:function(){
return no}});var G=f(7862);var g=f(2869);var d=f(3342);var v=f(5512);var F=f(7268);;const P=({mask:i,innerMasks:t})=>[i,...t];function U({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"\
-")}function y({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:F.c).flatMap(({masks:n})=>P(
n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function k({ids:i,
mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||v.Ho]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||v.Ho],...n])}function M(i){const t=y(i);const{ids:e,together:s}=t;if(e.length===
0||i.leftOut.length===0&&s===e.length)return{};return k(t,[...Array(s).keys()])}var p=f(5324);var C=f(2566);var b=f(8850);;const j={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own devic\
e mask","gpus-per-test":"gpus-per-test",default:"the default"};function I({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.
test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,C.Gg)(e),gpus:s,source:j[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function x(i,{spec:t}){
const e=I(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(r),o,String(a??"each that needs it")]);return(0,b.EI)({diagnostics:i.diagnostics,listings:[{title:"\
Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,
"test")} would run.`]})}var B=f(6760);var m=f.n(B);var w=f(7975);var E=f(1650);var T=f(8655);var A=f(5655);;const[D,V]=["\x1B[?7l","\x1B[?7h"];const Z=i=>i>0?`\x1B[${i}F\x1B[J`:"";class Q{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,A.C)(this.isTerminal&&
Boolean(s?.hasColors()));this.changeFile(n=>{(0,T.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,T.WZ)(s,(0,w.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?D+e.map(n=>`${this.paint("cyan",n)}
`).join("")+V:"";this.target.stream.write(Z(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,E.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,g.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const W=()=>performance.now()/1e3;;const tt=10;const L=16384;class ${pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(tt)+1;const n=e.length-s>L?e.length:s;this.pending=e.subarray(n);return n===0?[]:z(e.subarray(0,n))}end(){return this.pending.length===0?[]:z(this.pending)}}
function z(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function X({counts:i,gpus:t,began:e,running:s},n){const r=R=>(0,p.p0)(Math.floor(n-R));const o=R=>R.map(_=>`${(0,p.TN)(_.name)} (${r(
_.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:h}=i;const O=a-c-u-l-h-s.length;const S=s.filter(R=>R.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skipped, ${s.
length} running, ${O} waiting`,...t.map((R,_)=>`  ${R}: ${o(s.filter(N=>N.gpus.includes(_)))||"idle"}`),...S.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(S)}`]:[]]};const et=250;const at=60;const mt={
passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class lt{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},et).
unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=W();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};this.
output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,C.Gg)(t.
test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,C.Gg)(t.test),gpus:t.held.gpus,began:W(),lines:new $,nextNotice:at});if(this.verbosity==="verbose"){this.output.print(
[`Start ${t.test.number}: ${(0,p.TN)((0,C.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"end":this.
printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:h}=this.counts;const O=`${c+u+l+h+Number(s)}/${a}`.padStart(2*String(a).length+1);const[S,R]=mt[n];const _=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const N=`${O} ${this.output.paint(R,S)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,C.Gg)(t))}${_}`;this.output.print([N,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,C.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(W()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
X({counts:t,gpus:e,began:s,running:[...this.running.values()]},W()))}}}var J=f(968);var It=f(8137);;function ft({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".ty\
pe"].includes("gpu"))).filter(t=>t.length>0)}function gt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function Ms(i,{maskNames:t,ownVariablesOf:e}){
const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function ys(i,t){const{rules:e,usual:s}=t;const n=(0,C.Dn)(i);const r=n===
void 0?void 0:It.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=ft(i).length;if(o>0)return{need:o,source:"groups"};const a=Ms(i,t);if(a.some(v.BX))return{need:0,source:"\
own mask"};const c=e.findIndex(h=>gt(h,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(h=>h.split(",").length));return l>
Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function As(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Is(i,t){const e=Array.from((0,J.$z)(i,({id:s})=>s),
([s,n])=>{const{need:r,source:o}=n.map(a=>ys(a,t)).reduce(As);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,J.n6)(s.id,n.id))}function Me({tests:i}){return i.some(({properties:t})=>!t.
DISABLED)}function ye({need:i,source:t}){return i!==0&&t!=="default"}function Tt(i){if(!ye(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Ae=f(8532);;function vs({settings:i,config:t},e,s,n){
const r=F.c.some(({language:S})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${S}_COMPILER`)??""));const o=[...(0,Ae.tD)(e,t)];const a=s.get(Ae.Y6)?.split(";")??[];const c=o.filter(([S,R])=>!a.includes(S)&&s.get(
S)!==R);if(e.vendor&&s.size>0&&c.length>0){const S=`The build was configured without ${(0,p.KE)(c.map(R=>R.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,g.$e)("doubtful-env\
ironment",S,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(ye);if(i["min-gpus"]===0||r||u||l)return[];const h=`min-gpus is ${i["min\
-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const O="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests u\
se GPUs, set gpus-per-test.";return[(0,g.$e)("doubtful-environment",h,{hint:O})]}var ct=f(8406);var Ie=f(4884);;function $s(i){if(i.outcome!=="skipped"||i.reason===ct.eI.disabled)return i;return{...i,
outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function _s({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===ct.eI.itself);const n=new Set(i.filter(({source:a})=>a===
"gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`These tests sk\
ipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,g.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. \
A rule also ends this warning."})]}var Mt=f(8866);;const Ps=process.platform==="win32"?8e3:1e5;const ve=8;const Et=({test:i})=>(0,Mt.ZP)(i.command)??"";function Cs(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(Mt.m7));if(n||Et(i)===""||r.
length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function Zt(i){const t=(0,J.$z)(i,Cs);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,
J.$z)(s,Et).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function $e(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Qt(i,t){const e=s=>Math.floor(s/
t)%2===0?s%t:t-1-s%t;return[...(0,J.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function _e(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(Et(s))+1,0);return t<=Ps||i.length===1?[i]:
Qt(i,2).flatMap(_e)}function Ls(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*ve;const u=i.length-(c?Math.floor(r*i.length/a/ve):0);const l=[...Qt(i.slice(0,u),a),...Qt(i.slice(u),Math.floor(r/2))];return l.flatMap(_e).flatMap($e)}function bs(i,t){const e=Zt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Ls(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,J.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,J.Am)(c.after.map(h=>a.get(r.get(h)??h)))){if(l)u.push(l)}}return[...a.values()]};const Pe={part:.25,seconds:1};const Ce=100;const Ds=/^\[=+\] (\d+) tests? from .* ran\./m;
const Us=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Ns({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.
args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Le(i,{
timeline:t}){return i>=Math.max(Pe.seconds,Pe.part*t.seconds)}function ks({seconds:i,output:t}){const e=Us.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function Fs({plan:{jobs:i,demands:t}},e){
const s=new Map(e.results.map(o=>[o.id,ks(o)]));const n=Zt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((l,{test:h})=>l+(s.get(h.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Ce));r+=c*(1-u/o.length)/a}if(!Le(r,e))return[];return[`${(0,p.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Ce} would save about ${(0,
p.p0)(Math.round(r))}.`]}function xs({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((l,h)=>h.seconds>(l?.seconds??0)?h:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||
!r||r.test.part||Number(Ds.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:l})=>l!==n.name).reduce((l,h)=>l+h.seconds*h.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Le(u,e))return[];return[`${(0,p.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.round(u))}.`]}function Gs({batch:i},t,e){return[...Ns(t),...i>1?[]:Fs(t,e),...xs(t,e)]}var Bs=f(
5828);var Hs=f(1935);;function Ks(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,g.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function js({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,Hs.YR)(e.timeline),...Gs(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function Ws(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,ct.C2)((0,ct.C2)(n.skipped,n.completed?.results??[]),e.results);const h=i.settings["fail-on-skip"]?
l.map($s):l;const O=[...n.diagnostics,...vs(i,c.target,(0,G.x)(r.build.folder),n.all),...e.diagnostics,..._s(n,l),...Ks(h)];const S=_=>[...O,...s].filter(({severity:N})=>N===_);const R=e.timeline.uses.
length>0?[e.timeline]:[];return{report:(0,b.kg)([(0,Bs.Lc)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",h),(0,b.EI)({diagnostics:O,notes:js(i,t,e),timelines:R})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,Ie.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:S("error").map(({message:_})=>_),
warnings:S("warning"),results:h}}}var qt=f(4173);;function zs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,qt.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(ct.iI)?"has an error of the whole run":void 0}function Vs(i,t,e){const s=o=>[
(0,g.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=zs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Xs({results:i},t,e){const[s,n]=[(0,ct.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,ct.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Js=/^[a-z_][a-z\d_]*$/;const Ys=/^[a-z\d_]+$/;const Zs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function Qs(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&Ys.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,p.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function qs(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(Zs,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Js.test(s)||!Array.isArray(n))continue;const r=Qs(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function be(i){
const t=E.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):qs(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const te=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function tn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>te(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)};function en(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function De(i,t,e){if(!en(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,l)=>u>(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=De(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class sn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=O=>!c?.has(O)&&(r?.includes(O)??!u?.has(O));const h=a?.[e].
slice(0,n).map((O,S)=>l(S)?O:0);return h&&De(h,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const it={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const Ht="spec:";const Ue="lock:";const Ne=1e3;const Kt=2**30;const nn=8;const rn={
pool:it.machine,amounts:[Kt]};const on={pool:it.machine,amounts:[1]};function an({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,J.$z)(t,e=>e[".type"]),
([e,s])=>({pool:Ht+e,amounts:s.map(({slots:n})=>n)}))}function ke(i,t){for(const[e,s]of t){i.add(Ht+e,{slots:s.map(({slots:n})=>n)})}}class cn{settings;resources=new sn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=a??Math.max(s.cores,nn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,J.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:h})=>h.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,h])=>h>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(Ue+l,{slots:[1]});this.resources.add(it.machine,{slots:[Kt]});this.resources.add(it.jobs,{slots:[Math.min(this.jobs,Kt)]});this.resources.add(it.cores,{slots:[this.cores]});
this.resources.add(it.processors,{slots:s.processors.map(()=>1)});this.resources.add(it.gpus,{slots:Array(this.gpus).fill(Ne),isPacked:true});if(r)ke(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!te(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?rn:on];
if(this.jobs<Kt)u.push({pool:it.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...an(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:it.processors,amounts:Array(
l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:Ue+l,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:it.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Ne-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:it.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const jt=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Ut=i=>jt(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Fe=i=>jt(
i,({properties:t})=>t.FIXTURES_SETUP);const vt=i=>[...Fe(i),...jt(i,({properties:t})=>t.FIXTURES_CLEANUP)];function $t(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function Wt(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class un{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=Wt(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=Wt(t,vt);const s=t.filter(n=>Ut(n).length>0&&vt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>vt(n).length>0))}withFixtures(t){return $t(t,e=>Ut(e).flatMap(this.providersOf))}withFixturesAround(t){return $t(t,e=>[...this.fixtureTestsOf(e),...vt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return $t(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Wt(t.length>0?this.all:[],Ut);return $t(t,s=>Fe(s).flatMap(e))}withOneUser(t,e){const s=Wt([...t,...e],Ut);
return[...$t(t,n=>vt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,J.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...$t([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Ut(t),...vt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return jt(t,e).flatMap(this.named)}}var ee=f(3589);;function ln(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function fn(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,ee.o)(`${s} ${n.id}`,8),16)}return e.isParallel?ln(i,t):()=>0}function dn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,p.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function hn(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,J.$z)(
n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const l of new Set(c.properties.DEPENDS)){const h=r.get(l)??[];u.push(...h.filter(O=>O.test.number===h[0]?.test.number))}u.sort((l,h)=>l.test.number-
h.test.number)}const o=fn(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return dn(a.map(({job:c})=>c))};function pn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function mn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>gt(n,r)))?.split??1;return s>1?pn(e,s):e})};function xe({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function gn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>Me(c)&&Tt(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(Tt))].sort((u,l)=>u-l)){const u=n.filter(l=>Tt(l)===c);for(const l of t.withTheirUsers(u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=Tt(
c)>e?xe(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(l=>({...(0,ct.Mr)(l,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function En(i,t){const e=i.filter(s=>Me(s)&&(t>0?s.need!==0:Tt(s)>0));return e.some(s=>Tt(s)<=t)?[]:e.map(s=>`${s.id} (${xe(s)})`)}var Sn=f(5962);var On=f(7162);;function Rn({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,Mt.ZP)(e)??"")??i.get(`catch ${s??""}`)}function wn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,Mt.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function Tn(i){const t=[];const e=await(0,Sn.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):wn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function Ge(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function Mn(i,t,e,s){const n=await(0,On.I)(i,t);const r=n.filter(o=>e===void 0||Ge(o)!==Ge(e));if(n.length===0){s.push((0,g.lm)("bad-timings",`timings: ${(0,p.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,g.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function yn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await Mn(i,o,e,n));
for(const o of r){const a=await Tn(o);if(a instanceof d.HR){n.push((0,g.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}. Those times count as unknown.`;n.push((0,g.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const An=.01;const In=.1;function vn(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function Be(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function $n({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function _n(i,t){const e=Be(i,({tests:[r]})=>r&&Rn(t,r));const s=e.size>0?e:Be(i,$n);const n=vn(s.values());return r=>Math.max(An,s.get(r)??n)}function Pn(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||In)}function Cn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const Ln=/^(?:-G|--gpus|--gres=|--gres$)/;function bn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Ln.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,g.$e)("doubtful-environmen\
t",s,{hint:n})]};function Dn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>gt(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,g.$e)("unused-rule",a,{file:t})})}function Un({
settings:{batch:i}},t){if(i===1||Zt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,g.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function Nn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,g.z3)("too-few-gpus",s,{hint:n})])}function kn(i,t){
if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,g.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Fn(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function xn(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const h=Is(s.tests,{rules:l,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const O=mn(h,l);const S=s.spec?Infinity:n.masks.together;const R=En(O,S);if(R.length>0&&!u)return Nn(S,R);const _=new un(O,s.cleanupDepends);const N=_n(O,r);const Y=a.count===1?[_.unshared()]:Cn(_.sets(),
a.count,Pn(O,N,r.gpus));const H=Fn(O,Y);const st=(0,Ie.us)(H);const q=Vs(e.earlier,e.junitFile,{provenance:o,shard:a,split:st});const ut=Y[a.index-1]??[];const bt=q.completed?Xs(q.completed,ut,_):ut;const{
selected:Ot,skipped:Rt}=gn(bt,_,S);const{args:pt}=e;const yt=new cn(O,{hardware:n,args:pt,spec:s.spec,hasUsualNeed:c!=="all"});const rt=hn(O,{demands:yt,seconds:N,first:q.failed,randomSeed:pt.randomSeed});
if(rt instanceof d.HR)return rt;return{all:O,split:H,splitDigest:st,dependencies:_,demands:yt,jobs:rt.filter(({planned:ht})=>Ot.has(ht)),skipped:Rt,completed:q.completed,diagnostics:[...q.diagnostics,
...Dn(i,t),...kn(S,Rt),...Un(i,rt),...bn(rt,yt)]}}var He=f(5306);var Gn=f(4254);var Bn=f(8161);var zt=f.n(Bn);var Hn=f(6211);var St=f(6906);var dt=f(7321);;function se({args:i}){return(i.stopTime-Date.
now())/1e3}function Vt(i){return!i.cancellation.reason&&se(i)>0}var Kn=f(9318);var jn=f(3024);var nt=f.n(jn);var Ke=f(7030);var je=f.n(Ke);var Wn=f(3059);;const zn=16;class Vn{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!Wn.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,E.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=nt().openSync(t,nt().constants.O_RDONLY|nt().constants.O_NONBLOCK);const s=nt().openSync(t,nt().constants.O_WRONLY);const n=()=>{nt().closeSync(
s);const r=new Ke.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:zn},()=>m().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}};const ne=3;const ie=100;class Xn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({
gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.
state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;
const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)
this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!==
"in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=ne)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")
return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const a=[
o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return We(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state===
"faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:h})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(h.length,"test")} in a row (${(0,p.KE)(h.map(({test:O})=>O.
name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,g.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It was set aside.`));const a=this.cards.length-r.length;
if(r.length>0&&a<e){o.push((0,g.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,streak:h})=>l!=="faulty"&&h.length>=ne);if(c&&u.length===
0&&this.cards.some(l=>l!==c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,g.$e)("gpu-faulty",`${n(c)}\
, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=ie)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.
model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-ne)){if(!e(n,We(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.
add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(
t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function We(i,t){return{...i,requests:i.requests.map(e=>e.pool===it.gpus?{...e,only:t}:e)}}var ze=f(8500);
;const re=({waiting:i})=>i.at(-1)?.rank??Infinity;function Ve(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class Jn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)Ve(this.queues,e,re);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
Ve(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>re(n)-re(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const Yn=2;const Xe=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function Zn(i,t){
const e=String(Math.max(Yn,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!Xe.some(s)&&Object.fromEntries(Xe.map(n=>[n,"none"]))}};function oe({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Nt(i,{demands:t}){const e=oe(i,it.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function Qn(i,{
hardware:t}){return oe(i,it.processors).flatMap(e=>t.processors[e]??[])}function Je(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
J.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function qn(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,oe(i,Ht+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return Je(n.map(({requirements:r})=>r.map(s)))}function ti(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=Nt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const l=a.filter(h=>h<o.masks.together);return k(o.masks,l.length>0?l:a.slice(0,1))}const c=ft(s);if(c.length>1&&c.length===n.need){return Je(c.map((l,h)=>l.map(O=>({...O,id:String(
a[h])}))))}const u=Object.entries(k(t.hardware.masks,a));return Object.fromEntries(u.filter(([l,h])=>h!==v.Ho||!(0,v.BX)(e[l]??"0")))}function ei(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?qn(i,e):ti(i,t,s),...n!==void 0&&Zn(n,[t.inherited,s])}};const si=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const ni=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const ii=/^\[ {2}SKIPPED \] /;class ri{watcher;runs=new Map;isComplete=false;marks=0;lines=new $;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,w.stripVTControlCharacters)(t);const[,s,n=""]=si.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&ii.test(e)))o.onSharedLine(a);this.isComplete||=ni.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=W();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:W(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[oi,ae,Ye]=[0,10,13];const[ai,ci]=[Buffer.of(ae),Buffer.of(Ye)];const ui=64*1024;class Ze{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(ae)+1;const n=e.length-s>ui?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==ae&&t[s]!==oi)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Ye)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(ci,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(ai);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function li({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function fi({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function di(i,t){const e=E.aq.exists(t);(0,T.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const ce=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Qe=60;const qe={first:3221225472,last:3489660927};const _t=i=>({outcome:"failed",reason:i});function hi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!E.aq.isFolder(t)){return new d.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!ce.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(ce)}`)}if(s!==void 0&&!(s>0&&s<=Qe)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${Qe} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!E.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function pi(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function ue(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return _t(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return _t(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return _t(`it died of ${n??"a signal"}`);if(s>=qe.first&&s<=qe.last){return _t(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:ct.eI.itself}}const c=pi(i,s,e);if(!i.WILL_FAIL)return c?_t(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
_t(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function ts(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??hi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Nt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:Qn(i,t),assigned:{...ei(i,t,i.spec,o),...n.part&&li(n.part,
{...e.variables,...o})}}}async function es(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:h})=>h);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const l=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(l&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var mi=f(8474);;const ss=10;const ns=16;const gi=100;const is=200;const Ei=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Si=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const Oi=["-nx","-batch",...Si.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Ri({pid:i,name:t},e,s){
const n=(0,St.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,St.K7)(n,"py-spy"):void 0;const o=r??(0,St.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:Oi,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(h=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(h));if(l.length===0){const h=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${h}`]}return r?l.slice(0,is):l.slice(-is)}
async function wi(i,t,e){const s=i.flatMap(l=>(0,dt.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!Ei.test(l)).slice(0,ns));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${ss} seconds`)};const a=setTimeout(o,1e3*ss);const c=AbortSignal.any([r.signal,e]);(0,mi.setMaxListeners)(ns,c);const u=await Promise.all(s.slice(0,gi).map(async l=>{
const h=n.has(l)?await Ri(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,...h.map(O=>`  ${O}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Pt="compute-sanitizer";const rs=10;const le=2e4;const Ti=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Mi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const yi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function Ai(i){let[t,e]=["",""];for await(const s of E.aq.isFile(i)?(0,E.w7)(i):[]){const n=le-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-le)}return t+(e.length===le?"\n...\n":"")+e}function Ii(i){const t=[...i.matchAll(Ti)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!yi.test(i);return{
text:i,isChecked:e,hasError:Mi.test(i)||e&&t.some(s=>s>0)}}class fe{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Pt].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,St.K7)(o,Pt)??(0,St.K7)(s,Pt);if(a){return new fe(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Pt} is neither in the CUDA toolkit nor on PATH.`;return new d.g7([(0,g.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=Ii(await Ai(
s));(0,T.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(C.Gg);const s=`${Pt} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,g.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,g.z3)("not-sanitized",`${Pt} has checked no test.`,{hint:n})]]}};const vi=2**
31-1;const $i=1;const _i=1e4;const Pi=200;async function de(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Ci{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=vi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=ce.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await de(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??$i),e.exit)}e.kill();if(!t)await de(_i,e.exit);
await de(Pi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Li=f(4573);var Ct=f(6092);;function bi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Di=(0,J.RZ)(()=>{const i=(0,E.CD)(()=>nt().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+
1),"latin1")})).filter(({name:t,bytes:e})=>!(0,Li.isUtf8)(e)&&Ct.nN.test(t))});function Ui(i){const t=Di().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.
map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$\
0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function he({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function pe({cancellation:i},t){i.cancel((0,
g.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function os(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,
checking:h}=i;const{suite:O,supervisor:S,cancellation:R,pipes:_,leftovers:N,hardware:Y,emit:H,backlog:st}=t;const q=await _.open();if(q instanceof d.HR){pe(t,q);return void 0}const ut=N?.begin(i.isSpared);
const bt={command:h?.command??o,variables:{...O.variables,...a,...c,...u,...ut?.variables}};const{command:[Ot="",...Rt],variables:pt}=Ui(bi(l,Y.taskset,bt));const yt=W();const rt=S.start(Ot,Rt,{cwd:r,
variables:pt,stdio:["inherit",q.target,q.target]});if(ut&&rt.pid!==void 0)N?.started(ut,rt.pid);const ht=q.readersOf(rt);const Dt=new Ci(rt,ht,s.properties);const xt=wt=>{Dt.limitTo(Math.min(wt*(h?rs:
1),se(t)))};xt(he(s,O));H({kind:"start",test:s,held:n});for(const wt of ht){wt.on("data",ws=>{e.onOutput(ws,xt);H({kind:"output",test:s,chunk:ws});const Ts=t.args.verbosity==="verbose"?st():void 0;if(!Ts)
return;wt.pause();void Ts.then(()=>wt.resume())})}let At;let Gt="";const Te=async()=>{At=W();if(!e.wantsStacks)return;const wt=[...(0,dt.Ap)(rt.pid??-1),...(ut&&N?.processesOf(ut))??[]];Gt=await wi((0,
J.Am)(wt),S,R.signal)};const Yt=await R.during(Dt.ending(Te),()=>{Dt.cancel()});const Bt=(At??W())-yt;if(ut)await N?.end(ut,rt.pid);return{ending:Yt,seconds:Bt,stacks:Gt,findings:await h?.read()}};async function Ni(i,t,e){
const{logs:s,suite:n}=e;const r=new Map(i.map(S=>[Et(S),S.test]));const o=()=>new Ze(t.patterns,n.patterns,()=>void 0);const a=o();const c=new Map;const u=new ri({open(S){const R=r.get(S);return R&&{log:s.
open(R),search:o()}},onSharedLine:S=>{a.write(S)},onCaseLine({log:S,search:R},_){const N=S.write(_);if(N)pe(e,N);R.write(_)},onCaseEnd:S=>c.set(S,s.finish(S.log,false))});const l=await os(t,e,{wantsStacks:false,
onOutput(S,R){const{marks:_}=u;u.write(S);if(u.marks>_)R(he(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const S of u.runs.values())if(S.ended===void 0)s.finish(S.log,false);if(!l)
return void 0;const h=ue(t.test.properties,l.ending,a).outcome==="passed";const O=h&&u.isComplete&&!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:O,runs:u.runs}}function ki({test:i},t,e,s,{suite:n}){
if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=ue(i.properties,{status:0},t.search);const a=r+s>he(i,n)*(e.findings?rs:1);if(o.outcome==="failed"||a)return void 0;return{
...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function Fi(i,{runs:t}){const e=(0,J.$z)(i,o=>{const a=t.get(Et(o));if(!a)return"not begun";return a.hasFailed||
a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,n),i.slice(n)];return[...s,...r.
flatMap($e)]}function xi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(Et(e));if(!s)return[];const n=s.ended===void 0?"it was still running":"its batch did not end well";const r=(s.ended??W())-s.began;
return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}async function Gi(i,t,e){const s=await ts(i,e);if(s instanceof d.HR)return{settled:[],again:t};const n=Mt.m7+t.
map(Et).join(":");const r=s.command.with(s.command.indexOf(Mt.m7+Et(i.job)),n);const o=await es(i.job,{...s,command:r},e,l=>Ni(t,l,e));const a=o?.end;if(!a)return{settled:[],again:[]};if(!a.hasEndedWell){
return Vt(e)?{settled:[],again:Fi(t,a)}:{settled:xi(t,a),again:[]}}const c=[...a.runs.values()].reduce((l,{began:h,ended:O=W()})=>l+O-h,0);const u=t.map(l=>[l,ki(l,a.runs.get(Et(l)),a,a.seconds-c,e)]);
return{settled:u.flatMap(([l,h])=>h?[[l,h]]:[]),again:u.flatMap(([l,h])=>h?[]:l)}};class Bi{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.
context;const n=t?.unavailable()??new Set;s.resources.restrict(it.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===
0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Nt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){
if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.
startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var Hi=f(3117);;const Ki={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function ji(i,t){
const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new Ze(s,n.patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await os(i,t,{wantsStacks:true,
onOutput(H,st){c=st;const q=a.write(H);if(q)pe(t,q);u.write(H)}});if(!l)return void 0;c=void 0;u.end();const{ending:h,seconds:O,stacks:S,findings:R}=l;const _=Buffer.from(S+(R?.hasError?`
${R.text}`:""));if(_.length>0){a.write(_);o({kind:"output",test:e,chunk:_})}const N=R?.hasError?Ki:ue(e.properties,h,u);const Y={...N,seconds:O,output:r.finish(a,(0,ct.iI)(N)),hasRun:h.startError===void 0,
hasTimedOut:h.timeout!==void 0};return{...l,execution:Y}}var Wi=f(8390);var Lt=f(8376);;const zi=4;const Vi=20;const Xi=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function as(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Lt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>as(o,s)).join(`"$${n}"`)}function Ji({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(Ct.n0)].filter(R=>r[R]&&Ct.nN.test(R)).map(R=>[R,r[R]??""]);function c(R,_){if(R in s)return(0,Lt.ZL)(`${R}=${_}`);const N=(0,Wi.Mc)(n[R],m().delimiter).join(m().delimiter);const Y=[
...a.filter(([H,st])=>H===R||st.length>=zi),...N.length>=Vi&&Ct.nN.test(R)?[[R,N]]:[]];return`${(0,Lt.ZL)(R)}=${as(_,Y)}`}const u=R=>!o.includes(R)&&!Xi.test(R);const l=Object.keys({...n,...r}).filter(
R=>u(R)&&r[R]!==n[R]).map(R=>[R,r[R]]);const h=Object.entries({...Object.fromEntries(l),...e,...s});const O=[...h.flatMap(([R,_])=>_===void 0&&R in n?`-u ${(0,Lt.ZL)(R)}`:[]),...h.flatMap(([R,_])=>_===
void 0?[]:c(R,_))];const S=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Lt.ZL)(i)} && ${[...O.length>0?["env",...O]:[],...S.map(Lt.ZL)].join(" ")})`};const cs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function Yi(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,Hi.r)(t.test,s,n),command:Ji({...t,command:r},e.repeatSettings)}}async function Zi(i,t){if(i.job.test.properties.DISABLED){return{...cs,outcome:"\
skipped",reason:ct.eI.disabled}}const e=await ts(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...cs,outcome:"failed",reason:e.reason,cause:(0,ee.o)(e.reason,12)}}const s=fi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await es(i.job,{...e,internal:n},t,c=>ji(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:di(
o,s);return a.outcome==="failed"?Yi(a,r.prepared,t):a}function Qi({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function qi(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await Zi(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&Qi(e,n)&&Vt(t);t.emit({kind:"end",test:i.job.test,held:Nt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const tr=1e3;class us{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new Jn(t,e.demands.resources);this.access=new Bi(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,ze.setTimeout)(tr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!Vt(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(zt().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=W();
const{job:r}=t;const o=Nt(t,e);if(r.cases){const{settled:a,again:c}=await Gi(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await qi(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,W()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(Ht,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,be(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof d.HR){s.cancel((0,g.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;ke(n.resources,e)}}};function er(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(Mt.m7));if(t.size===1||r)return i;return bs(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(o,
a)})}function sr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function nr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new us(er(i,s,r),r).run();for(let a=1;a<=e&&Vt(r);a++){const c=({test:S})=>a<e||!o.retriedAtOnce.has(S);const u=i.filter(S=>n.hasFailed(S.test)&&c(S)).map(({planned:S})=>S);if(u.
length===0)return;if(u.length>ie){const S=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${ie}.`;r.emit({kind:"message",text:S});return}const l=t.withOneUser(u,i.map(({planned:S})=>S));
const h=t.withFixturesAround(l);const O=i.filter(({planned:S})=>h.has(S)).map(S=>o.retryOf(S));r.emit({kind:"round",tests:O.length,retry:a});await new us(sr(O),r).run()}}var ir=f(4395);;function rr({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,g.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function or(i,{devices:t,labels:e},s){const n=new ir.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[U(a),a]));return t.flatMap((a,c)=>{const u=o.get(U(a));if(u&&!u.obstacle)return[];const l=u?.obstacle??"the driver no longer lists it";const h=`GPU ${e[c]??
c} has gone during the run: ${l}.`;return(0,g.z3)("gpu-faulty",h,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ar=f(2127);;const ls="CMAKE_RI\
G_LOCKS";const me=process.platform==="win32";const cr=1023;const ur=300;const lr=6e4;const fr=256;const dr=250;function fs(){const i=process.env[ls];if(i)return m().resolve(i);return m().join(me?process.
env.ProgramData??zt().tmpdir():"/tmp","cmake-rig-locks")}function hr(){return(0,ee.o)(E.aq.read("/proc/sys/kernel/random/boot_id")??zt().hostname(),8)}class Xt{folder;run;descriptor;host=hr();own=new Set;others=new Map;server=je().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=fs();const s=(0,E.z3)(()=>{if(nt().mkdirSync(e,{recursive:true}))
nt().chmodSync(e,cr);if(!E.aq.isFolder("/proc/self/fd"))return new Xt(e,t,void 0);const n=nt().openSync(e,"r");return new Xt(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return E.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,E.L4)(r)??
Infinity)<lr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,T.nM)(r);return[]})}add(t){return(0,E.z3)(()=>{const e=this.fileFor(t);
if(!nt().lstatSync(e,{throwIfNoEntry:false}))nt().closeSync(nt().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,T.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,dr);const s=(0,E.CD)(()=>nt().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)nt().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(me?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=fr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!me&&
!(0,E.CD)(()=>nt().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=je().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?ur:0).unref()})}};const kt=i=>`holds_${i}`;const pr=/^waits_(\d+)_(.+)/;const mr=8;const ds={least:1e3,
most:3e5};class gr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(kt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=pr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(kt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(kt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(kt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(kt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=mr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(ds.most,Math.max(ds.least,r))}};function hs(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${fs()}, cannot be used`);return(0,g.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${ls}.`})}async function Er({
devices:i},{mark:t},e){const s=await Xt.open(t);if(s instanceof d.HR)return new d.g7([hs(s)]);const n=new gr(s,i.map(U),(0,ar.c)(),r=>{e(hs(r))});return{turns:n,close:()=>{s.close()}}};const Sr=1e4;class Or{mark;owners=new Map(
(0,dt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Sr;while(this.killThoseOf(t)&&Date.now()<s){await(0,ze.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,dt.Wv)(n)?.isAlive)continue;if((0,E.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,dt.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,dt.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,dt.aj)(t);if(o!==(0,dt.aj)(process.pid))return[];const a=this.byNumber.get((0,dt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,dt.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const Rr=2e4;const wr=65535;const Tr=1e4;class Mr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<Tr;t++){this.last=this.last<wr?this.last+1:Rr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function yr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Ar{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,ct.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,C.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?yr(r,o):o)}}var Ir=f(2375);;class vr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=W();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=W()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,C.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??W())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};const $r=(0,g.$e)("tests-lost","The run has reached its time limit.");function _r(i,t){const e=(0,St.K7)(t,"taskset");return{masks:y(
i),cores:zt().availableParallelism(),processors:e?(0,dt.CN)():[],taskset:e}}function Pr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(
({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Cr(i,t,{listeners:e,...s},n){const{request:r,
suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:h,cancellation:O,scratch:S}=l;const R=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const _=u.exports.filter(({shown:H})=>H===
void 0).map(({name:H})=>H);const{turns:N}=s;const Y=Pr(c);return{...s,isSpared:Y,scratch:S,suite:o,hardware:a,supervisor:h,cancellation:O,inherited:o.variables,leftovers:c.jobs.every(Y)?void 0:new Or(
h.mark),args:r.args,demands:c.demands,pipes:new Vn(S,h),ports:N&&R>0?new Mr(N,R,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:_},emit(H){for(const st of e)
st.on(H)},backlog(){const H=n.backlog();return H&&O.cutShort(H)}}}async function Lr(i,{plan:t,request:e},s,n){const r=(0,J.RZ)(async()=>new(await f.e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.
folder));const o=new Set(t.jobs.map(({planned:c})=>c));const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=S=>u.outcome!=="passed"||!n.isExcused(c,S);const h={
...u,failedAttempts:u.failedAttempts.filter(l)};const O=h.outcome==="failed"?h:(0,ct.s8)(h)&&h.failedAttempts[0];a.push(O?{...h,place:(await r()).placeOf(c,O.output)}:h)}return a}async function br({plan:i,
hardware:t,environment:e,machine:s},n){const{vendor:r}=e.target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:l})=>o.has(c)&&(u==="failed"||l===
ct.eI.itself);return r&&n.some(a)?or(r,t.masks,s):[]}function Dr({settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:h})=>Math.max(l,Tt(h)),1);
const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=rr(e,s?.heldByOthers()??new Set,a);return[new Xn({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function ps(i,t,e,s){
const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;const u=n.sanitizer&&fe.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const l=Kn.Xp.create(o.ownFolder);if(l instanceof
d.HR)return l;(0,Hn.keepHeapSmall)();const[h,O]=Dr(i,t,s);const S=new Ar;const R=new vr(r.demands.gpuLabels);const _=[S,R,e];const N=Cr(i,t,{logs:l,turns:s,health:h,sanitizer:u,listeners:_},e);await nr(
{...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>0}},S,N);const{reason:Y}=o.cancellation;const H=Y?"":await o.lister.readCustomFiles("POST_TEST");if(typeof H==="string")e.on({kind:"\
message",text:H});const st=await Lr(i,t,S,h);const q=r.completed?.errors.length===0;return{results:st,timeline:R,diagnostics:[...Y?[Y]:[...await br(t,st),...u?.findings(q)??[]],...H instanceof d.HR?[(0,
g.z3)("bad-build",H.about("After the tests"))]:[],...se(N)>0?[]:[$r],...O,...h.findings()],logFolder:l.keepAs((0,Ir.Az)(n.shard))}}async function Ur(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,
cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return ps(i,t,e,void 0)}const o=await Er(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return ps(i,t,e,o.turns).finally(()=>{o.close()})}
var Jt=f(9628);var ms=f(866);;class Nr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){
return t===void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.
HR(`its program ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(ge(t)&&!this.relisted.has(t))
return true;const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>E.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,St.K7)(this.machine,s.name)!==
void 0}async listAgain(t){const e=this.first.tests.filter(c=>!c.command||ge(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(ge).map(c=>(0,ms.sE)(c.name,"WORKING_DIRECTO\
RY",(0,E.sq)(this.folderOf(c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,J.$z)(c,({name:u})=>u));for(const c of s){
const u=a?.get(c.name)?.[o?.get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function ge({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??
"/")};const kr={TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const gs="cmake-rig-cleanup";function Ee({filesRead:i},t){return i.some(e=>{const s=m().
isAbsolute(e)?E.aq.read(e):void 0;return s===void 0||t.test(s)})}async function Fr(i,t,e,s){if(e.includes("--interactive-debug-mode")||Ee(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{
...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function xr(i,t,e){const s=Object.entries(kr).filter(([,o])=>(0,Jt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;
if(s.length===0||!Ee(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.
length;c+=2){const[u="",l=""]=o.slice(c,c+2);if(!s.includes(u))continue;const h=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const O of o.slice(0,a)){n.set(O,{...n.get(O),[u]:h})}}}return n}
async function Gr(i,t,e,s){if(!Ee(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(
s)}`:"without a configuration";return new d.HR(`${(0,p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Br(i,t,e){const s=t.
filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,ms.sE)(a,"LABELS",gs));const r=await i.list([...e,"-L",gs,"-FA",".*"],n.join(""));if(r instanceof
d.HR)return r;const o=(0,J.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Es=f(977);;const Hr=2e3;class Kr{count=0;known=new Map;goal=this.
step(void 0,[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Se([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.
known.size>=Hr)this.forgetAll();this.known.set(s,n=new Ft(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,
needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(
n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.
stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function Se(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)
e.add(o)}return[...e]}class Ft{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Se(e,s).includes(t.goal)}static of(t){
const e=new Kr(t);return new Ft(e,Se([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const jr={CTestDetails:"3.21",CTestLabel:"3.22"};class Wr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,Jt.Zy)(t,o)>=0;this.searchOf=(0,J.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,Es.E)(a,s("3.27")?Es.x:9);return c instanceof d.HR?c:Ft.of(c)});const n=Object.
entries(jr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof Ft?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const Oe=i=>(t,e)=>t?
t+i+e:e;const Re=i=>(t,e)=>t?e+i+t:e;const zr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",Oe("")],["string_prepend",Re("")],["path_list_append",Oe(m().delimiter)],["path_list_prepe\
nd",Re(m().delimiter)],["cmake_list_append",Oe(";")],["cmake_list_prepend",Re(";")]]);function Vr({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,Ct.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,Jt.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[h,O]=[(0,Ct.Ew)(process,c),zr.get(u)];if(u==="reset")r.delete(h);else if(O){r.set(h,O(o(h)??"",l))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function Xr({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ss=({filters:i})=>i.flatMap(({words:t})=>t);async function Jr(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const l=await i.list([...Ss(e),"-C",u]);r.set(u,l instanceof d.HR?Infinity:l.tests.filter(({command:h})=>!h).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function Yr({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,Jt.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function Zr(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function Qr(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
m().resolve(t,i.specFile));const n=tn(i.tests,Boolean(s))??(s?be(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(te))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function Os({start:i,args:t},e){const s=o=>E.aq.read(m().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function qr(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,G.x)(e);const a=n.configuration??await Jr(
i,o,n);if(a instanceof d.HR)return a;const c=Xr(n,a);const u=[...c,...Ss(n)];const l=await i.listWithNotes(u);if(l instanceof d.HR)return l;const{tests:h}=l;const O=await Fr(i,l,c,a);if(O instanceof d.
HR)return O;const S=await xr(i,l,c);if(S instanceof d.HR)return S;for(const{name:Y,properties:H}of h)Object.assign(H,S.get(Y));const R=await Br(i,r?h:[],c);if(R instanceof d.HR)return R;const _=new Wr(
l.version,t.withOldPaths);const N=await Gr(i,l,u,a)??Yr(l,n)??Zr(h,_)??Qr(l,t);if(N instanceof d.HR)return N;return{tests:h,commands:new Nr(i,u,l,{...(0,St.g8)(s),variables:O}),patterns:_,cleanupDepends:R,
variables:O,ownVariablesOf:Y=>Vr(Y,O,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:N,timeout:n.timeout>0?n.timeout:Os(t,"TimeOut"),testLoad:n.testLoad??Os(t,"TestLoad")}}var to=f(5012);
var Rs=f(4728);;function we(i,t){const e=i instanceof d.g7?i.findings:[(0,g.z3)("bad-build",i.about(t))];return(0,b.EI)({diagnostics:e})}async function eo({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,He.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return qr(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function so(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,He.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:we(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=(0,qt.b$)(s,o.ownFiles);const h=r.archive?await(await Promise.all([f.e(6),f.e(382),f.e(697),f.e(427)]).then(
f.bind(f,1427))).unpack(i,r.archive,o,await l):void 0;if(h instanceof d.HR)return{report:we(h,a.label)};e(()=>h?.close());const[O,S,{timings:R,diagnostics:_}]=await Promise.all([(0,Rs.prepareEnvironment)(
i,{buildCache:(0,G.x)(a.folder),variables:o.variables}),l,yn(n,r.timings,r.shard.count>1?u:void 0)]);if(!O.ready)return O;const N=[...S.diagnostics,...h?.warnings??[],..._,...O.report.diagnostics];const Y=(...Bt)=>{
const wt=t.listsEnvironment?O.report.listings:[];return{...O,report:(0,b.kg)([...Bt,(0,b.EI)({diagnostics:N,listings:wt})])}};const H=Bt=>Y(we(Bt,a.label));const{environment:st}=O.ready;const q={...(0,
St.g8)(n),variables:(0,Rs.j)(st,o.variables)};const ut={...q.variables,...M(st.target)};const bt={...q,variables:h?.moved.adjust(ut)??ut};const Ot=await(0,to.O)(a.folder,bt);if(Ot instanceof d.HR)return H(
Ot);e(()=>Ot.close());const Rt=new Q(c.verbosity==="quiet"?void 0:t.log,c.logFile);const pt=Rt.failure??await eo(i,o,Ot,Rt,h?.moved);if(pt instanceof d.HR)return H(pt);const yt=(0,qt.Jj)(S,a.folder,pt,
c,r.sanitizer);const rt={request:o,suite:pt,timings:R,provenance:yt,hardware:_r(st.target,bt)};const ht=xn(i,rt);if(ht instanceof d.HR)return H(ht);if(r["dry-run"])return{...Y(x(ht,pt)),needs:I(ht)};const Dt={
...rt,plan:ht,environment:st,workspace:Ot,machine:q};const xt=new lt(Rt,c.verbosity,ht.demands.gpuLabels);const At=await Ur(i,Dt,xt).finally(()=>{xt.close()});if(At instanceof d.HR)return H(At);N.push(
...Rt.failure?.findings??[],...h?.moved.noticesFor(At.results)??[]);const{report:Gt,junit:Te}=Ws(i,Dt,At,N);const Yt=(0,Gn.U)(u,Te);if(Yt)return Y(Gt,(0,b.EI)({diagnostics:[Yt]}));return{...Y(Gt,(0,b.
EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function no(i,t){const e=[];try{return await so(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}}),5828:(function(ot,K,f){f.d(K,{Lc:function(){
return B},VC:function(){return j},sv:function(){return x}});var G=f(968);var g=f(8406);var d=f(2869);var v=f(5324);var F=f(8850);const P=10;const U=3;const y=500;function k(m,w){return m.filter(E=>E.outcome===
w)}function M({name:m,reason:w,output:E,place:T,command:A,failedAttempts:D}){const V=D.length>0?` ${D.length+1} times`:"";const Z=`${(0,v.ml)(m,y)} failed${V}: ${w.replace(/\.$/,"")}.`;return(0,d.z3)(
"test-failed",Z,{...T,test:m,output:(0,g.pJ)(E),command:A})}function p(m){return[...(0,G.$z)(m,w=>w.cause??w).values()].flatMap(w=>{const[E,...T]=w;if(!E||w.length<U)return w.map(M);const A=(0,v.KE)(T.
map(({name:D})=>(0,v.ml)(D,y)),5);return{...M(E),hint:`${T.length} more tests failed in the same way: ${A}.`}})}function C({name:m,place:w,failedAttempts:E}){const{reason:T="",output:A=""}=E[0]??{};const D=`${m}\
 passed only at attempt ${E.length+1}. At first it failed: ${T}.`;return(0,d.$e)("test-flaky",D,{...w,test:m,output:(0,g.pJ)(A)})}function b(m){if(m.length===0)return[];const w=m.toSorted((T,A)=>A.seconds-
T.seconds);const E=(0,v.KE)(w.map(({name:T,reason:A})=>`${T} (${A})`));return[(0,d.z3)("tests-lost",`There is no result for ${(0,v.hS)(m.length,"test")}: ${E}.`)]}const j="Skipped tests";function I(m){
const w=(A,D)=>({title:A,columns:["Test","Why"],rows:k(m,D).map(({name:V,reason:Z})=>[V,Z])});const E=m.filter(g.s8).map(({name:A,failedAttempts:D})=>[A,String(D.length+1)]);const T=m.filter(({outcome:A,
seconds:D})=>A!=="skipped"&&D>0).sort((A,D)=>D.seconds-A.seconds).slice(0,P).map(({name:A,seconds:D})=>[A,D.toFixed(2)]);return[w("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempt\
s"],rows:E},{title:"Slowest tests",columns:["Test","Seconds"],rows:T},w(j,"skipped")].filter(({rows:A})=>A.length>0)}function x(m){const w=T=>k(m,T).length;const E=m.filter(g.s8).length;return[`${w("p\
assed")} passed${E>0?` (${E} of them flaky)`:""}`,`${w("failed")} failed`,`${w("skipped")} skipped`,...w("lost")>0?[`${w("lost")} without a result`]:[]].join(", ")}function B(m,w){return(0,F.EI)({diagnostics:[
...b(k(w,"lost")),...p(k(w,"failed")),...w.filter(g.s8).map(C)],notes:[`${m}: ${x(w)}.`],listings:I(w)})}}),9318:(function(ot,K,f){f.d(K,{Xp:function(){return B},by:function(){return I},w5:function(){
return C},xc:function(){return j}});var G=f(3024);var g=f.n(G);var d=f(6760);var v=f.n(d);var F=f(7975);var P=f.n(F);var U=f(3342);var y=f(1650);var k=f(8655);const M={ofFailure:1e5,ofAllFailures:2e7,
ofLaterFailure:3e3,ofOthers:1e3};const p=100;const C="Testing/cmake-rig";function b(m,w){const E=v().join(m,w);if(g().mkdirSync(E,{recursive:true})){(0,y.CD)(()=>{g().chmodSync(E,g().statSync(m).mode)})}
return E}function j(m){return(0,y.z3)(()=>{b(m,"Testing");b(m,"Testing/Temporary");return b(m,C)})}function I(m){const w=v().join(m,"lock");(0,y.CD)(()=>{g().writeFileSync(w,"",{flag:"wx"});g().chmodSync(
w,438)});return y.aq.canOpen(w)?w:void 0}class x{file;descriptor;chunks=[];bytes=0;constructor(w){this.file=w}write(w){this.chunks.push(w);this.bytes+=w.length;while(this.bytes-(this.chunks[0]?.length??
0)>=M.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,y.z3)(()=>{g().writeFileSync(this.descriptor??=g().openSync(this.file,"a"),w);return void 0})}close(w){const{descriptor:E}=this;if(E===
void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(E!==void 0){(0,y.CD)(()=>{g().closeSync(E)})}const T=Buffer.concat(this.chunks).subarray(-w).toString();return(0,F.stripVTControlCharacters)(
T).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class B{folder;attempts=new Map;room=M.ofAllFailures;constructor(w){this.folder=w}static create(w){return(0,y.z3)(()=>{const E=(0,k.QD)(w,"run-");g().chmodSync(
E,g().statSync(w).mode);return new B(E)})}open(w){const E=w.part?`-part-${w.part.index+1}`:"";const T=`${w.number}-${w.name.slice(0,p).replace(/[^\w.-]+/g,"_")}${E}`;const A=(this.attempts.get(T)??0)+
1;this.attempts.set(T,A);return new x(v().join(this.folder,`${T}.${A}.log`))}finish(w,E){if(!E)return w.close(M.ofOthers);const T=w.close(this.room>0?M.ofFailure:M.ofLaterFailure);this.room-=T.length;
return T}keepAs(w){const E=v().join(v().dirname(this.folder),w);const T=(0,y.CD)(()=>{(0,k.v$)(E);g().renameSync(this.folder,E);return E});return T??this.folder}}}),3117:(function(ot,K,f){f.d(K,{U:function(){
return U},r:function(){return y}});var G=f(3589);var g=f(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;const v=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;
const F=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const P=10;function U(k){return Array.from(k.matchAll(d),([,M="",p,C])=>({file:M,line:Number(p??C)}))}function y(k,M,p){const C=v.exec(p)?.[0]??p.trim().split(
"\n").slice(-P).join("\n");if(C==="")return void 0;const b=[k.name,(0,g.ZP)(k.command)??""].filter(({length:I})=>I>3);const j=b.reduce((I,x)=>I.replaceAll(x,""),C);return(0,G.o)(`${M}
${j.replace(F,"")}`,12)}}),4173:(function(ot,K,f){f.d(K,{Jj:function(){return m},QN:function(){return I},b$:function(){return x},q0:function(){return E},wm:function(){return w}});var G=f(3024);var g=f.
n(G);var d=f(6760);var v=f.n(d);var F=f(968);var P=f(7862);var U=f(2869);var y=f(3342);var k=f(4857);var M=f(3589);var p=f(1650);const C={bytes:1024*1024,files:2e3};const b={commit:"",changes:"",files:"",
diagnostics:[]};function j(T,A){const D=A.map(V=>{const Z=v().resolve(T,V);const Q=p.aq.isFile(Z)?(0,p.CD)(()=>g().statSync(Z)):void 0;if(!Q)return"";const W=Q.size<=C.bytes&&A.length<=C.files;const tt=W?
(0,p.CD)(()=>g().readFileSync(Z)):void 0;return`${V} ${tt?(0,M.o)(tt,16):`${Q.size} ${Q.mtimeMs}`}
`});return(0,M.o)(D.join(""),16)}function I(T){return(0,U.$e)("bad-report",T.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function x(T,A){
const D=W=>({...b,diagnostics:[I(W)]});const V=await(0,k.D3)(T);if(V instanceof y.HR)return D(V);if(V==="")return b;const Z=A.map(W=>v().relative(T,W)).filter(W=>W&&!(0,p.dr)(W));const Q=await(0,k.fS)(
T,Z);if(Q instanceof y.HR)return D(Q);return{commit:V,changes:Q.diff.length>0?(0,M.o)(Q.diff,16):"",files:j(T,Q.untracked),diagnostics:[]}}function B({tests:T},A){const D=T.flatMap(({command:V=[],properties:{
WORKING_DIRECTORY:Z=""}})=>V.filter(Q=>!Q.startsWith("-")).map(Q=>v().resolve(A,Z,Q)));return j(A,(0,F.Am)(D).sort())}function m({commit:T,changes:A,files:D},V,Z,{forTests:Q,filterText:W},tt){const L=[
...(0,P.x)(V,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([$])=>$!=="SITE");return{commit:T,changes:A,files:T?D:B(Z,V),configuration:Z.configuration,options:(0,M.o)(JSON.stringify([L,Q,tt]),16),filters:W}}
function w(T,A){const D=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",A.commit?"was made with other untracked files":"was made with other test programs"]];return D.find(([V])=>T[V]!==A[V])?.[1]}function E({commit:T,
changes:A,configuration:D,options:V,filters:Z}){const Q=V?"no filter":"filters that were not recorded";return[(T?`commit ${T.slice(0,12)}`:"an unknown commit")+(A&&" with uncommitted changes"),...D?[`\
configuration ${D}`]:[],Z?`the tests that ${Z} selects`:Q].join(", ")}}),4884:(function(ot,K,f){f.d(K,{KY:function(){return U},bk:function(){return k},us:function(){return P}});var G=f(8522);var g=f.n(
G);var d=f(5324);var v=f(3589);const F=256*1024*1024;function P(M){return(0,v.o)(JSON.stringify(M),16)}function U(M){return(0,G.deflateRawSync)(JSON.stringify(M)).toString("base64")}function y(M){try{
const p=(0,G.inflateRawSync)(Buffer.from(M,"base64"),{maxOutputLength:F});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function k(M,p){const[C,b]=[y(M.packedSplit),y(p.packedSplit)];if(!C||
!b)return"";const j=[...C.keys(),...b.keys()].find(B=>C.has(B)!==b.has(B));if(j!==void 0){const[B,m]=C.has(j)?[M,p]:[p,M];return`${B.file} knows the test ${(0,d.TL)(j)}, and ${m.file} does not.`}const[
I,x]=[...C].find(([B,m])=>b.get(B)!==m)??[];return I===void 0?"":`${M.file} has the test ${(0,d.TL)(I)} in shard ${String(x)}, and ${p.file} has it in shard ${String(b.get(I))}.`}}),2395:(function(ot,K,f){
f.d(K,{E:function(){return d},N:function(){return v}});var G=f(3342);var g=f(5324);const d=new G.HR("ctest is not on PATH. Install CMake 3.20 or later");function v({status:F,stderr:P}){const U=P.replace(
/^Errors while running CTest[^]*/m,"");const y=U.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,g.ml)(y,2e3)||`it exited with status ${String(F)}`}}),866:(function(ot,K,f){f.d(K,{I3:function(){
return F},Kr:function(){return j},L3:function(){return p},Ow:function(){return k},c0:function(){return C},sE:function(){return b},zq:function(){return M}});var G=f(6760);var g=f.n(G);var d=f(4923);var v=f(
1650);const F={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const P=I=>(0,d.ce)(I).replaceAll("@","\\@");const U=(...I)=>P((0,v.sq)(g().join(
...I)));function y({lockFile:I},x){if(!I)return x;const B=m=>`file(LOCK ${U(I)} ${m} RESULT_VARIABLE rig_ignored)
`;return B("GUARD PROCESS")+x+B("RELEASE")}function k({folder:I}){const x="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const B=[U(process.execPath),"-e",P(x),U(I,F.variables)];
return`execute_process(COMMAND ${B.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function M(I,x=""){const B=I.testFolders.map(w=>`subdirs(${U(w)})
`);const m='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return y(I,B.join(""))+m+x}function p(I){const{folder:x}=I;return`function(rig_note_file)
  file(APPEND ${U(x,F.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${M(I)}file(WRITE ${U(x,F.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function C(I,x){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${P(x)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${U(I.folder,F.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${M(I)}`}function b(I,x,B){return`set_tests_properties(${P(I)} PROPERTIES ${x} ${P(B)})
`}function j(I,x){const B=U(I.folder,"CTestCustom.cmake");const m=`foreach(command \${CTEST_CUSTOM_${x??""}})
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
file(WRITE ${B} "")
foreach(name \${names})
  file(APPEND ${B} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${k(I)}${x?y(I,m):""}`}}),5012:(function(ot,K,f){f.d(K,{F:function(){return Q},O:function(){return W}});var G=f(6760);var g=f.n(G);var d=f(3342);var v=f(1650);var F=f(6906);var P=f(8655);var U=f(2127);
var y=f(2905);var k=f(2869);var M=f(3059);;class p{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(L){this.reason??=L;this.controller.abort("t\
he run was cancelled");for(const $ of this.listeners)$()}catchSignals(){return(0,M.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,k.z3)("tests-lost","The run was cancelled."))})}cutShort(L){return new Promise(
$=>{void this.during(L,$).then($)})}async during(L,$){if(this.reason)$();this.listeners.add($);const z=await L;this.listeners.delete($);return z}}var C=f(9318);var b=f(3866);var j=f(2395);var I=f(968);
var x=f(6092);var B=f(2566);var m=f(866);;const w=["CTestCustom.cmake","CTestCustom.ctest"];const E="listing.log";const T="hooks.cmake";const A=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function D(tt,L){const $=Array.from(L.matchAll(A),([,X="",et=""])=>({name:X,places:(0,I.Am)(et.trim().split(/\r?\n/))}));const z=tt.filter(({command:X})=>!X);if($.length!==z.length)return new Map;return new Map(
z.map((X,et)=>[X,$[et]]))}class V{setup;variables;latest=Promise.resolve();constructor(L){this.setup=L;this.variables=L.variables}async readCustomFiles(L){const{ctest:$,start:z,folder:X,supervisor:et,
variables:at,stopSignal:mt}=this.setup;if(!w.some(gt=>v.aq.isFile(g().join(z,gt))))return"";const lt=this.write(T,(0,m.Kr)(this.setup,L));if(lt)return lt;const J=g().join(g().dirname(v.aq.realPath($)),
"cmake");const It=["-P",g().join(X,T)];const ft=await et.capture(J,It,{cwd:z,variables:at,stopSignal:mt});if(ft.status!==0){const gt=L?`, or a command of CTEST_CUSTOM_${L},`:"";return new d.HR(`its CT\
estCustom file${gt} failed: ${(0,j.N)({...ft,stderr:ft.stdout.slice(-1e3)+ft.stderr})}`)}this.variables=this.takeVariables()??at;return ft.stdout+ft.stderr}list(L,$=""){const z=this.latest.then(()=>this.
listWith((0,m.zq)(this.setup,$),L));this.latest=z;return z}async listWithNotes(L){const $=await this.listWith((0,m.L3)(this.setup),L);if($ instanceof d.HR)return $;const[z="",X]=this.take(m.I3.facts).
split(/\r?\n/);const et=(0,I.Am)(this.take(m.I3.filesRead).split(/\r?\n/)).filter(at=>at!==""&&g().resolve(this.setup.folder,at)!==g().join(this.setup.folder,b.sX));return{...$,version:z,specFile:X||void 0,
filesRead:et}}async variablesAfterReading(L){const $=await this.ask((0,m.zq)(this.setup,(0,m.Ow)(this.setup)),["-N",...L]);if($ instanceof d.HR)return $;return this.takeVariables()??new d.HR("its test\
 files set variables with which Node cannot start")}async count(L){const $=await this.ask((0,m.zq)(this.setup),["-N",...L]);return $ instanceof d.HR?$:Number(/^Total Tests: (\d+)/m.exec($.stdout)?.[1])}async propertyCalls(L,$){
const z=await this.ask((0,m.c0)(this.setup,$),["-N",...L]);if(z instanceof d.HR)return z;const X=this.take(m.I3.propertyCalls).match(/.+(?= \r?$)/gm)??[];return X.map(et=>et.split(" ").map(at=>Buffer.
from(at,"hex").toString()))}async listWith(L,$){const z=await this.ask(L,["--show-only=json-v1","--output-log",E,...$]);const X=z instanceof d.HR?z:(0,B._S)(z.stdout);return X instanceof d.HR?X:{tests:X,
missing:D(X,this.take(E))}}async ask(L,$){const{ctest:z,folder:X,supervisor:et,stopSignal:at}=this.setup;const mt={cwd:X,variables:this.variables,stopSignal:at};const lt=this.write(b.sX,L)??await et.capture(
z,$,mt);return lt instanceof d.HR||lt.status===0?lt:new d.HR(`ctest cannot list the tests: ${(0,j.N)(lt)}`)}write(L,$){return(0,v.z3)(()=>{(0,P.hV)(this.setup.folder,{[L]:$});return void 0})}take(L){const $=g().
join(this.setup.folder,L);const z=v.aq.read($)??"";(0,P.nM)($);return z}takeVariables(){const L=this.take(m.I3.variables);return L.endsWith("}")?(0,x.VZ)(JSON.parse(L)):void 0}};const Z=tt=>g().join(tt,
C.w5,"in-use");function Q(tt){return(0,y.tm)(Z(tt)).length>0}async function W(tt,L){const $=(0,b.NF)(tt);if($ instanceof d.HR)return $;const z=(0,F.K7)(L,"ctest");if(!z)return j.E;const X=(0,C.xc)(tt);
if(X instanceof d.HR)return X;const et=(0,v.z3)(P.DW);if(et instanceof d.HR)return et;const at=y.y2.open(Z(tt));const mt=new p;const lt=mt.catchSignals();const J=await U.D.ofDaemons();const It=($.length===
1?$[0]:void 0)??tt;const ft=new V({ctest:z,start:It,testFolders:$,supervisor:J,folder:et,lockFile:(0,C.by)(X),variables:L.variables,stopSignal:mt.signal});const gt=async()=>{await J.close();(0,v.CD)(()=>{
(0,P.v$)(et)});if(at instanceof y.y2)at.close();lt()};return{testFolders:$,start:It,ownFolder:X,scratch:et,supervisor:J,cancellation:mt,lister:ft,close:gt}}}),4857:(function(ot,K,f){f.d(K,{D3:function(){
return U},fS:function(){return y}});var G=f(6760);var g=f.n(G);var d=f(3342);var v=f(1650);var F=f(9784);async function P(M,p){const C=[`--git-dir=${g().join(M,".git")}`,`--work-tree=${M}`];const{status:b,
stdout:j,stderr:I}=await(0,F.e)("git",[...C,...p],{cwd:M});if(b===0||b===1&&I==="")return j;return new d.HR(I.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function U(M){if(!v.aq.
exists(g().join(M,".git")))return"";const p=await P(M,["rev-parse","--verify","--quiet","HEAD"]);return p instanceof d.HR?p:p.toString().trim()}async function y(M,p){const C=["--",".",...p.map(I=>`:(e\
xclude,literal)${(0,v.sq)(I)}`)];const[b,j]=await Promise.all([P(M,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...C]),P(M,["ls-files","--others","--exclude-standard","-z",...C])]);
if(b instanceof d.HR)return b;if(j instanceof d.HR)return j;return{diff:b,untracked:j.toString().split("\0").filter(Boolean)}}async function k(M){const p=["diff-index","--cached","--quiet","HEAD","--"];
return(await run("git",p,{cwd:M,variables:process.env})).status===1}}),6211:(function(ot,K,f){f.r(K);f.d(K,{collectLessOften:function(){return d},keepHeapSmall:function(){return v}});var G=f(8877);var g=f.
n(G);function d(){g().setFlagsFromString("--semi-space-growth-factor=16")}function v(){g().setFlagsFromString("--heap-growing-percent=30")}}),1095:(function(ot,K,f){f.d(K,{K:function(){return v}});var G=f(
6760);var g=f.n(G);var d=f(1650);function v(F){const P=d.aq.read("/proc/self/mountinfo")?.split("\n")??[];const U=y=>y.replace(/\\([0-7]{3})/g,(k,M)=>String.fromCharCode(parseInt(M,8)));return P.map(y=>U(
y.split(" ")[4]??"")).filter(y=>y===F||y.startsWith(F+g().sep))}}),9784:(function(ot,K,f){f.d(K,{e:function(){return g}});var G=f(2697);async function g(d,v,{cwd:F,variables:P=process.env,input:U}={}){
const y=[];const k=[];try{const M=await(0,G.m)(`"${d}"`,[...v],{cwd:F,env:P,input:U===void 0?void 0:Buffer.from(U),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>y.push(p),stderr:p=>k.push(p)}});
return{status:M,stdout:Buffer.concat(y),stderr:Buffer.concat(k).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${d} cannot be started`}}}}),2905:(function(ot,K,f){f.d(K,{T0:function(){
return w},tm:function(){return B},y2:function(){return m}});var G=f(3024);var g=f.n(G);var d=f(8161);var v=f.n(d);var F=f(6760);var P=f.n(F);var U=f(3342);var y=f(1650);var k=f(1095);var M=f(8655);const p=5e3;
const C=12e4;const b=encodeURIComponent(v().hostname());function j(E){const[T,A]=P().basename(E).split("@").slice(-3);const D=T===b&&(0,y.z3)(()=>process.kill(Number(A),0));if(D instanceof U.HR&&D.reason.
includes("ESRCH"))return false;return Date.now()-((0,y.L4)(E)??0)<C}function I(E){const T=y.aq.realPath(P().dirname(E));return y.aq.list(T).filter(A=>A.startsWith(`${P().basename(E)}@`)).map(A=>P().join(
T,A))}function x(E){if((0,k.K)(E).length>0)return;(0,y.CD)(()=>{(0,M.v$)(E)})}function B(E){return I(E).filter(j)}class m{path;timer;constructor(T){this.path=T;const A=()=>{g().utimesSync(T,new Date,new Date)};
this.timer=setInterval(y.CD,p,A).unref()}static open(T){for(const D of I(T))if(!j(D))x(D);const A=`${P().basename(T)}@${b}@${process.pid}@`;return(0,y.z3)(()=>new m(y.aq.realPath((0,M.QD)(P().dirname(
T),A))))}close(){clearInterval(this.timer);x(this.path)}}function w(E){return P().join(P().dirname(E),`.${P().basename(E)}.cmake-rig`)}})};;
