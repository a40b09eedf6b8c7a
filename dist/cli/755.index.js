"use strict";exports.id=755;exports.ids=[755,857,345];exports.modules={6755:(function(dt,V,l){l.r(V);l.d(V,{runTest:function(){return fo}});var H=l(5481);var S=l(2869);var d=l(3342);var M=l(5512);var N=l(7268);;const I=({
mask:i,innerMasks:t})=>[i,...t];function k({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function A({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(
({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:N.c).flatMap(({masks:n})=>I(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function T({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||M.Ho]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||M.Ho],...n])}function w(i){const t=A(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return T(t,[...Array(s).keys()])}var h=l(5324);
var P=l(2566);var D=l(8850);;const Z={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function _({all:i,split:t}){return i.
flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,P.Gg)(e),gpus:s,source:Z[n]??
`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function X(i,{spec:t}){const e=_(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:
n,String(r),o,String(a??"each that needs it")]);return(0,D.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resourc\
e spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,h.hS)(e.length,"test")} would run.`]})}var Y=l(6760);var v=l.n(Y);var F=l(7975);var g=l(1650);var E=l(8655);
var b=l(5655);;const[j,C]=["\x1B[?7l","\x1B[?7h"];const x=i=>i>0?`\x1B[${i}F\x1B[J`:"";class tt{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);const{TERM:n,CI:r}=process.env;this.isTerminal=Boolean(s?.isTTY)&&n!=="dumb"&&!r;this.paint=(0,b.C)(Boolean(s?.isTTY&&s.hasColors()));
this.changeFile(o=>{(0,E.hV)(v().dirname(o),{[v().basename(o)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,E.WZ)(s,(0,F.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?j+e.map(n=>`${this.paint("cyan",n)}
`).join("")+C:"";this.target.stream.write(x(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,g.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,S.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const J=()=>performance.now()/1e3;;const ot=10;const U=16384;class L{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(ot)+1;const n=e.length-s>U?e.length:s;this.pending=e.subarray(n);return n===0?[]:z(e.subarray(0,n))}end(){return this.pending.length===0?[]:z(this.pending)}}
function z(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function et({counts:i,gpus:t,began:e,running:s},n){const r=R=>(0,h.p0)(Math.floor(n-R));const o=R=>R.map(G=>`${(0,h.TN)(G.name)} \
(${r(G.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:f,lost:p}=i;const y=a-c-u-f-p-s.length;const O=s.filter(R=>R.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${f} skipp\
ed, ${s.length} running, ${y} waiting`,...t.map((R,G)=>`  ${R}: ${o(s.filter(K=>K.gpus.includes(G)))||"idle"}`),...O.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(O)}`]:[]]};const at=250;const lt=60;
const Rt={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Et{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
at).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=J();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,h.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,h.TN)((0,P.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,P.Gg)(t.test),gpus:t.held.gpus,began:J(),lines:new L,nextNotice:lt});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,h.TN)((0,P.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:f,lost:p}=this.counts;const y=`${c+u+f+p+Number(s)}/${a}`.padStart(2*String(a).length+1);const[O,R]=Rt[n];const G=n==="failed"?`: ${(0,
h.TN)(r)}`:"";const K=`${y} ${this.output.paint(R,O)} ${o.toFixed(2).padStart(7)}s  ${(0,h.TN)((0,P.Gg)(t))}${G}`;this.output.print([K,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,h.TN)((0,P.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,h.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(J()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,h.p0)(t.nextNotice)}: ${(0,h.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
et({counts:t,gpus:e,began:s,running:[...this.running.values()]},J()))}}}var Q=l(968);var Ct=l(8137);;function St({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".t\
ype"].includes("gpu"))).filter(t=>t.length>0)}function wt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function ge(i,{maskNames:t,ownVariablesOf:e}){
const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(o=>r[o]??[])}function Ee(i,t){const{rules:e,usual:s}=t;const n=(0,P.Dn)(i);const r=n===
void 0?void 0:Ct.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=St(i).length;if(o>0)return{need:o,source:"groups"};const a=ge(i,t);if(a.some(M.BX))return{need:0,source:"\
own mask"};const c=e.findIndex(p=>wt(p,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const f=Math.max(...a.map(p=>p.split(",").length));return f>
Math.max(1,s)?{need:f,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Kt(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Se(i,t){const e=Array.from((0,Q.$z)(i,({id:s})=>s),
([s,n])=>{const{need:r,source:o}=n.map(a=>Ee(a,t)).reduce(Kt);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,Q.n6)(s.id,n.id))}function se({tests:i}){return i.some(({properties:t})=>!t.
DISABLED)}function ne({need:i,source:t}){return i!==0&&t!=="default"}function $t(i){if(!ne(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var Wt=l(8532);;function Oe({settings:i,config:t},e,s,n){
const r=N.c.some(({language:O})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${O}_COMPILER`)??""));const o=[...(0,Wt.tD)(e,t)];const a=s.get(Wt.Y6)?.split(";")??[];const c=o.filter(([O,R])=>!a.includes(O)&&s.get(
O)!==R);if(e.vendor&&s.size>0&&c.length>0){const O=`The build was configured without ${(0,h.KE)(c.map(R=>R.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,S.$e)("doubtful-env\
ironment",O,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const f=n.some(ne);if(i["min-gpus"]===0||r||u||f)return[];const p=`min-gpus is ${i["min\
-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const y="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests u\
se GPUs, set gpus-per-test.";return[(0,S.$e)("doubtful-environment",p,{hint:y})]}var m=l(8406);var $=l(4884);;function W(i){if(i.outcome!=="skipped"||i.reason===m.eI.disabled)return i;return{...i,outcome:"\
failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function B({all:i,capacity:t},e){const s=e.filter(({reason:a})=>a===m.eI.itself);const n=new Set(i.filter(({source:a})=>a==="gpu\
s-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`These tests skippe\
d themselves while they saw fewer than the ${(0,h.hS)(t.gpus,"GPU")} of this runner: ${(0,h.KE)(r,100)}.`;return[(0,S.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. A ru\
le also ends this warning."})]}var st=l(8866);;const nt=process.platform==="win32"?8e3:1e5;const it=8;const ut=({test:i})=>(0,st.ZP)(i.command)??"";function ft(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(st.m7));if(n||ut(i)===""||r.
length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function At(i){const t=(0,Q.$z)(i,ft);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,
Q.$z)(s,ut).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function Lt(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function _t(i,t){const e=s=>Math.floor(s/
t)%2===0?s%t:t-1-s%t;return[...(0,Q.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function zt(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(ut(s))+1,0);return t<=nt||i.length===1?[i]:
_t(i,2).flatMap(zt)}function Vt(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*it;const u=i.length-(c?Math.floor(r*i.length/a/it):0);const f=[..._t(i.slice(0,u),a),..._t(i.slice(u),Math.floor(r/2))];return f.flatMap(zt).flatMap(Lt)}function Te(i,t){const e=At(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>Vt(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,Q.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const f of(0,Q.Am)(c.after.map(p=>a.get(r.get(p)??p)))){if(f)u.push(f)}}return[...a.values()]};const ie={part:.25,seconds:1};const Xt=100;const Re=/^\[=+\] (\d+) tests? from .* ran\./m;
const we=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Jt({plan:{jobs:i,capacity:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&
(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,h.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Je(i,{
timeline:t}){return i>=Math.max(ie.seconds,ie.part*t.seconds)}function Bs({seconds:i,output:t}){const e=we.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function Gs({plan:{jobs:i,capacity:t}},e){
const s=new Map(e.results.map(o=>[o.id,Bs(o)]));const n=At(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((f,{test:p})=>f+(s.get(p.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Xt));r+=c*(1-u/o.length)/a}if(!Je(r,e))return[];return[`${(0,h.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Xt} would save about ${(0,
h.p0)(Math.round(r))}.`]}function Hs({plan:{jobs:i,capacity:t}},e){const{gpus:s}=t;const n=e.results.reduce((f,p)=>p.seconds>(f?.seconds??0)?p:f,void 0);const r=i.find(({test:f})=>f.id===n?.id);if(!n||
!r||r.test.part||Number(Re.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:f})=>f!==n.name).reduce((f,p)=>f+p.seconds*p.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Je(u,e))return[];return[`${(0,h.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,h.p0)(Math.round(u))}.`]}function js({batch:i},t,e){return[...Jt(t),...i>1?[]:Gs(t,e),...Hs(t,e)]}var Ks=l(
5828);var Ws=l(1935);;function zs(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,S.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function Vs({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>v().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,h.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,h.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,Ws.YR)(e.timeline),...js(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function Xs(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const f=(0,m.C2)((0,m.C2)(n.skipped,n.completed?.results??[]),e.results);const p=i.settings["fail-on-skip"]?f.
map(W):f;const y=[...n.diagnostics,...Oe(i,c.target,(0,H.x)(r.build.folder),n.all),...e.diagnostics,...B(n,f),...zs(p)];const O=G=>[...y,...s].filter(({severity:K})=>K===G);const R=e.timeline.uses.length>
0?[e.timeline]:[];return{report:(0,D.kg)([(0,Ks.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",p),(0,D.EI)({diagnostics:y,notes:Vs(i,t,e),timelines:R})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,$.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:O("error").map(({message:G})=>G),
warnings:O("warning"),results:p}}}var ve=l(4173);;function Js(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,ve.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(m.iI)?"has an error of the whole run":void 0}function Ys(i,t,e){const s=o=>[
(0,S.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=Js(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function Zs({results:i},t,e){const[s,n]=[(0,m.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,m.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const Qs=/^[a-z_][a-z\d_]*$/;const qs=/^[a-z\d_]+$/;const tn=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function en(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&qs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+1} of ${(0,h.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function sn(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(tn,"$1"))}catch(s){return new d.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new d.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Qs.test(s)||!Array.isArray(n))continue;const r=en(s,n);if(r instanceof d.HR)return r;e.set(s,r)}return e}function Ye(i){
const t=g.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):sn(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const ye=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function nn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(`the test ${(0,h.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,h.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!v().isAbsolute(r))return n(`but ${(0,h.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>ye(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,h.TL)(c.name)} must require the fixture ${(0,h.TL)(a)}`)};function rn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function Ze(i,t,e){if(!rn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,f)=>u>(t[c]??0)?f:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=Ze(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class on{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const f=y=>!c?.has(y)&&(r?.includes(y)??!u?.has(y));const p=a?.[e].
slice(0,n).map((y,O)=>f(O)?y:0);return p&&Ze(p,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const gt={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const re="spec:";const Qe="lock:";const qe=1e3;const oe=2**30;const an=8;const cn={
pool:gt.machine,amounts:[oe]};const un={pool:gt.machine,amounts:[1]};function ln({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,Q.$z)(t,e=>e[".type"]),
([e,s])=>({pool:re+e,amounts:s.map(({slots:n})=>n)}))}function ts(i,t){for(const[e,s]of t){i.add(re+e,{slots:s.map(({slots:n})=>n)})}}class fn{settings;resources=new on;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(f=>`GPU ${f}`);if(r)this.
jobs=a??Math.max(s.cores,an*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=f=>f.need!=="all"&&!this.isAloneByDefault(f);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,Q.Tr)(t.flatMap(({tests:f})=>f.flatMap(({properties:p})=>p.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([f,p])=>p>1?f:[]));for(const f of this.
contestedLocks)this.resources.add(Qe+f,{slots:[1]});this.resources.add(gt.machine,{slots:[oe]});this.resources.add(gt.jobs,{slots:[Math.min(this.jobs,oe)]});this.resources.add(gt.cores,{slots:[this.cores]});
this.resources.add(gt.processors,{slots:s.processors.map(()=>1)});this.resources.add(gt.gpus,{slots:Array(this.gpus).fill(qe),isPacked:true});if(r)ts(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ye(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?cn:un];
if(this.jobs<oe)u.push({pool:gt.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...ln(t));if(n){const f=Math.min(c,o.processors.length);u.push({pool:gt.processors,amounts:Array(
f).fill(1)})}for(const f of r){if(this.contestedLocks.has(f))u.push({pool:Qe+f,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:gt.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*qe-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:gt.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const ae=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Yt=i=>ae(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const es=i=>ae(
i,({properties:t})=>t.FIXTURES_SETUP);const Nt=i=>[...es(i),...ae(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Ut(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function ce(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class dn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=ce(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=ce(t,Nt);const s=t.filter(n=>Yt(n).length>0&&Nt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>Nt(n).length>0))}withFixtures(t){return Ut(t,e=>Yt(e).flatMap(this.providersOf))}withFixturesAround(t){return Ut(t,e=>[...this.fixtureTestsOf(e),...Nt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Ut(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=ce(t.length>0?this.all:[],Yt);return Ut(t,s=>es(s).flatMap(e))}withOneUser(t,e){const s=ce([...t,...e],Yt);
return[...Ut(t,n=>Nt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,Q.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Ut([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Yt(t),...Nt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return ae(t,e).flatMap(this.named)}}var Me=l(3589);;const hn=.01;const pn=3;function mn(i,t,e){const s=new Map;const n=(0,Q.$z)(i,({test:r,planned:o})=>t.placesFor(
r,o));for(const[r,o]of n){const a=({planned:u})=>e(u)<r*hn;const c=o.filter(u=>a(u)&&u.after.length===0).filter((u,f)=>f%pn>0);for(const u of o.slice(r-1)){if(!a(u))s.set(u,c.pop())}}return(0,Q.Am)(i.
flatMap(r=>[r,s.get(r)??r]))};const ss=i=>i.cases??[i];function gn(i,t){const e=i.flatMap(n=>n.tests.map(r=>({test:r,planned:n,requests:t.requestsOf(r,n),after:[]}))).sort((n,r)=>n.test.number-r.test.
number);const s=(0,Q.$z)(e,({test:n})=>n.name);for(const{test:n,after:r}of e){for(const o of new Set(n.properties.DEPENDS)){const a=s.get(o)??[];r.push(...a.filter(c=>c.test.number===a[0]?.test.number))}
r.sort((o,a)=>o.test.number-a.test.number)}return e};function En(i,{capacity:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/Math.max(1,s)/2;return({test:o,planned:a})=>{
const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function Ae(i,t){return i.map(e=>({job:e,urgency:t(e),cost:e.test.properties.COST??0})).sort(
(e,s)=>s.urgency-e.urgency||s.cost-e.cost).map(({job:e})=>e)}function Sn(i,t){const{capacity:e,seconds:s,randomSeed:n,isBatched:r}=t;const o=gn(i,e);if(n!==void 0){return Ae(o,({test:c})=>Number.parseInt(
(0,Me.o)(`${n} ${c.id}`,8),16))}if(!e.isParallel)return Ae(o,()=>0);const a=Ae(o,En(i,t));return r?a:mn(a,e,s)}function On(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,h.TL)(c.name));return new d.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,h.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function Tn(i,t){const e=Sn(i,t);const s=e.filter(({test:n})=>t.first.has(n.id));return On((0,Q.Am)([...s,...e]))};function Rn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+
1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));return{...i,id:n,tests:r}})}function wn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.
tests.some(r=>wt(n,r)))?.split??1;return s>1?Rn(e,s):e})};function ns({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,h.hS)(i,"GPU")}`}function vn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].
filter(c=>se(c)&&$t(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const c of[...new Set(n.map($t))].sort((u,f)=>u-f)){const u=n.filter(f=>$t(f)===c);for(const f of t.withTheirUsers(
u))r.set(f,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=$t(c)>e?ns(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(f=>({...(0,m.Mr)(f,"skipped",u),gpusNeeded:r.
get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:a}}function yn(i,t){const e=i.filter(s=>se(s)&&(t>0?s.need!==0:$t(s)>0));return e.some(s=>$t(s)<=t)?[]:e.map(
s=>`${s.id} (${ns(s)})`)}var Mn=l(5962);var An=l(7162);;function $n({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,st.ZP)(e)??
"")??i.get(`catch ${s??""}`)}function In(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(
({name:e,className:s,seconds:n})=>[(0,st.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function Pn(i){const t=[];const e=await(0,Mn.f)(i,({name:r,id:o,
outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});if(e instanceof d.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new d.HR("it has no \
JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):In(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.
isNaN(r)).map(({name:r})=>r)}}function is(i){return v().join(v().dirname(i),v().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function bn(i,t,e,s){const n=await(0,An.I)(i,t);const r=n.filter(o=>e===
void 0||is(o)!==is(e));if(n.length===0){s.push((0,S.lm)("bad-timings",`timings: ${(0,h.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,h.TL)(t)}\
 has reports that the shards of this run overwrite, so those are left out.`;s.push((0,S.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Cn(i,t,e){const s={seconds:new Map,
gpus:0};const n=[];const r=[];for(const o of t)r.push(...await bn(i,o,e,n));for(const o of r){const a=await Pn(o);if(a instanceof d.HR){n.push((0,S.$e)("bad-timings",a.about(`timings: ${o} is left out`)));
continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} has ${(0,h.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,h.TL)(c)}. Those times count \
as unknown.`;n.push((0,S.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.gpus);for(const[u,f]of a.times){s.seconds.set(u,Math.max(f,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const Ln=.01;
const Dn=.1;function _n(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function rs(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Nn({tests:i}){
const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function Un(i,t){const e=rs(i,({tests:[r]})=>r&&$n(t,r));const s=e.size>0?e:rs(i,Nn);const n=_n(s.values());return r=>Math.
max(Ln,s.get(r)??n)}function kn(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||Dn)}function Fn(i,t,e){const s=i.
map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.
weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.map(({tests:r})=>r)};const xn=/^(?:-G|--gpus|--gres=|--gres$)/;function Bn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{
const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>v().basename(c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>xn.test(c))});if(e.length===0)return[];const s=`These tests \
start through srun, which may show each of them every GPU of the job: ${(0,h.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS.\
 Each test then gets GPUs of its own.";return[(0,S.$e)("doubtful-environment",s,{hint:n})]};function Gn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.
args.filters.length>0||s.some(c=>wt(n,c)))return[];const o=["name","label"].flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,h.hS)(
s.length,"test")}.`;return(0,S.$e)("unused-rule",a,{file:t})})}function Hn({settings:{batch:i}},t){if(i===1||At(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_te\
sts, which differ only in their case.";return[(0,S.$e)("unused-rule",`batch is ${i}, but no two tests can share a process.`,{hint:e})]}function jn(i,t){const e=i===0?"No GPU is visible":`This runner c\
an give a test only ${(0,h.hS)(i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,h.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or t\
heir arch.";return new d.g7([(0,S.z3)("too-few-gpus",s,{hint:n})])}function Kn(i,t){if(t.length===0)return[];const e=(0,h.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,S.$e)("test-skipp\
ed",`This runner can give a test ${(0,h.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Wn(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.
tests.length} times)`:s.id,e.get(s)??0])}function zn(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:a,batch:c,"gpus-per-test":u,"dry-run":f}=i.settings;const p=i.config["\
test-gpus"];const y=Se(s.tests,{rules:p,usual:u,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const O=wn(y,p);const R=s.spec?Infinity:n.masks.together;const G=yn(O,R);if(G.length>0&&!f)return jn(
R,G);const K=new dn(O,s.cleanupDepends);const rt=Un(O,r);const q=a.count===1?[K.unshared()]:Fn(K.sets(),a.count,kn(O,rt,r.gpus));const pt=Wn(O,q);const mt=(0,$.us)(pt);const ct=Ys(e.earlier,e.junitFile,
{provenance:o,shard:a,split:mt});const Pt=q[a.index-1]??[];const Gt=ct.completed?Zs(ct.completed,Pt,K):Pt;const{selected:bt,skipped:Ht}=vn(Gt,K,R);const{args:jt}=e;const Ot=new fn(O,{hardware:n,args:jt,
spec:s.spec,hasUsualNeed:u!=="all"});const yt=Tn(O,{capacity:Ot,seconds:rt,first:ct.failed,randomSeed:jt.randomSeed,isBatched:c>1});if(yt instanceof d.HR)return yt;return{all:O,split:pt,splitDigest:mt,
dependencies:K,capacity:Ot,jobs:yt.filter(({planned:Tt})=>bt.has(Tt)),skipped:Ht,completed:ct.completed,diagnostics:[...ct.diagnostics,...Gn(i,t),...Kn(R,Ht),...Hn(i,yt),...Bn(yt,Ot)]}}var os=l(8605);
var Vn=l(4254);var Xn=l(8161);var ue=l.n(Xn);var It=l(6906);var vt=l(7321);var Jn=l(7345);var Yn=l(4395);;const $e=3;const Ie=100;class Zn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){
this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.
cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.
max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(
s,e))}const c=this.cards.find(({witnesses:f})=>f.has(r));if(c)this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=
true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=$e)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.
values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:f})=>n.size===1&&n.has(u)&&f==="in use");const o=r.
filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return as(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.
get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:f,streak:p})=>`GPU ${t.labels[f]??f} failed ${(0,h.hS)(p.length,
"test")} in a row (${(0,h.KE)(p.map(({test:y})=>y.name),3)})`;const r=this.cards.filter(({state:f})=>f==="faulty");const o=r.map(f=>(0,S.$e)("gpu-faulty",`${n(f)}, which then passed on other GPUs. It \
was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,S.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:f,
streak:p})=>f!=="faulty"&&p.length>=$e);if(c&&u.length===0&&this.cards.some(f=>f!==c&&f.hasPassedAny)){const f=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The c\
ard may be faulty.";o.push((0,S.$e)("gpu-faulty",`${n(c)}, while tests passed on other GPUs.`,{hint:f}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=Ie)return;const s=this.
cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-$e)){if(!e(n,as(n,s.map(({gpu:r})=>r)))){continue}t.state="on \
trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){
t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function as(i,t){return{...i,requests:i.requests.map(e=>e.pool===
gt.gpus?{...e,only:t}:e)}};function Qn({devices:i,labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.
usedMemory);const r=n.slice(0,Math.max(0,i.length-s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs woul\
d remain.";return(0,S.$e)("gpu-busy",`Other programs hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}function qn({retries:i,"min-gpus":t},{jobs:e,capacity:s},n,r){
const o=e.reduce((f,{planned:p})=>Math.max(f,$t(p)),1);const a=s.gpus>0?Math.max(t,o):Infinity;const{leftOut:c,warnings:u}=Qn(n,r?.heldByOthers()??new Set,a);return{health:new Zn({masks:n,retries:i,minGpus:t,
largestNeed:o,busy:c}),warnings:u}}function ti({all:i,capacity:t},e){const s=new Set(i.filter(n=>t.usesGpu(n)).map(({id:n})=>n));return e.some(({id:n,outcome:r,reason:o})=>s.has(n)&&(r==="failed"||o===
m.eI.itself))}async function ei(i,t,e,s){const{vendor:n}=i;if(!n||!ti(t,e))return[];const{devices:r,labels:o}=A(i);const a=new Yn.N(s);const c=await n.findDevices(a,()=>Promise.resolve(true));const u=new Map(
c?.visible.map(f=>[k(f),f]));return r.flatMap((f,p)=>{const y=u.get(k(f));if(y&&!y.obstacle)return[];const O=y?.obstacle??"the driver no longer lists it";const R=`GPU ${o[p]??p} has gone during the ru\
n: ${O}.`;return(0,S.z3)("gpu-faulty",R,{hint:a.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})};function Pe({args:i}){return(i.stopTime-Date.now())/1e3}function le(i){
return!i.cancellation.reason&&Pe(i)>0}var si=l(9318);var ni=l(3024);var ht=l.n(ni);var cs=l(7030);var us=l.n(cs);var ii=l(3059);;const ri=16;class oi{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!ii.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,g.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=ht().openSync(t,ht().constants.O_RDONLY|ht().constants.O_NONBLOCK);const s=ht().openSync(t,ht().constants.O_WRONLY);const n=()=>{ht().closeSync(
s);const r=new cs.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:ri},()=>v().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}}var be=l(8500);;const Ce=({waiting:i})=>i.at(-1)?.rank??Infinity;function ls(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}
i.splice(s,0,t)}class ai{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.
all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.
queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);
if(e.waiting.length>0)ls(this.queues,e,Ce);else this.queueByKey.delete(e.key);return{job:s,allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,
e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,
followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.
release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){ls(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Ce(n)-Ce(s))}queueFor({
requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const ci=2;
const fs=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function ui(i,t){const e=String(Math.max(ci,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_T\
HREADS")&&{OMP_NUM_THREADS:e},...!fs.some(s)&&Object.fromEntries(fs.map(n=>[n,"none"]))}};function Le({job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Zt(i,{capacity:t}){
const e=Le(i,gt.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function li(i,{hardware:t}){return Le(i,gt.processors).flatMap(e=>t.processors[e]??[])}function ds(i){
const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,Q.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}\
_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function fi(i,t){if(t.size===0)return{};const e=new Map([...t.keys()].map(r=>[r,Le(i,re+r).values()]));const s=r=>{
const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??[];return ds(n.map(({requirements:r})=>r.map(s)))}function di(i,t,e){const{
test:s,planned:n}=i.job;const{capacity:r,hardware:o}=t;const{gpus:a}=Zt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)return{};if(n.need==="all"){const f=a.filter(p=>p<o.masks.together);return T(
o.masks,f.length>0?f:a.slice(0,1))}const c=St(s);if(c.length>1&&c.length===n.need){return ds(c.map((f,p)=>f.map(y=>({...y,id:String(a[p])}))))}const u=Object.entries(T(t.hardware.masks,a));return Object.
fromEntries(u.filter(([f,p])=>p!==M.Ho||!(0,M.BX)(e[f]??"0")))}function hi(i,t,e,s){const n=t.capacity.coresFor(i.job.test,i.job.planned);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?fi(i,e):di(i,t,s),
...n!==void 0&&ui(n,[t.inherited,s])}};const pi=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const mi=/^\[ {2}PASSED {2}\] \d+ tests?\./;const gi=/^\[ {2}SKIPPED \] /;class Ei{watcher;runs=new Map;isComplete=false;marks=0;lines=new L;current;constructor(t){
this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.lines.end())this.read(t)}read(t){const e=(0,F.stripVTControlCharacters)(t);const[,s,n=""]=pi.exec(e)??
[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}
`);if(!r){if(!(this.isComplete&&gi.test(e)))o.onSharedLine(a);this.isComplete||=mi.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=J();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:J(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[Si,De,hs]=[0,10,13];const[Oi,Ti]=[Buffer.of(De),Buffer.of(hs)];const Ri=64*1024;class ps{rules;onTimeoutPattern;searches;tagSearch;isInLine=false;heldBack=Buffer.
alloc(0);returns=0;hasNewTimeout=false;constructor(t,e,s){this.rules=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e.hiddenLine}write(t){
if(this.searches.length===0)return;const{withOldPaths:e}=this.rules;this.search(e?e(this.wholeLinesWith(t)):t)}end(){this.search(this.rules.withOldPaths?.(this.heldBack)??this.heldBack);if(!this.isInLine)
return;this.keepReturns();this.endLine()}wholeLinesWith(t){const e=Buffer.concat([this.heldBack,t]);const s=e.lastIndexOf(De)+1;const n=e.length-s>Ri?e.length:s;this.heldBack=e.subarray(n);return e.subarray(
0,n)}search(t){let e=0;for(let s=0;s<t.length;s++){if(t[s]!==De&&t[s]!==Si)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}found(t){return this.searches.
find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===hs)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.isInLine||=
s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Ti,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,e,s)}endLine(){
const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Oi);e.current=e.settled}this.tagSearch=this.rules.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function wi({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function vi({number:i,part:t},e){return t&&v().join(e,`part-${i}-${t.index}`)}function yi(i,t){const e=g.aq.exists(t);(0,E.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const _e=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const ms=60;const gs={first:3221225472,last:3489660927};const kt=i=>({outcome:"failed",reason:i});function Mi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!g.aq.isFolder(t)){return new d.HR(`its working directory ${(0,h.TL)(t)} does not exist`)}if(e!==void 0&&!_e.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,h.TL)(e)} is not one of ${(0,
h.KE)(_e)}`)}if(s!==void 0&&!(s>0&&s<=ms)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${ms} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!g.aq.exists(v().resolve(t,r)));
return n===void 0?void 0:new d.HR(`its required file ${(0,h.TL)(n)} does not exist`)}function Ai(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,h.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,h.KE)(r.map(h.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Ne(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return kt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return kt(`it time\
d out after ${(0,h.p0)(o)}${u}`)}if(s===void 0)return kt(`it died of ${n??"a signal"}`);if(s>=gs.first&&s<=gs.last){return kt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:m.eI.itself}}const c=Ai(i,s,e);if(!i.WILL_FAIL)return c?kt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
kt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function Es(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??Mi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof d.HR)return a;const c=e.patterns.of(n);if(c instanceof d.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Zt(i,t),isSpared:ss(i.job).some(t.isSpared),processors:li(i,t),assigned:{...hi(i,t,i.spec,o),...n.part&&wi(n.part,{...e.variables,
...o})}}}async function Ss(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.capacity.usesGpu(i.planned)?e.sanitizer:
void 0;const a=ss(i).map(({test:f})=>f);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);if(u?.findings?.isChecked===false&&!e.cancellation.reason){c=r;u=await s(r)}if(n)e.ports?.giveBack(n);
return u&&{prepared:c,end:u}}var $i=l(8474);;const Os=10;const Ts=16;const Ii=100;const Rs=200;const Pi=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const bi=["auto-load off","debuginfod enabled off",
"print frame-arguments none"];const Ci=["-nx","-batch",...bi.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Li({pid:i,name:t},e,s){const n=(0,It.g8)("/");const r=/^(?:python|pytest|pt_main)/.
test(t)?(0,It.K7)(n,"py-spy"):void 0;const o=r??(0,It.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[...r?["dump","--pid"]:Ci,String(i)];const{stdout:c,stderr:u}=await e.
capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const f=c.split("\n").filter(p=>(r?/^(?:Thread| {4})/:/^(?:Thread|#)/).test(p));if(f.length===0){const p=/^.*ptrace.*$/im.exec(
u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${p}`]}return r?f.slice(0,Rs):f.slice(-Rs)}async function Di(i,t,e){const s=i.flatMap(f=>(0,vt.Wv)(f)??[]).filter(({
isAlive:f})=>f);if(s.length===0)return"";const n=new Set(s.filter(({name:f})=>!Pi.test(f)).slice(0,Ts));const r=new AbortController;const o=()=>{r.abort(`it took more than ${Os} seconds`)};const a=setTimeout(
o,1e3*Os);const c=AbortSignal.any([r.signal,e]);(0,$i.setMaxListeners)(Ts,c);const u=await Promise.all(s.slice(0,Ii).map(async f=>{const p=n.has(f)?await Li(f,t,c):[];return[`Process ${f.pid}: ${f.name}`,
...p.map(y=>`  ${y}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,h.hS)(s.length,"running program")}:`,...u.flat(),""].join("\n")};const Ft="compute-sanitizer";const ws=10;const Ue=2e4;
const _i=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Ni=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;const Ui=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;
async function ki(i){let[t,e]=["",""];for await(const s of g.aq.isFile(i)?(0,g.w7)(i):[]){const n=Ue-t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-Ue)}return t+(e.length===Ue?"\n...\n":"")+e}function Fi(i){
const t=[...i.matchAll(_i)].map(([,n,r])=>Number(n??r));const e=t.length>0&&!Ui.test(i);const s=Ni.test(i)||e&&t.some(n=>n>0);return{text:i,hasError:s,isChecked:e||s}}class ke{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){
this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){const r=[...e.values()].flatMap(({root:u})=>["bin",Ft].map(f=>v().join(u,f)));const o={...s,variables:{...s.variables,PATH:r.join(v().delimiter)}};
const a=(0,It.K7)(o,Ft)??(0,It.K7)(s,Ft);if(a){return new ke([a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Ft} is neither in the CUDA toolkit nor on PATH.`;return new d.
g7([(0,S.z3)("not-sanitized",c,{hint:"Install it. With conda, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=v().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll(
"%","%%")];const r=async()=>{const o=Fi(await ki(s));(0,E.nM)(s);this.hasCheckedAny||=o.isChecked;for(const a of t){if(o.isChecked)this.unchecked.delete(a);else this.unchecked.add(a)}return o};return{
command:[...this.command,...n,...e],read:r}}findings(t){const e=[...this.unchecked].map(P.Gg);const s=`${Ft} did not check ${(0,h.hS)(e.length,"test")}: ${(0,h.KE)(e,100)}. The verdict of each is that\
 of a plain run.`;const n="It checks only programs that call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,S.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,S.z3)("not\
-sanitized",`${Ft} has checked no test.`,{hint:n})]]}};const xi=2**31-1;const Bi=1;const Gi=1e4;const Hi=200;async function Fe(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(
e)}class ji{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(
r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){clearTimeout(this.timer);const e=t*1e3;if(e<=xi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){
this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.
timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=_e.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.
signal(n);await Fe(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Bi),e.exit)}e.kill();if(!t)await Fe(Gi,e.exit);await Fe(Hi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Ki=l(4573);var xt=l(
6092);;function Wi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const zi=(0,Q.RZ)(()=>{const i=(0,g.CD)(()=>ht().readFileSync("/proc/self/environ","latin1").split(
"\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,Ki.isUtf8)(e)&&xt.nN.test(t))});function Vi(i){const t=zi().
filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}\
=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function xe({properties:i},t){
const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function Be({cancellation:i},t){i.cancel((0,S.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function vs(i,t,e){
const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:f,checking:p}=i;const{suite:y,supervisor:O,cancellation:R,pipes:G,leftovers:K,hardware:rt,emit:q,backlog:pt}=t;const mt=await G.
open();if(mt instanceof d.HR){Be(t,mt);return void 0}const ct=K?.begin(i.isSpared);const Pt={command:p?.command??o,variables:{...y.variables,...a,...c,...u,...ct?.variables}};const{command:[Gt="",...bt],
variables:Ht}=Vi(Wi(f,rt.taskset,Pt));const jt=J();const Ot=O.start(Gt,bt,{cwd:r,variables:Ht,stdio:["inherit",mt.target,mt.target]});if(ct&&Ot.pid!==void 0)K?.started(ct,Ot.pid);const yt=mt.readersOf(
Ot);const Tt=new ji(Ot,yt,s.properties);const te=Mt=>{Tt.limitTo(Math.min(Mt*(p?ws:1),Pe(t)))};te(xe(s,y));q({kind:"start",test:s,held:n});for(const Mt of yt){Mt.on("data",me=>{e.onOutput(me,te);q({kind:"\
output",test:s,chunk:me});const xs=t.args.verbosity==="verbose"?pt():void 0;if(!xs)return;Mt.pause();void xs.then(()=>Mt.resume())})}let ee;let Dt="";const he=async()=>{ee=J();if(!e.wantsStacks)return;
const Mt=[...(0,vt.Ap)(Ot.pid??-1),...(ct&&K?.processesOf(ct))??[]];Dt=await Di((0,Q.Am)(Mt),O,R.signal)};const Xe=await R.during(Tt.ending(he),()=>{Tt.cancel()});const pe=(ee??J())-jt;if(ct)await K?.
end(ct,Ot.pid);return{ending:Xe,seconds:pe,stacks:Dt,findings:await p?.read()}};async function Xi(i,t,e){const{logs:s,suite:n}=e;const r=new Map(i.map(O=>[ut(O),O.test]));const o=()=>new ps(t.patterns,
n.patterns,()=>void 0);const a=o();const c=new Map;const u=new Ei({open(O){const R=r.get(O);return R&&{log:s.open(R),search:o()}},onSharedLine:O=>{a.write(O)},onCaseLine({log:O,search:R},G){const K=O.
write(G);if(K)Be(e,K);R.write(G)},onCaseEnd:O=>c.set(O,s.finish(O.log,false))});const f=await vs(t,e,{wantsStacks:false,onOutput(O,R){const{marks:G}=u;u.write(O);if(u.marks>G)R(xe(t.test,n))}});e.emit(
{kind:"batch end",test:t.test});u.end();for(const O of u.runs.values())if(O.ended===void 0)s.finish(O.log,false);if(!f)return void 0;const p=Ne(t.test.properties,f.ending,a).outcome==="passed";const y=p&&
u.isComplete&&!f.findings?.hasError;return{...f,outputs:c,hasEndedWell:y,runs:u.runs}}function Ji({test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=Ne(
i.properties,{status:0},t.search);const a=r+s>xe(i,n)*(e.findings?ws:1);if(o.outcome==="failed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.
ended}}function Yi(i,{runs:t}){const e=(0,Q.$z)(i,o=>{const a=t.get(ut(o));if(!a)return"not begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(
i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,n),i.slice(n)];return[...s,...r.flatMap(Lt)]}function Zi(i,{runs:t}){return i.flatMap(e=>{const s=t.get(ut(e));if(!s)
return[];const n=s.ended===void 0?"it was still running":"its batch did not end well";const r=(s.ended??J())-s.began;return[[e,{outcome:"lost",reason:n,seconds:r,output:"",hasRun:true,hasTimedOut:false}]]})}
async function Qi(i,t,e){const s=await Es(i,e);if(s instanceof d.HR)return{settled:[],again:t};const n=st.m7+t.map(ut).join(":");const r=s.command.with(s.command.indexOf(st.m7+ut(i.job)),n);const o=await Ss(
i.job,{...s,command:r},e,f=>Xi(t,f,e));const a=o?.end;if(!a)return{settled:[],again:[]};if(!a.hasEndedWell){return le(e)?{settled:[],again:Yi(t,a)}:{settled:Zi(t,a),again:[]}}const c=[...a.runs.values()].
reduce((f,{began:p,ended:y=J()})=>f+y-p,0);const u=t.map(f=>[f,Ji(f,a.runs.get(ut(f)),a,a.seconds-c,e)]);return{settled:u.flatMap(([f,p])=>p?[[f,p]]:[]),again:u.flatMap(([f,p])=>p?[]:f)}};class qi{context;isHeldUp=false;locked=new Map;constructor(t){
this.context=t}refresh(){const{turns:t,health:e,capacity:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(gt.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){
const{turns:e,capacity:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:Zt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);
if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.
keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var tr=l(3117);
;const er={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function sr(i,t){const{test:e,patterns:s}=i;const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ps(s,n.
patterns,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const f=await vs(i,t,{wantsStacks:true,onOutput(q,pt){c=pt;const mt=a.write(q);if(mt)Be(t,mt);u.write(q)}});if(!f)return void 0;
c=void 0;u.end();const{ending:p,seconds:y,stacks:O,findings:R}=f;const G=Buffer.from(O+(R?.hasError?`
${R.text}`:""));if(G.length>0){a.write(G);o({kind:"output",test:e,chunk:G})}const K=R?.hasError?er:Ne(e.properties,p,u);const rt={...K,seconds:y,output:r.finish(a,(0,m.iI)(K)),hasRun:p.startError===void 0,
hasTimedOut:p.timeout!==void 0};return{...f,execution:rt}}var nr=l(8390);var Bt=l(8376);;const ir=4;const rr=20;const or=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function ys(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Bt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>ys(o,s)).join(`"$${n}"`)}function ar({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(xt.n0)].filter(R=>r[R]&&xt.nN.test(R)).map(R=>[R,r[R]??""]);function c(R,G){if(R in s)return(0,Bt.ZL)(`${R}=${G}`);const K=(0,nr.Mc)(n[R],v().delimiter).join(v().delimiter);const rt=[
...a.filter(([q,pt])=>q===R||pt.length>=ir),...K.length>=rr&&xt.nN.test(R)?[[R,K]]:[]];return`${(0,Bt.ZL)(R)}=${ys(G,rt)}`}const u=R=>!o.includes(R)&&!or.test(R);const f=Object.keys({...n,...r}).filter(
R=>u(R)&&r[R]!==n[R]).map(R=>[R,r[R]]);const p=Object.entries({...Object.fromEntries(f),...e,...s});const y=[...p.flatMap(([R,G])=>G===void 0&&R in n?`-u ${(0,Bt.ZL)(R)}`:[]),...p.flatMap(([R,G])=>G===
void 0?[]:c(R,G))];const O=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Bt.ZL)(i)} && ${[...y.length>0?["env",...y]:[],...O.map(Bt.ZL)].join(" ")})`};const Ms={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function cr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,tr.r)(t.test,s,n),command:ar({...t,command:r},e.repeatSettings)}}async function ur(i,t){if(i.job.test.properties.DISABLED){return{...Ms,outcome:"\
skipped",reason:m.eI.disabled}}const e=await Es(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...Ms,outcome:"failed",reason:e.reason,cause:(0,Me.o)(e.reason,12)}}const s=vi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await Ss(i.job,{...e,internal:n},t,c=>sr(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:yi(
o,s);return a.outcome==="failed"?cr(a,r.prepared,t):a}function lr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function fr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await ur(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&lr(e,n)&&le(t);t.emit({kind:"end",test:i.job.test,held:Zt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const dr=1e3;class As{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new ai(t,e.capacity.resources);this.access=new qi(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.
size===0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,be.setTimeout)(dr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{
scheduler:t,access:e,context:s}=this;const{args:n,suite:r}=s;if(!le(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(ue().loadavg()[0]??
0):Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=J();
const{job:r}=t;const o=Zt(t,e);if(r.cases){const{settled:a,again:c}=await Qi(s,r.cases,e);for(const[u,f]of a){e.emit({kind:"end",test:u.test,held:o,execution:f,willRepeat:false});e.health.record(u,o.gpus,
f,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await fr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,J()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,h.KE)(n,5)})`)}const r=e?.pool.replace(re,
"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,h.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ye(r))}takeSpec(t,e){const{cancellation:s,
capacity:n}=this.context;if(e instanceof d.HR){s.cancel((0,S.z3)("bad-build",e.about(`The run was stopped after ${(0,h.TL)(t)}`)))}else if(this.spec){this.spec=e;ts(n.resources,e)}}};function hr(i,t,{
args:e,suite:s,capacity:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(st.m7));if(t.size===1||r)return i;return Te(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(
o,a)})}function pr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function mr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.
length,retry:0});await new As(hr(i,s,r),r).run();for(let a=1;a<=e&&le(r);a++){const c=({test:O})=>a<e||!o.retriedAtOnce.has(O);const u=i.filter(O=>n.hasFailed(O.test)&&c(O)).map(({planned:O})=>O);if(u.
length===0)return;if(u.length>Ie){const O=`${(0,h.hS)(u.length,"failed test")} are too many for retries. The most is ${Ie}.`;r.emit({kind:"message",text:O});return}const f=t.withOneUser(u,i.map(({planned:O})=>O));
const p=t.withFixturesAround(f);const y=i.filter(({planned:O})=>p.has(O)).map(O=>o.retryOf(O));r.emit({kind:"round",tests:y.length,retry:a});await new As(pr(y),r).run()}}var gr=l(2127);;const $s="CMAK\
E_RIG_LOCKS";const Ge=process.platform==="win32";const Er=1023;const Sr=300;const Or=6e4;const Tr=256;const Rr=250;function Is(){const i=process.env[$s];if(i)return v().resolve(i);return v().join(Ge?process.
env.ProgramData??ue().tmpdir():"/tmp","cmake-rig-locks")}function wr(){return(0,Me.o)(g.aq.read("/proc/sys/kernel/random/boot_id")??ue().hostname(),8)}class fe{folder;run;descriptor;host=wr();own=new Set;others=new Map;server=us().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Is();const s=(0,g.z3)(()=>{if(ht().mkdirSync(e,{recursive:true}))
ht().chmodSync(e,Er);if(!g.aq.isFolder("/proc/self/fd"))return new fe(e,t,void 0);const n=ht().openSync(e,"r");return new fe(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){
return g.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=v().join(this.folder,t);if(n===void 0&&Date.now()-((0,g.L4)(r)??
Infinity)<Or){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,E.nM)(r);return[]})}add(t){return(0,g.z3)(()=>{const e=this.fileFor(t);
if(!ht().lstatSync(e,{throwIfNoEntry:false}))ht().closeSync(ht().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,E.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Rr);const s=(0,g.CD)(()=>ht().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)ht().closeSync(this.descriptor)}fileFor(t){return v().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return v().join(Ge?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=Tr;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!Ge&&
!(0,g.CD)(()=>ht().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=us().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||
r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?Sr:0).unref()})}};const Qt=i=>`holds_${i}`;const vr=/^waits_(\d+)_(.+)/;const yr=8;const Ps={least:1e3,
most:3e5};class Mr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){
const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Qt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>
0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=vr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.
has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(
e))continue;this.held.delete(e);this.folder.remove(Qt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=
Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){
let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Qt(`port-${t}`))}others(){return this.folder.
entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Qt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(Qt);const s=e.every(
n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){
const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=yr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(Ps.most,Math.max(Ps.least,r))}};function bs(i){
const t=i.about(`The folder in which runs take turns on the GPUs, ${Is()}, cannot be used`);return(0,S.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${$s}.`})}async function Ar({
devices:i},{mark:t},e){const s=await fe.open(t);if(s instanceof d.HR)return new d.g7([bs(s)]);const n=new Mr(s,i.map(k),(0,gr.c)(),r=>{e(bs(r))});return{turns:n,close:()=>{s.close()}}};const $r=1e4;class Ir{mark;owners=new Map(
(0,vt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;pendingScan;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.
count);const s={isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(
([e,s])=>s.length===1&&s[0]===t?e:[])}async end(t,e){await this.nextScan();this.running.delete(t);const s=Date.now()+$r;while(this.killThoseOf(t)&&Date.now()<s){await(0,be.setTimeout)(5);this.scan()}this.
bySession.delete(e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(
t)||!r.every(e)||!(0,vt.Wv)(n)?.isAlive)continue;if((0,g.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}nextScan(){return this.pendingScan??=(0,be.setImmediate)().then(()=>{this.pendingScan=void 0;
this.scan()})}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,vt.Uj)()){this.owners.set(e,t.get(e)??this.ownersOf(e,t))}}ownersOf(t,e){const s=(0,vt.Wv)(t);const n=s&&this.bySession.get(
s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];if(r.length>0)return r;const o=(0,vt.aj)(t);if(o!==(0,vt.aj)(process.pid))return[];
const a=this.byNumber.get((0,vt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,vt.Wv)(s.session)?.parent===process.pid;return o===this.mark&&!c?[...this.running]:[]}};const Pr=2e4;const br=65535;
const Cr=1e4;class Lr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))
return this.own;for(let t=0;t<Cr;t++){this.last=this.last<br?this.last+1:Pr;if(this.last>=this.pool.first&&this.last<=this.pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.
last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(t))return false;this.inUse.add(t);return true}};function Dr(i,t){const[
e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome===
"skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class _r{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.
get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,m.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;
const{failedAttempts:u}=e;return{name:(0,P.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??
[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?Dr(r,o):o)}}var Nr=l(
4756);;class Ur{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=J();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.
seconds=J()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,P.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??J())-(this.began??0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}}
;function kr(i,t){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source==="default"||
!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0};const Fr=(0,S.$e)("tests-lost","The run has reached its time limit.");function xr(i,t){const e=(0,It.K7)(t,"taskset");return{masks:A(i),cores:ue().
availableParallelism(),processors:e?(0,vt.CN)():[],taskset:e}}function Br(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:f}=t;const{supervisor:p,cancellation:y,
scratch:O}=f;const R=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const G=u.exports.filter(({shown:q})=>q===void 0).map(({name:q})=>q);const{turns:K}=s;const rt=kr(c.jobs,c.capacity);return{
...s,isSpared:rt,scratch:O,suite:o,hardware:a,supervisor:p,cancellation:y,inherited:o.variables,leftovers:c.jobs.every(rt)?void 0:new Ir(p.mark),args:r.args,capacity:c.capacity,pipes:new oi(O,p),ports:K&&
R>0?new Lr(K,R,i.config.ports,c.capacity.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:G},emit(q){for(const pt of e)pt.on(q)},backlog(){const q=n.backlog();return q&&
y.cutShort(q)}}}async function Gr(i,{plan:t,request:e},s,n){const r=(0,Q.RZ)(async()=>new(await Promise.all([l.e(728),l.e(348),l.e(998)]).then(l.bind(l,5998))).FailurePlaces(i,e.build.folder));const o=new Set(
t.jobs.map(({planned:c})=>c));const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const f=O=>u.outcome!=="passed"||!n.isExcused(c,O);const p={...u,failedAttempts:u.failedAttempts.
filter(f)};const y=p.outcome==="failed"?p:(0,m.s8)(p)&&p.failedAttempts[0];a.push(y?{...p,place:(await r()).placeOf(c,y.output)}:p)}return a}async function Cs(i,t,e,s){const{settings:n}=i;const{plan:r,
workspace:o,environment:a,machine:c}=t;const u=n.sanitizer&&ke.find(n.sanitizer,a,c,o.scratch);if(u instanceof d.HR)return u;const f=si.Xp.create(o.ownFolder);if(f instanceof d.HR)return f;(0,Jn.p)();
const{health:p,warnings:y}=qn(n,r,t.hardware.masks,s);const O=new _r;const R=new Ur(r.capacity.gpuLabels);const G=[O,R,e];const K=Br(i,t,{logs:f,turns:s,health:p,sanitizer:u,listeners:G},e);await mr({
...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>0}},O,K);const{reason:rt}=o.cancellation;const q=rt?"":await o.lister.readCustomFiles("POST_TEST");if(typeof q==="string")e.on({kind:"\
message",text:q});const pt=await Gr(i,t,O,p);const mt=r.completed?.errors.length===0;return{results:pt,timeline:R,diagnostics:[...rt?[rt]:[...await ei(a.target,r,pt,c),...u?.findings(mt)??[]],...q instanceof
d.HR?[(0,S.z3)("bad-build",q.about("After the tests"))]:[],...Pe(K)>0?[]:[Fr],...y,...p.findings()],logFolder:f.keepAs((0,Nr.Az)(n.shard))}}async function Hr(i,t,e){const{hardware:{masks:s},workspace:{
supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Cs(i,t,e,void 0)}const o=await Ar(s,n,a=>{r.cancel(a)});if(o instanceof d.HR)return o;return Cs(i,t,e,o.turns).finally(
()=>{o.close()})}var de=l(9628);var Ls=l(866);;class jr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){
return t===void 0?"":v().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.
HR(`its program ${s?`${(0,h.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(He(t)&&!this.relisted.has(t))
return true;const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>g.aq.isFile(v().resolve(this.folderOf(t),r));return s.places.some(n)||(0,It.K7)(this.machine,s.name)!==
void 0}async listAgain(t){const e=this.first.tests.filter(c=>!c.command||He(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(He).map(c=>(0,Ls.sE)(c.name,"WORKING_DIRECTO\
RY",(0,g.sq)(this.folderOf(c))));const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,Q.$z)(c,({name:u})=>u));for(const c of s){
const u=a?.get(c.name)?.[o?.get(c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function He({properties:i}){return!v().isAbsolute(i.WORKING_DIRECTORY??
"/")};const Kr={TIMEOUT_SIGNAL_NAME:"3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const Ds="cmake-rig-cleanup";function je({filesRead:i},t){return i.some(e=>{const s=v().
isAbsolute(e)?g.aq.read(e):void 0;return s===void 0||t.test(s)})}async function Wr(i,t,e,s){if(e.includes("--interactive-debug-mode")||je(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{
...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function zr(i,t,e){const s=Object.entries(Kr).filter(([,o])=>(0,de.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;
if(s.length===0||!je(t,new RegExp(s.join("|"))))return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.
length;c+=2){const[u="",f=""]=o.slice(c,c+2);if(!s.includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(f):f;for(const y of o.slice(0,a)){n.set(y,{...n.get(y),[u]:p})}}}return n}
async function Vr(i,t,e,s){if(!je(t,/NOT_AVAILABLE/))return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,h.TL)(
s)}`:"without a configuration";return new d.HR(`${(0,h.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Xr(i,t,e){const s=t.
filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>(0,Ls.sE)(a,"LABELS",Ds));const r=await i.list([...e,"-L",Ds,"-FA",".*"],n.join(""));if(r instanceof
d.HR)return r;const o=(0,Q.$z)(r.tests,({name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var _s=l(977);;const Jr=2e3;class Yr{count=0;known=new Map;goal=this.
step(void 0,[]);first;constructor(t){this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Ke([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.
known.size>=Jr)this.forgetAll();this.known.set(s,n=new qt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,
needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(
n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.
stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function Ke(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)
e.add(o)}return[...e]}class qt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Ke(e,s).includes(t.goal)}static of(t){
const e=new Yr(t);return new qt(e,Ke([e.first],["start"]),["start","end"])}after(t,e=0,s=t.length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){
const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.graph.searchAt(e.flatMap(({next:s})=>s))}};const Zr={CTestDetails:"3.21",CTestLabel:"3.22"};class Qr{withOldPaths;hiddenLine;searchOf;constructor(t,e){
this.withOldPaths=e;const s=o=>(0,de.Zy)(t,o)>=0;this.searchOf=(0,Q.x)(o=>{const a=e?.(Buffer.from(o)).toString()??o;const c=(0,_s.E)(a,s("3.27")?_s.x:9);return c instanceof d.HR?c:qt.of(c)});const n=Object.
entries(Zr).flatMap(([o,a])=>s(a)?`<${o}>.*</${o}>`:[]);const r=n.length>0?this.searchOf(n.join("|")):void 0;this.hiddenLine=r instanceof qt?r:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[
["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REGULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.
regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof d.HR){return new d.HR(`in ${n} of the test ${(0,h.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const We=i=>(t,e)=>t?
t+i+e:e;const ze=i=>(t,e)=>t?e+i+t:e;const qr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",We("")],["string_prepend",ze("")],["path_list_append",We(v().delimiter)],["path_list_prepe\
nd",ze(v().delimiter)],["cmake_list_append",We(";")],["cmake_list_prepend",ze(";")]]);function to({properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.
exec(a)??[];if(c)s[(0,xt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{if(!r.has(a))return n(a);return r.get(a)??((0,de.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??
[]){const[,c="",u="",f=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[p,y]=[(0,xt.Ew)(process,c),qr.get(u)];if(u==="reset")r.delete(p);else if(y){r.set(p,y(o(p)??"",f))}else{return new d.HR(`its ENV\
IRONMENT_MODIFICATION has ${(0,h.TL)(a)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function eo({interactiveMode:i},t){return[...t?
["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ns=({filters:i})=>i.flatMap(({words:t})=>t);async function so(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??
"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){const f=await i.list([...Ns(e),"-C",u]);r.set(u,f instanceof d.HR?Infinity:f.tests.filter(({command:p})=>!p).
length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||c.length===0)return a;return new d.HR(`it is not clear which of ${(0,h.KE)([a,...c])} to test. Name one i\
n ctest-args, as in "-C ${a}"`)}function no({tests:i,version:t},e){const s=e.filters.find(({since:r="0"})=>(0,de.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}
if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests a\
re disabled"):void 0}function io(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function ro(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&
v().resolve(t,i.specFile));const n=nn(i.tests,Boolean(s))??(s?Ye(s):void 0);if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(ye))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);
return r?new Map:n}function Us({start:i,args:t},e){const s=o=>g.aq.read(v().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(
o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||0}async function oo(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,H.x)(e);const a=n.configuration??await so(
i,o,n);if(a instanceof d.HR)return a;const c=eo(n,a);const u=[...c,...Ns(n)];const f=await i.listWithNotes(u);if(f instanceof d.HR)return f;const{tests:p}=f;const y=await Wr(i,f,c,a);if(y instanceof d.
HR)return y;const O=await zr(i,f,c);if(O instanceof d.HR)return O;for(const{name:rt,properties:q}of p)Object.assign(q,O.get(rt));const R=await Xr(i,r?p:[],c);if(R instanceof d.HR)return R;const G=new Qr(
f.version,t.withOldPaths);const K=await Vr(i,f,u,a)??no(f,n)??io(p,G)??ro(f,t);if(K instanceof d.HR)return K;return{tests:p,commands:new jr(i,u,f,{...(0,It.g8)(s),variables:y}),patterns:G,cleanupDepends:R,
variables:y,ownVariablesOf:rt=>to(rt,y,f.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??"",spec:K,timeout:n.timeout>0?n.timeout:Us(t,"TimeOut"),testLoad:n.testLoad??Us(t,"TestLoad")}}var ao=l(5012);
var ks=l(4518);;function Ve(i,t){const e=i instanceof d.g7?i.findings:[(0,S.z3)("bad-build",i.about(t))];return(0,D.EI)({diagnostics:e})}async function co({settings:i},t,{lister:e,start:s},n,r){const o=i["\
dry-run"]?await e.readCustomFiles():(0,os.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(o instanceof d.HR)return o;n.printText(o);const a=i.shard.count>1||i.retries>0||i["rerun-failed"];
return oo(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:a,withOldPaths:r?.withOldPaths})}async function uo(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,os.readTestRequest)(n,r);
if(o instanceof d.HR)return{report:Ve(o,"test")};const{build:a,args:c,junitFile:u}=o;const f=(0,ve.b$)(s,o.ownFiles);const p=r.archive?await(await Promise.all([l.e(6),l.e(382),l.e(697),l.e(695),l.e(212)]).
then(l.bind(l,2212))).unpack(i,r.archive,o,await f):void 0;if(p instanceof d.HR)return{report:Ve(p,a.label)};e(()=>p?.close());const[y,O]=await Promise.all([(0,ks.z)(i,{buildCache:(0,H.x)(a.folder),variables:o.
variables}),f]);if(!y.ready)return y;const R=[...O.diagnostics,...p?.warnings??[],...y.report.diagnostics];const G=(...Mt)=>{const me=t.listsEnvironment?y.report.listings:[];return{...y,report:(0,D.kg)(
[...Mt,(0,D.EI)({diagnostics:R,listings:me})])}};const K=Mt=>G(Ve(Mt,a.label));const{environment:rt}=y.ready;const q={...(0,It.g8)(n),variables:(0,ks.j)(rt,o.variables)};const pt={...q.variables,...w(
rt.target)};const mt={...q,variables:p?.moved.adjust(pt)??pt};const ct=await(0,ao.O)(a.folder,mt);if(ct instanceof d.HR)return K(ct);e(()=>ct.close());const Pt=new tt(c.verbosity==="quiet"?void 0:t.log,
c.logFile);const Gt=Cn(n,r.timings,r.shard.count>1?u:void 0);if(ct.lister.hasCustomFiles())await Gt;const[bt,{timings:Ht,diagnostics:jt}]=await Promise.all([Pt.failure??co(i,o,ct,Pt,p?.moved),Gt]);R.push(
...jt);if(bt instanceof d.HR)return K(bt);const Ot=(0,ve.Jj)(O,a.folder,bt,c,r.sanitizer);const yt={request:o,suite:bt,timings:Ht,provenance:Ot,hardware:xr(rt.target,mt)};const Tt=zn(i,yt);if(Tt instanceof
d.HR)return K(Tt);if(r["dry-run"])return{...G(X(Tt,bt)),needs:_(Tt)};const te={...yt,plan:Tt,environment:rt,workspace:ct,machine:q};const ee=new Et(Pt,c.verbosity,Tt.capacity.gpuLabels);const Dt=await Hr(
i,te,ee).finally(()=>{ee.close()});if(Dt instanceof d.HR)return K(Dt);R.push(...Pt.failure?.findings??[],...p?.moved.noticesFor(Dt.results)??[]);const{report:he,junit:Xe}=Xs(i,te,Dt,R);const pe=(0,Vn.
U)(u,Xe);if(pe)return G(he,(0,D.EI)({diagnostics:[pe]}));return{...G(he,(0,D.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function lo(i,t){const e=[];try{return await uo(i,t,s=>e.unshift(s))}finally{
for(const s of e)await s()}}var Fs=l(8760);;async function fo(i,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await lo(i,{listsEnvironment:t.verbose,log:{stream:e,
escape:Fs.zB}});if(n)(0,E.v$)(n.folder);return(0,Fs.Y_)(s,t,{tests:r})}}),5481:(function(dt,V,l){l.d(V,{x:function(){return M}});var H=l(6760);var S=l.n(H);var d=l(1650);function M(N,I=/./){const k=d.
aq.read(S().join(N,"CMakeCache.txt"))??"";const A=[...k.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(A.flatMap(([,T="",w="",h=""])=>I.test(w)?[[T,h]]:[]))}}),977:(function(dt,V,l){
l.d(V,{E:function(){return k},x:function(){return d}});var H=l(3342);var S=l(5324);const d=31;function M(A){if(A.kind==="sequence")return A.parts.every(M);if(A.kind==="choice")return A.parts.some(M);return A.
kind!=="byte"&&A.kind!=="+"}function N(A){return A==="*"||A==="+"||A==="?"}class I{text;mostGroups;offset=0;groups=0;constructor(T,w){this.text=T;this.mostGroups=w}parse(){const T=this.choice();if(this.
peek()!=="")this.fail("a ) has no (");return T}choice(){const T=[this.sequence()];while(this.skip("|"))T.push(this.sequence());return{kind:"choice",parts:T}}sequence(){const T=[];while(!["","|",")"].includes(
this.peek()))T.push(this.repeated(this.atom()));return{kind:"sequence",parts:T}}repeated(T){const w=this.peek();if(!N(w))return T;if(w!=="?"&&M(T))this.fail(`${w} repeats something that can be empty`);
this.offset++;if(N(this.peek()))this.fail(`${this.peek()} follows ${w}`);return{kind:w,part:T}}atom(){const T=this.next();if(N(T))this.fail(`${T} follows nothing`);if(T==="^")return{kind:"start"};if(T===
"$")return{kind:"end"};if(T===".")return{kind:"byte",accepts:()=>true};if(T==="[")return this.set();if(T==="(")return this.group();const w=T==="\\"?this.next():T;if(w==="")this.fail("it ends with a ba\
ckslash");const h=w.charCodeAt(0);return{kind:"byte",accepts:P=>P===h}}group(){if(++this.groups>this.mostGroups)this.fail(`it has more than ${this.mostGroups} groups`);const T=this.choice();if(!this.skip(
")"))this.fail("a ( is not closed");return T}set(){const T=this.skip("^");const w=new Set;if(this.peek()==="]"||this.peek()==="-")w.add(this.next().charCodeAt(0));while(!this.skip("]")){const h=this.text.
charCodeAt(this.offset-1);const P=this.next();if(P==="")this.fail("a [ is not closed");if(P==="-"&&this.peek()!=="]"&&this.peek()!==""){const D=this.next().charCodeAt(0);if(D<h)this.fail("a range in [\
] runs backwards");for(let Z=h+1;Z<=D;Z++)w.add(Z)}else w.add(P.charCodeAt(0))}return{kind:"byte",accepts:h=>w.has(h)!==T}}peek(){return this.text.charAt(this.offset)}next(){return this.text.charAt(this.
offset++)}skip(T){const w=this.peek()===T;if(w)this.offset++;return w}fail(T){throw new H.mB(T,this.offset)}}function k(A,T=d){const w=Buffer.from(A).toString("latin1");const h=(0,H.H2)(()=>new I(w,T).
parse());return h instanceof H.HR?new H.HR(`${(0,S.TL)(A)} is not a regular expression of CMake, because ${h.reason}`):h}}),5828:(function(dt,V,l){l.d(V,{L:function(){return F}});var H=l(968);var S=l(
8406);var d=l(2869);var M=l(5324);var N=l(8850);const I=10;const k=3;const A=500;const T=1e4;const w=/^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm;
function h(g){return(0,S.pJ)(g.slice(-T).replace(w,""))}function P(g,E){return g.filter(b=>b.outcome===E)}function D({name:g,reason:E,output:b,place:j,command:C,failedAttempts:x}){const tt=x.length>0?
` ${x.length+1} times`:"";const J=`${(0,M.ml)(g,A)} failed${tt}: ${E.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",J,{...j,test:g,output:h(b),command:C})}function Z(g){return[...(0,H.$z)(g,E=>E.cause??
E).values()].flatMap(E=>{const[b,...j]=E;if(!b||E.length<k)return E.map(D);const C=(0,M.KE)(j.map(({name:x})=>(0,M.ml)(x,A)),5);return{...D(b),hint:`${j.length} more tests failed in the same way: ${C}\
.`}})}function _({name:g,place:E,failedAttempts:b}){const{reason:j="",output:C=""}=b[0]??{};const x=`${g} passed only at attempt ${b.length+1}. At first it failed: ${j}.`;return(0,d.$e)("test-flaky",x,
{...E,test:g,output:h(C)})}function X(g){if(g.length===0)return[];const E=g.toSorted((j,C)=>C.seconds-j.seconds);const b=(0,M.KE)(E.map(({name:j,reason:C})=>`${j} (${C})`));return[(0,d.z3)("tests-lost",
`There is no result for ${(0,M.hS)(g.length,"test")}: ${b}.`)]}function Y(g){const E=(C,x)=>({title:C,columns:["Test","Why"],rows:P(g,x).map(({name:tt,reason:J})=>[tt,J])});const b=g.filter(S.s8).map(
({name:C,failedAttempts:x})=>[C,String(x.length+1)]);const j=g.filter(({outcome:C,seconds:x})=>C!=="skipped"&&x>0).sort((C,x)=>x.seconds-C.seconds).slice(0,I).map(({name:C,seconds:x})=>[C,x.toFixed(2)]);
return[E("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:b},{title:"Slowest tests",columns:["Test","Seconds"],rows:j},E("Skipped tests","skipped")].filter(({rows:C})=>C.
length>0)}function v(g){const E=j=>P(g,j).length;const b=g.filter(S.s8).length;return[`${E("passed")} passed${b>0?` (${b} of them flaky)`:""}`,`${E("failed")} failed`,`${E("skipped")} skipped`,...E("l\
ost")>0?[`${E("lost")} without a result`]:[]].join(", ")}function F(g,E){return(0,N.EI)({diagnostics:[...X(P(E,"lost")),...Z(P(E,"failed")),...E.filter(S.s8).map(_)],notes:[`${g}: ${v(E)}.`],listings:Y(
E)})}}),9318:(function(dt,V,l){l.d(V,{Xp:function(){return Y},by:function(){return _},w5:function(){return P},xc:function(){return Z}});var H=l(3024);var S=l.n(H);var d=l(6760);var M=l.n(d);var N=l(7975);
var I=l.n(N);var k=l(3342);var A=l(1650);var T=l(8655);const w={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const h=100;const P="Testing/cmake-rig";function D(v,F){const g=M().join(
v,F);if(S().mkdirSync(g,{recursive:true})){(0,A.CD)(()=>{S().chmodSync(g,S().statSync(v).mode)})}return g}function Z(v){return(0,A.z3)(()=>{D(v,"Testing");D(v,"Testing/Temporary");return D(v,P)})}function _(v){
const F=M().join(v,"lock");(0,A.CD)(()=>{S().writeFileSync(F,"",{flag:"wx"});S().chmodSync(F,438)});return A.aq.canOpen(F)?F:void 0}class X{file;descriptor;chunks=[];bytes=0;constructor(F){this.file=F}write(F){
this.chunks.push(F);this.bytes+=F.length;while(this.bytes-(this.chunks[0]?.length??0)>=w.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,A.z3)(()=>{S().writeFileSync(this.descriptor??=S().
openSync(this.file,"a"),F);return void 0})}close(F){const{descriptor:g}=this;if(g===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(g!==void 0){(0,A.CD)(()=>{S().closeSync(g)})}const E=Buffer.
concat(this.chunks).subarray(-F).toString();return(0,N.stripVTControlCharacters)(E).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Y{folder;attempts=new Map;room=w.ofAllFailures;constructor(F){this.folder=
F}static create(F){return(0,A.z3)(()=>{const g=(0,T.QD)(F,"run-");S().chmodSync(g,S().statSync(F).mode);return new Y(g)})}open(F){const g=F.part?`-part-${F.part.index+1}`:"";const E=`${F.number}-${F.name.
slice(0,h).replace(/[^\w.-]+/g,"_")}${g}`;const b=(this.attempts.get(E)??0)+1;this.attempts.set(E,b);return new X(M().join(this.folder,`${E}.${b}.log`))}finish(F,g){if(!g)return F.close(w.ofOthers);const E=F.
close(this.room>0?w.ofFailure:w.ofLaterFailure);this.room-=E.length;return E}keepAs(F){const g=M().join(M().dirname(this.folder),F);const E=(0,A.CD)(()=>{(0,T.v$)(g);S().renameSync(this.folder,g);return g});
return E??this.folder}}}),8605:(function(dt,V,l){l.r(V);l.d(V,{makeJunitFolder:function(){return $t},readTestRequest:function(){return Wt},withdrawOldReport:function(){return Oe}});var H=l(8161);var S=l.
n(H);var d=l(6760);var M=l.n(d);var N=l(2869);var I=l(3342);var k=l(4768);var A=l(5552);var T=l(1650);var w=l(8655);var h=l(6092);var P=l(4756);var D=l(3840);var Z=l(7162);var _=l(3866);var X=l(8376);
var Y=l(977);var v=l(5324);;const F=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const g=24*3600*1e3;function E(m,$){const W=/^\d\d?:\d\d/.test(m)?Date.parse(`${$.toDateString()} ${m}`):NaN;return W-
Math.floor((W-$.getTime())/g)*g}const b=m=>m;const j=(m,$)=>M().resolve($,m);const C=m=>{const $=(0,Y.E)(m);return $ instanceof I.HR?$:m.replace(/^-/,"\\-")};function x(m,$){return W=>m.test(W)?W:new I.
HR(`${(0,v.TL)(W)} is not ${$}`)}const tt=x(/^\d+$/,"a whole number");const J=(m,$)=>/^[\d,]+$/.test(m)||!T.aq.isFile(M().resolve($,m))?x(/^[\d,]+$/,"a list of test numbers, or a file that has one")(m,
$):j(m,$);const ot=m=>Number.isNaN(E(m,new Date))?new I.HR(`${(0,v.TL)(m)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`):m;const U=[{names:["--tests-regex","-R"],value:C},{names:["--exclude\
-regex","-E"],value:C},{names:["--label-regex","-L"],value:C},{names:["--label-exclude","-LE"],value:C},{names:["--fixture-exclude-any","-FA"],value:C},{names:["--fixture-exclude-setup","-FS"],value:C},
{names:["--fixture-exclude-cleanup","-FC"],value:C},{names:["--tests-from-file"],value:j,since:"3.29"},{names:["--exclude-from-file"],value:j,since:"3.29"},{names:["--tests-information","-I"],value:J},
{names:["--union","-U"],value:b,bare:"ON"}];const L=[{names:["--build-config","-C"],value:b},{names:["--parallel","-j"],value:x(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:j},
{names:["--timeout"],value:x(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:ot},{names:["--test-load"],value:tt},{names:["--repeat"],value:x(F,"of the form until-fail:3\
, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:x(/^[1-9]\d*$/,"a whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-rando\
m-seed"],value:tt},{names:["--interactive-debug-mode"],value:b},{names:["--overwrite"],value:x(/=/,"of the form Name=value")},{names:["--no-tests"],value:x(/^(?:error|ignore)$/,"error or ignore")},{names:[
"--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:j},{names:["--output-junit"],value:j}];const z=(m,$={})=>m.split(/\s+/).map(
W=>({...$,names:[W]}));const et=[...z(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...z(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:b})];const at=[...z("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...z("--test-dir -\
-build-dir --source-dir",{refusal:"build-dir names the build"}),...z("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...z("-N --show-only",{refusal:"it runs no tests. cm\
ake-rig's own option dry-run lists them"}),...z(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...z("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const lt=new Map([...U.map(m=>({...m,isFilter:true})),...L,...et,...at].flatMap(m=>m.names.map($=>[$,m])));function Rt(m,$,W){const[,B=m,st]=/^(-j)(\d+)$/.exec(m)??/^(-[^=]+)=([^]*)$/.
exec(m)??[];const nt=lt.get(B);if(!nt){const Lt=B.startsWith("--")?(0,v.kp)(B,lt.keys()):void 0;return new I.HR(`${(0,v.TL)(m)} is not a flag of CTest that cmake-rig knows`,Lt)}if(nt.refusal)return new I.
HR(`${B} cannot be used, as ${nt.refusal}`);const[it=B]=nt.names;if(!nt.value){return st===void 0?{...nt,name:it,value:"",typed:[m],words:[it]}:new I.HR(`${B} takes no value`)}const ut=nt.bare!==void 0&&
($[0]?.startsWith("-")??true);const ft=st??(ut?nt.bare:$.shift());if(ft===void 0)return new I.HR(`${B} needs a value`);const At=nt.value(ft,W);if(At instanceof I.HR)return new I.HR(`${B}: ${At.reason}`);
return{...nt,name:it,value:At,typed:[B,ft],words:[it,At]}}function Et(m,$){const W=[...m];const B=[];let st;for(let nt=W.shift();nt!==void 0&&nt!=="--";nt=W.shift()){const it=Rt(nt,W,$);if(it instanceof
I.HR)st??=it;else B.push(it)}return{flags:B,forTests:W,problem:st}};function Q(m,$){if(m===void 0||!/^\d*$/.test(m))return void 0;return m===""?Math.max(2,$):Number(m)||Infinity}function Ct(m){const[,
$,W]=F.exec(m??"")??[];return $?{mode:$,times:Number(W)}:void 0}function St(m){return m===void 0?void 0:Number(m)}function wt({flags:m},$){return m.findLast(W=>W.name===$)?.value}function ge(m,$){const W=st=>wt(
m,st)!==void 0;if(W("--quiet"))return"quiet";if(W("--verbose"))return"verbose";const B=/^(?:1|on|yes|true|y)$/i.test($.CTEST_PROGRESS_OUTPUT??"");return W("--progress")||B?"progress":"normal"}function Ee(m,$,W){
const B=ft=>wt(m,ft);const st=m.flags.filter(({isFilter:ft})=>ft);const[nt,it]=[B("--stop-time"),B("--repeat-until-fail")];const ut=B("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));
return{filters:st,filterText:st.flatMap(({typed:ft})=>ft.map(X.ZL)).join(" "),configuration:B("--build-config")||void 0,interactiveMode:B("--interactive-debug-mode"),jobs:Q(B("--parallel"),W),inheritedJobs:Q(
$.CTEST_PARALLEL_LEVEL?.trim()||void 0,W),specFile:B("--resource-spec-file"),timeout:Number(B("--timeout")??0),stopTime:nt===void 0?Infinity:E(nt,new Date),testLoad:St(B("--test-load")),repeat:Ct(it===
void 0?B("--repeat"):`until-fail:${it}`),stopsOnFailure:B("--stop-on-failure")!==void 0,randomSeed:B("--schedule-random")===void 0?void 0:ut,overwrites:m.flags.filter(({name:ft})=>ft==="--overwrite").
map(ft=>ft.value),forTests:m.forTests,verbosity:ge(m,$),needsEnabledTest:(B("--no-tests")??$.CTEST_NO_TESTS_ACTION)==="error",logFile:B("--output-log")}};const Kt=m=>new I.g7([(0,N.z3)("bad-usage",m)]);
function Se({folder:m,preset:$},W){const[B,st]=[Et($?.args??[],m),Et(W["ctest-args"],m)];const nt=(it,{problem:ut})=>ut&&Kt(ut.about(it));return{flags:[...B.flags,...st.flags],forTests:[...$?.forTests??
[],...st.forTests],problem:nt("preset",B)??nt("ctest-args",st)}}function se(m,$){if(m["dry-run"]&&m.archive){return Kt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}
return T.aq.isFolder($)?Kt(`junit-file: ${$} is a folder. Name a file in it.`):void 0}function ne(m){const $=M().dirname(m);const W=T.aq.list($).filter(B=>B.endsWith(".xml"));return W.map(B=>M().join(
$,B)).filter(D.vq)}function $t({junitFile:m}){const $=(0,T.z3)(()=>{(0,w.hV)(M().dirname(m),{})});return $ instanceof I.HR?new I.g7([(0,N.z3)("write-failed",$.about("junit-file"))]):void 0}async function Wt(m,$){
const W=await(0,_.w)(m,$);const B=W instanceof I.HR?{folder:M().resolve(m,$["build-dir"]??A.PZ),label:""}:W;const st=Se(B,$);const nt=M().join(B.folder,"junit",`${(0,P.Az)($.shard)}.xml`);const it=M().
resolve(m,$["junit-file"]??wt(st,"--output-junit")??nt);const ut=await(0,Z.t)(m,$.timings);const ft=$["rerun-failed"]?await(0,D.AB)(it):void 0;const At=$["rerun-failed"]||ut.includes(it);const Lt=$["d\
ry-run"]?void 0:await(0,D.ne)(it,At);if(Lt)return Lt;if(W instanceof I.HR)return W;const _t=(0,h.VZ)({...process.env,...W.preset?.variables});const zt=st.problem??se($,it);if(zt)return zt;const Vt=Ee(
st,_t,S().availableParallelism());const Te=$["dry-run"]?void 0:Vt.logFile;const ie=Date.now()+($["time-limit"]??Infinity)*1e3;const Xt={...Vt,logFile:Te,stopTime:Math.min(Vt.stopTime,ie)};const Re=[it,
Xt.logFile,$.archive].flatMap(Jt=>Jt??[]);const we=[...[B.folder,M().join(B.folder,"Testing"),...Re].map(Jt=>M().resolve(m,Jt)),...ne(it),...ut];return{build:B,junitFile:it,args:Xt,variables:_t,ownFiles:we,
earlier:ft}}async function Oe(m){await Wt((0,k.r0)(m).cwd,m)}}),3117:(function(dt,V,l){l.d(V,{U:function(){return k},r:function(){return A}});var H=l(3589);var S=l(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const M=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const N=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const I=10;function k(T){return Array.from(T.matchAll(d),([,w="",h,P])=>({file:w,line:Number(
h??P)}))}function A(T,w,h){const P=M.exec(h)?.[0]??h.trim().split("\n").slice(-I).join("\n");if(P==="")return void 0;const D=[T.name,(0,S.ZP)(T.command)??""].filter(({length:_})=>_>3);const Z=D.reduce(
(_,X)=>_.replaceAll(X,""),P);return(0,H.o)(`${w}
${Z.replace(N,"")}`,12)}}),4173:(function(dt,V,l){l.d(V,{Jj:function(){return v},QN:function(){return _},b$:function(){return X},q0:function(){return g},wm:function(){return F}});var H=l(3024);var S=l.
n(H);var d=l(6760);var M=l.n(d);var N=l(968);var I=l(5481);var k=l(2869);var A=l(3342);var T=l(4857);var w=l(3589);var h=l(1650);const P={bytes:1024*1024,files:2e3};const D={commit:"",changes:"",files:"",
diagnostics:[]};function Z(E,b){const j=b.map(C=>{const x=M().resolve(E,C);const tt=h.aq.isFile(x)?(0,h.CD)(()=>S().statSync(x)):void 0;if(!tt)return"";const J=tt.size<=P.bytes&&b.length<=P.files;const ot=J?
(0,h.CD)(()=>S().readFileSync(x)):void 0;return`${C} ${ot?(0,w.o)(ot,16):`${tt.size} ${tt.mtimeMs}`}
`});return(0,w.o)(j.join(""),16)}function _(E){return(0,k.$e)("bad-report",E.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function X(E,b){
const j=J=>({...D,diagnostics:[_(J)]});const C=await(0,T.commitOf)(E);if(C instanceof A.HR)return j(C);if(C==="")return D;const x=b.map(J=>M().relative(E,J)).filter(J=>J&&!(0,h.dr)(J));const tt=await(0,
T.uncommittedIn)(E,x);if(tt instanceof A.HR)return j(tt);return{commit:C,changes:tt.diff.length>0?(0,w.o)(tt.diff,16):"",files:Z(E,tt.untracked),diagnostics:[]}}function Y({tests:E},b){const j=E.flatMap(
({command:C=[],properties:{WORKING_DIRECTORY:x=""}})=>C.filter(tt=>!tt.startsWith("-")).map(tt=>M().resolve(b,x,tt)));return Z(b,(0,N.Am)(j).sort())}function v({commit:E,changes:b,files:j},C,x,{forTests:tt,
filterText:J},ot){const U=[...(0,I.x)(C,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([L])=>L!=="SITE");return{commit:E,changes:b,files:E?j:Y(x,C),configuration:x.configuration,options:(0,w.o)(JSON.stringify(
[U,tt,ot]),16),filters:J}}function F(E,b){const j=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","w\
as made with other build options, test arguments or another sanitizer"],["files",b.commit?"was made with other untracked files":"was made with other test programs"]];return j.find(([C])=>E[C]!==b[C])?.[1]}
function g({commit:E,changes:b,configuration:j,options:C,filters:x}){const tt=C?"no filter":"filters that were not recorded";return[(E?`commit ${E.slice(0,12)}`:"an unknown commit")+(b&&" with uncommi\
tted changes"),...j?[`configuration ${j}`]:[],x?`the tests that ${x} selects`:tt].join(", ")}}),4884:(function(dt,V,l){l.d(V,{KY:function(){return k},bk:function(){return T},us:function(){return I}});
var H=l(8522);var S=l.n(H);var d=l(5324);var M=l(3589);const N=256*1024*1024;function I(w){return(0,M.o)(JSON.stringify(w),16)}function k(w){return(0,H.deflateRawSync)(JSON.stringify(w)).toString("bas\
e64")}function A(w){try{const h=(0,H.inflateRawSync)(Buffer.from(w,"base64"),{maxOutputLength:N});return new Map(JSON.parse(h.toString()))}catch{return void 0}}function T(w,h){const[P,D]=[A(w.packedSplit),
A(h.packedSplit)];if(!P||!D)return"";const Z=[...P.keys(),...D.keys()].find(Y=>P.has(Y)!==D.has(Y));if(Z!==void 0){const[Y,v]=P.has(Z)?[w,h]:[h,w];return`${Y.file} knows the test ${(0,d.TL)(Z)}, and ${v.
file} does not.`}const[_,X]=[...P].find(([Y,v])=>D.get(Y)!==v)??[];return _===void 0?"":`${w.file} has the test ${(0,d.TL)(_)} in shard ${String(X)}, and ${h.file} has it in shard ${String(D.get(_))}.`}}),
2395:(function(dt,V,l){l.d(V,{E:function(){return d},N:function(){return M}});var H=l(3342);var S=l(5324);const d=new H.HR("ctest is not on PATH. Install CMake 3.20 or later");function M({status:N,stderr:I}){
const k=I.replace(/^Errors while running CTest[^]*/m,"");const A=k.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,S.ml)(A,2e3)||`it exited with status ${String(N)}`}}),866:(function(dt,V,l){l.d(
V,{I3:function(){return N},Kr:function(){return Z},L3:function(){return h},Ow:function(){return T},c0:function(){return P},sE:function(){return D},zq:function(){return w}});var H=l(6760);var S=l.n(H);
var d=l(4923);var M=l(1650);const N={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const I=_=>(0,d.ce)(_).replaceAll("@","\\@");const k=(..._)=>I(
(0,M.sq)(S().join(..._)));function A({lockFile:_},X){if(!_)return X;const Y=v=>`file(LOCK ${k(_)} ${v} RESULT_VARIABLE rig_ignored)
`;return Y("GUARD PROCESS")+X+Y("RELEASE")}function T({folder:_}){const X="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const Y=[k(process.execPath),"-e",I(X),k(_,N.variables)];
return`execute_process(COMMAND ${Y.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function w(_,X=""){const Y=_.testFolders.map(F=>`subdirs(${k(F)})
`);const v='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return A(_,Y.join(""))+v+X}function h(_){const{folder:X}=_;return`function(rig_note_file)
  file(APPEND ${k(X,N.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${w(_)}file(WRITE ${k(X,N.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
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
    file(APPEND ${k(_.folder,N.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${w(_)}`}function D(_,X,Y){return`set_tests_properties(${I(_)} PROPERTIES ${X} ${I(Y)})
`}function Z(_,X){const Y=k(_.folder,"CTestCustom.cmake");const v=`foreach(command \${CTEST_CUSTOM_${X??""}})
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
file(WRITE ${Y} "")
foreach(name \${names})
  file(APPEND ${Y} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${T(_)}${X?A(_,v):""}`}}),5012:(function(dt,V,l){l.d(V,{F:function(){return tt},O:function(){return J}});var H=l(6760);var S=l.n(H);var d=l(3342);var M=l(1650);var N=l(6906);var I=l(8655);var k=l(2127);
var A=l(2905);var T=l(2869);var w=l(3059);;class h{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(U){this.reason??=U;this.controller.abort("t\
he run was cancelled");for(const L of this.listeners)L()}catchSignals(){return(0,w.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,T.z3)("tests-lost","The run was cancelled."))})}cutShort(U){return new Promise(
L=>{void this.during(U,L).then(L)})}async during(U,L){if(this.reason)L();this.listeners.add(L);const z=await U;this.listeners.delete(L);return z}}var P=l(9318);var D=l(3866);var Z=l(2395);var _=l(968);
var X=l(6092);var Y=l(2566);var v=l(866);;const F=["CTestCustom.cmake","CTestCustom.ctest"];const g="listing.log";const E="hooks.cmake";const b=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function j(ot,U){const L=Array.from(U.matchAll(b),([,et="",at=""])=>({name:et,places:(0,_.Am)(at.trim().split(/\r?\n/))}));const z=ot.filter(({command:et})=>!et);if(L.length!==z.length)return new Map;
return new Map(z.map((et,at)=>[et,L[at]]))}class C{setup;variables;latest=Promise.resolve();constructor(U){this.setup=U;this.variables=U.variables}hasCustomFiles(){return F.some(U=>M.aq.isFile(S().join(
this.setup.start,U)))}async readCustomFiles(U){const{ctest:L,start:z,folder:et,supervisor:at,variables:lt,stopSignal:Rt}=this.setup;if(!this.hasCustomFiles())return"";const Et=this.write(E,(0,v.Kr)(this.
setup,U));if(Et)return Et;const Q=S().join(S().dirname(M.aq.realPath(L)),"cmake");const Ct=["-P",S().join(et,E)];const St=await at.capture(Q,Ct,{cwd:z,variables:lt,stopSignal:Rt});if(St.status!==0){const wt=U?
`, or a command of CTEST_CUSTOM_${U},`:"";return new d.HR(`its CTestCustom file${wt} failed: ${(0,Z.N)({...St,stderr:St.stdout.slice(-1e3)+St.stderr})}`)}this.variables=this.takeVariables()??lt;return St.
stdout+St.stderr}list(U,L=""){const z=this.latest.then(()=>this.listWith((0,v.zq)(this.setup,L),U));this.latest=z;return z}async listWithNotes(U){const L=await this.listWith((0,v.L3)(this.setup),U);if(L instanceof
d.HR)return L;const[z="",et]=this.take(v.I3.facts).split(/\r?\n/);const at=(0,_.Am)(this.take(v.I3.filesRead).split(/\r?\n/)).filter(lt=>lt!==""&&S().resolve(this.setup.folder,lt)!==S().join(this.setup.
folder,D.sX));return{...L,version:z,specFile:et||void 0,filesRead:at}}async variablesAfterReading(U){const L=await this.ask((0,v.zq)(this.setup,(0,v.Ow)(this.setup)),["-N",...U]);if(L instanceof d.HR)
return L;return this.takeVariables()??new d.HR("its test files set variables with which Node cannot start")}async count(U){const L=await this.ask((0,v.zq)(this.setup),["-N",...U]);return L instanceof d.
HR?L:Number(/^Total Tests: (\d+)/m.exec(L.stdout)?.[1])}async propertyCalls(U,L){const z=await this.ask((0,v.c0)(this.setup,L),["-N",...U]);if(z instanceof d.HR)return z;const et=this.take(v.I3.propertyCalls).
match(/.+(?= \r?$)/gm)??[];return et.map(at=>at.split(" ").map(lt=>Buffer.from(lt,"hex").toString()))}async listWith(U,L){const z=await this.ask(U,["--show-only=json-v1","--output-log",g,...L]);const et=z instanceof
d.HR?z:(0,Y._S)(z.stdout);return et instanceof d.HR?et:{tests:et,missing:j(et,this.take(g))}}async ask(U,L){const{ctest:z,folder:et,supervisor:at,stopSignal:lt}=this.setup;const Rt={cwd:et,variables:this.
variables,stopSignal:lt};const Et=this.write(D.sX,U)??await at.capture(z,L,Rt);return Et instanceof d.HR||Et.status===0?Et:new d.HR(`ctest cannot list the tests: ${(0,Z.N)(Et)}`)}write(U,L){return(0,M.
z3)(()=>{(0,I.hV)(this.setup.folder,{[U]:L});return void 0})}take(U){const L=S().join(this.setup.folder,U);const z=M.aq.read(L)??"";(0,I.nM)(L);return z}takeVariables(){const U=this.take(v.I3.variables);
return U.endsWith("}")?(0,X.VZ)(JSON.parse(U)):void 0}};const x=ot=>S().join(ot,P.w5,"in-use");function tt(ot){return(0,A.tm)(x(ot)).length>0}async function J(ot,U){const L=(0,D.NF)(ot);if(L instanceof
d.HR)return L;const z=(0,N.K7)(U,"ctest");if(!z)return Z.E;const et=(0,P.xc)(ot);if(et instanceof d.HR)return et;const at=(0,M.z3)(I.DW);if(at instanceof d.HR)return at;const lt=A.y2.open(x(ot));const Rt=new h;
const Et=Rt.catchSignals();const Q=await k.D.ofDaemons();const Ct=(L.length===1?L[0]:void 0)??ot;const St=new C({ctest:z,start:Ct,testFolders:L,supervisor:Q,folder:at,lockFile:(0,P.by)(et),variables:U.
variables,stopSignal:Rt.signal});const wt=async()=>{await Q.close();(0,M.CD)(()=>{(0,I.v$)(at)});if(lt instanceof A.y2)lt.close();Et()};return{testFolders:L,start:Ct,ownFolder:et,scratch:at,supervisor:Q,
cancellation:Rt,lister:St,close:wt}}}),4857:(function(dt,V,l){l.r(V);l.d(V,{commitOf:function(){return I},hasStagedChanges:function(){return A},uncommittedIn:function(){return k}});var H=l(3342);var S=l(
1650);var d=l(9784);var M=l(8902);async function N(T,w){const h=await(0,d.e)("git",[...(0,M.Bt)(T),...w],{cwd:T});const P=h.status===1&&h.stderr==="";return h.status===0||P?h.stdout:(0,d.g)("git",h)}async function I(T){
if(!(0,M.VI)(T))return"";const w=await N(T,["rev-parse","--verify","--quiet","HEAD"]);return w instanceof H.HR?w:w.toString().trim()}async function k(T,w){const h=["--",".",...w.map(Z=>`:(exclude,lite\
ral)${(0,S.sq)(Z)}`)];const[P,D]=await Promise.all([N(T,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...h]),N(T,["ls-files","--others","--exclude-standard","-z",...h])]);if(P instanceof
H.HR)return P;if(D instanceof H.HR)return D;return{diff:P,untracked:D.toString().split("\0").filter(Boolean)}}async function A(T){const w=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,
d.e)("git",w,{cwd:T,variables:process.env})).status===1}}),1095:(function(dt,V,l){l.d(V,{K:function(){return M}});var H=l(6760);var S=l.n(H);var d=l(1650);function M(N){const I=d.aq.read("/proc/self/m\
ountinfo")?.split("\n")??[];const k=A=>A.replace(/\\([0-7]{3})/g,(T,w)=>String.fromCharCode(parseInt(w,8)));return I.map(A=>k(A.split(" ")[4]??"")).filter(A=>A===N||A.startsWith(N+S().sep))}}),9784:(function(dt,V,l){
l.d(V,{e:function(){return M},g:function(){return d}});var H=l(1260);var S=l(3342);function d(N,{stderr:I}){return new S.HR(I.trim().split("\n",1).join("").replace(/\.$/,"")||`${N} failed`)}async function M(N,I,{
cwd:k,variables:A=process.env,input:T}={}){const w=[];const h=[];try{const P=await(0,H.m)(`"${N}"`,[...I],{cwd:k,env:A,input:T===void 0?void 0:Buffer.from(T),silent:true,ignoreReturnCode:true,listeners:{
stdout:D=>w.push(D),stderr:D=>h.push(D)}});return{status:P,stdout:Buffer.concat(w),stderr:Buffer.concat(h).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${N} cannot be started`}}}}),
7345:(function(dt,V,l){l.d(V,{p:function(){return M},tuneForManyFiles:function(){return d}});var H=l(8877);var S=l.n(H);function d(){S().setFlagsFromString("--semi-space-growth-factor=16 --no-incremen\
tal-marking");S().setFlagsFromString("--max-inlined-bytecode-size-cumulative=200 --no-turbo-loop-peeling")}function M(){S().setFlagsFromString("--heap-growing-percent=30")}}),2905:(function(dt,V,l){l.
d(V,{T0:function(){return F},tm:function(){return Y},y2:function(){return v}});var H=l(3024);var S=l.n(H);var d=l(8161);var M=l.n(d);var N=l(6760);var I=l.n(N);var k=l(1650);var A=l(1095);var T=l(7321);
var w=l(8655);const h=5e3;const P=12e4;const D=encodeURIComponent(M().hostname());function Z(g){const[E,b]=I().basename(g).split("@").slice(-3);if(E===D&&(0,T.hY)(Number(b)))return false;return Date.now()-
((0,k.L4)(g)??0)<P}function _(g){const E=k.aq.realPath(I().dirname(g));return k.aq.list(E).filter(b=>b.startsWith(`${I().basename(g)}@`)).map(b=>I().join(E,b))}function X(g){if((0,A.K)(g).length>0)return;
(0,k.CD)(()=>{(0,w.v$)(g)})}function Y(g){return _(g).filter(Z)}class v{path;timer;constructor(E){this.path=E;const b=()=>{S().utimesSync(E,new Date,new Date)};this.timer=setInterval(k.CD,h,b).unref()}static open(E){
for(const j of _(E))if(!Z(j))X(j);const b=`${I().basename(E)}@${D}@${process.pid}@`;return(0,k.z3)(()=>new v(k.aq.realPath((0,w.QD)(I().dirname(E),b))))}close(){clearInterval(this.timer);X(this.path)}}
function F(g){return I().join(I().dirname(g),`.${I().basename(g)}.cmake-rig`)}})};;
