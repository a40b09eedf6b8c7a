"use strict";exports.id=414;exports.ids=[414,857,211];exports.modules={9414:(function(ht,K,l){l.r(K);l.d(K,{runTest:function(){return ro}});var B=l(5481);var E=l(2869);var d=l(3342);var $=l(5512);var x=l(7268);;const P=({
mask:i,innerMasks:t})=>[i,...t];function G({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function M({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(
({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:x.c).flatMap(({masks:n})=>P(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function R({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||$.Ho]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||$.Ho],...n])}function S(i){const t=M(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return R(t,[...Array(s).keys()])}var h=l(5324);
var D=l(2566);var _=l(8850);;const z={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function C({all:i,split:t}){return i.
flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,D.Gg)(e),gpus:s,source:z[n]??
`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function V(i,{spec:t}){const e=C(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:
n,String(r),o,String(a??"each that needs it")]);return(0,_.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resourc\
e spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,h.hS)(e.length,"test")} would run.`]})}var X=l(6760);var m=l.n(X);var w=l(7975);var O=l(1650);var A=l(8655);
var b=l(5655);;const[U,J]=["\x1B[?7l","\x1B[?7h"];const Y=i=>i>0?`\x1B[${i}F\x1B[J`:"";class st{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,b.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(
n=>{(0,A.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,A.WZ)(s,(0,w.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?U+e.map(n=>`${this.paint("cyan",n)}
`).join("")+J:"";this.target.stream.write(Y(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,O.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,E.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const Z=()=>performance.now()/1e3;;const ot=10;const N=16384;class L{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(ot)+1;const n=e.length-s>N?e.length:s;this.pending=e.subarray(n);return n===0?[]:H(e.subarray(0,n))}end(){return this.pending.length===0?[]:H(this.pending)}}
function H(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function tt({counts:i,gpus:t,began:e,running:s},n){const r=y=>(0,h.p0)(Math.floor(n-y));const o=y=>y.map(F=>`${(0,h.TN)(F.name)} \
(${r(F.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:f,lost:p}=i;const v=a-c-u-f-p-s.length;const T=s.filter(y=>y.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${f} skipp\
ed, ${s.length} running, ${v} waiting`,...t.map((y,F)=>`  ${y}: ${o(s.filter(W=>W.gpus.includes(F)))||"idle"}`),...T.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(T)}`]:[]]};const at=250;const ft=60;
const Rt={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Et{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
at).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=Z();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,h.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,h.TN)((0,D.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,D.Gg)(t.test),gpus:t.held.gpus,began:Z(),lines:new L,nextNotice:ft});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,h.TN)((0,D.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:f,lost:p}=this.counts;const v=`${c+u+f+p+Number(s)}/${a}`.padStart(2*String(a).length+1);const[T,y]=Rt[n];const F=n==="failed"?`: ${(0,
h.TN)(r)}`:"";const W=`${v} ${this.output.paint(y,T)} ${o.toFixed(2).padStart(7)}s  ${(0,h.TN)((0,D.Gg)(t))}${F}`;this.output.print([W,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,h.TN)((0,D.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,h.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(Z()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,h.p0)(t.nextNotice)}: ${(0,h.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
tt({counts:t,gpus:e,began:s,running:[...this.running.values()]},Z()))}}}var q=l(968);var Ct=l(8137);;function St({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".t\
ype"].includes("gpu"))).filter(t=>t.length>0)}function Ot({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function me(i,{maskNames:t,ownVariablesOf:e}){
const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function ge(i,t){const{rules:e,usual:s}=t;const n=(0,D.Dn)(i);const r=n===
void 0?void 0:Ct.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=St(i).length;if(o>0)return{need:o,source:"groups"};const a=me(i,t);if(a.some($.BX))return{need:0,source:"\
own mask"};const c=e.findIndex(p=>Ot(p,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const f=Math.max(...a.map(p=>p.split(",").length));return f>
Math.max(1,s)?{need:f,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Kt(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Ee(i,t){const e=Array.from((0,q.$z)(i,({id:s})=>s),
([s,n])=>{const{need:r,source:o}=n.map(a=>ge(a,t)).reduce(Kt);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,q.n6)(s.id,n.id))}function ne({tests:i}){return i.some(({properties:t})=>!t.
DISABLED)}function ie({need:i,source:t}){return i!==0&&t!=="default"}function At(i){if(!ie(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Wt=l(8532);;function Se({settings:i,config:t},e,s,n){
const r=x.c.some(({language:T})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${T}_COMPILER`)??""));const o=[...(0,Wt.tD)(e,t)];const a=s.get(Wt.Y6)?.split(";")??[];const c=o.filter(([T,y])=>!a.includes(T)&&s.get(
T)!==y);if(e.vendor&&s.size>0&&c.length>0){const T=`The build was configured without ${(0,h.KE)(c.map(y=>y.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,E.$e)("doubtful-env\
ironment",T,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const f=n.some(ie);if(i["min-gpus"]===0||r||u||f)return[];const p=`min-gpus is ${i["min\
-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const v="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests u\
se GPUs, set gpus-per-test.";return[(0,E.$e)("doubtful-environment",p,{hint:v})]}var g=l(8406);var I=l(4884);;function j(i){if(i.outcome!=="skipped"||i.reason===g.eI.disabled)return i;return{...i,outcome:"\
failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function k({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===g.eI.itself);const n=new Set(i.filter(({source:a})=>a==="gpus\
-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`These tests skipped\
 themselves while they saw fewer than the ${(0,h.hS)(t.gpus,"GPU")} of this runner: ${(0,h.KE)(r,100)}.`;return[(0,E.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. A rul\
e also ends this warning."})]}var et=l(8866);;const nt=process.platform==="win32"?8e3:1e5;const it=8;const ut=({test:i})=>(0,et.ZP)(i.command)??"";function dt(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(et.m7));if(n||ut(i)===""||r.
length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function yt(i){const t=(0,q.$z)(i,dt);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,
q.$z)(s,ut).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function Lt(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Ut(i,t){const e=s=>Math.floor(s/
t)%2===0?s%t:t-1-s%t;return[...(0,q.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function zt(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(ut(s))+1,0);return t<=nt||i.length===1?[i]:
Ut(i,2).flatMap(zt)}function Vt(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*it;const u=i.length-(c?Math.floor(r*i.length/a/it):0);const f=[...Ut(i.slice(0,u),a),...Ut(i.slice(u),Math.floor(r/2))];return f.flatMap(zt).flatMap(Lt)}function Oe(i,t){const e=yt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Vt(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,q.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const f of(0,q.Am)(c.after.map(p=>a.get(r.get(p)??p)))){if(f)u.push(f)}}return[...a.values()]};const re={part:.25,seconds:1};const Xt=100;const Te=/^\[=+\] (\d+) tests? from .* ran\./m;
const Re=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Jt({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.
args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,h.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function ze(i,{
timeline:t}){return i>=Math.max(re.seconds,re.part*t.seconds)}function Fs({seconds:i,output:t}){const e=Re.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function xs({plan:{jobs:i,demands:t}},e){
const s=new Map(e.results.map(o=>[o.id,Fs(o)]));const n=yt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((f,{test:p})=>f+(s.get(p.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Xt));r+=c*(1-u/o.length)/a}if(!ze(r,e))return[];return[`${(0,h.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Xt} would save about ${(0,
h.p0)(Math.round(r))}.`]}function Bs({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((f,p)=>p.seconds>(f?.seconds??0)?p:f,void 0);const r=i.find(({test:f})=>f.id===n?.id);if(!n||
!r||r.test.part||Number(Te.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:f})=>f!==n.name).reduce((f,p)=>f+p.seconds*p.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!ze(u,e))return[];return[`${(0,h.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,h.p0)(Math.round(u))}.`]}function Gs({batch:i},t,e){return[...Jt(t),...i>1?[]:xs(t,e),...Bs(t,e)]}var Hs=l(
5828);var js=l(1935);;function Ks(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,E.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function Ws({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,h.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,h.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,js.YR)(e.timeline),...Gs(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function zs(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const f=(0,g.C2)((0,g.C2)(n.skipped,n.completed?.results??[]),e.results);const p=i.settings["fail-on-skip"]?f.
map(j):f;const v=[...n.diagnostics,...Se(i,c.target,(0,B.x)(r.build.folder),n.all),...e.diagnostics,...k(n,f),...Ks(p)];const T=F=>[...v,...s].filter(({severity:W})=>W===F);const y=e.timeline.uses.length>
0?[e.timeline]:[];return{report:(0,_.kg)([(0,Hs.Lc)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",p),(0,_.EI)({diagnostics:v,notes:Ws(i,t,e),timelines:y})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,I.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:T("error").map(({message:F})=>F),
warnings:T("warning"),results:p}}}var we=l(4173);;function Vs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,we.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(g.iI)?"has an error of the whole run":void 0}function Xs(i,t,e){const s=o=>[
(0,E.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=Vs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Js({results:i},t,e){const[s,n]=[(0,g.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,g.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Ys=/^[a-z_][a-z\d_]*$/;const Zs=/^[a-z\d_]+$/;const Qs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function qs(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&Zs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,h.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function tn(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(Qs,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Ys.test(s)||!Array.isArray(n))continue;const r=qs(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function Ve(i){
const t=O.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):tn(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const ve=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function en(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,h.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,h.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,h.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>ve(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,h.TL)(c.name)} must require the fixture ${(0,h.TL)(a)}`)};function sn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function Xe(i,t,e){if(!sn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,f)=>u>(t[c]??0)?f:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=Xe(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class nn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const f=v=>!c?.has(v)&&(r?.includes(v)??!u?.has(v));const p=a?.[e].
slice(0,n).map((v,T)=>f(T)?v:0);return p&&Xe(p,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const mt={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const oe="spec:";const Je="lock:";const Ye=1e3;const ae=2**30;const rn=8;const on={
pool:mt.machine,amounts:[ae]};const an={pool:mt.machine,amounts:[1]};function cn({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,q.$z)(t,e=>e[".type"]),
([e,s])=>({pool:oe+e,amounts:s.map(({slots:n})=>n)}))}function Ze(i,t){for(const[e,s]of t){i.add(oe+e,{slots:s.map(({slots:n})=>n)})}}class un{settings;resources=new nn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(f=>`GPU ${f}`);if(r)this.
jobs=a??Math.max(s.cores,rn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=f=>f.need!=="all"&&!this.isAloneByDefault(f);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,q.Tr)(t.flatMap(({tests:f})=>f.flatMap(({properties:p})=>p.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([f,p])=>p>1?f:[]));for(const f of this.
contestedLocks)this.resources.add(Je+f,{slots:[1]});this.resources.add(mt.machine,{slots:[ae]});this.resources.add(mt.jobs,{slots:[Math.min(this.jobs,ae)]});this.resources.add(mt.cores,{slots:[this.cores]});
this.resources.add(mt.processors,{slots:s.processors.map(()=>1)});this.resources.add(mt.gpus,{slots:Array(this.gpus).fill(Ye),isPacked:true});if(r)Ze(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ve(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?on:an];
if(this.jobs<ae)u.push({pool:mt.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...cn(t));if(n){const f=Math.min(c,o.processors.length);u.push({pool:mt.processors,amounts:Array(
f).fill(1)})}for(const f of r){if(this.contestedLocks.has(f))u.push({pool:Je+f,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:mt.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Ye-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:mt.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const ce=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Yt=i=>ce(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Qe=i=>ce(
i,({properties:t})=>t.FIXTURES_SETUP);const Nt=i=>[...Qe(i),...ce(i,({properties:t})=>t.FIXTURES_CLEANUP)];function kt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function ue(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class ln{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=ue(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=ue(t,Nt);const s=t.filter(n=>Yt(n).length>0&&Nt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>Nt(n).length>0))}withFixtures(t){return kt(t,e=>Yt(e).flatMap(this.providersOf))}withFixturesAround(t){return kt(t,e=>[...this.fixtureTestsOf(e),...Nt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return kt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=ue(t.length>0?this.all:[],Yt);return kt(t,s=>Qe(s).flatMap(e))}withOneUser(t,e){const s=ue([...t,...e],Yt);
return[...kt(t,n=>Nt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,q.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...kt([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Yt(t),...Nt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return ce(t,e).flatMap(this.named)}}var ye=l(3589);;function fn(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function dn(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,ye.o)(`${s} ${n.id}`,8),16)}return e.isParallel?fn(i,t):()=>0}function hn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,h.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,h.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function pn(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,q.$z)(
n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const f of new Set(c.properties.DEPENDS)){const p=r.get(f)??[];u.push(...p.filter(v=>v.test.number===p[0]?.test.number))}u.sort((f,p)=>f.test.number-
p.test.number)}const o=dn(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return hn(a.map(({job:c})=>c))};function mn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function gn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>Ot(n,r)))?.split??1;return s>1?mn(e,s):e})};function qe({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,h.hS)(i,"GPU")}`}function En(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>ne(c)&&At(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(At))].sort((u,f)=>u-f)){const u=n.filter(f=>At(f)===c);for(const f of t.withTheirUsers(u))r.set(f,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=At(
c)>e?qe(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(f=>({...(0,g.Mr)(f,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function Sn(i,t){const e=i.filter(s=>ne(s)&&(t>0?s.need!==0:At(s)>0));return e.some(s=>At(s)<=t)?[]:e.map(s=>`${s.id} (${qe(s)})`)}var On=l(5962);var Tn=l(7162);;function Rn({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,et.ZP)(e)??"")??i.get(`catch ${s??""}`)}function wn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,et.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function vn(i){const t=[];const e=await(0,On.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):wn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function ts(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function yn(i,t,e,s){const n=await(0,Tn.I)(i,t);const r=n.filter(o=>e===void 0||ts(o)!==ts(e));if(n.length===0){s.push((0,E.lm)("bad-timings",`timings: ${(0,h.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,h.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,E.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Mn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await yn(i,o,e,n));
for(const o of r){const a=await vn(o);if(a instanceof d.HR){n.push((0,E.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,h.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,h.TL)(c)}. Those times count as unknown.`;n.push((0,E.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,f]of a.times){s.seconds.set(u,Math.max(f,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const An=.01;const $n=.1;function In(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function es(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Pn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function bn(i,t){const e=es(i,({tests:[r]})=>r&&Rn(t,r));const s=e.size>0?e:es(i,Pn);const n=In(s.values());return r=>Math.max(An,s.get(r)??n)}function Cn(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||$n)}function Ln(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const Dn=/^(?:-G|--gpus|--gres=|--gres$)/;function _n(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Dn.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
h.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,E.$e)("doubtful-environmen\
t",s,{hint:n})]};function Un({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>Ot(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,h.hS)(s.length,"test")}.`;return(0,E.$e)("unused-rule",a,{file:t})})}function Nn({
settings:{batch:i}},t){if(i===1||yt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,E.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function kn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,h.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,h.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,E.z3)("too-few-gpus",s,{hint:n})])}function Fn(i,t){
if(t.length===0)return[];const e=(0,h.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,E.$e)("test-skipped",`This runner can give a test ${(0,h.hS)(i,"GPU")}. Skipped: ${e}.`)]}function xn(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function Bn(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const f=i.config["test-gpus"];const p=Ee(s.tests,{rules:f,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const v=gn(p,f);const T=s.spec?Infinity:n.masks.together;const y=Sn(v,T);if(y.length>0&&!u)return kn(T,y);const F=new ln(v,s.cleanupDepends);const W=bn(v,r);const rt=a.count===1?[F.unshared()]:Ln(F.sets(),
a.count,Cn(v,W,r.gpus));const Q=xn(v,rt);const lt=(0,I.us)(Q);const ct=Xs(e.earlier,e.junitFile,{provenance:o,shard:a,split:lt});const Tt=rt[a.index-1]??[];const Ht=ct.completed?Js(ct.completed,Tt,F):
Tt;const{selected:It,skipped:Pt}=En(Ht,F,T);const{args:Mt}=e;const Dt=new un(v,{hardware:n,args:Mt,spec:s.spec,hasUsualNeed:c!=="all"});const gt=pn(v,{demands:Dt,seconds:W,first:ct.failed,randomSeed:Mt.
randomSeed});if(gt instanceof d.HR)return gt;return{all:v,split:Q,splitDigest:lt,dependencies:F,demands:Dt,jobs:gt.filter(({planned:vt})=>It.has(vt)),skipped:Pt,completed:ct.completed,diagnostics:[...ct.
diagnostics,...Un(i,t),...Fn(T,Pt),...Nn(i,gt),..._n(gt,Dt)]}}var ss=l(8605);var Gn=l(4254);var Hn=l(8161);var le=l.n(Hn);var jn=l(6211);var $t=l(6906);var wt=l(7321);;function Me({args:i}){return(i.stopTime-
Date.now())/1e3}function fe(i){return!i.cancellation.reason&&Me(i)>0}var Kn=l(9318);var Wn=l(3024);var pt=l.n(Wn);var ns=l(7030);var is=l.n(ns);var zn=l(3059);;const Vn=16;class Xn{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!zn.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,O.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=pt().openSync(t,pt().constants.O_RDONLY|pt().constants.O_NONBLOCK);const s=pt().openSync(t,pt().constants.O_WRONLY);const n=()=>{pt().closeSync(
s);const r=new ns.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:Vn},()=>m().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}};const Ae=3;const $e=100;class Jn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({
gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.
state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;
const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const c=this.cards.find(({witnesses:f})=>f.has(r));if(c)
this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!==
"in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Ae)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")
return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:f})=>n.size===1&&n.has(u)&&f==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const a=[
o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return rs(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state===
"faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:f,streak:p})=>`GPU ${t.labels[f]??f} failed ${(0,h.hS)(p.length,"test")} in a row (${(0,h.KE)(p.map(({test:v})=>v.
name),3)})`;const r=this.cards.filter(({state:f})=>f==="faulty");const o=r.map(f=>(0,E.$e)("gpu-faulty",`${n(f)}, which then passed on other GPUs. It was set aside.`));const a=this.cards.length-r.length;
if(r.length>0&&a<e){o.push((0,E.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:f,streak:p})=>f!=="faulty"&&p.length>=Ae);if(c&&u.length===
0&&this.cards.some(f=>f!==c&&f.hasPassedAny)){const f=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,E.$e)("gpu-faulty",`${n(c)}\
, while tests passed on other GPUs.`,{hint:f}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=$e)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.
model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Ae)){if(!e(n,rs(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.
add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(
t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function rs(i,t){return{...i,requests:i.requests.map(e=>e.pool===mt.gpus?{...e,only:t}:e)}}var os=l(8500);
;const Ie=({waiting:i})=>i.at(-1)?.rank??Infinity;function as(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class Yn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)as(this.queues,e,Ie);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
as(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Ie(n)-Ie(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const Zn=2;const cs=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function Qn(i,t){
const e=String(Math.max(Zn,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!cs.some(s)&&Object.fromEntries(cs.map(n=>[n,"none"]))}};function Pe({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Zt(i,{demands:t}){const e=Pe(i,mt.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function qn(i,{
hardware:t}){return Pe(i,mt.processors).flatMap(e=>t.processors[e]??[])}function us(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
q.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function ti(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,Pe(i,oe+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return us(n.map(({requirements:r})=>r.map(s)))}function ei(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=Zt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const f=a.filter(p=>p<o.masks.together);return R(o.masks,f.length>0?f:a.slice(0,1))}const c=St(s);if(c.length>1&&c.length===n.need){return us(c.map((f,p)=>f.map(v=>({...v,id:String(
a[p])}))))}const u=Object.entries(R(t.hardware.masks,a));return Object.fromEntries(u.filter(([f,p])=>p!==$.Ho||!(0,$.BX)(e[f]??"0")))}function si(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?ti(i,e):ei(i,t,s),...n!==void 0&&Qn(n,[t.inherited,s])}};const ni=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const ii=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const ri=/^\[ {2}SKIPPED \] /;class oi{watcher;runs=new Map;isComplete=false;marks=0;lines=new L;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,w.stripVTControlCharacters)(t);const[,s,n=""]=ni.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&ri.test(e)))o.onSharedLine(a);this.isComplete||=ii.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=Z();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:Z(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[ai,be,ls]=[0,10,13];const[ci,ui]=[Buffer.of(be),Buffer.of(ls)];const li=64*1024;class fs{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(be)+1;const n=e.length-s>li?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==be&&t[s]!==ai)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===ls)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(ui,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(ci);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function fi({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function di({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function hi(i,t){const e=O.aq.exists(t);(0,A.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const Ce=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const ds=60;const hs={first:3221225472,last:3489660927};const Ft=i=>({outcome:"failed",reason:i});function pi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!O.aq.isFolder(t)){return new d.HR(`its working directory ${(0,h.TL)(t)} does not exist`)}if(e!==void 0&&!Ce.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,h.TL)(e)} is not one of ${(0,
h.KE)(Ce)}`)}if(s!==void 0&&!(s>0&&s<=ds)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${ds} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!O.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,h.TL)(n)} does not exist`)}function mi(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,h.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,h.KE)(r.map(h.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Le(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return Ft(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return Ft(`it time\
d out after ${(0,h.p0)(o)}${u}`)}if(s===void 0)return Ft(`it died of ${n??"a signal"}`);if(s>=hs.first&&s<=hs.last){return Ft(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:g.eI.itself}}const c=mi(i,s,e);if(!i.WILL_FAIL)return c?Ft(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
Ft(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function ps(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??pi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Zt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:qn(i,t),assigned:{...si(i,t,i.spec,o),...n.part&&fi(n.part,
{...e.variables,...o})}}}async function ms(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:p})=>p);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const f=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(f&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var gi=l(8474);;const gs=10;const Es=16;const Ei=100;const Ss=200;const Si=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Oi=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const Ti=["-nx","-batch",...Oi.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Ri({pid:i,name:t},e,s){
const n=(0,$t.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,$t.K7)(n,"py-spy"):void 0;const o=r??(0,$t.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:Ti,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const f=c.split("\n").filter(p=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(p));if(f.length===0){const p=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${p}`]}return r?f.slice(0,Ss):f.slice(-Ss)}
async function wi(i,t,e){const s=i.flatMap(f=>(0,wt.Wv)(f)??[]).filter(({isAlive:f})=>f);if(s.length===0)return"";const n=new Set(s.filter(({name:f})=>!Si.test(f)).slice(0,Es));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${gs} seconds`)};const a=setTimeout(o,1e3*gs);const c=AbortSignal.any([r.signal,e]);(0,gi.setMaxListeners)(Es,c);const u=await Promise.all(s.slice(0,Ei).map(async f=>{
const p=n.has(f)?await Ri(f,t,c):[];return[`Process ${f.pid}: ${f.name}`,...p.map(v=>`  ${v}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,h.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const xt="compute-sanitizer";const Os=10;const De=2e4;const vi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const yi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const Mi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function Ai(i){let[t,e]=["",""];for await(const s of O.aq.isFile(i)?(0,O.w7)(i):[]){const n=De-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-De)}return t+(e.length===De?"\n...\n":"")+e}function $i(i){const t=[...i.matchAll(vi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!Mi.test(i);return{
text:i,isChecked:e,hasError:yi.test(i)||e&&t.some(s=>s>0)}}class _e{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",xt].map(f=>m().join(u,f)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,$t.K7)(o,xt)??(0,$t.K7)(s,xt);if(a){return new _e(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${xt} is neither in the CUDA toolkit nor on PATH.`;return new d.g7([(0,E.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=$i(await Ai(
s));(0,A.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(D.Gg);const s=`${xt} did not check ${(0,h.hS)(e.length,"test")}: ${(0,h.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,E.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,E.z3)("not-sanitized",`${xt} has checked no test.`,{hint:n})]]}};const Ii=2**
31-1;const Pi=1;const bi=1e4;const Ci=200;async function Ue(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Li{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Ii)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=Ce.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Ue(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Pi),e.exit)}e.kill();if(!t)await Ue(bi,e.exit);
await Ue(Ci,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Di=l(4573);var Bt=l(6092);;function _i(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Ui=(0,q.RZ)(()=>{const i=(0,O.CD)(()=>pt().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+
1),"latin1")})).filter(({name:t,bytes:e})=>!(0,Di.isUtf8)(e)&&Bt.nN.test(t))});function Ni(i){const t=Ui().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.
map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$\
0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function Ne({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function ke({cancellation:i},t){i.cancel((0,
E.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Ts(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:f,
checking:p}=i;const{suite:v,supervisor:T,cancellation:y,pipes:F,leftovers:W,hardware:rt,emit:Q,backlog:lt}=t;const ct=await F.open();if(ct instanceof d.HR){ke(t,ct);return void 0}const Tt=W?.begin(i.isSpared);
const Ht={command:p?.command??o,variables:{...v.variables,...a,...c,...u,...Tt?.variables}};const{command:[It="",...Pt],variables:Mt}=Ni(_i(f,rt.taskset,Ht));const Dt=Z();const gt=T.start(It,Pt,{cwd:r,
variables:Mt,stdio:["inherit",ct.target,ct.target]});if(Tt&&gt.pid!==void 0)W?.started(Tt,gt.pid);const vt=ct.readersOf(gt);const jt=new Li(gt,vt,s.properties);const te=bt=>{jt.limitTo(Math.min(bt*(p?
Os:1),Me(t)))};te(Ne(s,v));Q({kind:"start",test:s,held:n});for(const bt of vt){bt.on("data",Ns=>{e.onOutput(Ns,te);Q({kind:"output",test:s,chunk:Ns});const ks=t.args.verbosity==="verbose"?lt():void 0;
if(!ks)return;bt.pause();void ks.then(()=>bt.resume())})}let _t;let ee="";const We=async()=>{_t=Z();if(!e.wantsStacks)return;const bt=[...(0,wt.Ap)(gt.pid??-1),...(Tt&&W?.processesOf(Tt))??[]];ee=await wi(
(0,q.Am)(bt),T,y.signal)};const pe=await y.during(jt.ending(We),()=>{jt.cancel()});const se=(_t??Z())-Dt;if(Tt)await W?.end(Tt,gt.pid);return{ending:pe,seconds:se,stacks:ee,findings:await p?.read()}};
async function ki(i,t,e){const{logs:s,suite:n}=e;const r=new Map(i.map(T=>[ut(T),T.test]));const o=()=>new fs(t.patterns,n.patterns,()=>void 0);const a=o();const c=new Map;const u=new oi({open(T){const y=r.
get(T);return y&&{log:s.open(y),search:o()}},onSharedLine:T=>{a.write(T)},onCaseLine({log:T,search:y},F){const W=T.write(F);if(W)ke(e,W);y.write(F)},onCaseEnd:T=>c.set(T,s.finish(T.log,false))});const f=await Ts(
t,e,{wantsStacks:false,onOutput(T,y){const{marks:F}=u;u.write(T);if(u.marks>F)y(Ne(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const T of u.runs.values())if(T.ended===void 0)s.finish(
T.log,false);if(!f)return void 0;const p=Le(t.test.properties,f.ending,a).outcome==="passed";const v=p&&u.isComplete&&!f.findings?.hasError;return{...f,outputs:c,hasEndedWell:v,runs:u.runs}}function Fi({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=Le(i.properties,{status:0},t.search);const a=r+s>Ne(i,n)*(e.findings?Os:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function xi(i,{runs:t}){const e=(0,q.$z)(i,o=>{const a=t.get(ut(o));if(!a)return"n\
ot begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,
n),i.slice(n)];return[...s,...r.flatMap(Lt)]}function Bi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(ut(e));if(!s)return[];const n=s.ended===void 0?"it was still running":"its batch did not end wel\
l";const r=(s.ended??Z())-s.began;return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}async function Gi(i,t,e){const s=await ps(i,e);if(s instanceof d.HR)return{settled:[],
again:t};const n=et.m7+t.map(ut).join(":");const r=s.command.with(s.command.indexOf(et.m7+ut(i.job)),n);const o=await ms(i.job,{...s,command:r},e,f=>ki(t,f,e));const a=o?.end;if(!a)return{settled:[],again:[]};
if(!a.hasEndedWell){return fe(e)?{settled:[],again:xi(t,a)}:{settled:Bi(t,a),again:[]}}const c=[...a.runs.values()].reduce((f,{began:p,ended:v=Z()})=>f+v-p,0);const u=t.map(f=>[f,Fi(f,a.runs.get(ut(f)),
a,a.seconds-c,e)]);return{settled:u.flatMap(([f,p])=>p?[[f,p]]:[]),again:u.flatMap(([f,p])=>p?[]:f)}};class Hi{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,
health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(mt.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.
context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Zt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=
true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].
flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var ji=l(3117);;const Ki={outcome:"failed",reason:"comp\
ute-sanitizer found an error in it"};async function Wi(i,t){const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new fs(s,n.patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.
timeout??Infinity)});const f=await Ts(i,t,{wantsStacks:true,onOutput(Q,lt){c=lt;const ct=a.write(Q);if(ct)ke(t,ct);u.write(Q)}});if(!f)return void 0;c=void 0;u.end();const{ending:p,seconds:v,stacks:T,
findings:y}=f;const F=Buffer.from(T+(y?.hasError?`
${y.text}`:""));if(F.length>0){a.write(F);o({kind:"output",test:e,chunk:F})}const W=y?.hasError?Ki:Le(e.properties,p,u);const rt={...W,seconds:v,output:r.finish(a,(0,g.iI)(W)),hasRun:p.startError===void 0,
hasTimedOut:p.timeout!==void 0};return{...f,execution:rt}}var zi=l(8390);var Gt=l(5995);;const Vi=4;const Xi=20;const Ji=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function Rs(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Gt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>Rs(o,s)).join(`"$${n}"`)}function Yi({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(Bt.n0)].filter(y=>r[y]&&Bt.nN.test(y)).map(y=>[y,r[y]??""]);function c(y,F){if(y in s)return(0,Gt.ZL)(`${y}=${F}`);const W=(0,zi.Mc)(n[y],m().delimiter).join(m().delimiter);const rt=[
...a.filter(([Q,lt])=>Q===y||lt.length>=Vi),...W.length>=Xi&&Bt.nN.test(y)?[[y,W]]:[]];return`${(0,Gt.ZL)(y)}=${Rs(F,rt)}`}const u=y=>!o.includes(y)&&!Ji.test(y);const f=Object.keys({...n,...r}).filter(
y=>u(y)&&r[y]!==n[y]).map(y=>[y,r[y]]);const p=Object.entries({...Object.fromEntries(f),...e,...s});const v=[...p.flatMap(([y,F])=>F===void 0&&y in n?`-u ${(0,Gt.ZL)(y)}`:[]),...p.flatMap(([y,F])=>F===
void 0?[]:c(y,F))];const T=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Gt.ZL)(i)} && ${[...v.length>0?["env",...v]:[],...T.map(Gt.ZL)].join(" ")})`};const ws={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function Zi(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,ji.r)(t.test,s,n),command:Yi({...t,command:r},e.repeatSettings)}}async function Qi(i,t){if(i.job.test.properties.DISABLED){return{...ws,outcome:"\
skipped",reason:g.eI.disabled}}const e=await ps(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...ws,outcome:"failed",reason:e.reason,cause:(0,ye.o)(e.reason,12)}}const s=di(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await ms(i.job,{...e,internal:n},t,c=>Wi(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:hi(
o,s);return a.outcome==="failed"?Zi(a,r.prepared,t):a}function qi({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function tr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await Qi(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&qi(e,n)&&fe(t);t.emit({kind:"end",test:i.job.test,held:Zt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const er=1e3;class vs{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new Yn(t,e.demands.resources);this.access=new Hi(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,os.setTimeout)(er)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!fe(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(le().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=Z();
const{job:r}=t;const o=Zt(t,e);if(r.cases){const{settled:a,again:c}=await Gi(s,r.cases,e);for(const[u,f]of a){e.emit({kind:"end",test:u.test,held:o,execution:f,willRepeat:false});e.health.record(u,o.gpus,
f,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await tr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,Z()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,h.KE)(n,5)})`)}const r=e?.pool.replace(oe,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,h.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ve(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof d.HR){s.cancel((0,E.z3)("bad-build",e.about(`The run was stopped after ${(0,h.TL)(t)}`)))}else if(this.spec){this.spec=e;Ze(n.resources,e)}}};function sr(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(et.m7));if(t.size===1||r)return i;return Oe(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(o,
a)})}function nr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function ir({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new vs(sr(i,s,r),r).run();for(let a=1;a<=e&&fe(r);a++){const c=({test:T})=>a<e||!o.retriedAtOnce.has(T);const u=i.filter(T=>n.hasFailed(T.test)&&c(T)).map(({planned:T})=>T);if(u.
length===0)return;if(u.length>$e){const T=`${(0,h.hS)(u.length,"failed test")} are too many for retries. The most is ${$e}.`;r.emit({kind:"message",text:T});return}const f=t.withOneUser(u,i.map(({planned:T})=>T));
const p=t.withFixturesAround(f);const v=i.filter(({planned:T})=>p.has(T)).map(T=>o.retryOf(T));r.emit({kind:"round",tests:v.length,retry:a});await new vs(nr(v),r).run()}}var rr=l(4395);;function or({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,E.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function ar(i,{devices:t,labels:e},s){const n=new rr.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[G(a),a]));return t.flatMap((a,c)=>{const u=o.get(G(a));if(u&&!u.obstacle)return[];const f=u?.obstacle??"the driver no longer lists it";const p=`GPU ${e[c]??
c} has gone during the run: ${f}.`;return(0,E.z3)("gpu-faulty",p,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var cr=l(2127);;const ys="CMAKE_RI\
G_LOCKS";const Fe=process.platform==="win32";const ur=1023;const lr=300;const fr=6e4;const dr=256;const hr=250;function Ms(){const i=process.env[ys];if(i)return m().resolve(i);return m().join(Fe?process.
env.ProgramData??le().tmpdir():"/tmp","cmake-rig-locks")}function pr(){return(0,ye.o)(O.aq.read("/proc/sys/kernel/random/boot_id")??le().hostname(),8)}class de{folder;run;descriptor;host=pr();own=new Set;others=new Map;server=is().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Ms();const s=(0,O.z3)(()=>{if(pt().mkdirSync(e,{recursive:true}))
pt().chmodSync(e,ur);if(!O.aq.isFolder("/proc/self/fd"))return new de(e,t,void 0);const n=pt().openSync(e,"r");return new de(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return O.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,O.L4)(r)??
Infinity)<fr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,A.nM)(r);return[]})}add(t){return(0,O.z3)(()=>{const e=this.fileFor(t);
if(!pt().lstatSync(e,{throwIfNoEntry:false}))pt().closeSync(pt().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,A.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,hr);const s=(0,O.CD)(()=>pt().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)pt().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(Fe?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=dr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!Fe&&
!(0,O.CD)(()=>pt().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=is().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?lr:0).unref()})}};const Qt=i=>`holds_${i}`;const mr=/^waits_(\d+)_(.+)/;const gr=8;const As={least:1e3,
most:3e5};class Er{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Qt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=mr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(Qt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Qt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Qt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(Qt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=gr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(As.most,Math.max(As.least,r))}};function $s(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${Ms()}, cannot be used`);return(0,E.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${ys}.`})}async function Sr({
devices:i},{mark:t},e){const s=await de.open(t);if(s instanceof d.HR)return new d.g7([$s(s)]);const n=new Er(s,i.map(G),(0,cr.c)(),r=>{e($s(r))});return{turns:n,close:()=>{s.close()}}};const Or=1e4;class Tr{mark;owners=new Map(
(0,wt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Or;while(this.killThoseOf(t)&&Date.now()<s){await(0,os.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,wt.Wv)(n)?.isAlive)continue;if((0,O.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,wt.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,wt.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,wt.aj)(t);if(o!==(0,wt.aj)(process.pid))return[];const a=this.byNumber.get((0,wt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,wt.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const Rr=2e4;const wr=65535;const vr=1e4;class yr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<vr;t++){this.last=this.last<wr?this.last+1:Rr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function Mr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Ar{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,g.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,D.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?Mr(r,o):o)}}var $r=l(4756);;class Ir{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=Z();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=Z()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,D.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??Z())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};const Pr=(0,E.$e)("tests-lost","The run has reached its time limit.");function br(i,t){const e=(0,$t.K7)(t,"taskset");return{masks:M(
i),cores:le().availableParallelism(),processors:e?(0,wt.CN)():[],taskset:e}}function Cr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(
({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Lr(i,t,{listeners:e,...s},n){const{request:r,
suite:o,hardware:a,plan:c,environment:u,workspace:f}=t;const{supervisor:p,cancellation:v,scratch:T}=f;const y=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const F=u.exports.filter(({shown:Q})=>Q===
void 0).map(({name:Q})=>Q);const{turns:W}=s;const rt=Cr(c);return{...s,isSpared:rt,scratch:T,suite:o,hardware:a,supervisor:p,cancellation:v,inherited:o.variables,leftovers:c.jobs.every(rt)?void 0:new Tr(
p.mark),args:r.args,demands:c.demands,pipes:new Xn(T,p),ports:W&&y>0?new yr(W,y,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:F},emit(Q){for(const lt of e)
lt.on(Q)},backlog(){const Q=n.backlog();return Q&&v.cutShort(Q)}}}async function Dr(i,{plan:t,request:e},s,n){const r=(0,q.RZ)(async()=>new(await l.e(998).then(l.bind(l,5998))).FailurePlaces(i,e.build.
folder));const o=new Set(t.jobs.map(({planned:c})=>c));const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const f=T=>u.outcome!=="passed"||!n.isExcused(c,T);const p={
...u,failedAttempts:u.failedAttempts.filter(f)};const v=p.outcome==="failed"?p:(0,g.s8)(p)&&p.failedAttempts[0];a.push(v?{...p,place:(await r()).placeOf(c,v.output)}:p)}return a}async function _r({plan:i,
hardware:t,environment:e,machine:s},n){const{vendor:r}=e.target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:f})=>o.has(c)&&(u==="failed"||f===
g.eI.itself);return r&&n.some(a)?ar(r,t.masks,s):[]}function Ur({settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((f,{planned:p})=>Math.max(f,At(p)),1);
const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=or(e,s?.heldByOthers()??new Set,a);return[new Jn({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function Is(i,t,e,s){
const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;const u=n.sanitizer&&_e.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const f=Kn.Xp.create(o.ownFolder);if(f instanceof
d.HR)return f;(0,jn.keepHeapSmall)();const[p,v]=Ur(i,t,s);const T=new Ar;const y=new Ir(r.demands.gpuLabels);const F=[T,y,e];const W=Lr(i,t,{logs:f,turns:s,health:p,sanitizer:u,listeners:F},e);await ir(
{...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>0}},T,W);const{reason:rt}=o.cancellation;const Q=rt?"":await o.lister.readCustomFiles("POST_TEST");if(typeof Q==="string")e.on({
kind:"message",text:Q});const lt=await Dr(i,t,T,p);const ct=r.completed?.errors.length===0;return{results:lt,timeline:y,diagnostics:[...rt?[rt]:[...await _r(t,lt),...u?.findings(ct)??[]],...Q instanceof
d.HR?[(0,E.z3)("bad-build",Q.about("After the tests"))]:[],...Me(W)>0?[]:[Pr],...v,...p.findings()],logFolder:f.keepAs((0,$r.Az)(n.shard))}}async function Nr(i,t,e){const{hardware:{masks:s},workspace:{
supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Is(i,t,e,void 0)}const o=await Sr(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return Is(i,t,e,o.turns).finally(
()=>{o.close()})}var he=l(9628);var Ps=l(866);;class kr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){
return t===void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.
HR(`its program ${s?`${(0,h.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(xe(t)&&!this.relisted.has(t))
return true;const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>O.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,$t.K7)(this.machine,s.name)!==
void 0}async listAgain(t){const e=this.first.tests.filter(c=>!c.command||xe(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(xe).map(c=>(0,Ps.sE)(c.name,"WORKING_DIRECTO\
RY",(0,O.sq)(this.folderOf(c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,q.$z)(c,({name:u})=>u));for(const c of s){
const u=a?.get(c.name)?.[o?.get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function xe({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??
"/")};const Fr={TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const bs="cmake-rig-cleanup";function Be({filesRead:i},t){return i.some(e=>{const s=m().
isAbsolute(e)?O.aq.read(e):void 0;return s===void 0||t.test(s)})}async function xr(i,t,e,s){if(e.includes("--interactive-debug-mode")||Be(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{
...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function Br(i,t,e){const s=Object.entries(Fr).filter(([,o])=>(0,he.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;
if(s.length===0||!Be(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.
length;c+=2){const[u="",f=""]=o.slice(c,c+2);if(!s.includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(f):f;for(const v of o.slice(0,a)){n.set(v,{...n.get(v),[u]:p})}}}return n}
async function Gr(i,t,e,s){if(!Be(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,h.TL)(
s)}`:"without a configuration";return new d.HR(`${(0,h.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Hr(i,t,e){const s=t.
filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,Ps.sE)(a,"LABELS",bs));const r=await i.list([...e,"-L",bs,"-FA",".*"],n.join(""));if(r instanceof
d.HR)return r;const o=(0,q.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Cs=l(977);;const jr=2e3;class Kr{count=0;known=new Map;goal=this.
step(void 0,[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Ge([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.
known.size>=jr)this.forgetAll();this.known.set(s,n=new qt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,
needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(
n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.
stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function Ge(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)
e.add(o)}return[...e]}class qt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Ge(e,s).includes(t.goal)}static of(t){
const e=new Kr(t);return new qt(e,Ge([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const Wr={CTestDetails:"3.21",CTestLabel:"3.22"};class zr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,he.Zy)(t,o)>=0;this.searchOf=(0,q.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,Cs.E)(a,s("3.27")?Cs.x:9);return c instanceof d.HR?c:qt.of(c)});const n=Object.
entries(Wr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof qt?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,h.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const He=i=>(t,e)=>t?
t+i+e:e;const je=i=>(t,e)=>t?e+i+t:e;const Vr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",He("")],["string_prepend",je("")],["path_list_append",He(m().delimiter)],["path_list_prepe\
nd",je(m().delimiter)],["cmake_list_append",He(";")],["cmake_list_prepend",je(";")]]);function Xr({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,Bt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,he.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",f=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[p,v]=[(0,Bt.Ew)(process,c),Vr.get(u)];if(u==="reset")r.delete(p);else if(v){r.set(p,v(o(p)??"",f))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,h.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function Jr({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ls=({filters:i})=>i.flatMap(({words:t})=>t);async function Yr(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const f=await i.list([...Ls(e),"-C",u]);r.set(u,f instanceof d.HR?Infinity:f.tests.filter(({command:p})=>!p).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,h.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function Zr({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,he.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function Qr(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function qr(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
m().resolve(t,i.specFile));const n=en(i.tests,Boolean(s))??(s?Ve(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(ve))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function Ds({start:i,args:t},e){const s=o=>O.aq.read(m().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function to(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,B.x)(e);const a=n.configuration??await Yr(
i,o,n);if(a instanceof d.HR)return a;const c=Jr(n,a);const u=[...c,...Ls(n)];const f=await i.listWithNotes(u);if(f instanceof d.HR)return f;const{tests:p}=f;const v=await xr(i,f,c,a);if(v instanceof d.
HR)return v;const T=await Br(i,f,c);if(T instanceof d.HR)return T;for(const{name:rt,properties:Q}of p)Object.assign(Q,T.get(rt));const y=await Hr(i,r?p:[],c);if(y instanceof d.HR)return y;const F=new zr(
f.version,t.withOldPaths);const W=await Gr(i,f,u,a)??Zr(f,n)??Qr(p,F)??qr(f,t);if(W instanceof d.HR)return W;return{tests:p,commands:new kr(i,u,f,{...(0,$t.g8)(s),variables:v}),patterns:F,cleanupDepends:y,
variables:v,ownVariablesOf:rt=>Xr(rt,v,f.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:W,timeout:n.timeout>0?n.timeout:Ds(t,"TimeOut"),testLoad:n.testLoad??Ds(t,"TestLoad")}}var eo=l(5012);
var _s=l(4728);;function Ke(i,t){const e=i instanceof d.g7?i.findings:[(0,E.z3)("bad-build",i.about(t))];return(0,_.EI)({diagnostics:e})}async function so({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,ss.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return to(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function no(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,ss.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:Ke(o,"test")};const{build:a,args:c,junitFile:u}=o;const f=(0,we.b$)(s,o.ownFiles);const p=r.archive?await(await Promise.all([l.e(6),l.e(382),l.e(697),l.e(212)]).then(
l.bind(l,2212))).unpack(i,r.archive,o,await f):void 0;if(p instanceof d.HR)return{report:Ke(p,a.label)};e(()=>p?.close());const[v,T,{timings:y,diagnostics:F}]=await Promise.all([(0,_s.z)(i,{buildCache:(0,
B.x)(a.folder),variables:o.variables}),f,Mn(n,r.timings,r.shard.count>1?u:void 0)]);if(!v.ready)return v;const W=[...T.diagnostics,...p?.warnings??[],...F,...v.report.diagnostics];const rt=(...se)=>{const bt=t.
listsEnvironment?v.report.listings:[];return{...v,report:(0,_.kg)([...se,(0,_.EI)({diagnostics:W,listings:bt})])}};const Q=se=>rt(Ke(se,a.label));const{environment:lt}=v.ready;const ct={...(0,$t.g8)(n),
variables:(0,_s.j)(lt,o.variables)};const Tt={...ct.variables,...S(lt.target)};const Ht={...ct,variables:p?.moved.adjust(Tt)??Tt};const It=await(0,eo.O)(a.folder,Ht);if(It instanceof d.HR)return Q(It);
e(()=>It.close());const Pt=new st(c.verbosity==="quiet"?void 0:t.log,c.logFile);const Mt=Pt.failure??await so(i,o,It,Pt,p?.moved);if(Mt instanceof d.HR)return Q(Mt);const Dt=(0,we.Jj)(T,a.folder,Mt,c,
r.sanitizer);const gt={request:o,suite:Mt,timings:y,provenance:Dt,hardware:br(lt.target,Ht)};const vt=Bn(i,gt);if(vt instanceof d.HR)return Q(vt);if(r["dry-run"])return{...rt(V(vt,Mt)),needs:C(vt)};const jt={
...gt,plan:vt,environment:lt,workspace:It,machine:ct};const te=new Et(Pt,c.verbosity,vt.demands.gpuLabels);const _t=await Nr(i,jt,te).finally(()=>{te.close()});if(_t instanceof d.HR)return Q(_t);W.push(
...Pt.failure?.findings??[],...p?.moved.noticesFor(_t.results)??[]);const{report:ee,junit:We}=zs(i,jt,_t,W);const pe=(0,Gn.U)(u,We);if(pe)return rt(ee,(0,_.EI)({diagnostics:[pe]}));return{...rt(ee,(0,
_.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function io(i,t){const e=[];try{return await no(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var Us=l(8760);;async function ro(i,t){
const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await io(i,{listsEnvironment:t.verbose,log:{stream:e,escape:Us.zB}});if(n)(0,A.v$)(n.folder);return(0,Us.Y_)(s,t,
{tests:r})}}),5481:(function(ht,K,l){l.d(K,{x:function(){return $}});var B=l(6760);var E=l.n(B);var d=l(1650);function $(x,P=/./){const G=d.aq.read(E().join(x,"CMakeCache.txt"))??"";const M=[...G.matchAll(
/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(M.flatMap(([,R="",S="",h=""])=>P.test(S)?[[R,h]]:[]))}}),977:(function(ht,K,l){l.d(K,{E:function(){return G},x:function(){return d}});var B=l(
3342);var E=l(5324);const d=31;function $(M){if(M.kind==="sequence")return M.parts.every($);if(M.kind==="choice")return M.parts.some($);return M.kind!=="byte"&&M.kind!=="+"}function x(M){return M==="*"||
M==="+"||M==="?"}class P{text;mostGroups;offset=0;groups=0;constructor(R,S){this.text=R;this.mostGroups=S}parse(){const R=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return R}choice(){
const R=[this.sequence()];while(this.skip("|"))R.push(this.sequence());return{kind:"choice",parts:R}}sequence(){const R=[];while(!["","|",")"].includes(this.peek()))R.push(this.repeated(this.atom()));
return{kind:"sequence",parts:R}}repeated(R){const S=this.peek();if(!x(S))return R;if(S!=="?"&&$(R))this.fail(`${S} repeats something that can be empty`);this.offset++;if(x(this.peek()))this.fail(`${this.
peek()} follows ${S}`);return{kind:S,part:R}}atom(){const R=this.next();if(x(R))this.fail(`${R} follows nothing`);if(R==="^")return{kind:"start"};if(R==="$")return{kind:"end"};if(R===".")return{kind:"\
byte",accepts:()=>true};if(R==="[")return this.set();if(R==="(")return this.group();const S=R==="\\"?this.next():R;if(S==="")this.fail("it ends with a backslash");const h=S.charCodeAt(0);return{kind:"\
byte",accepts:D=>D===h}}group(){if(++this.groups>this.mostGroups)this.fail(`it has more than ${this.mostGroups} groups`);const R=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return R}set(){
const R=this.skip("^");const S=new Set;if(this.peek()==="]"||this.peek()==="-")S.add(this.next().charCodeAt(0));while(!this.skip("]")){const h=this.text.charCodeAt(this.offset-1);const D=this.next();if(D===
"")this.fail("a [ is not closed");if(D==="-"&&this.peek()!=="]"&&this.peek()!==""){const _=this.next().charCodeAt(0);if(_<h)this.fail("a range in [] runs backwards");for(let z=h+1;z<=_;z++)S.add(z)}else
S.add(D.charCodeAt(0))}return{kind:"byte",accepts:h=>S.has(h)!==R}}peek(){return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(R){const S=this.peek()===R;if(S)this.offset++;
return S}fail(R){throw new B.mB(R,this.offset)}}function G(M,R=d){const S=Buffer.from(M).toString("latin1");const h=(0,B.H2)(()=>new P(S,R).parse());return h instanceof B.HR?new B.HR(`${(0,E.TL)(M)} i\
s not a regular expression of CMake, because ${h.reason}`):h}}),5828:(function(ht,K,l){l.d(K,{Lc:function(){return X}});var B=l(968);var E=l(8406);var d=l(2869);var $=l(5324);var x=l(8850);const P=10;
const G=3;const M=500;function R(m,w){return m.filter(O=>O.outcome===w)}function S({name:m,reason:w,output:O,place:A,command:b,failedAttempts:U}){const J=U.length>0?` ${U.length+1} times`:"";const Y=`${(0,
$.ml)(m,M)} failed${J}: ${w.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",Y,{...A,test:m,output:(0,E.pJ)(O),command:b})}function h(m){return[...(0,B.$z)(m,w=>w.cause??w).values()].flatMap(w=>{const[
O,...A]=w;if(!O||w.length<G)return w.map(S);const b=(0,$.KE)(A.map(({name:U})=>(0,$.ml)(U,M)),5);return{...S(O),hint:`${A.length} more tests failed in the same way: ${b}.`}})}function D({name:m,place:w,
failedAttempts:O}){const{reason:A="",output:b=""}=O[0]??{};const U=`${m} passed only at attempt ${O.length+1}. At first it failed: ${A}.`;return(0,d.$e)("test-flaky",U,{...w,test:m,output:(0,E.pJ)(b)})}
function _(m){if(m.length===0)return[];const w=m.toSorted((A,b)=>b.seconds-A.seconds);const O=(0,$.KE)(w.map(({name:A,reason:b})=>`${A} (${b})`));return[(0,d.z3)("tests-lost",`There is no result for ${(0,
$.hS)(m.length,"test")}: ${O}.`)]}const z="Skipped tests";function C(m){const w=(b,U)=>({title:b,columns:["Test","Why"],rows:R(m,U).map(({name:J,reason:Y})=>[J,Y])});const O=m.filter(E.s8).map(({name:b,
failedAttempts:U})=>[b,String(U.length+1)]);const A=m.filter(({outcome:b,seconds:U})=>b!=="skipped"&&U>0).sort((b,U)=>U.seconds-b.seconds).slice(0,P).map(({name:b,seconds:U})=>[b,U.toFixed(2)]);return[
w("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:O},{title:"Slowest tests",columns:["Test","Seconds"],rows:A},w(z,"skipped")].filter(({rows:b})=>b.length>0)}function V(m){
const w=A=>R(m,A).length;const O=m.filter(E.s8).length;return[`${w("passed")} passed${O>0?` (${O} of them flaky)`:""}`,`${w("failed")} failed`,`${w("skipped")} skipped`,...w("lost")>0?[`${w("lost")} w\
ithout a result`]:[]].join(", ")}function X(m,w){return(0,x.EI)({diagnostics:[..._(R(w,"lost")),...h(R(w,"failed")),...w.filter(E.s8).map(D)],notes:[`${m}: ${V(w)}.`],listings:C(w)})}}),9318:(function(ht,K,l){
l.d(K,{Xp:function(){return X},by:function(){return C},w5:function(){return D},xc:function(){return z}});var B=l(3024);var E=l.n(B);var d=l(6760);var $=l.n(d);var x=l(7975);var P=l.n(x);var G=l(3342);
var M=l(1650);var R=l(8655);const S={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const h=100;const D="Testing/cmake-rig";function _(m,w){const O=$().join(m,w);if(E().mkdirSync(O,{
recursive:true})){(0,M.CD)(()=>{E().chmodSync(O,E().statSync(m).mode)})}return O}function z(m){return(0,M.z3)(()=>{_(m,"Testing");_(m,"Testing/Temporary");return _(m,D)})}function C(m){const w=$().join(
m,"lock");(0,M.CD)(()=>{E().writeFileSync(w,"",{flag:"wx"});E().chmodSync(w,438)});return M.aq.canOpen(w)?w:void 0}class V{file;descriptor;chunks=[];bytes=0;constructor(w){this.file=w}write(w){this.chunks.
push(w);this.bytes+=w.length;while(this.bytes-(this.chunks[0]?.length??0)>=S.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,M.z3)(()=>{E().writeFileSync(this.descriptor??=E().openSync(
this.file,"a"),w);return void 0})}close(w){const{descriptor:O}=this;if(O===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(O!==void 0){(0,M.CD)(()=>{E().closeSync(O)})}const A=Buffer.
concat(this.chunks).subarray(-w).toString();return(0,x.stripVTControlCharacters)(A).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class X{folder;attempts=new Map;room=S.ofAllFailures;constructor(w){this.folder=
w}static create(w){return(0,M.z3)(()=>{const O=(0,R.QD)(w,"run-");E().chmodSync(O,E().statSync(w).mode);return new X(O)})}open(w){const O=w.part?`-part-${w.part.index+1}`:"";const A=`${w.number}-${w.name.
slice(0,h).replace(/[^\w.-]+/g,"_")}${O}`;const b=(this.attempts.get(A)??0)+1;this.attempts.set(A,b);return new V($().join(this.folder,`${A}.${b}.log`))}finish(w,O){if(!O)return w.close(S.ofOthers);const A=w.
close(this.room>0?S.ofFailure:S.ofLaterFailure);this.room-=A.length;return A}keepAs(w){const O=$().join($().dirname(this.folder),w);const A=(0,M.CD)(()=>{(0,R.v$)(O);E().renameSync(this.folder,O);return O});
return A??this.folder}}}),8605:(function(ht,K,l){l.r(K);l.d(K,{makeJunitFolder:function(){return At},readTestRequest:function(){return Wt},withdrawOldReport:function(){return Se}});var B=l(8161);var E=l.
n(B);var d=l(6760);var $=l.n(d);var x=l(2869);var P=l(3342);var G=l(4768);var M=l(5552);var R=l(1650);var S=l(8655);var h=l(6092);var D=l(4756);var _=l(3840);var z=l(7162);var C=l(3866);var V=l(5995);
var X=l(977);var m=l(5324);;const w=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const O=24*3600*1e3;function A(g,I){const j=/^\d\d?:\d\d/.test(g)?Date.parse(`${I.toDateString()} ${g}`):NaN;return j-
Math.floor((j-I.getTime())/O)*O}const b=g=>g;const U=(g,I)=>$().resolve(I,g);const J=g=>{const I=(0,X.E)(g);return I instanceof P.HR?I:g.replace(/^-/,"\\-")};function Y(g,I){return j=>g.test(j)?j:new P.
HR(`${(0,m.TL)(j)} is not ${I}`)}const st=Y(/^\d+$/,"a whole number");const Z=(g,I)=>/^[\d,]+$/.test(g)||!R.aq.isFile($().resolve(I,g))?Y(/^[\d,]+$/,"a list of test numbers, or a file that has one")(g,
I):U(g,I);const ot=g=>Number.isNaN(A(g,new Date))?new P.HR(`${(0,m.TL)(g)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`):g;const N=[{names:["--tests-regex","-R"],value:J},{names:["--exclude\
-regex","-E"],value:J},{names:["--label-regex","-L"],value:J},{names:["--label-exclude","-LE"],value:J},{names:["--fixture-exclude-any","-FA"],value:J},{names:["--fixture-exclude-setup","-FS"],value:J},
{names:["--fixture-exclude-cleanup","-FC"],value:J},{names:["--tests-from-file"],value:U,since:"3.29"},{names:["--exclude-from-file"],value:U,since:"3.29"},{names:["--tests-information","-I"],value:Z},
{names:["--union","-U"],value:b,bare:"ON"}];const L=[{names:["--build-config","-C"],value:b},{names:["--parallel","-j"],value:Y(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:U},
{names:["--timeout"],value:Y(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:ot},{names:["--test-load"],value:st},{names:["--repeat"],value:Y(w,"of the form until-fail:3\
, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:Y(/^[1-9]\d*$/,"a whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-rando\
m-seed"],value:st},{names:["--interactive-debug-mode"],value:b},{names:["--overwrite"],value:Y(/=/,"of the form Name=value")},{names:["--no-tests"],value:Y(/^(?:error|ignore)$/,"error or ignore")},{names:[
"--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:U},{names:["--output-junit"],value:U}];const H=(g,I={})=>g.split(/\s+/).map(
j=>({...I,names:[j]}));const tt=[...H(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...H(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:b})];const at=[...H("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...H("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...H("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...H("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...H(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...H("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const ft=new Map([...N.map(g=>({...g,isFilter:true})),...L,...tt,...at].flatMap(g=>g.names.map(I=>[I,g])));function Rt(g,I,j){const[,k=g,et]=/^(-j)(\d+)$/.exec(g)??/^(-[^=]+)=([^]*)$/.
exec(g)??[];const nt=ft.get(k);if(!nt){const Lt=k.startsWith("--")?(0,m.kp)(k,ft.keys()):void 0;return new P.HR(`${(0,m.TL)(g)} is not a flag of CTest that cmake-rig knows`,Lt)}if(nt.refusal)return new P.
HR(`${k} cannot be used, as ${nt.refusal}`);const[it=k]=nt.names;if(!nt.value){return et===void 0?{...nt,name:it,value:"",typed:[g],words:[it]}:new P.HR(`${k} takes no value`)}const ut=nt.bare!==void 0&&
(I[0]?.startsWith("-")??true);const dt=et??(ut?nt.bare:I.shift());if(dt===void 0)return new P.HR(`${k} needs a value`);const yt=nt.value(dt,j);if(yt instanceof P.HR)return new P.HR(`${k}: ${yt.reason}`);
return{...nt,name:it,value:yt,typed:[k,dt],words:[it,yt]}}function Et(g,I){const j=[...g];const k=[];let et;for(let nt=j.shift();nt!==void 0&&nt!=="--";nt=j.shift()){const it=Rt(nt,j,I);if(it instanceof
P.HR)et??=it;else k.push(it)}return{flags:k,forTests:j,problem:et}};function q(g,I){if(g===void 0||!/^\d*$/.test(g))return void 0;return g===""?Math.max(2,I):Number(g)||Infinity}function Ct(g){const[,
I,j]=w.exec(g??"")??[];return I?{mode:I,times:Number(j)}:void 0}function St(g){return g===void 0?void 0:Number(g)}function Ot({flags:g},I){return g.findLast(j=>j.name===I)?.value}function me(g,I){const j=et=>Ot(
g,et)!==void 0;if(j("--quiet"))return"quiet";if(j("--verbose"))return"verbose";const k=/^(?:1|on|yes|true|y)$/i.test(I.CTEST_PROGRESS_OUTPUT??"");return j("--progress")||k?"progress":"normal"}function ge(g,I,j){
const k=dt=>Ot(g,dt);const et=g.flags.filter(({isFilter:dt})=>dt);const[nt,it]=[k("--stop-time"),k("--repeat-until-fail")];const ut=k("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));
return{filters:et,filterText:et.flatMap(({typed:dt})=>dt.map(V.ZL)).join(" "),configuration:k("--build-config")||void 0,interactiveMode:k("--interactive-debug-mode"),jobs:q(k("--parallel"),j),inheritedJobs:q(
I.CTEST_PARALLEL_LEVEL?.trim()||void 0,j),specFile:k("--resource-spec-file"),timeout:Number(k("--timeout")??0),stopTime:nt===void 0?Infinity:A(nt,new Date),testLoad:St(k("--test-load")),repeat:Ct(it===
void 0?k("--repeat"):`until-fail:${it}`),stopsOnFailure:k("--stop-on-failure")!==void 0,randomSeed:k("--schedule-random")===void 0?void 0:ut,overwrites:g.flags.filter(({name:dt})=>dt==="--overwrite").
map(dt=>dt.value),forTests:g.forTests,verbosity:me(g,I),needsEnabledTest:(k("--no-tests")??I.CTEST_NO_TESTS_ACTION)==="error",logFile:k("--output-log")}};const Kt=g=>new P.g7([(0,x.z3)("bad-usage",g)]);
function Ee({folder:g,preset:I},j){const[k,et]=[Et(I?.args??[],g),Et(j["ctest-args"],g)];const nt=(it,{problem:ut})=>ut&&Kt(ut.about(it));return{flags:[...k.flags,...et.flags],forTests:[...I?.forTests??
[],...et.forTests],problem:nt("preset",k)??nt("ctest-args",et)}}function ne(g,I){if(g["dry-run"]&&g.archive){return Kt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}
return R.aq.isFolder(I)?Kt(`junit-file: ${I} is a folder. Name a file in it.`):void 0}function ie(g){const I=$().dirname(g);const j=R.aq.list(I).filter(k=>k.endsWith(".xml"));return j.map(k=>$().join(
I,k)).filter(_.vq)}function At({junitFile:g}){const I=(0,R.z3)(()=>{(0,S.hV)($().dirname(g),{})});return I instanceof P.HR?new P.g7([(0,x.z3)("write-failed",I.about("junit-file"))]):void 0}async function Wt(g,I){
const j=await(0,C.w)(g,I);const k=j instanceof P.HR?{folder:$().resolve(g,I["build-dir"]??M.PZ),label:""}:j;const et=Ee(k,I);const nt=$().join(k.folder,"junit",`${(0,D.Az)(I.shard)}.xml`);const it=$().
resolve(g,I["junit-file"]??Ot(et,"--output-junit")??nt);const ut=await(0,z.t)(g,I.timings);const dt=I["rerun-failed"]?await(0,_.AB)(it):void 0;const yt=I["rerun-failed"]||ut.includes(it);const Lt=I["d\
ry-run"]?void 0:await(0,_.ne)(it,yt);if(Lt)return Lt;if(j instanceof P.HR)return j;const Ut=(0,h.VZ)({...process.env,...j.preset?.variables});const zt=et.problem??ne(I,it);if(zt)return zt;const Vt=ge(
et,Ut,E().availableParallelism());const Oe=I["dry-run"]?void 0:Vt.logFile;const re=Date.now()+(I["time-limit"]??Infinity)*1e3;const Xt={...Vt,logFile:Oe,stopTime:Math.min(Vt.stopTime,re)};const Te=[it,
Xt.logFile,I.archive].flatMap(Jt=>Jt??[]);const Re=[...[k.folder,$().join(k.folder,"Testing"),...Te].map(Jt=>$().resolve(g,Jt)),...ie(it),...ut];return{build:k,junitFile:it,args:Xt,variables:Ut,ownFiles:Re,
earlier:dt}}async function Se(g){await Wt((0,G.r0)(g).cwd,g)}}),3117:(function(ht,K,l){l.d(K,{U:function(){return G},r:function(){return M}});var B=l(3589);var E=l(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const $=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const x=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const P=10;function G(R){return Array.from(R.matchAll(d),([,S="",h,D])=>({file:S,line:Number(
h??D)}))}function M(R,S,h){const D=$.exec(h)?.[0]??h.trim().split("\n").slice(-P).join("\n");if(D==="")return void 0;const _=[R.name,(0,E.ZP)(R.command)??""].filter(({length:C})=>C>3);const z=_.reduce(
(C,V)=>C.replaceAll(V,""),D);return(0,B.o)(`${S}
${z.replace(x,"")}`,12)}}),4173:(function(ht,K,l){l.d(K,{Jj:function(){return m},QN:function(){return C},b$:function(){return V},q0:function(){return O},wm:function(){return w}});var B=l(3024);var E=l.
n(B);var d=l(6760);var $=l.n(d);var x=l(968);var P=l(5481);var G=l(2869);var M=l(3342);var R=l(4857);var S=l(3589);var h=l(1650);const D={bytes:1024*1024,files:2e3};const _={commit:"",changes:"",files:"",
diagnostics:[]};function z(A,b){const U=b.map(J=>{const Y=$().resolve(A,J);const st=h.aq.isFile(Y)?(0,h.CD)(()=>E().statSync(Y)):void 0;if(!st)return"";const Z=st.size<=D.bytes&&b.length<=D.files;const ot=Z?
(0,h.CD)(()=>E().readFileSync(Y)):void 0;return`${J} ${ot?(0,S.o)(ot,16):`${st.size} ${st.mtimeMs}`}
`});return(0,S.o)(U.join(""),16)}function C(A){return(0,G.$e)("bad-report",A.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function V(A,b){
const U=Z=>({..._,diagnostics:[C(Z)]});const J=await(0,R.commitOf)(A);if(J instanceof M.HR)return U(J);if(J==="")return _;const Y=b.map(Z=>$().relative(A,Z)).filter(Z=>Z&&!(0,h.dr)(Z));const st=await(0,
R.uncommittedIn)(A,Y);if(st instanceof M.HR)return U(st);return{commit:J,changes:st.diff.length>0?(0,S.o)(st.diff,16):"",files:z(A,st.untracked),diagnostics:[]}}function X({tests:A},b){const U=A.flatMap(
({command:J=[],properties:{WORKING_DIRECTORY:Y=""}})=>J.filter(st=>!st.startsWith("-")).map(st=>$().resolve(b,Y,st)));return z(b,(0,x.Am)(U).sort())}function m({commit:A,changes:b,files:U},J,Y,{forTests:st,
filterText:Z},ot){const N=[...(0,P.x)(J,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([L])=>L!=="SITE");return{commit:A,changes:b,files:A?U:X(Y,J),configuration:Y.configuration,options:(0,S.o)(JSON.stringify(
[N,st,ot]),16),filters:Z}}function w(A,b){const U=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","w\
as made with other build options, test arguments or another sanitizer"],["files",b.commit?"was made with other untracked files":"was made with other test programs"]];return U.find(([J])=>A[J]!==b[J])?.[1]}
function O({commit:A,changes:b,configuration:U,options:J,filters:Y}){const st=J?"no filter":"filters that were not recorded";return[(A?`commit ${A.slice(0,12)}`:"an unknown commit")+(b&&" with uncommi\
tted changes"),...U?[`configuration ${U}`]:[],Y?`the tests that ${Y} selects`:st].join(", ")}}),4884:(function(ht,K,l){l.d(K,{KY:function(){return G},bk:function(){return R},us:function(){return P}});
var B=l(8522);var E=l.n(B);var d=l(5324);var $=l(3589);const x=256*1024*1024;function P(S){return(0,$.o)(JSON.stringify(S),16)}function G(S){return(0,B.deflateRawSync)(JSON.stringify(S)).toString("bas\
e64")}function M(S){try{const h=(0,B.inflateRawSync)(Buffer.from(S,"base64"),{maxOutputLength:x});return new Map(JSON.parse(h.toString()))}catch{return void 0}}function R(S,h){const[D,_]=[M(S.packedSplit),
M(h.packedSplit)];if(!D||!_)return"";const z=[...D.keys(),..._.keys()].find(X=>D.has(X)!==_.has(X));if(z!==void 0){const[X,m]=D.has(z)?[S,h]:[h,S];return`${X.file} knows the test ${(0,d.TL)(z)}, and ${m.
file} does not.`}const[C,V]=[...D].find(([X,m])=>_.get(X)!==m)??[];return C===void 0?"":`${S.file} has the test ${(0,d.TL)(C)} in shard ${String(V)}, and ${h.file} has it in shard ${String(_.get(C))}.`}}),
2395:(function(ht,K,l){l.d(K,{E:function(){return d},N:function(){return $}});var B=l(3342);var E=l(5324);const d=new B.HR("ctest is not on PATH. Install CMake 3.20 or later");function $({status:x,stderr:P}){
const G=P.replace(/^Errors while running CTest[^]*/m,"");const M=G.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,E.ml)(M,2e3)||`it exited with status ${String(x)}`}}),866:(function(ht,K,l){l.d(
K,{I3:function(){return x},Kr:function(){return z},L3:function(){return h},Ow:function(){return R},c0:function(){return D},sE:function(){return _},zq:function(){return S}});var B=l(6760);var E=l.n(B);
var d=l(4923);var $=l(1650);const x={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const P=C=>(0,d.ce)(C).replaceAll("@","\\@");const G=(...C)=>P(
(0,$.sq)(E().join(...C)));function M({lockFile:C},V){if(!C)return V;const X=m=>`file(LOCK ${G(C)} ${m} RESULT_VARIABLE rig_ignored)
`;return X("GUARD PROCESS")+V+X("RELEASE")}function R({folder:C}){const V="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const X=[G(process.execPath),"-e",P(V),G(C,x.variables)];
return`execute_process(COMMAND ${X.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function S(C,V=""){const X=C.testFolders.map(w=>`subdirs(${G(w)})
`);const m='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return M(C,X.join(""))+m+V}function h(C){const{folder:V}=C;return`function(rig_note_file)
  file(APPEND ${G(V,x.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${S(C)}file(WRITE ${G(V,x.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function D(C,V){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${P(V)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${G(C.folder,x.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${S(C)}`}function _(C,V,X){return`set_tests_properties(${P(C)} PROPERTIES ${V} ${P(X)})
`}function z(C,V){const X=G(C.folder,"CTestCustom.cmake");const m=`foreach(command \${CTEST_CUSTOM_${V??""}})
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
file(WRITE ${X} "")
foreach(name \${names})
  file(APPEND ${X} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${R(C)}${V?M(C,m):""}`}}),5012:(function(ht,K,l){l.d(K,{F:function(){return st},O:function(){return Z}});var B=l(6760);var E=l.n(B);var d=l(3342);var $=l(1650);var x=l(6906);var P=l(8655);var G=l(2127);
var M=l(2905);var R=l(2869);var S=l(3059);;class h{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(N){this.reason??=N;this.controller.abort("t\
he run was cancelled");for(const L of this.listeners)L()}catchSignals(){return(0,S.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,R.z3)("tests-lost","The run was cancelled."))})}cutShort(N){return new Promise(
L=>{void this.during(N,L).then(L)})}async during(N,L){if(this.reason)L();this.listeners.add(L);const H=await N;this.listeners.delete(L);return H}}var D=l(9318);var _=l(3866);var z=l(2395);var C=l(968);
var V=l(6092);var X=l(2566);var m=l(866);;const w=["CTestCustom.cmake","CTestCustom.ctest"];const O="listing.log";const A="hooks.cmake";const b=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function U(ot,N){const L=Array.from(N.matchAll(b),([,tt="",at=""])=>({name:tt,places:(0,C.Am)(at.trim().split(/\r?\n/))}));const H=ot.filter(({command:tt})=>!tt);if(L.length!==H.length)return new Map;
return new Map(H.map((tt,at)=>[tt,L[at]]))}class J{setup;variables;latest=Promise.resolve();constructor(N){this.setup=N;this.variables=N.variables}async readCustomFiles(N){const{ctest:L,start:H,folder:tt,
supervisor:at,variables:ft,stopSignal:Rt}=this.setup;if(!w.some(Ot=>$.aq.isFile(E().join(H,Ot))))return"";const Et=this.write(A,(0,m.Kr)(this.setup,N));if(Et)return Et;const q=E().join(E().dirname($.aq.
realPath(L)),"cmake");const Ct=["-P",E().join(tt,A)];const St=await at.capture(q,Ct,{cwd:H,variables:ft,stopSignal:Rt});if(St.status!==0){const Ot=N?`, or a command of CTEST_CUSTOM_${N},`:"";return new d.
HR(`its CTestCustom file${Ot} failed: ${(0,z.N)({...St,stderr:St.stdout.slice(-1e3)+St.stderr})}`)}this.variables=this.takeVariables()??ft;return St.stdout+St.stderr}list(N,L=""){const H=this.latest.then(
()=>this.listWith((0,m.zq)(this.setup,L),N));this.latest=H;return H}async listWithNotes(N){const L=await this.listWith((0,m.L3)(this.setup),N);if(L instanceof d.HR)return L;const[H="",tt]=this.take(m.
I3.facts).split(/\r?\n/);const at=(0,C.Am)(this.take(m.I3.filesRead).split(/\r?\n/)).filter(ft=>ft!==""&&E().resolve(this.setup.folder,ft)!==E().join(this.setup.folder,_.sX));return{...L,version:H,specFile:tt||
void 0,filesRead:at}}async variablesAfterReading(N){const L=await this.ask((0,m.zq)(this.setup,(0,m.Ow)(this.setup)),["-N",...N]);if(L instanceof d.HR)return L;return this.takeVariables()??new d.HR("i\
ts test files set variables with which Node cannot start")}async count(N){const L=await this.ask((0,m.zq)(this.setup),["-N",...N]);return L instanceof d.HR?L:Number(/^Total Tests: (\d+)/m.exec(L.stdout)?.[1])}async propertyCalls(N,L){
const H=await this.ask((0,m.c0)(this.setup,L),["-N",...N]);if(H instanceof d.HR)return H;const tt=this.take(m.I3.propertyCalls).match(/.+(?= \r?$)/gm)??[];return tt.map(at=>at.split(" ").map(ft=>Buffer.
from(ft,"hex").toString()))}async listWith(N,L){const H=await this.ask(N,["--show-only=json-v1","--output-log",O,...L]);const tt=H instanceof d.HR?H:(0,X._S)(H.stdout);return tt instanceof d.HR?tt:{tests:tt,
missing:U(tt,this.take(O))}}async ask(N,L){const{ctest:H,folder:tt,supervisor:at,stopSignal:ft}=this.setup;const Rt={cwd:tt,variables:this.variables,stopSignal:ft};const Et=this.write(_.sX,N)??await at.
capture(H,L,Rt);return Et instanceof d.HR||Et.status===0?Et:new d.HR(`ctest cannot list the tests: ${(0,z.N)(Et)}`)}write(N,L){return(0,$.z3)(()=>{(0,P.hV)(this.setup.folder,{[N]:L});return void 0})}take(N){
const L=E().join(this.setup.folder,N);const H=$.aq.read(L)??"";(0,P.nM)(L);return H}takeVariables(){const N=this.take(m.I3.variables);return N.endsWith("}")?(0,V.VZ)(JSON.parse(N)):void 0}};const Y=ot=>E().
join(ot,D.w5,"in-use");function st(ot){return(0,M.tm)(Y(ot)).length>0}async function Z(ot,N){const L=(0,_.NF)(ot);if(L instanceof d.HR)return L;const H=(0,x.K7)(N,"ctest");if(!H)return z.E;const tt=(0,
D.xc)(ot);if(tt instanceof d.HR)return tt;const at=(0,$.z3)(P.DW);if(at instanceof d.HR)return at;const ft=M.y2.open(Y(ot));const Rt=new h;const Et=Rt.catchSignals();const q=await G.D.ofDaemons();const Ct=(L.
length===1?L[0]:void 0)??ot;const St=new J({ctest:H,start:Ct,testFolders:L,supervisor:q,folder:at,lockFile:(0,D.by)(tt),variables:N.variables,stopSignal:Rt.signal});const Ot=async()=>{await q.close();
(0,$.CD)(()=>{(0,P.v$)(at)});if(ft instanceof M.y2)ft.close();Et()};return{testFolders:L,start:Ct,ownFolder:tt,scratch:at,supervisor:q,cancellation:Rt,lister:St,close:Ot}}}),4857:(function(ht,K,l){l.r(
K);l.d(K,{commitOf:function(){return G},hasStagedChanges:function(){return R},uncommittedIn:function(){return M}});var B=l(6760);var E=l.n(B);var d=l(3342);var $=l(1650);var x=l(9784);async function P(S,h){
const D=[`--git-dir=${E().join(S,".git")}`,`--work-tree=${S}`];const{status:_,stdout:z,stderr:C}=await(0,x.e)("git",[...D,...h],{cwd:S});if(_===0||_===1&&C==="")return z;return new d.HR(C.trim().split(
"\n",1).join("").replace(/\.$/,"")||"git failed")}async function G(S){if(!$.aq.exists(E().join(S,".git")))return"";const h=await P(S,["rev-parse","--verify","--quiet","HEAD"]);return h instanceof d.HR?
h:h.toString().trim()}async function M(S,h){const D=["--",".",...h.map(C=>`:(exclude,literal)${(0,$.sq)(C)}`)];const[_,z]=await Promise.all([P(S,["diff-index","--patch","--full-index","--submodule=dif\
f","HEAD",...D]),P(S,["ls-files","--others","--exclude-standard","-z",...D])]);if(_ instanceof d.HR)return _;if(z instanceof d.HR)return z;return{diff:_,untracked:z.toString().split("\0").filter(Boolean)}}
async function R(S){const h=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,x.e)("git",h,{cwd:S,variables:process.env})).status===1}}),6211:(function(ht,K,l){l.r(K);l.d(K,{collectLessOften:function(){
return d},keepHeapSmall:function(){return $}});var B=l(8877);var E=l.n(B);function d(){E().setFlagsFromString("--semi-space-growth-factor=16")}function $(){E().setFlagsFromString("--heap-growing-perce\
nt=30")}}),1095:(function(ht,K,l){l.d(K,{K:function(){return $}});var B=l(6760);var E=l.n(B);var d=l(1650);function $(x){const P=d.aq.read("/proc/self/mountinfo")?.split("\n")??[];const G=M=>M.replace(
/\\([0-7]{3})/g,(R,S)=>String.fromCharCode(parseInt(S,8)));return P.map(M=>G(M.split(" ")[4]??"")).filter(M=>M===x||M.startsWith(x+E().sep))}}),9784:(function(ht,K,l){l.d(K,{e:function(){return E}});var B=l(
1260);async function E(d,$,{cwd:x,variables:P=process.env,input:G}={}){const M=[];const R=[];try{const S=await(0,B.m)(`"${d}"`,[...$],{cwd:x,env:P,input:G===void 0?void 0:Buffer.from(G),silent:true,ignoreReturnCode:true,
listeners:{stdout:h=>M.push(h),stderr:h=>R.push(h)}});return{status:S,stdout:Buffer.concat(M),stderr:Buffer.concat(R).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${d} cannot \
be started`}}}}),2905:(function(ht,K,l){l.d(K,{T0:function(){return w},tm:function(){return X},y2:function(){return m}});var B=l(3024);var E=l.n(B);var d=l(8161);var $=l.n(d);var x=l(6760);var P=l.n(x);
var G=l(3342);var M=l(1650);var R=l(1095);var S=l(8655);const h=5e3;const D=12e4;const _=encodeURIComponent($().hostname());function z(O){const[A,b]=P().basename(O).split("@").slice(-3);const U=A===_&&
(0,M.z3)(()=>process.kill(Number(b),0));if(U instanceof G.HR&&U.reason.includes("ESRCH"))return false;return Date.now()-((0,M.L4)(O)??0)<D}function C(O){const A=M.aq.realPath(P().dirname(O));return M.
aq.list(A).filter(b=>b.startsWith(`${P().basename(O)}@`)).map(b=>P().join(A,b))}function V(O){if((0,R.K)(O).length>0)return;(0,M.CD)(()=>{(0,S.v$)(O)})}function X(O){return C(O).filter(z)}class m{path;timer;constructor(A){
this.path=A;const b=()=>{E().utimesSync(A,new Date,new Date)};this.timer=setInterval(M.CD,h,b).unref()}static open(A){for(const U of C(A))if(!z(U))V(U);const b=`${P().basename(A)}@${_}@${process.pid}@`;
return(0,M.z3)(()=>new m(M.aq.realPath((0,S.QD)(P().dirname(A),b))))}close(){clearInterval(this.timer);V(this.path)}}function w(O){return P().join(P().dirname(O),`.${P().basename(O)}.cmake-rig`)}})};;
