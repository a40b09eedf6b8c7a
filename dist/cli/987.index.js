"use strict";exports.id=987;exports.ids=[987,857,345];exports.modules={6987:(function(dt,V,l){l.r(V);l.d(V,{runTest:function(){return oo}});var H=l(5481);var S=l(2869);var d=l(3342);var M=l(5512);var U=l(7268);;const I=({
mask:i,innerMasks:t})=>[i,...t];function k({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function A({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(
({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:U.c).flatMap(({masks:n})=>I(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function O({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||M.Ho]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||M.Ho],...n])}function T(i){const t=A(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return O(t,[...Array(s).keys()])}var h=l(5324);
var P=l(2566);var D=l(8850);;const Z={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function _({all:i,split:t}){return i.
flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,P.Gg)(e),gpus:s,source:Z[n]??
`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function X(i,{spec:t}){const e=_(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:
n,String(r),o,String(a??"each that needs it")]);return(0,D.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resourc\
e spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,h.hS)(e.length,"test")} would run.`]})}var J=l(6760);var y=l.n(J);var F=l(7975);var g=l(1650);var E=l(8655);
var b=l(5655);;const[j,C]=["\x1B[?7l","\x1B[?7h"];const x=i=>i>0?`\x1B[${i}F\x1B[J`:"";class q{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);const{TERM:n,CI:r}=process.env;this.isTerminal=Boolean(s?.isTTY)&&n!=="dumb"&&!r;this.paint=(0,b.C)(Boolean(s?.isTTY&&s.hasColors()));
this.changeFile(o=>{(0,E.hV)(y().dirname(o),{[y().basename(o)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,E.WZ)(s,(0,F.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?j+e.map(n=>`${this.paint("cyan",n)}
`).join("")+C:"";this.target.stream.write(x(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,g.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,S.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const Y=()=>performance.now()/1e3;;const ot=10;const B=16384;class L{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(ot)+1;const n=e.length-s>B?e.length:s;this.pending=e.subarray(n);return n===0?[]:K(e.subarray(0,n))}end(){return this.pending.length===0?[]:K(this.pending)}}
function K(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function et({counts:i,gpus:t,began:e,running:s},n){const r=w=>(0,h.p0)(Math.floor(n-w));const o=w=>w.map(N=>`${(0,h.TN)(N.name)} \
(${r(N.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:f,lost:p}=i;const v=a-c-u-f-p-s.length;const R=s.filter(w=>w.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${f} skipp\
ed, ${s.length} running, ${v} waiting`,...t.map((w,N)=>`  ${w}: ${o(s.filter(z=>z.gpus.includes(N)))||"idle"}`),...R.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(R)}`]:[]]};const at=250;const lt=60;
const Rt={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class St{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
at).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=Y();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,h.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,h.TN)((0,P.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,P.Gg)(t.test),gpus:t.held.gpus,began:Y(),lines:new L,nextNotice:lt});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,h.TN)((0,P.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:f,lost:p}=this.counts;const v=`${c+u+f+p+Number(s)}/${a}`.padStart(2*String(a).length+1);const[R,w]=Rt[n];const N=n==="failed"?`: ${(0,
h.TN)(r)}`:"";const z=`${v} ${this.output.paint(w,R)} ${o.toFixed(2).padStart(7)}s  ${(0,h.TN)((0,P.Gg)(t))}${N}`;this.output.print([z,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,h.TN)((0,P.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,h.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(Y()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,h.p0)(t.nextNotice)}: ${(0,h.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
et({counts:t,gpus:e,began:s,running:[...this.running.values()]},Y()))}}}var tt=l(968);var Pt=l(8137);;function Ot({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".\
type"].includes("gpu"))).filter(t=>t.length>0)}function Tt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function me(i,{maskNames:t,ownVariablesOf:e}){
const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function ge(i,t){const{rules:e,usual:s}=t;const n=(0,P.Dn)(i);const r=n===
void 0?void 0:Pt.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=Ot(i).length;if(o>0)return{need:o,source:"groups"};const a=me(i,t);if(a.some(M.BX))return{need:0,source:"\
own mask"};const c=e.findIndex(p=>Tt(p,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const f=Math.max(...a.map(p=>p.split(",").length));return f>
Math.max(1,s)?{need:f,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Kt(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Ee(i,t){const e=Array.from((0,tt.$z)(i,({id:s})=>s),
([s,n])=>{const{need:r,source:o}=n.map(a=>ge(a,t)).reduce(Kt);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,tt.n6)(s.id,n.id))}function ne({tests:i}){return i.some(({properties:t})=>!t.
DISABLED)}function ie({need:i,source:t}){return i!==0&&t!=="default"}function Mt(i){if(!ie(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Wt=l(8532);;function Se({settings:i,config:t},e,s,n){
const r=U.c.some(({language:R})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${R}_COMPILER`)??""));const o=[...(0,Wt.tD)(e,t)];const a=s.get(Wt.Y6)?.split(";")??[];const c=o.filter(([R,w])=>!a.includes(R)&&s.get(
R)!==w);if(e.vendor&&s.size>0&&c.length>0){const R=`The build was configured without ${(0,h.KE)(c.map(w=>w.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,S.$e)("doubtful-env\
ironment",R,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const f=n.some(ie);if(i["min-gpus"]===0||r||u||f)return[];const p=`min-gpus is ${i["min\
-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const v="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests u\
se GPUs, set gpus-per-test.";return[(0,S.$e)("doubtful-environment",p,{hint:v})]}var m=l(8406);var $=l(4884);;function W(i){if(i.outcome!=="skipped"||i.reason===m.eI.disabled)return i;return{...i,outcome:"\
failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function G({all:i,capacity:t},e){const s=e.filter(({reason:a})=>a===m.eI.itself);const n=new Set(i.filter(({source:a})=>a==="gpu\
s-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`These tests skippe\
d themselves while they saw fewer than the ${(0,h.hS)(t.gpus,"GPU")} of this runner: ${(0,h.KE)(r,100)}.`;return[(0,S.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. A ru\
le also ends this warning."})]}var st=l(8866);;const nt=process.platform==="win32"?8e3:1e5;const it=8;const ct=({test:i})=>(0,st.ZP)(i.command)??"";function ft(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(st.m7));if(n||ct(i)===""||r.
length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function yt(i){const t=(0,tt.$z)(i,ft);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,
tt.$z)(s,ct).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function Ct(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function _t(i,t){const e=s=>Math.floor(s/
t)%2===0?s%t:t-1-s%t;return[...(0,tt.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function zt(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(ct(s))+1,0);return t<=nt||i.length===1?[
i]:_t(i,2).flatMap(zt)}function Vt(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*it;const u=i.length-(c?Math.floor(r*i.length/a/it):0);const f=[..._t(i.slice(0,u),a),..._t(i.slice(u),Math.floor(r/2))];return f.flatMap(zt).flatMap(Ct)}function Oe(i,t){const e=yt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Vt(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,tt.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[
c,{...c,after:[]}]));for(const[c,{after:u}]of a){for(const f of(0,tt.Am)(c.after.map(p=>a.get(r.get(p)??p)))){if(f)u.push(f)}}return[...a.values()]};const re={part:.25,seconds:1};const Xt=100;const Te=/^\[=+\] (\d+) tests? from .* ran\./m;
const Re=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Yt({plan:{jobs:i,capacity:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&
(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,h.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Ve(i,{
timeline:t}){return i>=Math.max(re.seconds,re.part*t.seconds)}function xs({seconds:i,output:t}){const e=Re.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function Bs({plan:{jobs:i,capacity:t}},e){
const s=new Map(e.results.map(o=>[o.id,xs(o)]));const n=yt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((f,{test:p})=>f+(s.get(p.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Xt));r+=c*(1-u/o.length)/a}if(!Ve(r,e))return[];return[`${(0,h.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Xt} would save about ${(0,
h.p0)(Math.round(r))}.`]}function Gs({plan:{jobs:i,capacity:t}},e){const{gpus:s}=t;const n=e.results.reduce((f,p)=>p.seconds>(f?.seconds??0)?p:f,void 0);const r=i.find(({test:f})=>f.id===n?.id);if(!n||
!r||r.test.part||Number(Te.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:f})=>f!==n.name).reduce((f,p)=>f+p.seconds*p.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Ve(u,e))return[];return[`${(0,h.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,h.p0)(Math.round(u))}.`]}function Hs({batch:i},t,e){return[...Yt(t),...i>1?[]:Bs(t,e),...Gs(t,e)]}var js=l(
5828);var Ks=l(1935);;function Ws(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,S.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function zs({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>y().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,h.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,h.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,Ks.YR)(e.timeline),...Hs(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function Vs(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const f=(0,m.C2)((0,m.C2)(n.skipped,n.completed?.results??[]),e.results);const p=i.settings["fail-on-skip"]?f.
map(W):f;const v=[...n.diagnostics,...Se(i,c.target,(0,H.x)(r.build.folder),n.all),...e.diagnostics,...G(n,f),...Ws(p)];const R=N=>[...v,...s].filter(({severity:z})=>z===N);const w=e.timeline.uses.length>
0?[e.timeline]:[];return{report:(0,D.kg)([(0,js.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",p),(0,D.EI)({diagnostics:v,notes:zs(i,t,e),timelines:w})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,$.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:R("error").map(({message:N})=>N),
warnings:R("warning"),results:p}}}var we=l(4173);;function Xs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,we.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(m.iI)?"has an error of the whole run":void 0}function Ys(i,t,e){const s=o=>[
(0,S.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=Xs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Js({results:i},t,e){const[s,n]=[(0,m.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,m.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Zs=/^[a-z_][a-z\d_]*$/;const Qs=/^[a-z\d_]+$/;const qs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function tn(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&Qs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,h.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function en(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(qs,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Zs.test(s)||!Array.isArray(n))continue;const r=tn(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function Xe(i){
const t=g.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):en(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const ve=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function sn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,h.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,h.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!y().isAbsolute(r))return n(`but ${(0,h.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>ve(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,h.TL)(c.name)} must require the fixture ${(0,h.TL)(a)}`)};function nn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function Ye(i,t,e){if(!nn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,f)=>u>(t[c]??0)?f:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=Ye(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class rn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const f=v=>!c?.has(v)&&(r?.includes(v)??!u?.has(v));const p=a?.[e].
slice(0,n).map((v,R)=>f(R)?v:0);return p&&Ye(p,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const gt={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const oe="spec:";const Je="lock:";const Ze=1e3;const ae=2**30;const on=8;const an={
pool:gt.machine,amounts:[ae]};const cn={pool:gt.machine,amounts:[1]};function un({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,tt.$z)(t,e=>e[".type"]),
([e,s])=>({pool:oe+e,amounts:s.map(({slots:n})=>n)}))}function Qe(i,t){for(const[e,s]of t){i.add(oe+e,{slots:s.map(({slots:n})=>n)})}}class ln{settings;resources=new rn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(f=>`GPU ${f}`);if(r)this.
jobs=a??Math.max(s.cores,on*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=f=>f.need!=="all"&&!this.isAloneByDefault(f);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,tt.Tr)(t.flatMap(({tests:f})=>f.flatMap(({properties:p})=>p.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([f,p])=>p>1?f:[]));for(const f of this.
contestedLocks)this.resources.add(Je+f,{slots:[1]});this.resources.add(gt.machine,{slots:[ae]});this.resources.add(gt.jobs,{slots:[Math.min(this.jobs,ae)]});this.resources.add(gt.cores,{slots:[this.cores]});
this.resources.add(gt.processors,{slots:s.processors.map(()=>1)});this.resources.add(gt.gpus,{slots:Array(this.gpus).fill(Ze),isPacked:true});if(r)Qe(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ve(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?an:cn];
if(this.jobs<ae)u.push({pool:gt.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...un(t));if(n){const f=Math.min(c,o.processors.length);u.push({pool:gt.processors,amounts:Array(
f).fill(1)})}for(const f of r){if(this.contestedLocks.has(f))u.push({pool:Je+f,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:gt.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Ze-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:gt.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const ce=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Jt=i=>ce(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const qe=i=>ce(
i,({properties:t})=>t.FIXTURES_SETUP);const Nt=i=>[...qe(i),...ce(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Ut(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function ue(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class fn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=ue(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=ue(t,Nt);const s=t.filter(n=>Jt(n).length>0&&Nt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>Nt(n).length>0))}withFixtures(t){return Ut(t,e=>Jt(e).flatMap(this.providersOf))}withFixturesAround(t){return Ut(t,e=>[...this.fixtureTestsOf(e),...Nt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Ut(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=ue(t.length>0?this.all:[],Jt);return Ut(t,s=>qe(s).flatMap(e))}withOneUser(t,e){const s=ue([...t,...e],Jt);
return[...Ut(t,n=>Nt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,tt.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Ut([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Jt(t),...Nt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return ce(t,e).flatMap(this.named)}}var ye=l(3589);;const ts=i=>i.cases??[i];function dn(i,{capacity:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.
gpusHeldBy(a),0);const r=n/Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function hn(i,t){const{
capacity:e,randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt((0,ye.o)(`${s} ${n.id}`,8),16)}return e.isParallel?dn(i,t):()=>0}function pn(i){const t=new Set;for(const e of i){const s=[{
job:e,rest:e.after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[
...n].slice([...n].indexOf(o)).map(({test:c})=>(0,h.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,h.KE)(a)}`)}else{s.push({job:o,rest:o.after.
values()});n.add(o)}}}return[...t]}function mn(i,t){const{capacity:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-
u.test.number);const r=(0,tt.$z)(n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const f of new Set(c.properties.DEPENDS)){const p=r.get(f)??[];u.push(...p.filter(v=>v.test.number===p[0]?.test.
number))}u.sort((f,p)=>f.test.number-p.test.number)}const o=hn(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(
c.isFirst)||u.urgency-c.urgency||u.cost-c.cost);return pn(a.map(({job:c})=>c))};function gn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,
id:n,part:{whole:o,index:s,count:t}}));return{...i,id:n,tests:r}})}function En(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>Tt(n,r)))?.split??1;return s>
1?gn(e,s):e})};function es({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,h.hS)(i,"GPU")}`}function Sn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>ne(c)&&Mt(c)>e);if(n.length===0)
return{selected:s,skipped:[]};const r=new Map;for(const c of[...new Set(n.map(Mt))].sort((u,f)=>u-f)){const u=n.filter(f=>Mt(f)===c);for(const f of t.withTheirUsers(u))r.set(f,c)}const o=c=>!r.has(c);
const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=Mt(c)>e?es(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(f=>({...(0,m.Mr)(f,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set(
[...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:a}}function On(i,t){const e=i.filter(s=>ne(s)&&(t>0?s.need!==0:Mt(s)>0));return e.some(s=>Mt(s)<=t)?[]:e.map(s=>`${s.id} (${es(s)})`)}var Tn=l(5962);
var Rn=l(7162);;function wn({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,st.ZP)(e)??"")??i.get(`catch ${s??""}`)}function vn(i){
const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,st.TH)(
e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function yn(i){const t=[];const e=await(0,Tn.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a===
"failed")t.push({name:r,className:o,seconds:c})});if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({
seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):vn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function ss(i){
return y().join(y().dirname(i),y().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function Mn(i,t,e,s){const n=await(0,Rn.I)(i,t);const r=n.filter(o=>e===void 0||ss(o)!==ss(e));if(n.length===0){s.
push((0,S.lm)("bad-timings",`timings: ${(0,h.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,h.TL)(t)} has reports that the shards of this run o\
verwrite, so those are left out.`;s.push((0,S.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function An(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];
for(const o of t)r.push(...await Mn(i,o,e,n));for(const o of r){const a=await yn(o);if(a instanceof d.HR){n.push((0,S.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;
if(c!==void 0){const u=`timings: ${o} has ${(0,h.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,h.TL)(c)}. Those times count as unknown.`;n.push((0,S.$e)("b\
ad-timings",u))}s.gpus=Math.max(s.gpus,a.gpus);for(const[u,f]of a.times){s.seconds.set(u,Math.max(f,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const $n=.01;const In=.1;function Pn(i){const t=Float64Array.
from(i).sort();return t[t.length>>1]??1}function ns(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function bn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:
void 0;return t!==void 0&&t>0?t:void 0}function Cn(i,t){const e=ns(i,({tests:[r]})=>r&&wn(t,r));const s=e.size>0?e:ns(i,bn);const n=Pn(s.values());return r=>Math.max($n,s.get(r)??n)}function Ln(i,t,e){
const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||In)}function Dn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+
e(a),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.
tests.push(c);a.weight+=o}return n.map(({tests:r})=>r)};const _n=/^(?:-G|--gpus|--gres=|--gres$)/;function Nn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||
a===t.gpus||!r.some(c=>y().basename(c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>_n.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show\
 each of them every GPU of the job: ${(0,h.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its o\
wn.";return[(0,S.$e)("doubtful-environment",s,{hint:n})]};function Un({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>Tt(
n,c)))return[];const o=["name","label"].flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,h.hS)(s.length,"test")}.`;return(0,S.$e)(
"unused-rule",a,{file:t})})}function kn({settings:{batch:i}},t){if(i===1||yt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their cas\
e.";return[(0,S.$e)("unused-rule",`batch is ${i}, but no two tests can share a process.`,{hint:e})]}function Fn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,h.hS)(i,"G\
PU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,h.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,S.z3)(
"too-few-gpus",s,{hint:n})])}function xn(i,t){if(t.length===0)return[];const e=(0,h.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,S.$e)("test-skipped",`This runner can give a test ${(0,
h.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Bn(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??
0])}function Gn(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const f=i.config["test-gpus"];const p=Ee(s.tests,{rules:f,usual:c,
maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const v=En(p,f);const R=s.spec?Infinity:n.masks.together;const w=On(v,R);if(w.length>0&&!u)return Fn(R,w);const N=new fn(v,s.cleanupDepends);const z=Cn(
v,r);const rt=a.count===1?[N.unshared()]:Dn(N.sets(),a.count,Ln(v,z,r.gpus));const Q=Bn(v,rt);const pt=(0,$.us)(Q);const ut=Ys(e.earlier,e.junitFile,{provenance:o,shard:a,split:pt});const mt=rt[a.index-
1]??[];const bt=ut.completed?Js(ut.completed,mt,N):mt;const{selected:$t,skipped:Gt}=Sn(bt,N,R);const{args:Ht}=e;const Lt=new ln(v,{hardware:n,args:Ht,spec:s.spec,hasUsualNeed:c!=="all"});const Et=mn(v,
{capacity:Lt,seconds:z,first:ut.failed,randomSeed:Ht.randomSeed});if(Et instanceof d.HR)return Et;return{all:v,split:Q,splitDigest:pt,dependencies:N,capacity:Lt,jobs:Et.filter(({planned:vt})=>$t.has(vt)),
skipped:Gt,completed:ut.completed,diagnostics:[...ut.diagnostics,...Un(i,t),...xn(R,Gt),...kn(i,Et),...Nn(Et,Lt)]}}var is=l(8605);var Hn=l(4254);var jn=l(8161);var le=l.n(jn);var At=l(6906);var wt=l(7321);
var Kn=l(7345);var Wn=l(4395);;const Me=3;const Ae=100;class zn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({
gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.
state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;
const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const c=this.cards.find(({witnesses:f})=>f.has(r));if(c)
this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!==
"in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Me)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")
return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:f})=>n.size===1&&n.has(u)&&f==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const a=[
o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return rs(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state===
"faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:f,streak:p})=>`GPU ${t.labels[f]??f} failed ${(0,h.hS)(p.length,"test")} in a row (${(0,h.KE)(p.map(({test:v})=>v.
name),3)})`;const r=this.cards.filter(({state:f})=>f==="faulty");const o=r.map(f=>(0,S.$e)("gpu-faulty",`${n(f)}, which then passed on other GPUs. It was set aside.`));const a=this.cards.length-r.length;
if(r.length>0&&a<e){o.push((0,S.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:f,streak:p})=>f!=="faulty"&&p.length>=Me);if(c&&u.length===
0&&this.cards.some(f=>f!==c&&f.hasPassedAny)){const f=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,S.$e)("gpu-faulty",`${n(c)}\
, while tests passed on other GPUs.`,{hint:f}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=Ae)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.
model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Me)){if(!e(n,rs(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.
add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(
t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function rs(i,t){return{...i,requests:i.requests.map(e=>e.pool===gt.gpus?{...e,only:t}:e)}};function Vn({
devices:i,labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,
i.length-s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,S.$e)("gpu-busy",`Oth\
er programs hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}function Xn({retries:i,"min-gpus":t},{jobs:e,capacity:s},n,r){const o=e.reduce((f,{planned:p})=>Math.
max(f,Mt(p)),1);const a=s.gpus>0?Math.max(t,o):Infinity;const{leftOut:c,warnings:u}=Vn(n,r?.heldByOthers()??new Set,a);return{health:new zn({masks:n,retries:i,minGpus:t,largestNeed:o,busy:c}),warnings:u}}
function Yn({all:i,capacity:t},e){const s=new Set(i.filter(n=>t.usesGpu(n)).map(({id:n})=>n));return e.some(({id:n,outcome:r,reason:o})=>s.has(n)&&(r==="failed"||o===m.eI.itself))}async function Jn(i,t,e,s){
const{vendor:n}=i;if(!n||!Yn(t,e))return[];const{devices:r,labels:o}=A(i);const a=new Wn.N(s);const c=await n.findDevices(a,()=>Promise.resolve(true));const u=new Map(c?.visible.map(f=>[k(f),f]));return r.
flatMap((f,p)=>{const v=u.get(k(f));if(v&&!v.obstacle)return[];const R=v?.obstacle??"the driver no longer lists it";const w=`GPU ${o[p]??p} has gone during the run: ${R}.`;return(0,S.z3)("gpu-faulty",
w,{hint:a.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})};function $e({args:i}){return(i.stopTime-Date.now())/1e3}function fe(i){return!i.cancellation.reason&&
$e(i)>0}var Zn=l(9318);var Qn=l(3024);var ht=l.n(Qn);var os=l(7030);var as=l.n(os);var qn=l(3059);;const ti=16;class ei{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=
e}async open(){if(!qn.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,g.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());
if(e)return e}}openFifo(t){const e=ht().openSync(t,ht().constants.O_RDONLY|ht().constants.O_NONBLOCK);const s=ht().openSync(t,ht().constants.O_WRONLY);const n=()=>{ht().closeSync(s);const r=new os.Socket(
{fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:ti},()=>y().join(this.folder,`pipe-${this.count++}`));
const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}}
var Ie=l(8500);;const Pe=({waiting:i})=>i.at(-1)?.rank??Infinity;function cs(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class si{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)cs(this.queues,e,Pe);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
cs(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Pe(n)-Pe(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const ni=2;const us=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function ii(i,t){
const e=String(Math.max(ni,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!us.some(s)&&Object.fromEntries(us.map(n=>[n,"none"]))}};function be({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Zt(i,{capacity:t}){const e=be(i,gt.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function ri(i,{
hardware:t}){return be(i,gt.processors).flatMap(e=>t.processors[e]??[])}function ls(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
tt.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function oi(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,be(i,oe+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return ls(n.map(({requirements:r})=>r.map(s)))}function ai(i,t,e){const{test:s,planned:n}=i.job;const{capacity:r,hardware:o}=t;const{gpus:a}=Zt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const f=a.filter(p=>p<o.masks.together);return O(o.masks,f.length>0?f:a.slice(0,1))}const c=Ot(s);if(c.length>1&&c.length===n.need){return ls(c.map((f,p)=>f.map(v=>({...v,id:String(
a[p])}))))}const u=Object.entries(O(t.hardware.masks,a));return Object.fromEntries(u.filter(([f,p])=>p!==M.Ho||!(0,M.BX)(e[f]??"0")))}function ci(i,t,e,s){const n=t.capacity.coresFor(i.job.test,i.job.
planned);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?oi(i,e):ai(i,t,s),...n!==void 0&&ii(n,[t.inherited,s])}};const ui=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const li=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const fi=/^\[ {2}SKIPPED \] /;class di{watcher;runs=new Map;isComplete=false;marks=0;lines=new L;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,F.stripVTControlCharacters)(t);const[,s,n=""]=ui.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&fi.test(e)))o.onSharedLine(a);this.isComplete||=li.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=Y();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:Y(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[hi,Ce,fs]=[0,10,13];const[pi,mi]=[Buffer.of(Ce),Buffer.of(fs)];const gi=64*1024;class ds{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(Ce)+1;const n=e.length-s>gi?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==Ce&&t[s]!==hi)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===fs)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(mi,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(pi);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Ei({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function Si({number:i,part:t},e){return t&&y().join(e,`part-${i}-${t.index}`)}function Oi(i,t){const e=g.aq.exists(t);(0,E.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const Le=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const hs=60;const ps={first:3221225472,last:3489660927};const kt=i=>({outcome:"failed",reason:i});function Ti(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!g.aq.isFolder(t)){return new d.HR(`its working directory ${(0,h.TL)(t)} does not exist`)}if(e!==void 0&&!Le.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,h.TL)(e)} is not one of ${(0,
h.KE)(Le)}`)}if(s!==void 0&&!(s>0&&s<=hs)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${hs} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!g.aq.exists(y().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,h.TL)(n)} does not exist`)}function Ri(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,h.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,h.KE)(r.map(h.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function De(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return kt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return kt(`it time\
d out after ${(0,h.p0)(o)}${u}`)}if(s===void 0)return kt(`it died of ${n??"a signal"}`);if(s>=ps.first&&s<=ps.last){return kt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:m.eI.itself}}const c=Ri(i,s,e);if(!i.WILL_FAIL)return c?kt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
kt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function ms(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??Ti(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Zt(i,t),isSpared:ts(i.job).some(t.isSpared),processors:ri(i,t),assigned:{...ci(i,t,i.spec,o),...n.part&&Ei(n.part,{...e.variables,
...o})}}}async function gs(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.capacity.usesGpu(i.planned)?e.sanitizer:
void 0;const a=ts(i).map(({test:f})=>f);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);if(u?.findings?.isChecked===false&&!e.cancellation.reason){c=r;u=await s(r)}if(n)e.ports?.giveBack(n);
return u&&{prepared:c,end:u}}var wi=l(8474);;const Es=10;const Ss=16;const vi=100;const Os=200;const yi=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Mi=["auto-load off","debuginfod enabled off",
"print frame-arguments none"];const Ai=["-nx","-batch",...Mi.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function $i({pid:i,name:t},e,s){const n=(0,At.g8)("/");const r=/^(?:python|pytest|pt_main)/.
test(t)?(0,At.K7)(n,"py-spy"):void 0;const o=r??(0,At.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[...r?["dump","--pid"]:Ai,String(i)];const{stdout:c,stderr:u}=await e.
capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const f=c.split("\n").filter(p=>(r?/^(?:Thread| {4})/:/^(?:Thread|#)/).test(p));if(f.length===0){const p=/^.*ptrace.*$/im.exec(
u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${p}`]}return r?f.slice(0,Os):f.slice(-Os)}async function Ii(i,t,e){const s=i.flatMap(f=>(0,wt.Wv)(f)??[]).filter(({
isAlive:f})=>f);if(s.length===0)return"";const n=new Set(s.filter(({name:f})=>!yi.test(f)).slice(0,Ss));const r=new AbortController;const o=()=>{r.abort(`it took more than ${Es} seconds`)};const a=setTimeout(
o,1e3*Es);const c=AbortSignal.any([r.signal,e]);(0,wi.setMaxListeners)(Ss,c);const u=await Promise.all(s.slice(0,vi).map(async f=>{const p=n.has(f)?await $i(f,t,c):[];return[`Process ${f.pid}: ${f.name}`,
...p.map(v=>`  ${v}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,h.hS)(s.length,"running program")}:`,...u.flat(),""].join("\n")};const Ft="compute-sanitizer";const Ts=10;const _e=2e4;
const Pi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const bi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;const Ci=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;
async function Li(i){let[t,e]=["",""];for await(const s of g.aq.isFile(i)?(0,g.w7)(i):[]){const n=_e-t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-_e)}return t+(e.length===_e?"\n...\n":"")+e}function Di(i){
const t=[...i.matchAll(Pi)].map(([,n,r])=>Number(n??r));const e=t.length>0&&!Ci.test(i);const s=bi.test(i)||e&&t.some(n=>n>0);return{text:i,hasError:s,isChecked:e||s}}class Ne{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){
this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){const r=[...e.values()].flatMap(({root:u})=>["bin",Ft].map(f=>y().join(u,f)));const o={...s,variables:{...s.variables,PATH:r.join(y().delimiter)}};
const a=(0,At.K7)(o,Ft)??(0,At.K7)(s,Ft);if(a){return new Ne([a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Ft} is neither in the CUDA toolkit nor on PATH.`;return new d.
g7([(0,S.z3)("not-sanitized",c,{hint:"Install it. With conda, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=y().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll(
"%","%%")];const r=async()=>{const o=Di(await Li(s));(0,E.nM)(s);this.hasCheckedAny||=o.isChecked;for(const a of t){if(o.isChecked)this.unchecked.delete(a);else this.unchecked.add(a)}return o};return{
command:[...this.command,...n,...e],read:r}}findings(t){const e=[...this.unchecked].map(P.Gg);const s=`${Ft} did not check ${(0,h.hS)(e.length,"test")}: ${(0,h.KE)(e,100)}. The verdict of each is that\
 of a plain run.`;const n="It checks only programs that call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,S.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,S.z3)("not\
-sanitized",`${Ft} has checked no test.`,{hint:n})]]}};const _i=2**31-1;const Ni=1;const Ui=1e4;const ki=200;async function Ue(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(
e)}class Fi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(
r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){clearTimeout(this.timer);const e=t*1e3;if(e<=_i)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){
this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.
timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=Le.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.
signal(n);await Ue(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Ni),e.exit)}e.kill();if(!t)await Ue(Ui,e.exit);await Ue(ki,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var xi=l(4573);var xt=l(
6092);;function Bi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const Gi=(0,tt.RZ)(()=>{const i=(0,g.CD)(()=>ht().readFileSync("/proc/self/environ","latin1").split(
"\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,xi.isUtf8)(e)&&xt.nN.test(t))});function Hi(i){const t=Gi().
filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}\
=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function ke({properties:i},t){
const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function Fe({cancellation:i},t){i.cancel((0,S.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Rs(i,t,e){
const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:f,checking:p}=i;const{suite:v,supervisor:R,cancellation:w,pipes:N,leftovers:z,hardware:rt,emit:Q,backlog:pt}=t;const ut=await N.
open();if(ut instanceof d.HR){Fe(t,ut);return void 0}const mt=z?.begin(i.isSpared);const bt={command:p?.command??o,variables:{...v.variables,...a,...c,...u,...mt?.variables}};const{command:[$t="",...Gt],
variables:Ht}=Hi(Bi(f,rt.taskset,bt));const Lt=Y();const Et=R.start($t,Gt,{cwd:r,variables:Ht,stdio:["inherit",ut.target,ut.target]});if(mt&&Et.pid!==void 0)z?.started(mt,Et.pid);const vt=ut.readersOf(
Et);const jt=new Fi(Et,vt,s.properties);const te=It=>{jt.limitTo(Math.min(It*(p?Ts:1),$e(t)))};te(ke(s,v));Q({kind:"start",test:s,held:n});for(const It of vt){It.on("data",ks=>{e.onOutput(ks,te);Q({kind:"\
output",test:s,chunk:ks});const Fs=t.args.verbosity==="verbose"?pt():void 0;if(!Fs)return;It.pause();void Fs.then(()=>It.resume())})}let Dt;let ee="";const ze=async()=>{Dt=Y();if(!e.wantsStacks)return;
const It=[...(0,wt.Ap)(Et.pid??-1),...(mt&&z?.processesOf(mt))??[]];ee=await Ii((0,tt.Am)(It),R,w.signal)};const pe=await w.during(jt.ending(ze),()=>{jt.cancel()});const se=(Dt??Y())-Lt;if(mt)await z?.
end(mt,Et.pid);return{ending:pe,seconds:se,stacks:ee,findings:await p?.read()}};async function ji(i,t,e){const{logs:s,suite:n}=e;const r=new Map(i.map(R=>[ct(R),R.test]));const o=()=>new ds(t.patterns,
n.patterns,()=>void 0);const a=o();const c=new Map;const u=new di({open(R){const w=r.get(R);return w&&{log:s.open(w),search:o()}},onSharedLine:R=>{a.write(R)},onCaseLine({log:R,search:w},N){const z=R.
write(N);if(z)Fe(e,z);w.write(N)},onCaseEnd:R=>c.set(R,s.finish(R.log,false))});const f=await Rs(t,e,{wantsStacks:false,onOutput(R,w){const{marks:N}=u;u.write(R);if(u.marks>N)w(ke(t.test,n))}});e.emit(
{kind:"batch end",test:t.test});u.end();for(const R of u.runs.values())if(R.ended===void 0)s.finish(R.log,false);if(!f)return void 0;const p=De(t.test.properties,f.ending,a).outcome==="passed";const v=p&&
u.isComplete&&!f.findings?.hasError;return{...f,outputs:c,hasEndedWell:v,runs:u.runs}}function Ki({test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=De(
i.properties,{status:0},t.search);const a=r+s>ke(i,n)*(e.findings?Ts:1);if(o.outcome==="failed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.
ended}}function Wi(i,{runs:t}){const e=(0,tt.$z)(i,o=>{const a=t.get(ct(o));if(!a)return"not begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(
i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,n),i.slice(n)];return[...s,...r.flatMap(Ct)]}function zi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(ct(e));if(!s)
return[];const n=s.ended===void 0?"it was still running":"its batch did not end well";const r=(s.ended??Y())-s.began;return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}
async function Vi(i,t,e){const s=await ms(i,e);if(s instanceof d.HR)return{settled:[],again:t};const n=st.m7+t.map(ct).join(":");const r=s.command.with(s.command.indexOf(st.m7+ct(i.job)),n);const o=await gs(
i.job,{...s,command:r},e,f=>ji(t,f,e));const a=o?.end;if(!a)return{settled:[],again:[]};if(!a.hasEndedWell){return fe(e)?{settled:[],again:Wi(t,a)}:{settled:zi(t,a),again:[]}}const c=[...a.runs.values()].
reduce((f,{began:p,ended:v=Y()})=>f+v-p,0);const u=t.map(f=>[f,Ki(f,a.runs.get(ct(f)),a,a.seconds-c,e)]);return{settled:u.flatMap(([f,p])=>p?[[f,p]]:[]),again:u.flatMap(([f,p])=>p?[]:f)}};class Xi{context;isHeldUp=false;locked=new Map;constructor(t){
this.context=t}refresh(){const{turns:t,health:e,capacity:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(gt.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){
const{turns:e,capacity:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Zt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);
if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.
keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var Yi=l(3117);
;const Ji={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function Zi(i,t){const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ds(s,n.
patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const f=await Rs(i,t,{wantsStacks:true,onOutput(Q,pt){c=pt;const ut=a.write(Q);if(ut)Fe(t,ut);u.write(Q)}});if(!f)return void 0;
c=void 0;u.end();const{ending:p,seconds:v,stacks:R,findings:w}=f;const N=Buffer.from(R+(w?.hasError?`
${w.text}`:""));if(N.length>0){a.write(N);o({kind:"output",test:e,chunk:N})}const z=w?.hasError?Ji:De(e.properties,p,u);const rt={...z,seconds:v,output:r.finish(a,(0,m.iI)(z)),hasRun:p.startError===void 0,
hasTimedOut:p.timeout!==void 0};return{...f,execution:rt}}var Qi=l(8390);var Bt=l(8376);;const qi=4;const tr=20;const er=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function ws(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Bt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>ws(o,s)).join(`"$${n}"`)}function sr({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(xt.n0)].filter(w=>r[w]&&xt.nN.test(w)).map(w=>[w,r[w]??""]);function c(w,N){if(w in s)return(0,Bt.ZL)(`${w}=${N}`);const z=(0,Qi.Mc)(n[w],y().delimiter).join(y().delimiter);const rt=[
...a.filter(([Q,pt])=>Q===w||pt.length>=qi),...z.length>=tr&&xt.nN.test(w)?[[w,z]]:[]];return`${(0,Bt.ZL)(w)}=${ws(N,rt)}`}const u=w=>!o.includes(w)&&!er.test(w);const f=Object.keys({...n,...r}).filter(
w=>u(w)&&r[w]!==n[w]).map(w=>[w,r[w]]);const p=Object.entries({...Object.fromEntries(f),...e,...s});const v=[...p.flatMap(([w,N])=>N===void 0&&w in n?`-u ${(0,Bt.ZL)(w)}`:[]),...p.flatMap(([w,N])=>N===
void 0?[]:c(w,N))];const R=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Bt.ZL)(i)} && ${[...v.length>0?["env",...v]:[],...R.map(Bt.ZL)].join(" ")})`};const vs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function nr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,Yi.r)(t.test,s,n),command:sr({...t,command:r},e.repeatSettings)}}async function ir(i,t){if(i.job.test.properties.DISABLED){return{...vs,outcome:"\
skipped",reason:m.eI.disabled}}const e=await ms(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...vs,outcome:"failed",reason:e.reason,cause:(0,ye.o)(e.reason,12)}}const s=Si(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await gs(i.job,{...e,internal:n},t,c=>Zi(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:Oi(
o,s);return a.outcome==="failed"?nr(a,r.prepared,t):a}function rr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function or(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await ir(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&rr(e,n)&&fe(t);t.emit({kind:"end",test:i.job.test,held:Zt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const ar=1e3;class ys{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new si(t,e.capacity.resources);this.access=new Xi(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.
size===0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,Ie.setTimeout)(ar)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{
scheduler:t,access:e,context:s}=this;const{args:n,suite:r}=s;if(!fe(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(le().loadavg()[0]??
0):Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=Y();
const{job:r}=t;const o=Zt(t,e);if(r.cases){const{settled:a,again:c}=await Vi(s,r.cases,e);for(const[u,f]of a){e.emit({kind:"end",test:u.test,held:o,execution:f,willRepeat:false});e.health.record(u,o.gpus,
f,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await or(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,Y()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,h.KE)(n,5)})`)}const r=e?.pool.replace(oe,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,h.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Xe(r))}takeSpec(t,e){const{cancellation:s,
capacity:n}=this.context;if(e instanceof d.HR){s.cancel((0,S.z3)("bad-build",e.about(`The run was stopped after ${(0,h.TL)(t)}`)))}else if(this.spec){this.spec=e;Qe(n.resources,e)}}};function cr(i,t,{
args:e,suite:s,capacity:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(st.m7));if(t.size===1||r)return i;return Oe(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(
o,a)})}function ur(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function lr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new ys(cr(i,s,r),r).run();for(let a=1;a<=e&&fe(r);a++){const c=({test:R})=>a<e||!o.retriedAtOnce.has(R);const u=i.filter(R=>n.hasFailed(R.test)&&c(R)).map(({planned:R})=>R);if(u.
length===0)return;if(u.length>Ae){const R=`${(0,h.hS)(u.length,"failed test")} are too many for retries. The most is ${Ae}.`;r.emit({kind:"message",text:R});return}const f=t.withOneUser(u,i.map(({planned:R})=>R));
const p=t.withFixturesAround(f);const v=i.filter(({planned:R})=>p.has(R)).map(R=>o.retryOf(R));r.emit({kind:"round",tests:v.length,retry:a});await new ys(ur(v),r).run()}}var fr=l(2127);;const Ms="CMAK\
E_RIG_LOCKS";const xe=process.platform==="win32";const dr=1023;const hr=300;const pr=6e4;const mr=256;const gr=250;function As(){const i=process.env[Ms];if(i)return y().resolve(i);return y().join(xe?process.
env.ProgramData??le().tmpdir():"/tmp","cmake-rig-locks")}function Er(){return(0,ye.o)(g.aq.read("/proc/sys/kernel/random/boot_id")??le().hostname(),8)}class de{folder;run;descriptor;host=Er();own=new Set;others=new Map;server=as().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=As();const s=(0,g.z3)(()=>{if(ht().mkdirSync(e,{recursive:true}))
ht().chmodSync(e,dr);if(!g.aq.isFolder("/proc/self/fd"))return new de(e,t,void 0);const n=ht().openSync(e,"r");return new de(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return g.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=y().join(this.folder,t);if(n===void 0&&Date.now()-((0,g.L4)(r)??
Infinity)<pr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,E.nM)(r);return[]})}add(t){return(0,g.z3)(()=>{const e=this.fileFor(t);
if(!ht().lstatSync(e,{throwIfNoEntry:false}))ht().closeSync(ht().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,E.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,gr);const s=(0,g.CD)(()=>ht().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)ht().closeSync(this.descriptor)}fileFor(t){return y().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return y().join(xe?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=mr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!xe&&
!(0,g.CD)(()=>ht().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=as().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?hr:0).unref()})}};const Qt=i=>`holds_${i}`;const Sr=/^waits_(\d+)_(.+)/;const Or=8;const $s={least:1e3,
most:3e5};class Tr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Qt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=Sr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(Qt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Qt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Qt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(Qt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Or*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min($s.most,Math.max($s.least,r))}};function Is(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${As()}, cannot be used`);return(0,S.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${Ms}.`})}async function Rr({
devices:i},{mark:t},e){const s=await de.open(t);if(s instanceof d.HR)return new d.g7([Is(s)]);const n=new Tr(s,i.map(k),(0,fr.c)(),r=>{e(Is(r))});return{turns:n,close:()=>{s.close()}}};const wr=1e4;class vr{mark;owners=new Map(
(0,wt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;pendingScan;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.
count);const s={isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(
([e,s])=>s.length===1&&s[0]===t?e:[])}async end(t,e){await this.nextScan();this.running.delete(t);const s=Date.now()+wr;while(this.killThoseOf(t)&&Date.now()<s){await(0,Ie.setTimeout)(5);this.scan()}this.
bySession.delete(e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(
t)||!r.every(e)||!(0,wt.Wv)(n)?.isAlive)continue;if((0,g.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}nextScan(){return this.pendingScan??=(0,Ie.setImmediate)().then(()=>{this.pendingScan=void 0;
this.scan()})}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,wt.Uj)()){this.owners.set(e,t.get(e)??this.ownersOf(e,t))}}ownersOf(t,e){const s=(0,wt.Wv)(t);const n=s&&this.bySession.get(
s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];if(r.length>0)return r;const o=(0,wt.aj)(t);if(o!==(0,wt.aj)(process.pid))return[];
const a=this.byNumber.get((0,wt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,wt.Wv)(s.session)?.parent===process.pid;return o===this.mark&&!c?[...this.running]:[]}};const yr=2e4;const Mr=65535;
const Ar=1e4;class $r{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))
return this.own;for(let t=0;t<Ar;t++){this.last=this.last<Mr?this.last+1:yr;if(this.last>=this.pool.first&&this.last<=this.pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.
last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(t))return false;this.inUse.add(t);return true}};function Ir(i,t){const[
e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome===
"skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Pr{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.
get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,m.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;
const{failedAttempts:u}=e;return{name:(0,P.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??
[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?Ir(r,o):o)}}var br=l(
4756);;class Cr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=Y();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.
seconds=Y()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,P.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??Y())-(this.began??0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}}
;function Lr(i,t){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||
!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0};const Dr=(0,S.$e)("tests-lost","The run has reached its time limit.");function _r(i,t){const e=(0,At.K7)(t,"taskset");return{masks:A(i),cores:le().
availableParallelism(),processors:e?(0,wt.CN)():[],taskset:e}}function Nr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:f}=t;const{supervisor:p,cancellation:v,
scratch:R}=f;const w=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const N=u.exports.filter(({shown:Q})=>Q===void 0).map(({name:Q})=>Q);const{turns:z}=s;const rt=Lr(c.jobs,c.capacity);return{
...s,isSpared:rt,scratch:R,suite:o,hardware:a,supervisor:p,cancellation:v,inherited:o.variables,leftovers:c.jobs.every(rt)?void 0:new vr(p.mark),args:r.args,capacity:c.capacity,pipes:new ei(R,p),ports:z&&
w>0?new $r(z,w,i.config.ports,c.capacity.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:N},emit(Q){for(const pt of e)pt.on(Q)},backlog(){const Q=n.backlog();return Q&&
v.cutShort(Q)}}}async function Ur(i,{plan:t,request:e},s,n){const r=(0,tt.RZ)(async()=>new(await Promise.all([l.e(728),l.e(348),l.e(998)]).then(l.bind(l,5998))).FailurePlaces(i,e.build.folder));const o=new Set(
t.jobs.map(({planned:c})=>c));const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const f=R=>u.outcome!=="passed"||!n.isExcused(c,R);const p={...u,failedAttempts:u.failedAttempts.
filter(f)};const v=p.outcome==="failed"?p:(0,m.s8)(p)&&p.failedAttempts[0];a.push(v?{...p,place:(await r()).placeOf(c,v.output)}:p)}return a}async function Ps(i,t,e,s){const{settings:n}=i;const{plan:r,
workspace:o,environment:a,machine:c}=t;const u=n.sanitizer&&Ne.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const f=Zn.Xp.create(o.ownFolder);if(f instanceof d.HR)return f;(0,Kn.p)();
const{health:p,warnings:v}=Xn(n,r,t.hardware.masks,s);const R=new Pr;const w=new Cr(r.capacity.gpuLabels);const N=[R,w,e];const z=Nr(i,t,{logs:f,turns:s,health:p,sanitizer:u,listeners:N},e);await lr({
...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>0}},R,z);const{reason:rt}=o.cancellation;const Q=rt?"":await o.lister.readCustomFiles("POST_TEST");if(typeof Q==="string")e.on({kind:"\
message",text:Q});const pt=await Ur(i,t,R,p);const ut=r.completed?.errors.length===0;return{results:pt,timeline:w,diagnostics:[...rt?[rt]:[...await Jn(a.target,r,pt,c),...u?.findings(ut)??[]],...Q instanceof
d.HR?[(0,S.z3)("bad-build",Q.about("After the tests"))]:[],...$e(z)>0?[]:[Dr],...v,...p.findings()],logFolder:f.keepAs((0,br.Az)(n.shard))}}async function kr(i,t,e){const{hardware:{masks:s},workspace:{
supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Ps(i,t,e,void 0)}const o=await Rr(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return Ps(i,t,e,o.turns).finally(
()=>{o.close()})}var he=l(9628);var bs=l(866);;class Fr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){
return t===void 0?"":y().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.
HR(`its program ${s?`${(0,h.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(Be(t)&&!this.relisted.has(t))
return true;const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>g.aq.isFile(y().resolve(this.folderOf(t),r));return s.places.some(n)||(0,At.K7)(this.machine,s.name)!==
void 0}async listAgain(t){const e=this.first.tests.filter(c=>!c.command||Be(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(Be).map(c=>(0,bs.sE)(c.name,"WORKING_DIRECTO\
RY",(0,g.sq)(this.folderOf(c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,tt.$z)(c,({name:u})=>u));for(const c of s){
const u=a?.get(c.name)?.[o?.get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function Be({properties:i}){return!y().isAbsolute(i.WORKING_DIRECTORY??
"/")};const xr={TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const Cs="cmake-rig-cleanup";function Ge({filesRead:i},t){return i.some(e=>{const s=y().
isAbsolute(e)?g.aq.read(e):void 0;return s===void 0||t.test(s)})}async function Br(i,t,e,s){if(e.includes("--interactive-debug-mode")||Ge(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{
...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function Gr(i,t,e){const s=Object.entries(xr).filter(([,o])=>(0,he.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;
if(s.length===0||!Ge(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.
length;c+=2){const[u="",f=""]=o.slice(c,c+2);if(!s.includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(f):f;for(const v of o.slice(0,a)){n.set(v,{...n.get(v),[u]:p})}}}return n}
async function Hr(i,t,e,s){if(!Ge(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,h.TL)(
s)}`:"without a configuration";return new d.HR(`${(0,h.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function jr(i,t,e){const s=t.
filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,bs.sE)(a,"LABELS",Cs));const r=await i.list([...e,"-L",Cs,"-FA",".*"],n.join(""));if(r instanceof
d.HR)return r;const o=(0,tt.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Ls=l(977);;const Kr=2e3;class Wr{count=0;known=new Map;goal=this.
step(void 0,[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=He([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.
known.size>=Kr)this.forgetAll();this.known.set(s,n=new qt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,
needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(
n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.
stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function He(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)
e.add(o)}return[...e]}class qt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=He(e,s).includes(t.goal)}static of(t){
const e=new Wr(t);return new qt(e,He([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const zr={CTestDetails:"3.21",CTestLabel:"3.22"};class Vr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,he.Zy)(t,o)>=0;this.searchOf=(0,tt.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,Ls.E)(a,s("3.27")?Ls.x:9);return c instanceof d.HR?c:qt.of(c)});const n=Object.
entries(zr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof qt?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,h.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const je=i=>(t,e)=>t?
t+i+e:e;const Ke=i=>(t,e)=>t?e+i+t:e;const Xr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",je("")],["string_prepend",Ke("")],["path_list_append",je(y().delimiter)],["path_list_prepe\
nd",Ke(y().delimiter)],["cmake_list_append",je(";")],["cmake_list_prepend",Ke(";")]]);function Yr({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,xt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,he.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",f=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[p,v]=[(0,xt.Ew)(process,c),Xr.get(u)];if(u==="reset")r.delete(p);else if(v){r.set(p,v(o(p)??"",f))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,h.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function Jr({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ds=({filters:i})=>i.flatMap(({words:t})=>t);async function Zr(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const f=await i.list([...Ds(e),"-C",u]);r.set(u,f instanceof d.HR?Infinity:f.tests.filter(({command:p})=>!p).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,h.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function Qr({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,he.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function qr(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function to(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
y().resolve(t,i.specFile));const n=sn(i.tests,Boolean(s))??(s?Xe(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(ve))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function _s({start:i,args:t},e){const s=o=>g.aq.read(y().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function eo(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,H.x)(e);const a=n.configuration??await Zr(
i,o,n);if(a instanceof d.HR)return a;const c=Jr(n,a);const u=[...c,...Ds(n)];const f=await i.listWithNotes(u);if(f instanceof d.HR)return f;const{tests:p}=f;const v=await Br(i,f,c,a);if(v instanceof d.
HR)return v;const R=await Gr(i,f,c);if(R instanceof d.HR)return R;for(const{name:rt,properties:Q}of p)Object.assign(Q,R.get(rt));const w=await jr(i,r?p:[],c);if(w instanceof d.HR)return w;const N=new Vr(
f.version,t.withOldPaths);const z=await Hr(i,f,u,a)??Qr(f,n)??qr(p,N)??to(f,t);if(z instanceof d.HR)return z;return{tests:p,commands:new Fr(i,u,f,{...(0,At.g8)(s),variables:v}),patterns:N,cleanupDepends:w,
variables:v,ownVariablesOf:rt=>Yr(rt,v,f.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:z,timeout:n.timeout>0?n.timeout:_s(t,"TimeOut"),testLoad:n.testLoad??_s(t,"TestLoad")}}var so=l(5012);
var Ns=l(4518);;function We(i,t){const e=i instanceof d.g7?i.findings:[(0,S.z3)("bad-build",i.about(t))];return(0,D.EI)({diagnostics:e})}async function no({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,is.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return eo(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function io(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,is.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:We(o,"test")};const{build:a,args:c,junitFile:u}=o;const f=(0,we.b$)(s,o.ownFiles);const p=r.archive?await(await Promise.all([l.e(6),l.e(382),l.e(697),l.e(695),l.e(212)]).
then(l.bind(l,2212))).unpack(i,r.archive,o,await f):void 0;if(p instanceof d.HR)return{report:We(p,a.label)};e(()=>p?.close());const[v,R]=await Promise.all([(0,Ns.z)(i,{buildCache:(0,H.x)(a.folder),variables:o.
variables}),f]);if(!v.ready)return v;const w=[...R.diagnostics,...p?.warnings??[],...v.report.diagnostics];const N=(...se)=>{const It=t.listsEnvironment?v.report.listings:[];return{...v,report:(0,D.kg)(
[...se,(0,D.EI)({diagnostics:w,listings:It})])}};const z=se=>N(We(se,a.label));const{environment:rt}=v.ready;const Q={...(0,At.g8)(n),variables:(0,Ns.j)(rt,o.variables)};const pt={...Q.variables,...T(
rt.target)};const ut={...Q,variables:p?.moved.adjust(pt)??pt};const mt=await(0,so.O)(a.folder,ut);if(mt instanceof d.HR)return z(mt);e(()=>mt.close());const bt=new q(c.verbosity==="quiet"?void 0:t.log,
c.logFile);const[$t,{timings:Gt,diagnostics:Ht}]=await Promise.all([bt.failure??no(i,o,mt,bt,p?.moved),An(n,r.timings,r.shard.count>1?u:void 0)]);w.push(...Ht);if($t instanceof d.HR)return z($t);const Lt=(0,
we.Jj)(R,a.folder,$t,c,r.sanitizer);const Et={request:o,suite:$t,timings:Gt,provenance:Lt,hardware:_r(rt.target,ut)};const vt=Gn(i,Et);if(vt instanceof d.HR)return z(vt);if(r["dry-run"])return{...N(X(
vt,$t)),needs:_(vt)};const jt={...Et,plan:vt,environment:rt,workspace:mt,machine:Q};const te=new St(bt,c.verbosity,vt.capacity.gpuLabels);const Dt=await kr(i,jt,te).finally(()=>{te.close()});if(Dt instanceof
d.HR)return z(Dt);w.push(...bt.failure?.findings??[],...p?.moved.noticesFor(Dt.results)??[]);const{report:ee,junit:ze}=Vs(i,jt,Dt,w);const pe=(0,Hn.U)(u,ze);if(pe)return N(ee,(0,D.EI)({diagnostics:[pe]}));
return{...N(ee,(0,D.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function ro(i,t){const e=[];try{return await io(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var Us=l(8760);;async function oo(i,t){
const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await ro(i,{listsEnvironment:t.verbose,log:{stream:e,escape:Us.zB}});if(n)(0,E.v$)(n.folder);return(0,Us.Y_)(s,t,
{tests:r})}}),5481:(function(dt,V,l){l.d(V,{x:function(){return M}});var H=l(6760);var S=l.n(H);var d=l(1650);function M(U,I=/./){const k=d.aq.read(S().join(U,"CMakeCache.txt"))??"";const A=[...k.matchAll(
/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,O="",T="",h=""])=>I.test(T)?[[O,h]]:[]))}}),977:(function(dt,V,l){l.d(V,{E:function(){return k},x:function(){return d}});var H=l(
3342);var S=l(5324);const d=31;function M(A){if(A.kind==="sequence")return A.parts.every(M);if(A.kind==="choice")return A.parts.some(M);return A.kind!=="byte"&&A.kind!=="+"}function U(A){return A==="*"||
A==="+"||A==="?"}class I{text;mostGroups;offset=0;groups=0;constructor(O,T){this.text=O;this.mostGroups=T}parse(){const O=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return O}choice(){
const O=[this.sequence()];while(this.skip("|"))O.push(this.sequence());return{kind:"choice",parts:O}}sequence(){const O=[];while(!["","|",")"].includes(this.peek()))O.push(this.repeated(this.atom()));
return{kind:"sequence",parts:O}}repeated(O){const T=this.peek();if(!U(T))return O;if(T!=="?"&&M(O))this.fail(`${T} repeats something that can be empty`);this.offset++;if(U(this.peek()))this.fail(`${this.
peek()} follows ${T}`);return{kind:T,part:O}}atom(){const O=this.next();if(U(O))this.fail(`${O} follows nothing`);if(O==="^")return{kind:"start"};if(O==="$")return{kind:"end"};if(O===".")return{kind:"\
byte",accepts:()=>true};if(O==="[")return this.set();if(O==="(")return this.group();const T=O==="\\"?this.next():O;if(T==="")this.fail("it ends with a backslash");const h=T.charCodeAt(0);return{kind:"\
byte",accepts:P=>P===h}}group(){if(++this.groups>this.mostGroups)this.fail(`it has more than ${this.mostGroups} groups`);const O=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return O}set(){
const O=this.skip("^");const T=new Set;if(this.peek()==="]"||this.peek()==="-")T.add(this.next().charCodeAt(0));while(!this.skip("]")){const h=this.text.charCodeAt(this.offset-1);const P=this.next();if(P===
"")this.fail("a [ is not closed");if(P==="-"&&this.peek()!=="]"&&this.peek()!==""){const D=this.next().charCodeAt(0);if(D<h)this.fail("a range in [] runs backwards");for(let Z=h+1;Z<=D;Z++)T.add(Z)}else
T.add(P.charCodeAt(0))}return{kind:"byte",accepts:h=>T.has(h)!==O}}peek(){return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(O){const T=this.peek()===O;if(T)this.offset++;
return T}fail(O){throw new H.mB(O,this.offset)}}function k(A,O=d){const T=Buffer.from(A).toString("latin1");const h=(0,H.H2)(()=>new I(T,O).parse());return h instanceof H.HR?new H.HR(`${(0,S.TL)(A)} i\
s not a regular expression of CMake, because ${h.reason}`):h}}),5828:(function(dt,V,l){l.d(V,{L:function(){return F}});var H=l(968);var S=l(8406);var d=l(2869);var M=l(5324);var U=l(8850);const I=10;const k=3;
const A=500;const O=1e4;const T=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;function h(g){return(0,
S.pJ)(g.slice(-O).replace(T,""))}function P(g,E){return g.filter(b=>b.outcome===E)}function D({name:g,reason:E,output:b,place:j,command:C,failedAttempts:x}){const q=x.length>0?` ${x.length+1} times`:"";
const Y=`${(0,M.ml)(g,A)} failed${q}: ${E.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",Y,{...j,test:g,output:h(b),command:C})}function Z(g){return[...(0,H.$z)(g,E=>E.cause??E).values()].flatMap(E=>{
const[b,...j]=E;if(!b||E.length<k)return E.map(D);const C=(0,M.KE)(j.map(({name:x})=>(0,M.ml)(x,A)),5);return{...D(b),hint:`${j.length} more tests failed in the same way: ${C}.`}})}function _({name:g,
place:E,failedAttempts:b}){const{reason:j="",output:C=""}=b[0]??{};const x=`${g} passed only at attempt ${b.length+1}. At first it failed: ${j}.`;return(0,d.$e)("test-flaky",x,{...E,test:g,output:h(C)})}
function X(g){if(g.length===0)return[];const E=g.toSorted((j,C)=>C.seconds-j.seconds);const b=(0,M.KE)(E.map(({name:j,reason:C})=>`${j} (${C})`));return[(0,d.z3)("tests-lost",`There is no result for ${(0,
M.hS)(g.length,"test")}: ${b}.`)]}function J(g){const E=(C,x)=>({title:C,columns:["Test","Why"],rows:P(g,x).map(({name:q,reason:Y})=>[q,Y])});const b=g.filter(S.s8).map(({name:C,failedAttempts:x})=>[C,
String(x.length+1)]);const j=g.filter(({outcome:C,seconds:x})=>C!=="skipped"&&x>0).sort((C,x)=>x.seconds-C.seconds).slice(0,I).map(({name:C,seconds:x})=>[C,x.toFixed(2)]);return[E("Failed tests","fail\
ed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:b},{title:"Slowest tests",columns:["Test","Seconds"],rows:j},E("Skipped tests","skipped")].filter(({rows:C})=>C.length>0)}function y(g){const E=j=>P(
g,j).length;const b=g.filter(S.s8).length;return[`${E("passed")} passed${b>0?` (${b} of them flaky)`:""}`,`${E("failed")} failed`,`${E("skipped")} skipped`,...E("lost")>0?[`${E("lost")} without a resu\
lt`]:[]].join(", ")}function F(g,E){return(0,U.EI)({diagnostics:[...X(P(E,"lost")),...Z(P(E,"failed")),...E.filter(S.s8).map(_)],notes:[`${g}: ${y(E)}.`],listings:J(E)})}}),9318:(function(dt,V,l){l.d(
V,{Xp:function(){return J},by:function(){return _},w5:function(){return P},xc:function(){return Z}});var H=l(3024);var S=l.n(H);var d=l(6760);var M=l.n(d);var U=l(7975);var I=l.n(U);var k=l(3342);var A=l(
1650);var O=l(8655);const T={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const h=100;const P="Testing/cmake-rig";function D(y,F){const g=M().join(y,F);if(S().mkdirSync(g,{recursive:true})){
(0,A.CD)(()=>{S().chmodSync(g,S().statSync(y).mode)})}return g}function Z(y){return(0,A.z3)(()=>{D(y,"Testing");D(y,"Testing/Temporary");return D(y,P)})}function _(y){const F=M().join(y,"lock");(0,A.CD)(
()=>{S().writeFileSync(F,"",{flag:"wx"});S().chmodSync(F,438)});return A.aq.canOpen(F)?F:void 0}class X{file;descriptor;chunks=[];bytes=0;constructor(F){this.file=F}write(F){this.chunks.push(F);this.bytes+=
F.length;while(this.bytes-(this.chunks[0]?.length??0)>=T.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,A.z3)(()=>{S().writeFileSync(this.descriptor??=S().openSync(this.file,"a"),F);return void 0})}close(F){
const{descriptor:g}=this;if(g===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(g!==void 0){(0,A.CD)(()=>{S().closeSync(g)})}const E=Buffer.concat(this.chunks).subarray(-F).toString();
return(0,U.stripVTControlCharacters)(E).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class J{folder;attempts=new Map;room=T.ofAllFailures;constructor(F){this.folder=F}static create(F){return(0,A.z3)(()=>{
const g=(0,O.QD)(F,"run-");S().chmodSync(g,S().statSync(F).mode);return new J(g)})}open(F){const g=F.part?`-part-${F.part.index+1}`:"";const E=`${F.number}-${F.name.slice(0,h).replace(/[^\w.-]+/g,"_")}${g}`;
const b=(this.attempts.get(E)??0)+1;this.attempts.set(E,b);return new X(M().join(this.folder,`${E}.${b}.log`))}finish(F,g){if(!g)return F.close(T.ofOthers);const E=F.close(this.room>0?T.ofFailure:T.ofLaterFailure);
this.room-=E.length;return E}keepAs(F){const g=M().join(M().dirname(this.folder),F);const E=(0,A.CD)(()=>{(0,O.v$)(g);S().renameSync(this.folder,g);return g});return E??this.folder}}}),8605:(function(dt,V,l){
l.r(V);l.d(V,{makeJunitFolder:function(){return Mt},readTestRequest:function(){return Wt},withdrawOldReport:function(){return Se}});var H=l(8161);var S=l.n(H);var d=l(6760);var M=l.n(d);var U=l(2869);
var I=l(3342);var k=l(4768);var A=l(5552);var O=l(1650);var T=l(8655);var h=l(6092);var P=l(4756);var D=l(3840);var Z=l(7162);var _=l(3866);var X=l(8376);var J=l(977);var y=l(5324);;const F=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const g=24*3600*1e3;function E(m,$){const W=/^\d\d?:\d\d/.test(m)?Date.parse(`${$.toDateString()} ${m}`):NaN;return W-Math.floor((W-$.getTime())/g)*g}const b=m=>m;const j=(m,$)=>M().resolve($,m);const C=m=>{
const $=(0,J.E)(m);return $ instanceof I.HR?$:m.replace(/^-/,"\\-")};function x(m,$){return W=>m.test(W)?W:new I.HR(`${(0,y.TL)(W)} is not ${$}`)}const q=x(/^\d+$/,"a whole number");const Y=(m,$)=>/^[\d,]+$/.
test(m)||!O.aq.isFile(M().resolve($,m))?x(/^[\d,]+$/,"a list of test numbers, or a file that has one")(m,$):j(m,$);const ot=m=>Number.isNaN(E(m,new Date))?new I.HR(`${(0,y.TL)(m)} is not a time of day\
, such as 7:00:00 or 7:00:00 -0400`):m;const B=[{names:["--tests-regex","-R"],value:C},{names:["--exclude-regex","-E"],value:C},{names:["--label-regex","-L"],value:C},{names:["--label-exclude","-LE"],
value:C},{names:["--fixture-exclude-any","-FA"],value:C},{names:["--fixture-exclude-setup","-FS"],value:C},{names:["--fixture-exclude-cleanup","-FC"],value:C},{names:["--tests-from-file"],value:j,since:"\
3.29"},{names:["--exclude-from-file"],value:j,since:"3.29"},{names:["--tests-information","-I"],value:Y},{names:["--union","-U"],value:b,bare:"ON"}];const L=[{names:["--build-config","-C"],value:b},{names:[
"--parallel","-j"],value:x(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:j},{names:["--timeout"],value:x(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-ti\
me"],value:ot},{names:["--test-load"],value:q},{names:["--repeat"],value:x(F,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:x(/^[1-9]\d*$/,"a whole \
number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:q},{names:["--interactive-debug-mode"],value:b},{names:["--overwrite"],value:x(/=/,
"of the form Name=value")},{names:["--no-tests"],value:x(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:j},{names:["--output-junit"],value:j}];const K=(m,$={})=>m.split(/\s+/).map(W=>({...$,names:[W]}));const et=[...K(`--output-on-failure --debug --no-label-summary --no-subpro\
ject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...K(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:b})];const at=[...K("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...K("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...K("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...K("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...K(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...K("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const lt=new Map([...B.map(m=>({...m,isFilter:true})),...L,...et,...at].flatMap(m=>m.names.map($=>[$,m])));function Rt(m,$,W){const[,G=m,st]=/^(-j)(\d+)$/.exec(m)??/^(-[^=]+)=([^]*)$/.
exec(m)??[];const nt=lt.get(G);if(!nt){const Ct=G.startsWith("--")?(0,y.kp)(G,lt.keys()):void 0;return new I.HR(`${(0,y.TL)(m)} is not a flag of CTest that cmake-rig knows`,Ct)}if(nt.refusal)return new I.
HR(`${G} cannot be used, as ${nt.refusal}`);const[it=G]=nt.names;if(!nt.value){return st===void 0?{...nt,name:it,value:"",typed:[m],words:[it]}:new I.HR(`${G} takes no value`)}const ct=nt.bare!==void 0&&
($[0]?.startsWith("-")??true);const ft=st??(ct?nt.bare:$.shift());if(ft===void 0)return new I.HR(`${G} needs a value`);const yt=nt.value(ft,W);if(yt instanceof I.HR)return new I.HR(`${G}: ${yt.reason}`);
return{...nt,name:it,value:yt,typed:[G,ft],words:[it,yt]}}function St(m,$){const W=[...m];const G=[];let st;for(let nt=W.shift();nt!==void 0&&nt!=="--";nt=W.shift()){const it=Rt(nt,W,$);if(it instanceof
I.HR)st??=it;else G.push(it)}return{flags:G,forTests:W,problem:st}};function tt(m,$){if(m===void 0||!/^\d*$/.test(m))return void 0;return m===""?Math.max(2,$):Number(m)||Infinity}function Pt(m){const[
,$,W]=F.exec(m??"")??[];return $?{mode:$,times:Number(W)}:void 0}function Ot(m){return m===void 0?void 0:Number(m)}function Tt({flags:m},$){return m.findLast(W=>W.name===$)?.value}function me(m,$){const W=st=>Tt(
m,st)!==void 0;if(W("--quiet"))return"quiet";if(W("--verbose"))return"verbose";const G=/^(?:1|on|yes|true|y)$/i.test($.CTEST_PROGRESS_OUTPUT??"");return W("--progress")||G?"progress":"normal"}function ge(m,$,W){
const G=ft=>Tt(m,ft);const st=m.flags.filter(({isFilter:ft})=>ft);const[nt,it]=[G("--stop-time"),G("--repeat-until-fail")];const ct=G("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));
return{filters:st,filterText:st.flatMap(({typed:ft})=>ft.map(X.ZL)).join(" "),configuration:G("--build-config")||void 0,interactiveMode:G("--interactive-debug-mode"),jobs:tt(G("--parallel"),W),inheritedJobs:tt(
$.CTEST_PARALLEL_LEVEL?.trim()||void 0,W),specFile:G("--resource-spec-file"),timeout:Number(G("--timeout")??0),stopTime:nt===void 0?Infinity:E(nt,new Date),testLoad:Ot(G("--test-load")),repeat:Pt(it===
void 0?G("--repeat"):`until-fail:${it}`),stopsOnFailure:G("--stop-on-failure")!==void 0,randomSeed:G("--schedule-random")===void 0?void 0:ct,overwrites:m.flags.filter(({name:ft})=>ft==="--overwrite").
map(ft=>ft.value),forTests:m.forTests,verbosity:me(m,$),needsEnabledTest:(G("--no-tests")??$.CTEST_NO_TESTS_ACTION)==="error",logFile:G("--output-log")}};const Kt=m=>new I.g7([(0,U.z3)("bad-usage",m)]);
function Ee({folder:m,preset:$},W){const[G,st]=[St($?.args??[],m),St(W["ctest-args"],m)];const nt=(it,{problem:ct})=>ct&&Kt(ct.about(it));return{flags:[...G.flags,...st.flags],forTests:[...$?.forTests??
[],...st.forTests],problem:nt("preset",G)??nt("ctest-args",st)}}function ne(m,$){if(m["dry-run"]&&m.archive){return Kt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}
return O.aq.isFolder($)?Kt(`junit-file: ${$} is a folder. Name a file in it.`):void 0}function ie(m){const $=M().dirname(m);const W=O.aq.list($).filter(G=>G.endsWith(".xml"));return W.map(G=>M().join(
$,G)).filter(D.vq)}function Mt({junitFile:m}){const $=(0,O.z3)(()=>{(0,T.hV)(M().dirname(m),{})});return $ instanceof I.HR?new I.g7([(0,U.z3)("write-failed",$.about("junit-file"))]):void 0}async function Wt(m,$){
const W=await(0,_.w)(m,$);const G=W instanceof I.HR?{folder:M().resolve(m,$["build-dir"]??A.PZ),label:""}:W;const st=Ee(G,$);const nt=M().join(G.folder,"junit",`${(0,P.Az)($.shard)}.xml`);const it=M().
resolve(m,$["junit-file"]??Tt(st,"--output-junit")??nt);const ct=await(0,Z.t)(m,$.timings);const ft=$["rerun-failed"]?await(0,D.AB)(it):void 0;const yt=$["rerun-failed"]||ct.includes(it);const Ct=$["d\
ry-run"]?void 0:await(0,D.ne)(it,yt);if(Ct)return Ct;if(W instanceof I.HR)return W;const _t=(0,h.VZ)({...process.env,...W.preset?.variables});const zt=st.problem??ne($,it);if(zt)return zt;const Vt=ge(
st,_t,S().availableParallelism());const Oe=$["dry-run"]?void 0:Vt.logFile;const re=Date.now()+($["time-limit"]??Infinity)*1e3;const Xt={...Vt,logFile:Oe,stopTime:Math.min(Vt.stopTime,re)};const Te=[it,
Xt.logFile,$.archive].flatMap(Yt=>Yt??[]);const Re=[...[G.folder,M().join(G.folder,"Testing"),...Te].map(Yt=>M().resolve(m,Yt)),...ie(it),...ct];return{build:G,junitFile:it,args:Xt,variables:_t,ownFiles:Re,
earlier:ft}}async function Se(m){await Wt((0,k.r0)(m).cwd,m)}}),3117:(function(dt,V,l){l.d(V,{U:function(){return k},r:function(){return A}});var H=l(3589);var S=l(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const M=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const U=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const I=10;function k(O){return Array.from(O.matchAll(d),([,T="",h,P])=>({file:T,line:Number(
h??P)}))}function A(O,T,h){const P=M.exec(h)?.[0]??h.trim().split("\n").slice(-I).join("\n");if(P==="")return void 0;const D=[O.name,(0,S.ZP)(O.command)??""].filter(({length:_})=>_>3);const Z=D.reduce(
(_,X)=>_.replaceAll(X,""),P);return(0,H.o)(`${T}
${Z.replace(U,"")}`,12)}}),4173:(function(dt,V,l){l.d(V,{Jj:function(){return y},QN:function(){return _},b$:function(){return X},q0:function(){return g},wm:function(){return F}});var H=l(3024);var S=l.
n(H);var d=l(6760);var M=l.n(d);var U=l(968);var I=l(5481);var k=l(2869);var A=l(3342);var O=l(4857);var T=l(3589);var h=l(1650);const P={bytes:1024*1024,files:2e3};const D={commit:"",changes:"",files:"",
diagnostics:[]};function Z(E,b){const j=b.map(C=>{const x=M().resolve(E,C);const q=h.aq.isFile(x)?(0,h.CD)(()=>S().statSync(x)):void 0;if(!q)return"";const Y=q.size<=P.bytes&&b.length<=P.files;const ot=Y?
(0,h.CD)(()=>S().readFileSync(x)):void 0;return`${C} ${ot?(0,T.o)(ot,16):`${q.size} ${q.mtimeMs}`}
`});return(0,T.o)(j.join(""),16)}function _(E){return(0,k.$e)("bad-report",E.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function X(E,b){
const j=Y=>({...D,diagnostics:[_(Y)]});const C=await(0,O.commitOf)(E);if(C instanceof A.HR)return j(C);if(C==="")return D;const x=b.map(Y=>M().relative(E,Y)).filter(Y=>Y&&!(0,h.dr)(Y));const q=await(0,
O.uncommittedIn)(E,x);if(q instanceof A.HR)return j(q);return{commit:C,changes:q.diff.length>0?(0,T.o)(q.diff,16):"",files:Z(E,q.untracked),diagnostics:[]}}function J({tests:E},b){const j=E.flatMap(({
command:C=[],properties:{WORKING_DIRECTORY:x=""}})=>C.filter(q=>!q.startsWith("-")).map(q=>M().resolve(b,x,q)));return Z(b,(0,U.Am)(j).sort())}function y({commit:E,changes:b,files:j},C,x,{forTests:q,filterText:Y},ot){
const B=[...(0,I.x)(C,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([L])=>L!=="SITE");return{commit:E,changes:b,files:E?j:J(x,C),configuration:x.configuration,options:(0,T.o)(JSON.stringify([B,q,ot]),16),
filters:Y}}function F(E,b){const j=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",b.commit?"was made with other untracked files":"was made with other test programs"]];return j.find(([C])=>E[C]!==b[C])?.[1]}function g({
commit:E,changes:b,configuration:j,options:C,filters:x}){const q=C?"no filter":"filters that were not recorded";return[(E?`commit ${E.slice(0,12)}`:"an unknown commit")+(b&&" with uncommitted changes"),
...j?[`configuration ${j}`]:[],x?`the tests that ${x} selects`:q].join(", ")}}),4884:(function(dt,V,l){l.d(V,{KY:function(){return k},bk:function(){return O},us:function(){return I}});var H=l(8522);var S=l.
n(H);var d=l(5324);var M=l(3589);const U=256*1024*1024;function I(T){return(0,M.o)(JSON.stringify(T),16)}function k(T){return(0,H.deflateRawSync)(JSON.stringify(T)).toString("base64")}function A(T){try{
const h=(0,H.inflateRawSync)(Buffer.from(T,"base64"),{maxOutputLength:U});return new Map(JSON.parse(h.toString()))}catch{return void 0}}function O(T,h){const[P,D]=[A(T.packedSplit),A(h.packedSplit)];if(!P||
!D)return"";const Z=[...P.keys(),...D.keys()].find(J=>P.has(J)!==D.has(J));if(Z!==void 0){const[J,y]=P.has(Z)?[T,h]:[h,T];return`${J.file} knows the test ${(0,d.TL)(Z)}, and ${y.file} does not.`}const[
_,X]=[...P].find(([J,y])=>D.get(J)!==y)??[];return _===void 0?"":`${T.file} has the test ${(0,d.TL)(_)} in shard ${String(X)}, and ${h.file} has it in shard ${String(D.get(_))}.`}}),2395:(function(dt,V,l){
l.d(V,{E:function(){return d},N:function(){return M}});var H=l(3342);var S=l(5324);const d=new H.HR("ctest is not on PATH. Install CMake 3.20 or later");function M({status:U,stderr:I}){const k=I.replace(
/^Errors while running CTest[^]*/m,"");const A=k.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,S.ml)(A,2e3)||`it exited with status ${String(U)}`}}),866:(function(dt,V,l){l.d(V,{I3:function(){
return U},Kr:function(){return Z},L3:function(){return h},Ow:function(){return O},c0:function(){return P},sE:function(){return D},zq:function(){return T}});var H=l(6760);var S=l.n(H);var d=l(4923);var M=l(
1650);const U={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const I=_=>(0,d.ce)(_).replaceAll("@","\\@");const k=(..._)=>I((0,M.sq)(S().join(
..._)));function A({lockFile:_},X){if(!_)return X;const J=y=>`file(LOCK ${k(_)} ${y} RESULT_VARIABLE rig_ignored)
`;return J("GUARD PROCESS")+X+J("RELEASE")}function O({folder:_}){const X="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const J=[k(process.execPath),"-e",I(X),k(_,U.variables)];
return`execute_process(COMMAND ${J.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function T(_,X=""){const J=_.testFolders.map(F=>`subdirs(${k(F)})
`);const y='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return A(_,J.join(""))+y+X}function h(_){const{folder:X}=_;return`function(rig_note_file)
  file(APPEND ${k(X,U.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${T(_)}file(WRITE ${k(X,U.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function P(_,X){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${I(X)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${k(_.folder,U.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${T(_)}`}function D(_,X,J){return`set_tests_properties(${I(_)} PROPERTIES ${X} ${I(J)})
`}function Z(_,X){const J=k(_.folder,"CTestCustom.cmake");const y=`foreach(command \${CTEST_CUSTOM_${X??""}})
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
file(WRITE ${J} "")
foreach(name \${names})
  file(APPEND ${J} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${O(_)}${X?A(_,y):""}`}}),5012:(function(dt,V,l){l.d(V,{F:function(){return q},O:function(){return Y}});var H=l(6760);var S=l.n(H);var d=l(3342);var M=l(1650);var U=l(6906);var I=l(8655);var k=l(2127);
var A=l(2905);var O=l(2869);var T=l(3059);;class h{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(B){this.reason??=B;this.controller.abort("t\
he run was cancelled");for(const L of this.listeners)L()}catchSignals(){return(0,T.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,O.z3)("tests-lost","The run was cancelled."))})}cutShort(B){return new Promise(
L=>{void this.during(B,L).then(L)})}async during(B,L){if(this.reason)L();this.listeners.add(L);const K=await B;this.listeners.delete(L);return K}}var P=l(9318);var D=l(3866);var Z=l(2395);var _=l(968);
var X=l(6092);var J=l(2566);var y=l(866);;const F=["CTestCustom.cmake","CTestCustom.ctest"];const g="listing.log";const E="hooks.cmake";const b=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function j(ot,B){const L=Array.from(B.matchAll(b),([,et="",at=""])=>({name:et,places:(0,_.Am)(at.trim().split(/\r?\n/))}));const K=ot.filter(({command:et})=>!et);if(L.length!==K.length)return new Map;
return new Map(K.map((et,at)=>[et,L[at]]))}class C{setup;variables;latest=Promise.resolve();constructor(B){this.setup=B;this.variables=B.variables}async readCustomFiles(B){const{ctest:L,start:K,folder:et,
supervisor:at,variables:lt,stopSignal:Rt}=this.setup;if(!F.some(Tt=>M.aq.isFile(S().join(K,Tt))))return"";const St=this.write(E,(0,y.Kr)(this.setup,B));if(St)return St;const tt=S().join(S().dirname(M.
aq.realPath(L)),"cmake");const Pt=["-P",S().join(et,E)];const Ot=await at.capture(tt,Pt,{cwd:K,variables:lt,stopSignal:Rt});if(Ot.status!==0){const Tt=B?`, or a command of CTEST_CUSTOM_${B},`:"";return new d.
HR(`its CTestCustom file${Tt} failed: ${(0,Z.N)({...Ot,stderr:Ot.stdout.slice(-1e3)+Ot.stderr})}`)}this.variables=this.takeVariables()??lt;return Ot.stdout+Ot.stderr}list(B,L=""){const K=this.latest.then(
()=>this.listWith((0,y.zq)(this.setup,L),B));this.latest=K;return K}async listWithNotes(B){const L=await this.listWith((0,y.L3)(this.setup),B);if(L instanceof d.HR)return L;const[K="",et]=this.take(y.
I3.facts).split(/\r?\n/);const at=(0,_.Am)(this.take(y.I3.filesRead).split(/\r?\n/)).filter(lt=>lt!==""&&S().resolve(this.setup.folder,lt)!==S().join(this.setup.folder,D.sX));return{...L,version:K,specFile:et||
void 0,filesRead:at}}async variablesAfterReading(B){const L=await this.ask((0,y.zq)(this.setup,(0,y.Ow)(this.setup)),["-N",...B]);if(L instanceof d.HR)return L;return this.takeVariables()??new d.HR("i\
ts test files set variables with which Node cannot start")}async count(B){const L=await this.ask((0,y.zq)(this.setup),["-N",...B]);return L instanceof d.HR?L:Number(/^Total Tests: (\d+)/m.exec(L.stdout)?.[1])}async propertyCalls(B,L){
const K=await this.ask((0,y.c0)(this.setup,L),["-N",...B]);if(K instanceof d.HR)return K;const et=this.take(y.I3.propertyCalls).match(/.+(?= \r?$)/gm)??[];return et.map(at=>at.split(" ").map(lt=>Buffer.
from(lt,"hex").toString()))}async listWith(B,L){const K=await this.ask(B,["--show-only=json-v1","--output-log",g,...L]);const et=K instanceof d.HR?K:(0,J._S)(K.stdout);return et instanceof d.HR?et:{tests:et,
missing:j(et,this.take(g))}}async ask(B,L){const{ctest:K,folder:et,supervisor:at,stopSignal:lt}=this.setup;const Rt={cwd:et,variables:this.variables,stopSignal:lt};const St=this.write(D.sX,B)??await at.
capture(K,L,Rt);return St instanceof d.HR||St.status===0?St:new d.HR(`ctest cannot list the tests: ${(0,Z.N)(St)}`)}write(B,L){return(0,M.z3)(()=>{(0,I.hV)(this.setup.folder,{[B]:L});return void 0})}take(B){
const L=S().join(this.setup.folder,B);const K=M.aq.read(L)??"";(0,I.nM)(L);return K}takeVariables(){const B=this.take(y.I3.variables);return B.endsWith("}")?(0,X.VZ)(JSON.parse(B)):void 0}};const x=ot=>S().
join(ot,P.w5,"in-use");function q(ot){return(0,A.tm)(x(ot)).length>0}async function Y(ot,B){const L=(0,D.NF)(ot);if(L instanceof d.HR)return L;const K=(0,U.K7)(B,"ctest");if(!K)return Z.E;const et=(0,
P.xc)(ot);if(et instanceof d.HR)return et;const at=(0,M.z3)(I.DW);if(at instanceof d.HR)return at;const lt=A.y2.open(x(ot));const Rt=new h;const St=Rt.catchSignals();const tt=await k.D.ofDaemons();const Pt=(L.
length===1?L[0]:void 0)??ot;const Ot=new C({ctest:K,start:Pt,testFolders:L,supervisor:tt,folder:at,lockFile:(0,P.by)(et),variables:B.variables,stopSignal:Rt.signal});const Tt=async()=>{await tt.close();
(0,M.CD)(()=>{(0,I.v$)(at)});if(lt instanceof A.y2)lt.close();St()};return{testFolders:L,start:Pt,ownFolder:et,scratch:at,supervisor:tt,cancellation:Rt,lister:Ot,close:Tt}}}),4857:(function(dt,V,l){l.
r(V);l.d(V,{commitOf:function(){return I},hasStagedChanges:function(){return A},uncommittedIn:function(){return k}});var H=l(3342);var S=l(1650);var d=l(9784);var M=l(8902);async function U(O,T){const h=await(0,
d.e)("git",[...(0,M.Bt)(O),...T],{cwd:O});const P=h.status===1&&h.stderr==="";return h.status===0||P?h.stdout:(0,d.g)("git",h)}async function I(O){if(!(0,M.VI)(O))return"";const T=await U(O,["rev-pars\
e","--verify","--quiet","HEAD"]);return T instanceof H.HR?T:T.toString().trim()}async function k(O,T){const h=["--",".",...T.map(Z=>`:(exclude,literal)${(0,S.sq)(Z)}`)];const[P,D]=await Promise.all([U(
O,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...h]),U(O,["ls-files","--others","--exclude-standard","-z",...h])]);if(P instanceof H.HR)return P;if(D instanceof H.HR)return D;return{
diff:P,untracked:D.toString().split("\0").filter(Boolean)}}async function A(O){const T=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,d.e)("git",T,{cwd:O,variables:process.env})).status===
1}}),1095:(function(dt,V,l){l.d(V,{K:function(){return M}});var H=l(6760);var S=l.n(H);var d=l(1650);function M(U){const I=d.aq.read("/proc/self/mountinfo")?.split("\n")??[];const k=A=>A.replace(/\\([0-7]{3})/g,
(O,T)=>String.fromCharCode(parseInt(T,8)));return I.map(A=>k(A.split(" ")[4]??"")).filter(A=>A===U||A.startsWith(U+S().sep))}}),9784:(function(dt,V,l){l.d(V,{e:function(){return M},g:function(){return d}});
var H=l(1260);var S=l(3342);function d(U,{stderr:I}){return new S.HR(I.trim().split("\n",1).join("").replace(/\.$/,"")||`${U} failed`)}async function M(U,I,{cwd:k,variables:A=process.env,input:O}={}){
const T=[];const h=[];try{const P=await(0,H.m)(`"${U}"`,[...I],{cwd:k,env:A,input:O===void 0?void 0:Buffer.from(O),silent:true,ignoreReturnCode:true,listeners:{stdout:D=>T.push(D),stderr:D=>h.push(D)}});
return{status:P,stdout:Buffer.concat(T),stderr:Buffer.concat(h).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${U} cannot be started`}}}}),7345:(function(dt,V,l){l.d(V,{p:function(){
return M},tuneForManyFiles:function(){return d}});var H=l(8877);var S=l.n(H);function d(){S().setFlagsFromString("--semi-space-growth-factor=16");S().setFlagsFromString("--max-inlined-bytecode-size-cu\
mulative=200 --no-turbo-loop-peeling")}function M(){S().setFlagsFromString("--heap-growing-percent=30")}}),2905:(function(dt,V,l){l.d(V,{T0:function(){return F},tm:function(){return J},y2:function(){return y}});
var H=l(3024);var S=l.n(H);var d=l(8161);var M=l.n(d);var U=l(6760);var I=l.n(U);var k=l(1650);var A=l(1095);var O=l(7321);var T=l(8655);const h=5e3;const P=12e4;const D=encodeURIComponent(M().hostname());
function Z(g){const[E,b]=I().basename(g).split("@").slice(-3);if(E===D&&(0,O.hY)(Number(b)))return false;return Date.now()-((0,k.L4)(g)??0)<P}function _(g){const E=k.aq.realPath(I().dirname(g));return k.
aq.list(E).filter(b=>b.startsWith(`${I().basename(g)}@`)).map(b=>I().join(E,b))}function X(g){if((0,A.K)(g).length>0)return;(0,k.CD)(()=>{(0,T.v$)(g)})}function J(g){return _(g).filter(Z)}class y{path;timer;constructor(E){
this.path=E;const b=()=>{S().utimesSync(E,new Date,new Date)};this.timer=setInterval(k.CD,h,b).unref()}static open(E){for(const j of _(E))if(!Z(j))X(j);const b=`${I().basename(E)}@${D}@${process.pid}@`;
return(0,k.z3)(()=>new y(k.aq.realPath((0,T.QD)(I().dirname(E),b))))}close(){clearInterval(this.timer);X(this.path)}}function F(g){return I().join(I().dirname(g),`.${I().basename(g)}.cmake-rig`)}})};;
