"use strict";exports.id=414;exports.ids=[414,857,211];exports.modules={9414:(function(dt,K,l){l.r(K);l.d(K,{runTest:function(){return oo}});var G=l(5481);var g=l(2869);var d=l(3342);var I=l(6495);;const x="-1";const P=({
mask:i,innerMasks:t})=>[i,...t];function B({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function A({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(
({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:I.c).flatMap(({masks:n})=>P(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function w({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||x]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||x],...n])}function E(i){const t=A(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return w(t,[...Array(s).keys()])}var h=l(5324);var D=l(
2566);var _=l(8850);;const z={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function C({all:i,split:t}){return i.flatMap(
(e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,D.Gg)(e),gpus:s,source:z[n]??`${n} \
of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function V(i,{spec:t}){const e=C(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(
r),o,String(a??"each that needs it")]);return(0,_.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec wo\
uld hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,h.hS)(e.length,"test")} would run.`]})}var X=l(6760);var m=l.n(X);var v=l(7975);var S=l(1650);var $=l(8655);var b=l(
5655);;const[U,J]=["\x1B[?7l","\x1B[?7h"];const Y=i=>i>0?`\x1B[${i}F\x1B[J`:"";class st{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,b.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(
n=>{(0,$.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,$.WZ)(s,(0,v.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?U+e.map(n=>`${this.paint("cyan",n)}
`).join("")+J:"";this.target.stream.write(Y(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,S.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,g.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const Z=()=>performance.now()/1e3;;const ot=10;const N=16384;class L{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(ot)+1;const n=e.length-s>N?e.length:s;this.pending=e.subarray(n);return n===0?[]:j(e.subarray(0,n))}end(){return this.pending.length===0?[]:j(this.pending)}}
function j(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function et({counts:i,gpus:t,began:e,running:s},n){const r=M=>(0,h.p0)(Math.floor(n-M));const o=M=>M.map(F=>`${(0,h.TN)(F.name)} \
(${r(F.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:f,lost:p}=i;const y=a-c-u-f-p-s.length;const R=s.filter(M=>M.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${f} skipp\
ed, ${s.length} running, ${y} waiting`,...t.map((M,F)=>`  ${M}: ${o(s.filter(W=>W.gpus.includes(F)))||"idle"}`),...R.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(R)}`]:[]]};const at=250;const ft=60;
const Rt={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class gt{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
at).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=Z();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,h.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,h.TN)((0,D.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,D.Gg)(t.test),gpus:t.held.gpus,began:Z(),lines:new L,nextNotice:ft});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,h.TN)((0,D.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:f,lost:p}=this.counts;const y=`${c+u+f+p+Number(s)}/${a}`.padStart(2*String(a).length+1);const[R,M]=Rt[n];const F=n==="failed"?`: ${(0,
h.TN)(r)}`:"";const W=`${y} ${this.output.paint(M,R)} ${o.toFixed(2).padStart(7)}s  ${(0,h.TN)((0,D.Gg)(t))}${F}`;this.output.print([W,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,h.TN)((0,D.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,h.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(Z()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,h.p0)(t.nextNotice)}: ${(0,h.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
et({counts:t,gpus:e,began:s,running:[...this.running.values()]},Z()))}}}var tt=l(968);var At=l(5512);var St=l(8137);;function Ot({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.
filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function Wt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function ge(i,{maskNames:t,
ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function zt(i,t){const{rules:e,usual:s}=t;const n=(0,
D.Dn)(i);const r=n===void 0?void 0:St.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=Ot(i).length;if(o>0)return{need:o,source:"groups"};const a=ge(i,t);if(a.some(At.
BX))return{need:0,source:"own mask"};const c=e.findIndex(p=>Wt(p,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const f=Math.max(...a.map(p=>p.
split(",").length));return f>Math.max(1,s)?{need:f,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Ee(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Se(i,t){const e=Array.
from((0,tt.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(a=>zt(a,t)).reduce(Ee);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,tt.n6)(s.id,n.id))}function ne({tests:i}){return i.
some(({properties:t})=>!t.DISABLED)}function ie({need:i,source:t}){return i!==0&&t!=="default"}function yt(i){if(!ie(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var re=l(8532);;function O({settings:i,
config:t},e,s,n){const r=I.c.some(({language:R})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${R}_COMPILER`)??""));const o=[...(0,re.tD)(e,t)];const a=s.get(re.Y6)?.split(";")??[];const c=o.filter(([R,M])=>!a.
includes(R)&&s.get(R)!==M);if(e.vendor&&s.size>0&&c.length>0){const R=`The build was configured without ${(0,h.KE)(c.map(M=>M.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,
g.$e)("doubtful-environment",R,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const f=n.some(ie);if(i["min-gpus"]===0||r||u||f)return[];const p=`m\
in-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const y="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.\
yml. If its tests use GPUs, set gpus-per-test.";return[(0,g.$e)("doubtful-environment",p,{hint:y})]}var T=l(8406);var H=l(4884);;function k(i){if(i.outcome!=="skipped"||i.reason===T.eI.disabled)return i;
return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function ct({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===T.eI.itself);const n=new Set(i.filter(({
source:a})=>a==="gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`\
These tests skipped themselves while they saw fewer than the ${(0,h.hS)(t.gpus,"GPU")} of this runner: ${(0,h.KE)(r,100)}.`;return[(0,g.$e)("test-skipped",o,{hint:"If they need more, say so in a rule \
of test-gpus. A rule also ends this warning."})]}var Q=l(8866);;const rt=process.platform==="win32"?8e3:1e5;const Tt=8;const nt=({test:i})=>(0,Q.ZP)(i.command)??"";function Ct(i){const{command:t=[],part:e,
properties:s}=i.test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(Q.m7));if(n||
nt(i)===""||r.length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function Lt(i){const t=(0,tt.$z)(i,Ct);t.delete(void 0);const e=[...t.values()].
map(s=>[...(0,tt.$z)(s,nt).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function Vt(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Ut(i,t){const e=s=>Math.
floor(s/t)%2===0?s%t:t-1-s%t;return[...(0,tt.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function Nt(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(nt(s))+1,0);return t<=rt||i.length===
1?[i]:Ut(i,2).flatMap(Nt)}function Oe(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*Tt;const u=i.length-(c?Math.floor(r*i.length/a/Tt):0);const f=[...Ut(i.slice(0,u),a),...Ut(i.slice(u),Math.floor(r/2))];return f.flatMap(Nt).flatMap(Vt)}function Te(i,t){const e=Lt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Oe(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,tt.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[
c,{...c,after:[]}]));for(const[c,{after:u}]of a){for(const f of(0,tt.Am)(c.after.map(p=>a.get(r.get(p)??p)))){if(f)u.push(f)}}return[...a.values()]};const Xt={part:.25,seconds:1};const oe=100;const Re=/^\[=+\] (\d+) tests? from .* ran\./m;
const Jt=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Fs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.
args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,h.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function ze(i,{
timeline:t}){return i>=Math.max(Xt.seconds,Xt.part*t.seconds)}function xs({seconds:i,output:t}){const e=Jt.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function Gs({plan:{jobs:i,demands:t}},e){
const s=new Map(e.results.map(o=>[o.id,xs(o)]));const n=Lt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((f,{test:p})=>f+(s.get(p.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/oe));r+=c*(1-u/o.length)/a}if(!ze(r,e))return[];return[`${(0,h.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${oe} would save about ${(0,
h.p0)(Math.round(r))}.`]}function Bs({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((f,p)=>p.seconds>(f?.seconds??0)?p:f,void 0);const r=i.find(({test:f})=>f.id===n?.id);if(!n||
!r||r.test.part||Number(Re.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:f})=>f!==n.name).reduce((f,p)=>f+p.seconds*p.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!ze(u,e))return[];return[`${(0,h.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,h.p0)(Math.round(u))}.`]}function Hs({batch:i},t,e){return[...Fs(t),...i>1?[]:Gs(t,e),...Bs(t,e)]}var js=l(
5828);var Ks=l(1935);;function Ws(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,g.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function zs({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,h.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,h.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,Ks.YR)(e.timeline),...Hs(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function Vs(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const f=(0,T.C2)((0,T.C2)(n.skipped,n.completed?.results??[]),e.results);const p=i.settings["fail-on-skip"]?f.
map(k):f;const y=[...n.diagnostics,...O(i,c.target,(0,G.x)(r.build.folder),n.all),...e.diagnostics,...ct(n,f),...Ws(p)];const R=F=>[...y,...s].filter(({severity:W})=>W===F);const M=e.timeline.uses.length>
0?[e.timeline]:[];return{report:(0,_.kg)([(0,js.Lc)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",p),(0,_.EI)({diagnostics:y,notes:zs(i,t,e),timelines:M})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,H.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:R("error").map(({message:F})=>F),
warnings:R("warning"),results:p}}}var we=l(4173);;function Xs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,we.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(T.iI)?"has an error of the whole run":void 0}function Js(i,t,e){const s=o=>[
(0,g.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=Xs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Ys({results:i},t,e){const[s,n]=[(0,T.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,T.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Zs=/^[a-z_][a-z\d_]*$/;const Qs=/^[a-z\d_]+$/;const qs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function tn(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&Qs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,h.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function en(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(qs,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Zs.test(s)||!Array.isArray(n))continue;const r=tn(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function Ve(i){
const t=S.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):en(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const ve=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function sn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,h.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,h.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,h.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>ve(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,h.TL)(c.name)} must require the fixture ${(0,h.TL)(a)}`)};function nn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function Xe(i,t,e){if(!nn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,f)=>u>(t[c]??0)?f:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=Xe(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class rn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const f=y=>!c?.has(y)&&(r?.includes(y)??!u?.has(y));const p=a?.[e].
slice(0,n).map((y,R)=>f(R)?y:0);return p&&Xe(p,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const pt={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const ae="spec:";const Je="lock:";const Ye=1e3;const ce=2**30;const on=8;const an={
pool:pt.machine,amounts:[ce]};const cn={pool:pt.machine,amounts:[1]};function un({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,tt.$z)(t,e=>e[".type"]),
([e,s])=>({pool:ae+e,amounts:s.map(({slots:n})=>n)}))}function Ze(i,t){for(const[e,s]of t){i.add(ae+e,{slots:s.map(({slots:n})=>n)})}}class ln{settings;resources=new rn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(f=>`GPU ${f}`);if(r)this.
jobs=a??Math.max(s.cores,on*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=f=>f.need!=="all"&&!this.isAloneByDefault(f);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,tt.Tr)(t.flatMap(({tests:f})=>f.flatMap(({properties:p})=>p.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([f,p])=>p>1?f:[]));for(const f of this.
contestedLocks)this.resources.add(Je+f,{slots:[1]});this.resources.add(pt.machine,{slots:[ce]});this.resources.add(pt.jobs,{slots:[Math.min(this.jobs,ce)]});this.resources.add(pt.cores,{slots:[this.cores]});
this.resources.add(pt.processors,{slots:s.processors.map(()=>1)});this.resources.add(pt.gpus,{slots:Array(this.gpus).fill(Ye),isPacked:true});if(r)Ze(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ve(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?an:cn];
if(this.jobs<ce)u.push({pool:pt.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...un(t));if(n){const f=Math.min(c,o.processors.length);u.push({pool:pt.processors,amounts:Array(
f).fill(1)})}for(const f of r){if(this.contestedLocks.has(f))u.push({pool:Je+f,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:pt.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Ye-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:pt.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const ue=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Yt=i=>ue(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Qe=i=>ue(
i,({properties:t})=>t.FIXTURES_SETUP);const kt=i=>[...Qe(i),...ue(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Ft(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function le(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class fn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=le(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=le(t,kt);const s=t.filter(n=>Yt(n).length>0&&kt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>kt(n).length>0))}withFixtures(t){return Ft(t,e=>Yt(e).flatMap(this.providersOf))}withFixturesAround(t){return Ft(t,e=>[...this.fixtureTestsOf(e),...kt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Ft(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=le(t.length>0?this.all:[],Yt);return Ft(t,s=>Qe(s).flatMap(e))}withOneUser(t,e){const s=le([...t,...e],Yt);
return[...Ft(t,n=>kt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,tt.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Ft([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Yt(t),...kt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return ue(t,e).flatMap(this.named)}}var ye=l(3589);;function dn(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function hn(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,ye.o)(`${s} ${n.id}`,8),16)}return e.isParallel?dn(i,t):()=>0}function pn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,h.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,h.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function mn(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,tt.
$z)(n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const f of new Set(c.properties.DEPENDS)){const p=r.get(f)??[];u.push(...p.filter(y=>y.test.number===p[0]?.test.number))}u.sort((f,p)=>f.test.
number-p.test.number)}const o=hn(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return pn(a.map(({job:c})=>c))};function gn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function En(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>Wt(n,r)))?.split??1;return s>1?gn(e,s):e})};function qe({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,h.hS)(i,"GPU")}`}function Sn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>ne(c)&&yt(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(yt))].sort((u,f)=>u-f)){const u=n.filter(f=>yt(f)===c);for(const f of t.withTheirUsers(u))r.set(f,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=yt(
c)>e?qe(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(f=>({...(0,T.Mr)(f,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function On(i,t){const e=i.filter(s=>ne(s)&&(t>0?s.need!==0:yt(s)>0));return e.some(s=>yt(s)<=t)?[]:e.map(s=>`${s.id} (${qe(s)})`)}var Tn=l(5962);var Rn=l(7162);;function wn({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,Q.ZP)(e)??"")??i.get(`catch ${s??""}`)}function vn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,Q.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function yn(i){const t=[];const e=await(0,Tn.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):vn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function ts(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function Mn(i,t,e,s){const n=await(0,Rn.I)(i,t);const r=n.filter(o=>e===void 0||ts(o)!==ts(e));if(n.length===0){s.push((0,g.lm)("bad-timings",`timings: ${(0,h.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,h.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,g.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function An(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await Mn(i,o,e,n));
for(const o of r){const a=await yn(o);if(a instanceof d.HR){n.push((0,g.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,h.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,h.TL)(c)}. Those times count as unknown.`;n.push((0,g.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,f]of a.times){s.seconds.set(u,Math.max(f,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const $n=.01;const In=.1;function Pn(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function es(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function bn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function Cn(i,t){const e=es(i,({tests:[r]})=>r&&wn(t,r));const s=e.size>0?e:es(i,bn);const n=Pn(s.values());return r=>Math.max($n,s.get(r)??n)}function Ln(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||In)}function Dn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const _n=/^(?:-G|--gpus|--gres=|--gres$)/;function Un(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>_n.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
h.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,g.$e)("doubtful-environmen\
t",s,{hint:n})]};function Nn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>Wt(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,h.hS)(s.length,"test")}.`;return(0,g.$e)("unused-rule",a,{file:t})})}function kn({
settings:{batch:i}},t){if(i===1||Lt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,g.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function Fn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,h.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,h.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,g.z3)("too-few-gpus",s,{hint:n})])}function xn(i,t){
if(t.length===0)return[];const e=(0,h.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,g.$e)("test-skipped",`This runner can give a test ${(0,h.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Gn(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function Bn(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const f=i.config["test-gpus"];const p=Se(s.tests,{rules:f,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const y=En(p,f);const R=s.spec?Infinity:n.masks.together;const M=On(y,R);if(M.length>0&&!u)return Fn(R,M);const F=new fn(y,s.cleanupDepends);const W=Cn(y,r);const it=a.count===1?[F.unshared()]:Dn(F.sets(),
a.count,Ln(y,W,r.gpus));const q=Gn(y,it);const lt=(0,H.us)(q);const ut=Js(e.earlier,e.junitFile,{provenance:o,shard:a,split:lt});const Et=it[a.index-1]??[];const jt=ut.completed?Ys(ut.completed,Et,F):
Et;const{selected:It,skipped:Pt}=Sn(jt,F,R);const{args:Mt}=e;const Dt=new ln(y,{hardware:n,args:Mt,spec:s.spec,hasUsualNeed:c!=="all"});const mt=mn(y,{demands:Dt,seconds:W,first:ut.failed,randomSeed:Mt.
randomSeed});if(mt instanceof d.HR)return mt;return{all:y,split:q,splitDigest:lt,dependencies:F,demands:Dt,jobs:mt.filter(({planned:vt})=>It.has(vt)),skipped:Pt,completed:ut.completed,diagnostics:[...ut.
diagnostics,...Nn(i,t),...xn(R,Pt),...kn(i,mt),...Un(mt,Dt)]}}var ss=l(8605);var Hn=l(4254);var jn=l(8161);var fe=l.n(jn);var Kn=l(6211);var $t=l(6906);var wt=l(7321);;function Me({args:i}){return(i.stopTime-
Date.now())/1e3}function de(i){return!i.cancellation.reason&&Me(i)>0}var Wn=l(9318);var zn=l(3024);var ht=l.n(zn);var ns=l(7030);var is=l.n(ns);var Vn=l(3059);;const Xn=16;class Jn{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!Vn.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,S.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=ht().openSync(t,ht().constants.O_RDONLY|ht().constants.O_NONBLOCK);const s=ht().openSync(t,ht().constants.O_WRONLY);const n=()=>{ht().closeSync(
s);const r=new ns.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:Xn},()=>m().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}};const Ae=3;const $e=100;class Yn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({
gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.
state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;
const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const c=this.cards.find(({witnesses:f})=>f.has(r));if(c)
this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!==
"in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Ae)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")
return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:f})=>n.size===1&&n.has(u)&&f==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const a=[
o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return rs(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state===
"faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:f,streak:p})=>`GPU ${t.labels[f]??f} failed ${(0,h.hS)(p.length,"test")} in a row (${(0,h.KE)(p.map(({test:y})=>y.
name),3)})`;const r=this.cards.filter(({state:f})=>f==="faulty");const o=r.map(f=>(0,g.$e)("gpu-faulty",`${n(f)}, which then passed on other GPUs. It was set aside.`));const a=this.cards.length-r.length;
if(r.length>0&&a<e){o.push((0,g.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:f,streak:p})=>f!=="faulty"&&p.length>=Ae);if(c&&u.length===
0&&this.cards.some(f=>f!==c&&f.hasPassedAny)){const f=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,g.$e)("gpu-faulty",`${n(c)}\
, while tests passed on other GPUs.`,{hint:f}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=$e)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.
model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Ae)){if(!e(n,rs(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.
add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(
t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function rs(i,t){return{...i,requests:i.requests.map(e=>e.pool===pt.gpus?{...e,only:t}:e)}}var os=l(8500);
;const Ie=({waiting:i})=>i.at(-1)?.rank??Infinity;function as(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class Zn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)as(this.queues,e,Ie);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
as(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Ie(n)-Ie(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const Qn=2;const cs=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function qn(i,t){
const e=String(Math.max(Qn,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!cs.some(s)&&Object.fromEntries(cs.map(n=>[n,"none"]))}};function Pe({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Zt(i,{demands:t}){const e=Pe(i,pt.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function ti(i,{
hardware:t}){return Pe(i,pt.processors).flatMap(e=>t.processors[e]??[])}function us(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
tt.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function ei(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,Pe(i,ae+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return us(n.map(({requirements:r})=>r.map(s)))}function si(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=Zt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const f=a.filter(p=>p<o.masks.together);return w(o.masks,f.length>0?f:a.slice(0,1))}const c=Ot(s);if(c.length>1&&c.length===n.need){return us(c.map((f,p)=>f.map(y=>({...y,id:String(
a[p])}))))}const u=Object.entries(w(t.hardware.masks,a));return Object.fromEntries(u.filter(([f,p])=>p!==x||!(0,At.BX)(e[f]??"0")))}function ni(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?ei(i,e):si(i,t,s),...n!==void 0&&qn(n,[t.inherited,s])}};const ii=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const ri=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const oi=/^\[ {2}SKIPPED \] /;class ai{watcher;runs=new Map;isComplete=false;marks=0;lines=new L;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,v.stripVTControlCharacters)(t);const[,s,n=""]=ii.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&oi.test(e)))o.onSharedLine(a);this.isComplete||=ri.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=Z();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:Z(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[ci,be,ls]=[0,10,13];const[ui,li]=[Buffer.of(be),Buffer.of(ls)];const fi=64*1024;class fs{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(be)+1;const n=e.length-s>fi?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==be&&t[s]!==ci)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===ls)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(li,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(ui);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function di({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function hi({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function pi(i,t){const e=S.aq.exists(t);(0,$.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const Ce=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const ds=60;const hs={first:3221225472,last:3489660927};const xt=i=>({outcome:"failed",reason:i});function mi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!S.aq.isFolder(t)){return new d.HR(`its working directory ${(0,h.TL)(t)} does not exist`)}if(e!==void 0&&!Ce.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,h.TL)(e)} is not one of ${(0,
h.KE)(Ce)}`)}if(s!==void 0&&!(s>0&&s<=ds)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${ds} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!S.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,h.TL)(n)} does not exist`)}function gi(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,h.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,h.KE)(r.map(h.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Le(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return xt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return xt(`it time\
d out after ${(0,h.p0)(o)}${u}`)}if(s===void 0)return xt(`it died of ${n??"a signal"}`);if(s>=hs.first&&s<=hs.last){return xt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:T.eI.itself}}const c=gi(i,s,e);if(!i.WILL_FAIL)return c?xt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
xt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function ps(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??mi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Zt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:ti(i,t),assigned:{...ni(i,t,i.spec,o),...n.part&&di(n.part,
{...e.variables,...o})}}}async function ms(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:p})=>p);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const f=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(f&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var Ei=l(8474);;const gs=10;const Es=16;const Si=100;const Ss=200;const Oi=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Ti=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const Ri=["-nx","-batch",...Ti.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function wi({pid:i,name:t},e,s){
const n=(0,$t.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,$t.K7)(n,"py-spy"):void 0;const o=r??(0,$t.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:Ri,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const f=c.split("\n").filter(p=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(p));if(f.length===0){const p=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${p}`]}return r?f.slice(0,Ss):f.slice(-Ss)}
async function vi(i,t,e){const s=i.flatMap(f=>(0,wt.Wv)(f)??[]).filter(({isAlive:f})=>f);if(s.length===0)return"";const n=new Set(s.filter(({name:f})=>!Oi.test(f)).slice(0,Es));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${gs} seconds`)};const a=setTimeout(o,1e3*gs);const c=AbortSignal.any([r.signal,e]);(0,Ei.setMaxListeners)(Es,c);const u=await Promise.all(s.slice(0,Si).map(async f=>{
const p=n.has(f)?await wi(f,t,c):[];return[`Process ${f.pid}: ${f.name}`,...p.map(y=>`  ${y}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,h.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Gt="compute-sanitizer";const Os=10;const De=2e4;const yi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Mi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const Ai=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function $i(i){let[t,e]=["",""];for await(const s of S.aq.isFile(i)?(0,S.w7)(i):[]){const n=De-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-De)}return t+(e.length===De?"\n...\n":"")+e}function Ii(i){const t=[...i.matchAll(yi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!Ai.test(i);return{
text:i,isChecked:e,hasError:Mi.test(i)||e&&t.some(s=>s>0)}}class _e{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Gt].map(f=>m().join(u,f)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,$t.K7)(o,Gt)??(0,$t.K7)(s,Gt);if(a){return new _e(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Gt} is neither in the CUDA toolkit nor on PATH.`;return new d.g7([(0,g.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=Ii(await $i(
s));(0,$.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(D.Gg);const s=`${Gt} did not check ${(0,h.hS)(e.length,"test")}: ${(0,h.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,g.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,g.z3)("not-sanitized",`${Gt} has checked no test.`,{hint:n})]]}};const Pi=2**
31-1;const bi=1;const Ci=1e4;const Li=200;async function Ue(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Di{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Pi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=Ce.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Ue(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??bi),e.exit)}e.kill();if(!t)await Ue(Ci,e.exit);
await Ue(Li,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var _i=l(4573);var Bt=l(6092);;function Ui(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Ni=(0,tt.RZ)(()=>{const i=(0,S.CD)(()=>ht().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+
1),"latin1")})).filter(({name:t,bytes:e})=>!(0,_i.isUtf8)(e)&&Bt.nN.test(t))});function ki(i){const t=Ni().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.
map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$\
0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function Ne({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function ke({cancellation:i},t){i.cancel((0,
g.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Ts(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:f,
checking:p}=i;const{suite:y,supervisor:R,cancellation:M,pipes:F,leftovers:W,hardware:it,emit:q,backlog:lt}=t;const ut=await F.open();if(ut instanceof d.HR){ke(t,ut);return void 0}const Et=W?.begin(i.isSpared);
const jt={command:p?.command??o,variables:{...y.variables,...a,...c,...u,...Et?.variables}};const{command:[It="",...Pt],variables:Mt}=ki(Ui(f,it.taskset,jt));const Dt=Z();const mt=R.start(It,Pt,{cwd:r,
variables:Mt,stdio:["inherit",ut.target,ut.target]});if(Et&&mt.pid!==void 0)W?.started(Et,mt.pid);const vt=ut.readersOf(mt);const Kt=new Di(mt,vt,s.properties);const te=bt=>{Kt.limitTo(Math.min(bt*(p?
Os:1),Me(t)))};te(Ne(s,y));q({kind:"start",test:s,held:n});for(const bt of vt){bt.on("data",Ns=>{e.onOutput(Ns,te);q({kind:"output",test:s,chunk:Ns});const ks=t.args.verbosity==="verbose"?lt():void 0;
if(!ks)return;bt.pause();void ks.then(()=>bt.resume())})}let _t;let ee="";const We=async()=>{_t=Z();if(!e.wantsStacks)return;const bt=[...(0,wt.Ap)(mt.pid??-1),...(Et&&W?.processesOf(Et))??[]];ee=await vi(
(0,tt.Am)(bt),R,M.signal)};const me=await M.during(Kt.ending(We),()=>{Kt.cancel()});const se=(_t??Z())-Dt;if(Et)await W?.end(Et,mt.pid);return{ending:me,seconds:se,stacks:ee,findings:await p?.read()}}
;async function Fi(i,t,e){const{logs:s,suite:n}=e;const r=new Map(i.map(R=>[nt(R),R.test]));const o=()=>new fs(t.patterns,n.patterns,()=>void 0);const a=o();const c=new Map;const u=new ai({open(R){const M=r.
get(R);return M&&{log:s.open(M),search:o()}},onSharedLine:R=>{a.write(R)},onCaseLine({log:R,search:M},F){const W=R.write(F);if(W)ke(e,W);M.write(F)},onCaseEnd:R=>c.set(R,s.finish(R.log,false))});const f=await Ts(
t,e,{wantsStacks:false,onOutput(R,M){const{marks:F}=u;u.write(R);if(u.marks>F)M(Ne(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const R of u.runs.values())if(R.ended===void 0)s.finish(
R.log,false);if(!f)return void 0;const p=Le(t.test.properties,f.ending,a).outcome==="passed";const y=p&&u.isComplete&&!f.findings?.hasError;return{...f,outputs:c,hasEndedWell:y,runs:u.runs}}function xi({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=Le(i.properties,{status:0},t.search);const a=r+s>Ne(i,n)*(e.findings?Os:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function Gi(i,{runs:t}){const e=(0,tt.$z)(i,o=>{const a=t.get(nt(o));if(!a)return"\
not begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,
n),i.slice(n)];return[...s,...r.flatMap(Vt)]}function Bi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(nt(e));if(!s)return[];const n=s.ended===void 0?"it was still running":"its batch did not end wel\
l";const r=(s.ended??Z())-s.began;return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}async function Hi(i,t,e){const s=await ps(i,e);if(s instanceof d.HR)return{settled:[],
again:t};const n=Q.m7+t.map(nt).join(":");const r=s.command.with(s.command.indexOf(Q.m7+nt(i.job)),n);const o=await ms(i.job,{...s,command:r},e,f=>Fi(t,f,e));const a=o?.end;if(!a)return{settled:[],again:[]};
if(!a.hasEndedWell){return de(e)?{settled:[],again:Gi(t,a)}:{settled:Bi(t,a),again:[]}}const c=[...a.runs.values()].reduce((f,{began:p,ended:y=Z()})=>f+y-p,0);const u=t.map(f=>[f,xi(f,a.runs.get(nt(f)),
a,a.seconds-c,e)]);return{settled:u.flatMap(([f,p])=>p?[[f,p]]:[]),again:u.flatMap(([f,p])=>p?[]:f)}};class ji{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,
health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(pt.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.
context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Zt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=
true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].
flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var Ki=l(3117);;const Wi={outcome:"failed",reason:"comp\
ute-sanitizer found an error in it"};async function zi(i,t){const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new fs(s,n.patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.
timeout??Infinity)});const f=await Ts(i,t,{wantsStacks:true,onOutput(q,lt){c=lt;const ut=a.write(q);if(ut)ke(t,ut);u.write(q)}});if(!f)return void 0;c=void 0;u.end();const{ending:p,seconds:y,stacks:R,
findings:M}=f;const F=Buffer.from(R+(M?.hasError?`
${M.text}`:""));if(F.length>0){a.write(F);o({kind:"output",test:e,chunk:F})}const W=M?.hasError?Wi:Le(e.properties,p,u);const it={...W,seconds:y,output:r.finish(a,(0,T.iI)(W)),hasRun:p.startError===void 0,
hasTimedOut:p.timeout!==void 0};return{...f,execution:it}}var Vi=l(8390);var Ht=l(5995);;const Xi=4;const Ji=20;const Yi=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function Rs(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Ht.ZL)(i);const[n,r]=e;return i.split(r).map(o=>Rs(o,s)).join(`"$${n}"`)}function Zi({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(Bt.n0)].filter(M=>r[M]&&Bt.nN.test(M)).map(M=>[M,r[M]??""]);function c(M,F){if(M in s)return(0,Ht.ZL)(`${M}=${F}`);const W=(0,Vi.Mc)(n[M],m().delimiter).join(m().delimiter);const it=[
...a.filter(([q,lt])=>q===M||lt.length>=Xi),...W.length>=Ji&&Bt.nN.test(M)?[[M,W]]:[]];return`${(0,Ht.ZL)(M)}=${Rs(F,it)}`}const u=M=>!o.includes(M)&&!Yi.test(M);const f=Object.keys({...n,...r}).filter(
M=>u(M)&&r[M]!==n[M]).map(M=>[M,r[M]]);const p=Object.entries({...Object.fromEntries(f),...e,...s});const y=[...p.flatMap(([M,F])=>F===void 0&&M in n?`-u ${(0,Ht.ZL)(M)}`:[]),...p.flatMap(([M,F])=>F===
void 0?[]:c(M,F))];const R=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Ht.ZL)(i)} && ${[...y.length>0?["env",...y]:[],...R.map(Ht.ZL)].join(" ")})`};const ws={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function Qi(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,Ki.r)(t.test,s,n),command:Zi({...t,command:r},e.repeatSettings)}}async function qi(i,t){if(i.job.test.properties.DISABLED){return{...ws,outcome:"\
skipped",reason:T.eI.disabled}}const e=await ps(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...ws,outcome:"failed",reason:e.reason,cause:(0,ye.o)(e.reason,12)}}const s=hi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await ms(i.job,{...e,internal:n},t,c=>zi(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:pi(
o,s);return a.outcome==="failed"?Qi(a,r.prepared,t):a}function tr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function er(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await qi(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&tr(e,n)&&de(t);t.emit({kind:"end",test:i.job.test,held:Zt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const sr=1e3;class vs{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new Zn(t,e.demands.resources);this.access=new ji(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,os.setTimeout)(sr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!de(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(fe().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=Z();
const{job:r}=t;const o=Zt(t,e);if(r.cases){const{settled:a,again:c}=await Hi(s,r.cases,e);for(const[u,f]of a){e.emit({kind:"end",test:u.test,held:o,execution:f,willRepeat:false});e.health.record(u,o.gpus,
f,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await er(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,Z()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,h.KE)(n,5)})`)}const r=e?.pool.replace(ae,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,h.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ve(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof d.HR){s.cancel((0,g.z3)("bad-build",e.about(`The run was stopped after ${(0,h.TL)(t)}`)))}else if(this.spec){this.spec=e;Ze(n.resources,e)}}};function nr(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(Q.m7));if(t.size===1||r)return i;return Te(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(o,a)})}
function ir(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function rr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.length,
retry:0});await new vs(nr(i,s,r),r).run();for(let a=1;a<=e&&de(r);a++){const c=({test:R})=>a<e||!o.retriedAtOnce.has(R);const u=i.filter(R=>n.hasFailed(R.test)&&c(R)).map(({planned:R})=>R);if(u.length===
0)return;if(u.length>$e){const R=`${(0,h.hS)(u.length,"failed test")} are too many for retries. The most is ${$e}.`;r.emit({kind:"message",text:R});return}const f=t.withOneUser(u,i.map(({planned:R})=>R));
const p=t.withFixturesAround(f);const y=i.filter(({planned:R})=>p.has(R)).map(R=>o.retryOf(R));r.emit({kind:"round",tests:y.length,retry:a});await new vs(ir(y),r).run()}}var or=l(4395);;function ar({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,g.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function cr(i,{devices:t,labels:e},s){const n=new or.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[B(a),a]));return t.flatMap((a,c)=>{const u=o.get(B(a));if(u&&!u.obstacle)return[];const f=u?.obstacle??"the driver no longer lists it";const p=`GPU ${e[c]??
c} has gone during the run: ${f}.`;return(0,g.z3)("gpu-faulty",p,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ur=l(2127);;const ys="CMAKE_RI\
G_LOCKS";const Fe=process.platform==="win32";const lr=1023;const fr=300;const dr=6e4;const hr=256;const pr=250;function Ms(){const i=process.env[ys];if(i)return m().resolve(i);return m().join(Fe?process.
env.ProgramData??fe().tmpdir():"/tmp","cmake-rig-locks")}function mr(){return(0,ye.o)(S.aq.read("/proc/sys/kernel/random/boot_id")??fe().hostname(),8)}class he{folder;run;descriptor;host=mr();own=new Set;others=new Map;server=is().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Ms();const s=(0,S.z3)(()=>{if(ht().mkdirSync(e,{recursive:true}))
ht().chmodSync(e,lr);if(!S.aq.isFolder("/proc/self/fd"))return new he(e,t,void 0);const n=ht().openSync(e,"r");return new he(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return S.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,S.L4)(r)??
Infinity)<dr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,$.nM)(r);return[]})}add(t){return(0,S.z3)(()=>{const e=this.fileFor(t);
if(!ht().lstatSync(e,{throwIfNoEntry:false}))ht().closeSync(ht().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,$.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,pr);const s=(0,S.CD)(()=>ht().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)ht().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(Fe?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=hr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!Fe&&
!(0,S.CD)(()=>ht().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=is().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?fr:0).unref()})}};const Qt=i=>`holds_${i}`;const gr=/^waits_(\d+)_(.+)/;const Er=8;const As={least:1e3,
most:3e5};class Sr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Qt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=gr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(Qt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Qt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Qt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(Qt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Er*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(As.most,Math.max(As.least,r))}};function $s(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${Ms()}, cannot be used`);return(0,g.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${ys}.`})}async function Or({
devices:i},{mark:t},e){const s=await he.open(t);if(s instanceof d.HR)return new d.g7([$s(s)]);const n=new Sr(s,i.map(B),(0,ur.c)(),r=>{e($s(r))});return{turns:n,close:()=>{s.close()}}};const Tr=1e4;class Rr{mark;owners=new Map(
(0,wt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Tr;while(this.killThoseOf(t)&&Date.now()<s){await(0,os.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,wt.Wv)(n)?.isAlive)continue;if((0,S.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,wt.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,wt.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,wt.aj)(t);if(o!==(0,wt.aj)(process.pid))return[];const a=this.byNumber.get((0,wt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,wt.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const wr=2e4;const vr=65535;const yr=1e4;class Mr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<yr;t++){this.last=this.last<vr?this.last+1:wr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function Ar(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class $r{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,T.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,D.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?Ar(r,o):o)}}var Ir=l(4756);;class Pr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=Z();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=Z()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,D.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??Z())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};const br=(0,g.$e)("tests-lost","The run has reached its time limit.");function Cr(i,t){const e=(0,$t.K7)(t,"taskset");return{masks:A(
i),cores:fe().availableParallelism(),processors:e?(0,wt.CN)():[],taskset:e}}function Lr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(
({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Dr(i,t,{listeners:e,...s},n){const{request:r,
suite:o,hardware:a,plan:c,environment:u,workspace:f}=t;const{supervisor:p,cancellation:y,scratch:R}=f;const M=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const F=u.exports.filter(({shown:q})=>q===
void 0).map(({name:q})=>q);const{turns:W}=s;const it=Lr(c);return{...s,isSpared:it,scratch:R,suite:o,hardware:a,supervisor:p,cancellation:y,inherited:o.variables,leftovers:c.jobs.every(it)?void 0:new Rr(
p.mark),args:r.args,demands:c.demands,pipes:new Jn(R,p),ports:W&&M>0?new Mr(W,M,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:F},emit(q){for(const lt of e)
lt.on(q)},backlog(){const q=n.backlog();return q&&y.cutShort(q)}}}async function _r(i,{plan:t,request:e},s,n){const r=(0,tt.RZ)(async()=>new(await l.e(998).then(l.bind(l,5998))).FailurePlaces(i,e.build.
folder));const o=new Set(t.jobs.map(({planned:c})=>c));const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const f=R=>u.outcome!=="passed"||!n.isExcused(c,R);const p={
...u,failedAttempts:u.failedAttempts.filter(f)};const y=p.outcome==="failed"?p:(0,T.s8)(p)&&p.failedAttempts[0];a.push(y?{...p,place:(await r()).placeOf(c,y.output)}:p)}return a}async function Ur({plan:i,
hardware:t,environment:e,machine:s},n){const{vendor:r}=e.target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:f})=>o.has(c)&&(u==="failed"||f===
T.eI.itself);return r&&n.some(a)?cr(r,t.masks,s):[]}function Nr({settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((f,{planned:p})=>Math.max(f,yt(p)),1);
const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=ar(e,s?.heldByOthers()??new Set,a);return[new Yn({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function Is(i,t,e,s){
const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;const u=n.sanitizer&&_e.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const f=Wn.Xp.create(o.ownFolder);if(f instanceof
d.HR)return f;(0,Kn.keepHeapSmall)();const[p,y]=Nr(i,t,s);const R=new $r;const M=new Pr(r.demands.gpuLabels);const F=[R,M,e];const W=Dr(i,t,{logs:f,turns:s,health:p,sanitizer:u,listeners:F},e);await rr(
{...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>0}},R,W);const{reason:it}=o.cancellation;const q=it?"":await o.lister.readCustomFiles("POST_TEST");if(typeof q==="string")e.on({
kind:"message",text:q});const lt=await _r(i,t,R,p);const ut=r.completed?.errors.length===0;return{results:lt,timeline:M,diagnostics:[...it?[it]:[...await Ur(t,lt),...u?.findings(ut)??[]],...q instanceof
d.HR?[(0,g.z3)("bad-build",q.about("After the tests"))]:[],...Me(W)>0?[]:[br],...y,...p.findings()],logFolder:f.keepAs((0,Ir.Az)(n.shard))}}async function kr(i,t,e){const{hardware:{masks:s},workspace:{
supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Is(i,t,e,void 0)}const o=await Or(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return Is(i,t,e,o.turns).finally(
()=>{o.close()})}var pe=l(9628);var Ps=l(866);;class Fr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){
return t===void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.
HR(`its program ${s?`${(0,h.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(xe(t)&&!this.relisted.has(t))
return true;const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>S.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,$t.K7)(this.machine,s.name)!==
void 0}async listAgain(t){const e=this.first.tests.filter(c=>!c.command||xe(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(xe).map(c=>(0,Ps.sE)(c.name,"WORKING_DIRECTO\
RY",(0,S.sq)(this.folderOf(c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,tt.$z)(c,({name:u})=>u));for(const c of s){
const u=a?.get(c.name)?.[o?.get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function xe({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??
"/")};const xr={TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const bs="cmake-rig-cleanup";function Ge({filesRead:i},t){return i.some(e=>{const s=m().
isAbsolute(e)?S.aq.read(e):void 0;return s===void 0||t.test(s)})}async function Gr(i,t,e,s){if(e.includes("--interactive-debug-mode")||Ge(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{
...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function Br(i,t,e){const s=Object.entries(xr).filter(([,o])=>(0,pe.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;
if(s.length===0||!Ge(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.
length;c+=2){const[u="",f=""]=o.slice(c,c+2);if(!s.includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(f):f;for(const y of o.slice(0,a)){n.set(y,{...n.get(y),[u]:p})}}}return n}
async function Hr(i,t,e,s){if(!Ge(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,h.TL)(
s)}`:"without a configuration";return new d.HR(`${(0,h.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function jr(i,t,e){const s=t.
filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,Ps.sE)(a,"LABELS",bs));const r=await i.list([...e,"-L",bs,"-FA",".*"],n.join(""));if(r instanceof
d.HR)return r;const o=(0,tt.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Cs=l(977);;const Kr=2e3;class Wr{count=0;known=new Map;goal=this.
step(void 0,[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Be([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.
known.size>=Kr)this.forgetAll();this.known.set(s,n=new qt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,
needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(
n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.
stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function Be(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)
e.add(o)}return[...e]}class qt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Be(e,s).includes(t.goal)}static of(t){
const e=new Wr(t);return new qt(e,Be([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const zr={CTestDetails:"3.21",CTestLabel:"3.22"};class Vr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,pe.Zy)(t,o)>=0;this.searchOf=(0,tt.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,Cs.E)(a,s("3.27")?Cs.x:9);return c instanceof d.HR?c:qt.of(c)});const n=Object.
entries(zr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof qt?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,h.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const He=i=>(t,e)=>t?
t+i+e:e;const je=i=>(t,e)=>t?e+i+t:e;const Xr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",He("")],["string_prepend",je("")],["path_list_append",He(m().delimiter)],["path_list_prepe\
nd",je(m().delimiter)],["cmake_list_append",He(";")],["cmake_list_prepend",je(";")]]);function Jr({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,Bt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,pe.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",f=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[p,y]=[(0,Bt.Ew)(process,c),Xr.get(u)];if(u==="reset")r.delete(p);else if(y){r.set(p,y(o(p)??"",f))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,h.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function Yr({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ls=({filters:i})=>i.flatMap(({words:t})=>t);async function Zr(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const f=await i.list([...Ls(e),"-C",u]);r.set(u,f instanceof d.HR?Infinity:f.tests.filter(({command:p})=>!p).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,h.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function Qr({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,pe.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function qr(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function to(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
m().resolve(t,i.specFile));const n=sn(i.tests,Boolean(s))??(s?Ve(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(ve))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function Ds({start:i,args:t},e){const s=o=>S.aq.read(m().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function eo(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,G.x)(e);const a=n.configuration??await Zr(
i,o,n);if(a instanceof d.HR)return a;const c=Yr(n,a);const u=[...c,...Ls(n)];const f=await i.listWithNotes(u);if(f instanceof d.HR)return f;const{tests:p}=f;const y=await Gr(i,f,c,a);if(y instanceof d.
HR)return y;const R=await Br(i,f,c);if(R instanceof d.HR)return R;for(const{name:it,properties:q}of p)Object.assign(q,R.get(it));const M=await jr(i,r?p:[],c);if(M instanceof d.HR)return M;const F=new Vr(
f.version,t.withOldPaths);const W=await Hr(i,f,u,a)??Qr(f,n)??qr(p,F)??to(f,t);if(W instanceof d.HR)return W;return{tests:p,commands:new Fr(i,u,f,{...(0,$t.g8)(s),variables:y}),patterns:F,cleanupDepends:M,
variables:y,ownVariablesOf:it=>Jr(it,y,f.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:W,timeout:n.timeout>0?n.timeout:Ds(t,"TimeOut"),testLoad:n.testLoad??Ds(t,"TestLoad")}}var so=l(5012);
var _s=l(9213);;function Ke(i,t){const e=i instanceof d.g7?i.findings:[(0,g.z3)("bad-build",i.about(t))];return(0,_.EI)({diagnostics:e})}async function no({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,ss.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return eo(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function io(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,ss.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:Ke(o,"test")};const{build:a,args:c,junitFile:u}=o;const f=(0,we.b$)(s,o.ownFiles);const p=r.archive?await(await Promise.all([l.e(6),l.e(382),l.e(697),l.e(212)]).then(
l.bind(l,2212))).unpack(i,r.archive,o,await f):void 0;if(p instanceof d.HR)return{report:Ke(p,a.label)};e(()=>p?.close());const[y,R,{timings:M,diagnostics:F}]=await Promise.all([(0,_s.z)(i,{buildCache:(0,
G.x)(a.folder),variables:o.variables}),f,An(n,r.timings,r.shard.count>1?u:void 0)]);if(!y.ready)return y;const W=[...R.diagnostics,...p?.warnings??[],...F,...y.report.diagnostics];const it=(...se)=>{const bt=t.
listsEnvironment?y.report.listings:[];return{...y,report:(0,_.kg)([...se,(0,_.EI)({diagnostics:W,listings:bt})])}};const q=se=>it(Ke(se,a.label));const{environment:lt}=y.ready;const ut={...(0,$t.g8)(n),
variables:(0,_s.j)(lt,o.variables)};const Et={...ut.variables,...E(lt.target)};const jt={...ut,variables:p?.moved.adjust(Et)??Et};const It=await(0,so.O)(a.folder,jt);if(It instanceof d.HR)return q(It);
e(()=>It.close());const Pt=new st(c.verbosity==="quiet"?void 0:t.log,c.logFile);const Mt=Pt.failure??await no(i,o,It,Pt,p?.moved);if(Mt instanceof d.HR)return q(Mt);const Dt=(0,we.Jj)(R,a.folder,Mt,c,
r.sanitizer);const mt={request:o,suite:Mt,timings:M,provenance:Dt,hardware:Cr(lt.target,jt)};const vt=Bn(i,mt);if(vt instanceof d.HR)return q(vt);if(r["dry-run"])return{...it(V(vt,Mt)),needs:C(vt)};const Kt={
...mt,plan:vt,environment:lt,workspace:It,machine:ut};const te=new gt(Pt,c.verbosity,vt.demands.gpuLabels);const _t=await kr(i,Kt,te).finally(()=>{te.close()});if(_t instanceof d.HR)return q(_t);W.push(
...Pt.failure?.findings??[],...p?.moved.noticesFor(_t.results)??[]);const{report:ee,junit:We}=Vs(i,Kt,_t,W);const me=(0,Hn.U)(u,We);if(me)return it(ee,(0,_.EI)({diagnostics:[me]}));return{...it(ee,(0,
_.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function ro(i,t){const e=[];try{return await io(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var Us=l(8760);;async function oo(i,t){
const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await ro(i,{listsEnvironment:t.verbose,log:{stream:e,escape:Us.zB}});if(n)(0,$.v$)(n.folder);return(0,Us.Y_)(s,t,
{tests:r})}}),5481:(function(dt,K,l){l.d(K,{x:function(){return I}});var G=l(6760);var g=l.n(G);var d=l(1650);function I(x,P=/./){const B=d.aq.read(g().join(x,"CMakeCache.txt"))??"";const A=[...B.matchAll(
/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,w="",E="",h=""])=>P.test(E)?[[w,h]]:[]))}}),977:(function(dt,K,l){l.d(K,{E:function(){return B},x:function(){return d}});var G=l(
3342);var g=l(5324);const d=31;function I(A){if(A.kind==="sequence")return A.parts.every(I);if(A.kind==="choice")return A.parts.some(I);return A.kind!=="byte"&&A.kind!=="+"}function x(A){return A==="*"||
A==="+"||A==="?"}class P{text;mostGroups;offset=0;groups=0;constructor(w,E){this.text=w;this.mostGroups=E}parse(){const w=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return w}choice(){
const w=[this.sequence()];while(this.skip("|"))w.push(this.sequence());return{kind:"choice",parts:w}}sequence(){const w=[];while(!["","|",")"].includes(this.peek()))w.push(this.repeated(this.atom()));
return{kind:"sequence",parts:w}}repeated(w){const E=this.peek();if(!x(E))return w;if(E!=="?"&&I(w))this.fail(`${E} repeats something that can be empty`);this.offset++;if(x(this.peek()))this.fail(`${this.
peek()} follows ${E}`);return{kind:E,part:w}}atom(){const w=this.next();if(x(w))this.fail(`${w} follows nothing`);if(w==="^")return{kind:"start"};if(w==="$")return{kind:"end"};if(w===".")return{kind:"\
byte",accepts:()=>true};if(w==="[")return this.set();if(w==="(")return this.group();const E=w==="\\"?this.next():w;if(E==="")this.fail("it ends with a backslash");const h=E.charCodeAt(0);return{kind:"\
byte",accepts:D=>D===h}}group(){if(++this.groups>this.mostGroups)this.fail(`it has more than ${this.mostGroups} groups`);const w=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return w}set(){
const w=this.skip("^");const E=new Set;if(this.peek()==="]"||this.peek()==="-")E.add(this.next().charCodeAt(0));while(!this.skip("]")){const h=this.text.charCodeAt(this.offset-1);const D=this.next();if(D===
"")this.fail("a [ is not closed");if(D==="-"&&this.peek()!=="]"&&this.peek()!==""){const _=this.next().charCodeAt(0);if(_<h)this.fail("a range in [] runs backwards");for(let z=h+1;z<=_;z++)E.add(z)}else
E.add(D.charCodeAt(0))}return{kind:"byte",accepts:h=>E.has(h)!==w}}peek(){return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(w){const E=this.peek()===w;if(E)this.offset++;
return E}fail(w){throw new G.mB(w,this.offset)}}function B(A,w=d){const E=Buffer.from(A).toString("latin1");const h=(0,G.H2)(()=>new P(E,w).parse());return h instanceof G.HR?new G.HR(`${(0,g.TL)(A)} i\
s not a regular expression of CMake, because ${h.reason}`):h}}),5828:(function(dt,K,l){l.d(K,{Lc:function(){return X}});var G=l(968);var g=l(8406);var d=l(2869);var I=l(5324);var x=l(8850);const P=10;
const B=3;const A=500;function w(m,v){return m.filter(S=>S.outcome===v)}function E({name:m,reason:v,output:S,place:$,command:b,failedAttempts:U}){const J=U.length>0?` ${U.length+1} times`:"";const Y=`${(0,
I.ml)(m,A)} failed${J}: ${v.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",Y,{...$,test:m,output:(0,g.pJ)(S),command:b})}function h(m){return[...(0,G.$z)(m,v=>v.cause??v).values()].flatMap(v=>{const[
S,...$]=v;if(!S||v.length<B)return v.map(E);const b=(0,I.KE)($.map(({name:U})=>(0,I.ml)(U,A)),5);return{...E(S),hint:`${$.length} more tests failed in the same way: ${b}.`}})}function D({name:m,place:v,
failedAttempts:S}){const{reason:$="",output:b=""}=S[0]??{};const U=`${m} passed only at attempt ${S.length+1}. At first it failed: ${$}.`;return(0,d.$e)("test-flaky",U,{...v,test:m,output:(0,g.pJ)(b)})}
function _(m){if(m.length===0)return[];const v=m.toSorted(($,b)=>b.seconds-$.seconds);const S=(0,I.KE)(v.map(({name:$,reason:b})=>`${$} (${b})`));return[(0,d.z3)("tests-lost",`There is no result for ${(0,
I.hS)(m.length,"test")}: ${S}.`)]}const z="Skipped tests";function C(m){const v=(b,U)=>({title:b,columns:["Test","Why"],rows:w(m,U).map(({name:J,reason:Y})=>[J,Y])});const S=m.filter(g.s8).map(({name:b,
failedAttempts:U})=>[b,String(U.length+1)]);const $=m.filter(({outcome:b,seconds:U})=>b!=="skipped"&&U>0).sort((b,U)=>U.seconds-b.seconds).slice(0,P).map(({name:b,seconds:U})=>[b,U.toFixed(2)]);return[
v("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:S},{title:"Slowest tests",columns:["Test","Seconds"],rows:$},v(z,"skipped")].filter(({rows:b})=>b.length>0)}function V(m){
const v=$=>w(m,$).length;const S=m.filter(g.s8).length;return[`${v("passed")} passed${S>0?` (${S} of them flaky)`:""}`,`${v("failed")} failed`,`${v("skipped")} skipped`,...v("lost")>0?[`${v("lost")} w\
ithout a result`]:[]].join(", ")}function X(m,v){return(0,x.EI)({diagnostics:[..._(w(v,"lost")),...h(w(v,"failed")),...v.filter(g.s8).map(D)],notes:[`${m}: ${V(v)}.`],listings:C(v)})}}),9318:(function(dt,K,l){
l.d(K,{Xp:function(){return X},by:function(){return C},w5:function(){return D},xc:function(){return z}});var G=l(3024);var g=l.n(G);var d=l(6760);var I=l.n(d);var x=l(7975);var P=l.n(x);var B=l(3342);
var A=l(1650);var w=l(8655);const E={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const h=100;const D="Testing/cmake-rig";function _(m,v){const S=I().join(m,v);if(g().mkdirSync(S,{
recursive:true})){(0,A.CD)(()=>{g().chmodSync(S,g().statSync(m).mode)})}return S}function z(m){return(0,A.z3)(()=>{_(m,"Testing");_(m,"Testing/Temporary");return _(m,D)})}function C(m){const v=I().join(
m,"lock");(0,A.CD)(()=>{g().writeFileSync(v,"",{flag:"wx"});g().chmodSync(v,438)});return A.aq.canOpen(v)?v:void 0}class V{file;descriptor;chunks=[];bytes=0;constructor(v){this.file=v}write(v){this.chunks.
push(v);this.bytes+=v.length;while(this.bytes-(this.chunks[0]?.length??0)>=E.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,A.z3)(()=>{g().writeFileSync(this.descriptor??=g().openSync(
this.file,"a"),v);return void 0})}close(v){const{descriptor:S}=this;if(S===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(S!==void 0){(0,A.CD)(()=>{g().closeSync(S)})}const $=Buffer.
concat(this.chunks).subarray(-v).toString();return(0,x.stripVTControlCharacters)($).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class X{folder;attempts=new Map;room=E.ofAllFailures;constructor(v){this.folder=
v}static create(v){return(0,A.z3)(()=>{const S=(0,w.QD)(v,"run-");g().chmodSync(S,g().statSync(v).mode);return new X(S)})}open(v){const S=v.part?`-part-${v.part.index+1}`:"";const $=`${v.number}-${v.name.
slice(0,h).replace(/[^\w.-]+/g,"_")}${S}`;const b=(this.attempts.get($)??0)+1;this.attempts.set($,b);return new V(I().join(this.folder,`${$}.${b}.log`))}finish(v,S){if(!S)return v.close(E.ofOthers);const $=v.
close(this.room>0?E.ofFailure:E.ofLaterFailure);this.room-=$.length;return $}keepAs(v){const S=I().join(I().dirname(this.folder),v);const $=(0,A.CD)(()=>{(0,w.v$)(S);g().renameSync(this.folder,S);return S});
return $??this.folder}}}),8605:(function(dt,K,l){l.r(K);l.d(K,{makeJunitFolder:function(){return ie},readTestRequest:function(){return yt},withdrawOldReport:function(){return re}});var G=l(8161);var g=l.
n(G);var d=l(6760);var I=l.n(d);var x=l(2869);var P=l(3342);var B=l(4768);var A=l(5552);var w=l(1650);var E=l(8655);var h=l(6092);var D=l(4756);var _=l(3840);var z=l(7162);var C=l(3866);var V=l(5995);
var X=l(977);var m=l(5324);;const v=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const S=24*3600*1e3;function $(O,T){const H=/^\d\d?:\d\d/.test(O)?Date.parse(`${T.toDateString()} ${O}`):NaN;return H-
Math.floor((H-T.getTime())/S)*S}const b=O=>O;const U=(O,T)=>I().resolve(T,O);const J=O=>{const T=(0,X.E)(O);return T instanceof P.HR?T:O.replace(/^-/,"\\-")};function Y(O,T){return H=>O.test(H)?H:new P.
HR(`${(0,m.TL)(H)} is not ${T}`)}const st=Y(/^\d+$/,"a whole number");const Z=(O,T)=>/^[\d,]+$/.test(O)||!w.aq.isFile(I().resolve(T,O))?Y(/^[\d,]+$/,"a list of test numbers, or a file that has one")(O,
T):U(O,T);const ot=O=>Number.isNaN($(O,new Date))?new P.HR(`${(0,m.TL)(O)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`):O;const N=[{names:["--tests-regex","-R"],value:J},{names:["--exclude\
-regex","-E"],value:J},{names:["--label-regex","-L"],value:J},{names:["--label-exclude","-LE"],value:J},{names:["--fixture-exclude-any","-FA"],value:J},{names:["--fixture-exclude-setup","-FS"],value:J},
{names:["--fixture-exclude-cleanup","-FC"],value:J},{names:["--tests-from-file"],value:U,since:"3.29"},{names:["--exclude-from-file"],value:U,since:"3.29"},{names:["--tests-information","-I"],value:Z},
{names:["--union","-U"],value:b,bare:"ON"}];const L=[{names:["--build-config","-C"],value:b},{names:["--parallel","-j"],value:Y(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:U},
{names:["--timeout"],value:Y(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:ot},{names:["--test-load"],value:st},{names:["--repeat"],value:Y(v,"of the form until-fail:3\
, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:Y(/^[1-9]\d*$/,"a whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-rando\
m-seed"],value:st},{names:["--interactive-debug-mode"],value:b},{names:["--overwrite"],value:Y(/=/,"of the form Name=value")},{names:["--no-tests"],value:Y(/^(?:error|ignore)$/,"error or ignore")},{names:[
"--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:U},{names:["--output-junit"],value:U}];const j=(O,T={})=>O.split(/\s+/).map(
H=>({...T,names:[H]}));const et=[...j(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...j(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:b})];const at=[...j("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...j("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...j("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...j("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...j(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...j("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const ft=new Map([...N.map(O=>({...O,isFilter:true})),...L,...et,...at].flatMap(O=>O.names.map(T=>[T,O])));function Rt(O,T,H){const[,k=O,ct]=/^(-j)(\d+)$/.exec(O)??/^(-[^=]+)=([^]*)$/.
exec(O)??[];const Q=ft.get(k);if(!Q){const Lt=k.startsWith("--")?(0,m.kp)(k,ft.keys()):void 0;return new P.HR(`${(0,m.TL)(O)} is not a flag of CTest that cmake-rig knows`,Lt)}if(Q.refusal)return new P.
HR(`${k} cannot be used, as ${Q.refusal}`);const[rt=k]=Q.names;if(!Q.value){return ct===void 0?{...Q,name:rt,value:"",typed:[O],words:[rt]}:new P.HR(`${k} takes no value`)}const Tt=Q.bare!==void 0&&(T[0]?.
startsWith("-")??true);const nt=ct??(Tt?Q.bare:T.shift());if(nt===void 0)return new P.HR(`${k} needs a value`);const Ct=Q.value(nt,H);if(Ct instanceof P.HR)return new P.HR(`${k}: ${Ct.reason}`);return{
...Q,name:rt,value:Ct,typed:[k,nt],words:[rt,Ct]}}function gt(O,T){const H=[...O];const k=[];let ct;for(let Q=H.shift();Q!==void 0&&Q!=="--";Q=H.shift()){const rt=Rt(Q,H,T);if(rt instanceof P.HR)ct??=
rt;else k.push(rt)}return{flags:k,forTests:H,problem:ct}};function tt(O,T){if(O===void 0||!/^\d*$/.test(O))return void 0;return O===""?Math.max(2,T):Number(O)||Infinity}function At(O){const[,T,H]=v.exec(
O??"")??[];return T?{mode:T,times:Number(H)}:void 0}function St(O){return O===void 0?void 0:Number(O)}function Ot({flags:O},T){return O.findLast(H=>H.name===T)?.value}function Wt(O,T){const H=ct=>Ot(O,
ct)!==void 0;if(H("--quiet"))return"quiet";if(H("--verbose"))return"verbose";const k=/^(?:1|on|yes|true|y)$/i.test(T.CTEST_PROGRESS_OUTPUT??"");return H("--progress")||k?"progress":"normal"}function ge(O,T,H){
const k=nt=>Ot(O,nt);const ct=O.flags.filter(({isFilter:nt})=>nt);const[Q,rt]=[k("--stop-time"),k("--repeat-until-fail")];const Tt=k("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));
return{filters:ct,filterText:ct.flatMap(({typed:nt})=>nt.map(V.ZL)).join(" "),configuration:k("--build-config")||void 0,interactiveMode:k("--interactive-debug-mode"),jobs:tt(k("--parallel"),H),inheritedJobs:tt(
T.CTEST_PARALLEL_LEVEL?.trim()||void 0,H),specFile:k("--resource-spec-file"),timeout:Number(k("--timeout")??0),stopTime:Q===void 0?Infinity:$(Q,new Date),testLoad:St(k("--test-load")),repeat:At(rt===void 0?
k("--repeat"):`until-fail:${rt}`),stopsOnFailure:k("--stop-on-failure")!==void 0,randomSeed:k("--schedule-random")===void 0?void 0:Tt,overwrites:O.flags.filter(({name:nt})=>nt==="--overwrite").map(nt=>nt.
value),forTests:O.forTests,verbosity:Wt(O,T),needsEnabledTest:(k("--no-tests")??T.CTEST_NO_TESTS_ACTION)==="error",logFile:k("--output-log")}};const zt=O=>new P.g7([(0,x.z3)("bad-usage",O)]);function Ee({
folder:O,preset:T},H){const[k,ct]=[gt(T?.args??[],O),gt(H["ctest-args"],O)];const Q=(rt,{problem:Tt})=>Tt&&zt(Tt.about(rt));return{flags:[...k.flags,...ct.flags],forTests:[...T?.forTests??[],...ct.forTests],
problem:Q("preset",k)??Q("ctest-args",ct)}}function Se(O,T){if(O["dry-run"]&&O.archive){return zt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return w.aq.isFolder(
T)?zt(`junit-file: ${T} is a folder. Name a file in it.`):void 0}function ne(O){const T=I().dirname(O);const H=w.aq.list(T).filter(k=>k.endsWith(".xml"));return H.map(k=>I().join(T,k)).filter(_.vq)}function ie({
junitFile:O}){const T=(0,w.z3)(()=>{(0,E.hV)(I().dirname(O),{})});return T instanceof P.HR?new P.g7([(0,x.z3)("write-failed",T.about("junit-file"))]):void 0}async function yt(O,T){const H=await(0,C.w)(
O,T);const k=H instanceof P.HR?{folder:I().resolve(O,T["build-dir"]??A.PZ),label:""}:H;const ct=Ee(k,T);const Q=I().join(k.folder,"junit",`${(0,D.Az)(T.shard)}.xml`);const rt=I().resolve(O,T["junit-fi\
le"]??Ot(ct,"--output-junit")??Q);const Tt=await(0,z.t)(O,T.timings);const nt=T["rerun-failed"]?await(0,_.AB)(rt):void 0;const Ct=T["rerun-failed"]||Tt.includes(rt);const Lt=T["dry-run"]?void 0:await(0,
_.ne)(rt,Ct);if(Lt)return Lt;if(H instanceof P.HR)return H;const Vt=(0,h.VZ)({...process.env,...H.preset?.variables});const Ut=ct.problem??Se(T,rt);if(Ut)return Ut;const Nt=ge(ct,Vt,g().availableParallelism());
const Oe=T["dry-run"]?void 0:Nt.logFile;const Te=Date.now()+(T["time-limit"]??Infinity)*1e3;const Xt={...Nt,logFile:Oe,stopTime:Math.min(Nt.stopTime,Te)};const oe=[rt,Xt.logFile,T.archive].flatMap(Jt=>Jt??
[]);const Re=[...[k.folder,I().join(k.folder,"Testing"),...oe].map(Jt=>I().resolve(O,Jt)),...ne(rt),...Tt];return{build:k,junitFile:rt,args:Xt,variables:Vt,ownFiles:Re,earlier:nt}}async function re(O){
await yt((0,B.r0)(O).cwd,O)}}),3117:(function(dt,K,l){l.d(K,{U:function(){return B},r:function(){return A}});var G=l(3589);var g=l(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const I=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const x=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const P=10;function B(w){return Array.from(w.matchAll(d),([,E="",h,D])=>({file:E,line:Number(
h??D)}))}function A(w,E,h){const D=I.exec(h)?.[0]??h.trim().split("\n").slice(-P).join("\n");if(D==="")return void 0;const _=[w.name,(0,g.ZP)(w.command)??""].filter(({length:C})=>C>3);const z=_.reduce(
(C,V)=>C.replaceAll(V,""),D);return(0,G.o)(`${E}
${z.replace(x,"")}`,12)}}),4173:(function(dt,K,l){l.d(K,{Jj:function(){return m},QN:function(){return C},b$:function(){return V},q0:function(){return S},wm:function(){return v}});var G=l(3024);var g=l.
n(G);var d=l(6760);var I=l.n(d);var x=l(968);var P=l(5481);var B=l(2869);var A=l(3342);var w=l(4857);var E=l(3589);var h=l(1650);const D={bytes:1024*1024,files:2e3};const _={commit:"",changes:"",files:"",
diagnostics:[]};function z($,b){const U=b.map(J=>{const Y=I().resolve($,J);const st=h.aq.isFile(Y)?(0,h.CD)(()=>g().statSync(Y)):void 0;if(!st)return"";const Z=st.size<=D.bytes&&b.length<=D.files;const ot=Z?
(0,h.CD)(()=>g().readFileSync(Y)):void 0;return`${J} ${ot?(0,E.o)(ot,16):`${st.size} ${st.mtimeMs}`}
`});return(0,E.o)(U.join(""),16)}function C($){return(0,B.$e)("bad-report",$.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function V($,b){
const U=Z=>({..._,diagnostics:[C(Z)]});const J=await(0,w.commitOf)($);if(J instanceof A.HR)return U(J);if(J==="")return _;const Y=b.map(Z=>I().relative($,Z)).filter(Z=>Z&&!(0,h.dr)(Z));const st=await(0,
w.uncommittedIn)($,Y);if(st instanceof A.HR)return U(st);return{commit:J,changes:st.diff.length>0?(0,E.o)(st.diff,16):"",files:z($,st.untracked),diagnostics:[]}}function X({tests:$},b){const U=$.flatMap(
({command:J=[],properties:{WORKING_DIRECTORY:Y=""}})=>J.filter(st=>!st.startsWith("-")).map(st=>I().resolve(b,Y,st)));return z(b,(0,x.Am)(U).sort())}function m({commit:$,changes:b,files:U},J,Y,{forTests:st,
filterText:Z},ot){const N=[...(0,P.x)(J,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([L])=>L!=="SITE");return{commit:$,changes:b,files:$?U:X(Y,J),configuration:Y.configuration,options:(0,E.o)(JSON.stringify(
[N,st,ot]),16),filters:Z}}function v($,b){const U=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","w\
as made with other build options, test arguments or another sanitizer"],["files",b.commit?"was made with other untracked files":"was made with other test programs"]];return U.find(([J])=>$[J]!==b[J])?.[1]}
function S({commit:$,changes:b,configuration:U,options:J,filters:Y}){const st=J?"no filter":"filters that were not recorded";return[($?`commit ${$.slice(0,12)}`:"an unknown commit")+(b&&" with uncommi\
tted changes"),...U?[`configuration ${U}`]:[],Y?`the tests that ${Y} selects`:st].join(", ")}}),4884:(function(dt,K,l){l.d(K,{KY:function(){return B},bk:function(){return w},us:function(){return P}});
var G=l(8522);var g=l.n(G);var d=l(5324);var I=l(3589);const x=256*1024*1024;function P(E){return(0,I.o)(JSON.stringify(E),16)}function B(E){return(0,G.deflateRawSync)(JSON.stringify(E)).toString("bas\
e64")}function A(E){try{const h=(0,G.inflateRawSync)(Buffer.from(E,"base64"),{maxOutputLength:x});return new Map(JSON.parse(h.toString()))}catch{return void 0}}function w(E,h){const[D,_]=[A(E.packedSplit),
A(h.packedSplit)];if(!D||!_)return"";const z=[...D.keys(),..._.keys()].find(X=>D.has(X)!==_.has(X));if(z!==void 0){const[X,m]=D.has(z)?[E,h]:[h,E];return`${X.file} knows the test ${(0,d.TL)(z)}, and ${m.
file} does not.`}const[C,V]=[...D].find(([X,m])=>_.get(X)!==m)??[];return C===void 0?"":`${E.file} has the test ${(0,d.TL)(C)} in shard ${String(V)}, and ${h.file} has it in shard ${String(_.get(C))}.`}}),
2395:(function(dt,K,l){l.d(K,{E:function(){return d},N:function(){return I}});var G=l(3342);var g=l(5324);const d=new G.HR("ctest is not on PATH. Install CMake 3.20 or later");function I({status:x,stderr:P}){
const B=P.replace(/^Errors while running CTest[^]*/m,"");const A=B.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,g.ml)(A,2e3)||`it exited with status ${String(x)}`}}),866:(function(dt,K,l){l.d(
K,{I3:function(){return x},Kr:function(){return z},L3:function(){return h},Ow:function(){return w},c0:function(){return D},sE:function(){return _},zq:function(){return E}});var G=l(6760);var g=l.n(G);
var d=l(4923);var I=l(1650);const x={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const P=C=>(0,d.ce)(C).replaceAll("@","\\@");const B=(...C)=>P(
(0,I.sq)(g().join(...C)));function A({lockFile:C},V){if(!C)return V;const X=m=>`file(LOCK ${B(C)} ${m} RESULT_VARIABLE rig_ignored)
`;return X("GUARD PROCESS")+V+X("RELEASE")}function w({folder:C}){const V="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const X=[B(process.execPath),"-e",P(V),B(C,x.variables)];
return`execute_process(COMMAND ${X.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function E(C,V=""){const X=C.testFolders.map(v=>`subdirs(${B(v)})
`);const m='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return A(C,X.join(""))+m+V}function h(C){const{folder:V}=C;return`function(rig_note_file)
  file(APPEND ${B(V,x.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${E(C)}file(WRITE ${B(V,x.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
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
    file(APPEND ${B(C.folder,x.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${E(C)}`}function _(C,V,X){return`set_tests_properties(${P(C)} PROPERTIES ${V} ${P(X)})
`}function z(C,V){const X=B(C.folder,"CTestCustom.cmake");const m=`foreach(command \${CTEST_CUSTOM_${V??""}})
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
${w(C)}${V?A(C,m):""}`}}),5012:(function(dt,K,l){l.d(K,{F:function(){return st},O:function(){return Z}});var G=l(6760);var g=l.n(G);var d=l(3342);var I=l(1650);var x=l(6906);var P=l(8655);var B=l(2127);
var A=l(2905);var w=l(2869);var E=l(3059);;class h{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(N){this.reason??=N;this.controller.abort("t\
he run was cancelled");for(const L of this.listeners)L()}catchSignals(){return(0,E.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,w.z3)("tests-lost","The run was cancelled."))})}cutShort(N){return new Promise(
L=>{void this.during(N,L).then(L)})}async during(N,L){if(this.reason)L();this.listeners.add(L);const j=await N;this.listeners.delete(L);return j}}var D=l(9318);var _=l(3866);var z=l(2395);var C=l(968);
var V=l(6092);var X=l(2566);var m=l(866);;const v=["CTestCustom.cmake","CTestCustom.ctest"];const S="listing.log";const $="hooks.cmake";const b=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function U(ot,N){const L=Array.from(N.matchAll(b),([,et="",at=""])=>({name:et,places:(0,C.Am)(at.trim().split(/\r?\n/))}));const j=ot.filter(({command:et})=>!et);if(L.length!==j.length)return new Map;
return new Map(j.map((et,at)=>[et,L[at]]))}class J{setup;variables;latest=Promise.resolve();constructor(N){this.setup=N;this.variables=N.variables}async readCustomFiles(N){const{ctest:L,start:j,folder:et,
supervisor:at,variables:ft,stopSignal:Rt}=this.setup;if(!v.some(Ot=>I.aq.isFile(g().join(j,Ot))))return"";const gt=this.write($,(0,m.Kr)(this.setup,N));if(gt)return gt;const tt=g().join(g().dirname(I.
aq.realPath(L)),"cmake");const At=["-P",g().join(et,$)];const St=await at.capture(tt,At,{cwd:j,variables:ft,stopSignal:Rt});if(St.status!==0){const Ot=N?`, or a command of CTEST_CUSTOM_${N},`:"";return new d.
HR(`its CTestCustom file${Ot} failed: ${(0,z.N)({...St,stderr:St.stdout.slice(-1e3)+St.stderr})}`)}this.variables=this.takeVariables()??ft;return St.stdout+St.stderr}list(N,L=""){const j=this.latest.then(
()=>this.listWith((0,m.zq)(this.setup,L),N));this.latest=j;return j}async listWithNotes(N){const L=await this.listWith((0,m.L3)(this.setup),N);if(L instanceof d.HR)return L;const[j="",et]=this.take(m.
I3.facts).split(/\r?\n/);const at=(0,C.Am)(this.take(m.I3.filesRead).split(/\r?\n/)).filter(ft=>ft!==""&&g().resolve(this.setup.folder,ft)!==g().join(this.setup.folder,_.sX));return{...L,version:j,specFile:et||
void 0,filesRead:at}}async variablesAfterReading(N){const L=await this.ask((0,m.zq)(this.setup,(0,m.Ow)(this.setup)),["-N",...N]);if(L instanceof d.HR)return L;return this.takeVariables()??new d.HR("i\
ts test files set variables with which Node cannot start")}async count(N){const L=await this.ask((0,m.zq)(this.setup),["-N",...N]);return L instanceof d.HR?L:Number(/^Total Tests: (\d+)/m.exec(L.stdout)?.[1])}async propertyCalls(N,L){
const j=await this.ask((0,m.c0)(this.setup,L),["-N",...N]);if(j instanceof d.HR)return j;const et=this.take(m.I3.propertyCalls).match(/.+(?= \r?$)/gm)??[];return et.map(at=>at.split(" ").map(ft=>Buffer.
from(ft,"hex").toString()))}async listWith(N,L){const j=await this.ask(N,["--show-only=json-v1","--output-log",S,...L]);const et=j instanceof d.HR?j:(0,X._S)(j.stdout);return et instanceof d.HR?et:{tests:et,
missing:U(et,this.take(S))}}async ask(N,L){const{ctest:j,folder:et,supervisor:at,stopSignal:ft}=this.setup;const Rt={cwd:et,variables:this.variables,stopSignal:ft};const gt=this.write(_.sX,N)??await at.
capture(j,L,Rt);return gt instanceof d.HR||gt.status===0?gt:new d.HR(`ctest cannot list the tests: ${(0,z.N)(gt)}`)}write(N,L){return(0,I.z3)(()=>{(0,P.hV)(this.setup.folder,{[N]:L});return void 0})}take(N){
const L=g().join(this.setup.folder,N);const j=I.aq.read(L)??"";(0,P.nM)(L);return j}takeVariables(){const N=this.take(m.I3.variables);return N.endsWith("}")?(0,V.VZ)(JSON.parse(N)):void 0}};const Y=ot=>g().
join(ot,D.w5,"in-use");function st(ot){return(0,A.tm)(Y(ot)).length>0}async function Z(ot,N){const L=(0,_.NF)(ot);if(L instanceof d.HR)return L;const j=(0,x.K7)(N,"ctest");if(!j)return z.E;const et=(0,
D.xc)(ot);if(et instanceof d.HR)return et;const at=(0,I.z3)(P.DW);if(at instanceof d.HR)return at;const ft=A.y2.open(Y(ot));const Rt=new h;const gt=Rt.catchSignals();const tt=await B.D.ofDaemons();const At=(L.
length===1?L[0]:void 0)??ot;const St=new J({ctest:j,start:At,testFolders:L,supervisor:tt,folder:at,lockFile:(0,D.by)(et),variables:N.variables,stopSignal:Rt.signal});const Ot=async()=>{await tt.close();
(0,I.CD)(()=>{(0,P.v$)(at)});if(ft instanceof A.y2)ft.close();gt()};return{testFolders:L,start:At,ownFolder:et,scratch:at,supervisor:tt,cancellation:Rt,lister:St,close:Ot}}}),4857:(function(dt,K,l){l.
r(K);l.d(K,{commitOf:function(){return B},hasStagedChanges:function(){return w},uncommittedIn:function(){return A}});var G=l(6760);var g=l.n(G);var d=l(3342);var I=l(1650);var x=l(9784);async function P(E,h){
const D=[`--git-dir=${g().join(E,".git")}`,`--work-tree=${E}`];const{status:_,stdout:z,stderr:C}=await(0,x.e)("git",[...D,...h],{cwd:E});if(_===0||_===1&&C==="")return z;return new d.HR(C.trim().split(
"\n",1).join("").replace(/\.$/,"")||"git failed")}async function B(E){if(!I.aq.exists(g().join(E,".git")))return"";const h=await P(E,["rev-parse","--verify","--quiet","HEAD"]);return h instanceof d.HR?
h:h.toString().trim()}async function A(E,h){const D=["--",".",...h.map(C=>`:(exclude,literal)${(0,I.sq)(C)}`)];const[_,z]=await Promise.all([P(E,["diff-index","--patch","--full-index","--submodule=dif\
f","HEAD",...D]),P(E,["ls-files","--others","--exclude-standard","-z",...D])]);if(_ instanceof d.HR)return _;if(z instanceof d.HR)return z;return{diff:_,untracked:z.toString().split("\0").filter(Boolean)}}
async function w(E){const h=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,x.e)("git",h,{cwd:E,variables:process.env})).status===1}}),6211:(function(dt,K,l){l.r(K);l.d(K,{collectLessOften:function(){
return d},keepHeapSmall:function(){return I}});var G=l(8877);var g=l.n(G);function d(){g().setFlagsFromString("--semi-space-growth-factor=16")}function I(){g().setFlagsFromString("--heap-growing-perce\
nt=30")}}),1095:(function(dt,K,l){l.d(K,{K:function(){return I}});var G=l(6760);var g=l.n(G);var d=l(1650);function I(x){const P=d.aq.read("/proc/self/mountinfo")?.split("\n")??[];const B=A=>A.replace(
/\\([0-7]{3})/g,(w,E)=>String.fromCharCode(parseInt(E,8)));return P.map(A=>B(A.split(" ")[4]??"")).filter(A=>A===x||A.startsWith(x+g().sep))}}),9784:(function(dt,K,l){l.d(K,{e:function(){return g}});var G=l(
1260);async function g(d,I,{cwd:x,variables:P=process.env,input:B}={}){const A=[];const w=[];try{const E=await(0,G.m)(`"${d}"`,[...I],{cwd:x,env:P,input:B===void 0?void 0:Buffer.from(B),silent:true,ignoreReturnCode:true,
listeners:{stdout:h=>A.push(h),stderr:h=>w.push(h)}});return{status:E,stdout:Buffer.concat(A),stderr:Buffer.concat(w).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${d} cannot \
be started`}}}}),2905:(function(dt,K,l){l.d(K,{T0:function(){return v},tm:function(){return X},y2:function(){return m}});var G=l(3024);var g=l.n(G);var d=l(8161);var I=l.n(d);var x=l(6760);var P=l.n(x);
var B=l(3342);var A=l(1650);var w=l(1095);var E=l(8655);const h=5e3;const D=12e4;const _=encodeURIComponent(I().hostname());function z(S){const[$,b]=P().basename(S).split("@").slice(-3);const U=$===_&&
(0,A.z3)(()=>process.kill(Number(b),0));if(U instanceof B.HR&&U.reason.includes("ESRCH"))return false;return Date.now()-((0,A.L4)(S)??0)<D}function C(S){const $=A.aq.realPath(P().dirname(S));return A.
aq.list($).filter(b=>b.startsWith(`${P().basename(S)}@`)).map(b=>P().join($,b))}function V(S){if((0,w.K)(S).length>0)return;(0,A.CD)(()=>{(0,E.v$)(S)})}function X(S){return C(S).filter(z)}class m{path;timer;constructor($){
this.path=$;const b=()=>{g().utimesSync($,new Date,new Date)};this.timer=setInterval(A.CD,h,b).unref()}static open($){for(const U of C($))if(!z(U))V(U);const b=`${P().basename($)}@${_}@${process.pid}@`;
return(0,A.z3)(()=>new m(A.aq.realPath((0,E.QD)(P().dirname($),b))))}close(){clearInterval(this.timer);V(this.path)}}function v(S){return P().join(P().dirname(S),`.${P().basename(S)}.cmake-rig`)}})};;
