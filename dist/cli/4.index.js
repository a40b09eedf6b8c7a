"use strict";exports.id=4;exports.ids=[4,857,211];exports.modules={4004:(function(lt,j,f){f.r(j);f.d(j,{runTest:function(){return Io}});var G=f(5481);var O=f(2869);var h=f(3342);var I=f(6495);;const B="-1";const L=({
mask:i,innerMasks:t})=>[i,...t];function z({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function C({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(
({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:I.c).flatMap(({masks:n})=>L(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function T({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||B]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||B],...n])}function v(i){const t=C(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return T(t,[...Array(s).keys()])}var p=f(5324);var b=f(
2566);var D=f(8850);;const V={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function q({all:i,split:t}){return i.flatMap(
(e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,b.Gg)(e),gpus:s,source:V[n]??`${n} \
of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function ot(i,{spec:t}){const e=q(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(
r),o,String(a??"each that needs it")]);return(0,D.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec wo\
uld hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,"test")} would run.`]})}var U=f(6760);var m=f.n(U);var X=f(7975);var y=f(1650);var $=f(8655);var k=f(
5655);;const[W,_]=["\x1B[?7l","\x1B[?7h"];const J=i=>i>0?`\x1B[${i}F\x1B[J`:"";class tt{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,k.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(
n=>{(0,$.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,$.WZ)(s,(0,X.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?W+e.map(n=>`${this.paint("cyan",n)}
`).join("")+_:"";this.target.stream.write(J(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,y.z3)(()=>{t(e)});if(s instanceof
h.HR){this.failure=new h.g7([(0,O.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const H=()=>performance.now()/1e3;;const Et=10;const xt=16384;class Mt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(Et)+1;const n=e.length-s>xt?e.length:s;this.pending=e.subarray(n);return n===0?[]:ft(e.subarray(0,n))}end(){return this.pending.length===0?[]:ft(this.pending)}}
function ft(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function ge({counts:i,gpus:t,began:e,running:s},n){const r=R=>(0,p.p0)(Math.floor(n-R));const o=R=>R.map(A=>`${(0,p.TN)(A.name)}\
 (${r(A.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:d}=i;const w=a-c-u-l-d-s.length;const S=s.filter(R=>R.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${w} waiting`,...t.map((R,A)=>`  ${R}: ${o(s.filter(N=>N.gpus.includes(A)))||"idle"}`),...S.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(S)}`]:[]]};const Ee=250;const qt=60;
const Se={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class te{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Ee).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=H();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,b.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,b.Gg)(t.test),gpus:t.held.gpus,began:H(),lines:new Mt,nextNotice:qt});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,p.TN)((0,b.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:d}=this.counts;const w=`${c+u+l+d+Number(s)}/${a}`.padStart(2*String(a).length+1);const[S,R]=Se[n];const A=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const N=`${w} ${this.output.paint(R,S)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,b.Gg)(t))}${A}`;this.output.print([N,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,b.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(H()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
ge({counts:t,gpus:e,began:s,running:[...this.running.values()]},H()))}}}var Y=f(968);var ee=f(5512);var we=f(8137);;function It({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.
filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function Gt({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function Re(i,{maskNames:t,
ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof h.HR?[]:t.flatMap(o=>r[o]??[])}function Ht(i,t){const{rules:e,usual:s}=t;const n=(0,
b.Dn)(i);const r=n===void 0?void 0:we.z.parse(n);if(r!==void 0&&!(r instanceof h.HR))return{need:r,source:"row"};const o=It(i).length;if(o>0)return{need:o,source:"groups"};const a=Re(i,t);if(a.some(ee.
BX))return{need:0,source:"own mask"};const c=e.findIndex(d=>Gt(d,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(d=>d.
split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Te(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function Oe(i,t){const e=Array.
from((0,Y.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(a=>Ht(a,t)).reduce(Te);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,Y.n6)(s.id,n.id))}function se({tests:i}){return i.
some(({properties:t})=>!t.DISABLED)}function ne({need:i,source:t}){return i!==0&&t!=="default"}function ht(i){if(!ne(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var ie=f(8532);;function g({settings:i,
config:t},e,s,n){const r=I.c.some(({language:S})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${S}_COMPILER`)??""));const o=[...(0,ie.tD)(e,t)];const a=s.get(ie.Y6)?.split(";")??[];const c=o.filter(([S,R])=>!a.
includes(S)&&s.get(S)!==R);if(e.vendor&&s.size>0&&c.length>0){const S=`The build was configured without ${(0,p.KE)(c.map(R=>R.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,
O.$e)("doubtful-environment",S,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(ne);if(i["min-gpus"]===0||r||u||l)return[];const d=`m\
in-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const w="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.\
yml. If its tests use GPUs, set gpus-per-test.";return[(0,O.$e)("doubtful-environment",d,{hint:w})]}var E=f(8406);var P=f(4884);;function M(i){if(i.outcome!=="skipped"||i.reason===E.eI.disabled)return i;
return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function st({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===E.eI.itself);const n=new Set(i.filter(({
source:a})=>a==="gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`\
These tests skipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,O.$e)("test-skipped",o,{hint:"If they need more, say so in a rule \
of test-gpus. A rule also ends this warning."})]}var F=f(8866);;const et=process.platform==="win32"?8e3:1e5;const ut=8;const Z=({test:i})=>(0,F.ZP)(i.command)??"";function St(i){const{command:t=[],part:e,
properties:s}=i.test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(F.m7));if(n||
Z(i)===""||r.length!==t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function wt(i){const t=(0,Y.$z)(i,St);t.delete(void 0);const e=[...t.values()].
map(s=>[...(0,Y.$z)(s,Z).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function jt(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Ct(i,t){const e=s=>Math.
floor(s/t)%2===0?s%t:t-1-s%t;return[...(0,Y.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function Bt(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(Z(s))+1,0);return t<=et||i.length===
1?[i]:Ct(i,2).flatMap(Bt)}function re(i,t,{size:e,hasTimings:s,placesFor:n}){const r=i[0]?n(i[0]):1;const o=Math.max(Math.ceil(i.length/e),Math.ceil(r*i.length/t));const a=o>r?r*Math.ceil(o/r):o;const c=!s&&
r>1&&a>=r&&i.length>=a*ut;const u=i.length-(c?Math.floor(r*i.length/a/ut):0);const l=[...Ct(i.slice(0,u),a),...Ct(i.slice(u),Math.floor(r/2))];return l.flatMap(Bt).flatMap(jt)}function ye(i,t){const e=wt(
i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>re(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,Y.Am)(i.map(c=>r.get(c)??c));const a=new Map(o.map(c=>[c,
{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,Y.Am)(c.after.map(d=>a.get(r.get(d)??d)))){if(l)u.push(l)}}return[...a.values()]};const oe={part:.25,seconds:1};const Pt=100;const Zs=/^\[=+\] (\d+) tests? from .* ran\./m;
const Qs=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function qs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.
args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Ze(i,{
timeline:t}){return i>=Math.max(oe.seconds,oe.part*t.seconds)}function tn({seconds:i,output:t}){const e=Qs.exec(t)?.[1];return e===void 0?0:Math.max(0,i-Number(e)/1e3)}function en({plan:{jobs:i,demands:t}},e){
const s=new Map(e.results.map(o=>[o.id,tn(o)]));const n=wt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):1;const c=o.reduce((l,{test:d})=>l+(s.get(d.id)??0),0);const u=Math.
min(o.length,Math.max(a,o.length/Pt));r+=c*(1-u/o.length)/a}if(!Ze(r,e))return[];return[`${(0,p.hS)(n.flat().length,"GoogleTest case")} each started a process. Setting batch to ${Pt} would save about ${(0,
p.p0)(Math.round(r))}.`]}function sn({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((l,d)=>d.seconds>(l?.seconds??0)?d:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||
!r||r.test.part||Number(Zs.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.
filter(({test:l})=>l!==n.name).reduce((l,d)=>l+d.seconds*d.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/s);if(!Ze(u,e))return[];return[`${(0,p.TN)(n.name)} is one lon\
g GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.round(u))}.`]}function nn({batch:i},t,e){return[...qs(t),...i>1?[]:en(t,e),...sn(t,e)]}var rn=f(
5828);var on=f(1935);;function an(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,O.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function cn({
settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.
length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again,\
 add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,on.YR)(e.timeline),...nn(i,t,e),`Output of the tests: ${e.logFolder}`];return c.filter(u=>typeof u==="string")}function un(i,t,e,s){
const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,E.C2)((0,E.C2)(n.skipped,n.completed?.results??[]),e.results);const d=i.settings["fail-on-skip"]?l.
map(M):l;const w=[...n.diagnostics,...g(i,c.target,(0,G.x)(r.build.folder),n.all),...e.diagnostics,...st(n,l),...an(d)];const S=A=>[...w,...s].filter(({severity:N})=>N===A);const R=e.timeline.uses.length>
0?[e.timeline]:[];return{report:(0,D.kg)([(0,rn.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",d),(0,D.EI)({diagnostics:w,notes:cn(i,t,e),timelines:R})]),junit:{provenance:o,split:n.splitDigest,
packedSplit:u.count>1?(0,P.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:S("error").map(({message:A})=>A),
warnings:S("warning"),results:d}}}var ve=f(4173);;function ln(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,ve.wm)(i.provenance,
t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(E.iI)?"has an error of the whole run":void 0}function fn(i,t,e){const s=o=>[
(0,O.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof h.HR){return{completed:void 0,failed:new Set,diagnostics:s(
`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=ln(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,
failed:n,diagnostics:[]}}function dn({results:i},t,e){const[s,n]=[(0,E.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(a=>s.get(a.id)?.some(c=>(0,E.iI)(c)||c.outcome==="skipped"&&
n.has(a))??n.has(a));return e.withOneUser(o,r)};const hn=/^[a-z_][a-z\d_]*$/;const pn=/^[a-z\d_]+$/;const mn=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function gn(i,t){const e=t.map(r=>({slots:1,...r}));
const s=({id:r,slots:o})=>typeof r==="string"&&pn.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new h.HR(`entry ${n+1} of ${(0,p.TL)(i)} needs an "id" in quotes, made o\
f small letters, digits and _. Its "slots" must be a whole number`)}function En(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(mn,"$1"))}catch(s){return new h.HR(`it is not JSON (${s.message}\
)`)}if(t?.version?.major!==1||t.version.minor!==0){return new h.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new h.HR('"local" must be a li\
st with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!hn.test(s)||!Array.isArray(n))continue;const r=gn(s,n);if(r instanceof h.HR)return r;e.set(s,r)}return e}function Qe(i){
const t=y.aq.read(i);const e=t===void 0?new h.HR("there is no such file"):En(t);return e instanceof h.HR?new h.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const $e=({properties:i})=>i.RESOURCE_GROUPS!==
void 0;function Sn(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new h.HR(`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);
const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST\
_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const c=i.find(u=>$e(u)&&!u.properties.FIXTURES_REQUIRED?.
includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)};function wn(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.
length>0:s>=t.filter(n=>n>=e).length})}function qe(i,t,e){if(!wn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,l)=>u>(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].
filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=qe(i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}
return void 0}class Rn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,
"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor(t,e){const{amounts:s,
among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=w=>!c?.has(w)&&(r?.includes(w)??!u?.has(w));const d=a?.[e].
slice(0,n).map((w,S)=>l(S)?w:0);return d&&qe(d,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=
(a[c]??0)+s*(r[u]??0)})})}};const at={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const ae="spec:";const ts="lock:";const es=1e3;const ce=2**30;const Tn=8;const On={
pool:at.machine,amounts:[ce]};const yn={pool:at.machine,amounts:[1]};function vn({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,Y.$z)(t,e=>e[".type"]),
([e,s])=>({pool:ae+e,amounts:s.map(({slots:n})=>n)}))}function ss(i,t){for(const[e,s]of t){i.add(ae+e,{slots:s.map(({slots:n})=>n)})}}class $n{settings;resources=new Rn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=a??Math.max(s.cores,Tn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,Y.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:d})=>d.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,d])=>d>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(ts+l,{slots:[1]});this.resources.add(at.machine,{slots:[ce]});this.resources.add(at.jobs,{slots:[Math.min(this.jobs,ce)]});this.resources.add(at.cores,{slots:[this.cores]});
this.resources.add(at.processors,{slots:s.processors.map(()=>1)});this.resources.add(at.gpus,{slots:Array(this.gpus).fill(es),isPacked:true});if(r)ss(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!$e(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?On:yn];
if(this.jobs<ce)u.push({pool:at.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...vn(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:at.processors,amounts:Array(
l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:ts+l,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:at.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*es-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:at.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const ue=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Kt=i=>ue(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const ns=i=>ue(
i,({properties:t})=>t.FIXTURES_SETUP);const kt=i=>[...ns(i),...ue(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Lt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function le(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class bn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=le(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=le(t,kt);const s=t.filter(n=>Kt(n).length>0&&kt(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>kt(n).length>0))}withFixtures(t){return Lt(t,e=>Kt(e).flatMap(this.providersOf))}withFixturesAround(t){return Lt(t,e=>[...this.fixtureTestsOf(e),...kt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Lt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=le(t.length>0?this.all:[],Kt);return Lt(t,s=>ns(s).flatMap(e))}withOneUser(t,e){const s=le([...t,...e],Kt);
return[...Lt(t,n=>kt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,Y.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Lt([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Kt(t),...kt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return ue(t,e).flatMap(this.named)}}var be=f(3589);;function An(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function Mn(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,be.o)(`${s} ${n.id}`,8),16)}return e.isParallel?An(i,t):()=>0}function In(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,p.TL)(c.name));return new h.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function Cn(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,Y.$z)(
n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const l of new Set(c.properties.DEPENDS)){const d=r.get(l)??[];u.push(...d.filter(w=>w.test.number===d[0]?.test.number))}u.sort((l,d)=>l.test.number-
d.test.number)}const o=Mn(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return In(a.map(({job:c})=>c))};function Pn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function kn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>Gt(n,r)))?.split??1;return s>1?Pn(e,s):e})};function is({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function Ln(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>se(c)&&ht(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(ht))].sort((u,l)=>u-l)){const u=n.filter(l=>ht(l)===c);for(const l of t.withTheirUsers(u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=ht(
c)>e?is(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(l=>({...(0,E.Mr)(l,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function Nn(i,t){const e=i.filter(s=>se(s)&&(t>0?s.need!==0:ht(s)>0));return e.some(s=>ht(s)<=t)?[]:e.map(s=>`${s.id} (${is(s)})`)}var Un=f(5962);var Dn=f(7162);;function _n({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,F.ZP)(e)??"")??i.get(`catch ${s??""}`)}function Fn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,F.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function xn(i){const t=[];const e=await(0,Un.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof h.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new h.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):Fn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function rs(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function Gn(i,t,e,s){const n=await(0,Dn.I)(i,t);const r=n.filter(o=>e===void 0||rs(o)!==rs(e));if(n.length===0){s.push((0,O.lm)("bad-timings",`timings: ${(0,p.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,O.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Hn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await Gn(i,o,e,n));
for(const o of r){const a=await xn(o);if(a instanceof h.HR){n.push((0,O.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}. Those times count as unknown.`;n.push((0,O.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const jn=.01;const Bn=.1;function Kn(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function os(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Wn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function zn(i,t){const e=os(i,({tests:[r]})=>r&&_n(t,r));const s=e.size>0?e:os(i,Wn);const n=Kn(s.values());return r=>Math.max(jn,s.get(r)??n)}function Vn(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||Bn)}function Xn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const Jn=/^(?:-G|--gpus|--gres=|--gres$)/;function Yn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Jn.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,O.$e)("doubtful-environmen\
t",s,{hint:n})]};function Zn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>Gt(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,O.$e)("unused-rule",a,{file:t})})}function Qn({
settings:{batch:i}},t){if(i===1||wt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,O.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function qn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new h.g7([(0,O.z3)("too-few-gpus",s,{hint:n})])}function ti(i,t){
if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,O.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function ei(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function si(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const d=Oe(s.tests,{rules:l,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const w=kn(d,l);const S=s.spec?Infinity:n.masks.together;const R=Nn(w,S);if(R.length>0&&!u)return qn(S,R);const A=new bn(w,s.cleanupDepends);const N=zn(w,r);const Q=a.count===1?[A.unshared()]:Xn(A.sets(),
a.count,Vn(w,N,r.gpus));const x=ei(w,Q);const rt=(0,P.us)(x);const nt=fn(e.earlier,e.junitFile,{provenance:o,shard:a,split:rt});const ct=Q[a.index-1]??[];const gt=nt.completed?dn(nt.completed,ct,A):ct;
const{selected:Ot,skipped:mt}=Ln(gt,A,S);const{args:_t}=e;const yt=new $n(w,{hardware:n,args:_t,spec:s.spec,hasUsualNeed:c!=="all"});const it=Cn(w,{demands:yt,seconds:N,first:nt.failed,randomSeed:_t.randomSeed});
if(it instanceof h.HR)return it;return{all:w,split:x,splitDigest:rt,dependencies:A,demands:yt,jobs:it.filter(({planned:$t})=>Ot.has($t)),skipped:mt,completed:nt.completed,diagnostics:[...nt.diagnostics,
...Zn(i,t),...ti(S,mt),...Qn(i,it),...Yn(it,yt)]}}var as=f(8605);var ni=f(4254);var ii=f(8161);var fe=f.n(ii);var ri=f(6211);var pt=f(6906);var dt=f(7321);var oi=f(3024);var K=f.n(oi);;const Wt={ofFailure:1e5,
ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const ai=100;function Ae(i,t){const e=m().join(i,t);if(K().mkdirSync(e,{recursive:true})){(0,y.CD)(()=>{K().chmodSync(e,K().statSync(i).mode)})}return e}
function ci(i){return(0,y.z3)(()=>{Ae(i,"Testing");Ae(i,"Testing/Temporary");return Ae(i,"Testing/cmake-rig")})}function ui(i){const t=m().join(i,"lock");(0,y.CD)(()=>{K().writeFileSync(t,"",{flag:"wx"});
K().chmodSync(t,438)});return y.aq.canOpen(t)?t:void 0}class li{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.
length??0)>=Wt.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,y.z3)(()=>{K().writeFileSync(this.descriptor??=K().openSync(this.file,"a"),t);return void 0})}close(t){const{descriptor:e}=this;
if(e===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(e!==void 0){(0,y.CD)(()=>{K().closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,X.stripVTControlCharacters)(
s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Me{folder;attempts=new Map;room=Wt.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,y.z3)(()=>{const e=(0,$.QD)(t,"run-");K().chmodSync(
e,K().statSync(t).mode);return new Me(e)})}open(t){const e=t.part?`-part-${t.part.index+1}`:"";const s=`${t.number}-${t.name.slice(0,ai).replace(/[^\w.-]+/g,"_")}${e}`;const n=(this.attempts.get(s)??0)+
1;this.attempts.set(s,n);return new li(m().join(this.folder,`${s}.${n}.log`))}finish(t,e){if(!e)return t.close(Wt.ofOthers);const s=t.close(this.room>0?Wt.ofFailure:Wt.ofLaterFailure);this.room-=s.length;
return s}keepAs(t){const e=m().join(m().dirname(this.folder),t);const s=(0,y.CD)(()=>{(0,$.v$)(e);K().renameSync(this.folder,e);return e});return s??this.folder}}var cs=f(7030);var us=f.n(cs);var ls=f(
3059);;const fi=16;class di{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=e}async open(){if(!ls.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.
unused.pop();if(t!==void 0)return(0,y.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());if(e)return e}}openFifo(t){const e=K().openSync(t,K().constants.O_RDONLY|K().constants.O_NONBLOCK);
const s=K().openSync(t,K().constants.O_WRONLY);const n=()=>{K().closeSync(s);const r=new cs.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){
const t=Array.from({length:fi},()=>m().join(this.folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)
return new h.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}};const Ie=3;const Ce=100;class hi{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=
t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.
filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,
e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}
const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=
true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Ie)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.
values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.
filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return fs(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.
get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:d})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(d.length,
"test")} in a row (${(0,p.KE)(d.map(({test:w})=>w.name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,O.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It \
was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,O.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,
streak:d})=>l!=="faulty"&&d.length>=Ie);if(c&&u.length===0&&this.cards.some(l=>l!==c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The c\
ard may be faulty.";o.push((0,O.$e)("gpu-faulty",`${n(c)}, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=Ce)return;const s=this.
cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Ie)){if(!e(n,fs(n,s.map(({gpu:r})=>r)))){continue}t.state="on \
trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){
t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function fs(i,t){return{...i,requests:i.requests.map(e=>e.pool===
at.gpus?{...e,only:t}:e)}};function ds({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function Pe(i){return!i.cancellation.reason&&ds(i)>0}var hs=f(8500);;const ke=({waiting:i})=>i.at(-1)?.rank??
Infinity;function ps(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class pi{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)ps(this.queues,e,ke);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
ps(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>ke(n)-ke(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const mi=2;const ms=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function gi(i,t){
const e=String(Math.max(mi,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!ms.some(s)&&Object.fromEntries(ms.map(n=>[n,"none"]))}};function Le({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function zt(i,{demands:t}){const e=Le(i,at.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function Ei(i,{
hardware:t}){return Le(i,at.processors).flatMap(e=>t.processors[e]??[])}function gs(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
Y.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function Si(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,Le(i,ae+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return gs(n.map(({requirements:r})=>r.map(s)))}function wi(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=zt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const l=a.filter(d=>d<o.masks.together);return T(o.masks,l.length>0?l:a.slice(0,1))}const c=It(s);if(c.length>1&&c.length===n.need){return gs(c.map((l,d)=>l.map(w=>({...w,id:String(
a[d])}))))}const u=Object.entries(T(t.hardware.masks,a));return Object.fromEntries(u.filter(([l,d])=>d!==B||!(0,ee.BX)(e[l]??"0")))}function Ri(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?Si(i,e):wi(i,t,s),...n!==void 0&&gi(n,[t.inherited,s])}};const Ti=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const Oi=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const yi=/^\[ {2}SKIPPED \] /;class vi{watcher;runs=new Map;isComplete=false;marks=0;lines=new Mt;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,X.stripVTControlCharacters)(t);const[,s,n=""]=Ti.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&yi.test(e)))o.onSharedLine(a);this.isComplete||=Oi.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=H();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:H(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[$i,Es,Ss]=[0,10,13];const[bi,Ai]=[Buffer.of(Es),Buffer.of(Ss)];class ws{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==Es&&t[s]!==$i)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Ss)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Ai,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(bi);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Mi({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function Ii({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function Ci(i,t){const e=y.aq.exists(t);(0,$.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const Ne=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Rs=60;const Ts={first:3221225472,last:3489660927};const Nt=i=>({outcome:"failed",reason:i});function Pi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!y.aq.isFolder(t)){return new h.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!Ne.some(r=>r===e)){return new h.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(Ne)}`)}if(s!==void 0&&!(s>0&&s<=Rs)){return new h.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${Rs} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!y.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new h.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function ki(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Ue(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return Nt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return Nt(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return Nt(`it died of ${n??"a signal"}`);if(s>=Ts.first&&s<=Ts.last){return Nt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:E.eI.itself}}const c=ki(i,s,e);if(!i.WILL_FAIL)return c?Nt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
Nt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function Os(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??Pi(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof h.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof h.HR)return a;const c=e.patterns.of(n);if(c instanceof h.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:zt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:Ei(i,t),assigned:{...Ri(i,t,i.spec,o),...n.part&&Mi(n.part,
{...e.variables,...o})}}}async function ys(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:d})=>d);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const l=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(l&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var Li=f(8474);;const vs=10;const $s=16;const Ni=100;const bs=200;const Ui=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Di=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const _i=["-nx","-batch",...Di.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Fi({pid:i,name:t},e,s){
const n=(0,pt.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,pt.K7)(n,"py-spy"):void 0;const o=r??(0,pt.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:_i,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(d=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(d));if(l.length===0){const d=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${d}`]}return r?l.slice(0,bs):l.slice(-bs)}
async function xi(i,t,e){const s=i.flatMap(l=>(0,dt.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!Ui.test(l)).slice(0,$s));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${vs} seconds`)};const a=setTimeout(o,1e3*vs);const c=AbortSignal.any([r.signal,e]);(0,Li.setMaxListeners)($s,c);const u=await Promise.all(s.slice(0,Ni).map(async l=>{
const d=n.has(l)?await Fi(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,...d.map(w=>`  ${w}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Ut="compute-sanitizer";const As=10;const De=2e4;const Gi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Hi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const ji=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function Bi(i){let[t,e]=["",""];for await(const s of y.aq.isFile(i)?(0,y.w7)(i):[]){const n=De-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-De)}return t+(e.length===De?"\n...\n":"")+e}function Ki(i){const t=[...i.matchAll(Gi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!ji.test(i);return{
text:i,isChecked:e,hasError:Hi.test(i)||e&&t.some(s=>s>0)}}class _e{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Ut].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,pt.K7)(o,Ut)??(0,pt.K7)(s,Ut);if(a){return new _e(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Ut} is neither in the CUDA toolkit nor on PATH.`;return new h.g7([(0,O.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=Ki(await Bi(
s));(0,$.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(b.Gg);const s=`${Ut} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,O.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,O.z3)("not-sanitized",`${Ut} has checked no test.`,{hint:n})]]}};const Wi=2**
31-1;const zi=1;const Vi=1e4;const Xi=200;async function Fe(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Ji{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Wi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=Ne.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Fe(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??zi),e.exit)}e.kill();if(!t)await Fe(Vi,e.exit);
await Fe(Xi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Yi=f(4573);var vt=f(6092);;function Zi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Qi=(0,Y.RZ)(()=>{const i=(0,y.CD)(()=>K().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),
"latin1")})).filter(({name:t,bytes:e})=>!(0,Yi.isUtf8)(e)&&vt.nN.test(t))});function qi(i){const t=Qi().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(
({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "\
$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function xe({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function Ge({cancellation:i},t){i.cancel((0,O.
z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Ms(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,checking:d}=i;
const{suite:w,supervisor:S,cancellation:R,pipes:A,leftovers:N,hardware:Q,emit:x,backlog:rt}=t;const nt=await A.open();if(nt instanceof h.HR){Ge(t,nt);return void 0}const ct=N?.begin(i.isSpared);const gt={
command:d?.command??o,variables:{...w.variables,...a,...c,...u,...ct?.variables}};const{command:[Ot="",...mt],variables:_t}=qi(Zi(l,Q.taskset,gt));const yt=H();const it=S.start(Ot,mt,{cwd:r,variables:_t,
stdio:["inherit",nt.target,nt.target]});if(ct&&it.pid!==void 0)N?.started(ct,it.pid);const $t=nt.readersOf(it);const Ft=new Ji(it,$t,s.properties);const bt=At=>{Ft.limitTo(Math.min(At*(d?As:1),ds(t)))};
bt(xe(s,w));x({kind:"start",test:s,held:n});for(const At of $t){At.on("data",Js=>{e.onOutput(Js,bt);x({kind:"output",test:s,chunk:Js});const Ys=t.args.verbosity==="verbose"?rt():void 0;if(!Ys)return;At.
pause();void Ys.then(()=>At.resume())})}let Zt;let pe="";const me=async()=>{Zt=H();if(!e.wantsStacks)return;const At=[...(0,dt.Ap)(it.pid??-1),...(ct&&N?.processesOf(ct))??[]];pe=await xi((0,Y.Am)(At),
S,R.signal)};const Qt=await R.during(Ft.ending(me),()=>{Ft.cancel()});const Ye=(Zt??H())-yt;if(ct)await N?.end(ct,it.pid);return{ending:Qt,seconds:Ye,stacks:pe,findings:await d?.read()}};async function tr(i,t,e){
const{logs:s,suite:n}=e;const r=new Map(i.map(S=>[Z(S),S.test]));const o=()=>new ws(t.patterns,n.patterns.hiddenLine,()=>void 0);const a=o();const c=new Map;const u=new vi({open(S){const R=r.get(S);return R&&
{log:s.open(R),search:o()}},onSharedLine:S=>{a.write(S)},onCaseLine({log:S,search:R},A){const N=S.write(A);if(N)Ge(e,N);R.write(A)},onCaseEnd:S=>c.set(S,s.finish(S.log,false))});const l=await Ms(t,e,{
wantsStacks:false,onOutput(S,R){const{marks:A}=u;u.write(S);if(u.marks>A)R(xe(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const S of u.runs.values())if(S.ended===void 0)s.finish(S.
log,false);if(!l)return void 0;const d=Ue(t.test.properties,l.ending,a).outcome==="passed";const w=d&&u.isComplete&&!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:w,runs:u.runs}}function er({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=Ue(i.properties,{status:0},t.search);const a=r+s>xe(i,n)*(e.findings?As:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function sr(i,{runs:t}){const e=(0,Y.$z)(i,o=>{const a=t.get(Z(o));if(!a)return"no\
t begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,n),
i.slice(n)];return[...s,...r.flatMap(jt)]}async function nr(i,t,e){const s=await Os(i,e);if(s instanceof h.HR)return{settled:[],again:t};const n=F.m7+t.map(Z).join(":");const r=s.command.with(s.command.
indexOf(F.m7+Z(i.job)),n);const o=await ys(i.job,{...s,command:r},e,l=>tr(t,l,e));const a=o?.end;if(!a||a.ending.isCancelled)return{settled:[],again:[]};if(!a.hasEndedWell)return{settled:[],again:sr(t,
a)};const c=[...a.runs.values()].reduce((l,{began:d,ended:w=H()})=>l+w-d,0);const u=t.map(l=>[l,er(l,a.runs.get(Z(l)),a,a.seconds-c,e)]);return{settled:u.flatMap(([l,d])=>d?[[l,d]]:[]),again:u.flatMap(
([l,d])=>d?[]:l)}};class ir{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(
at.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:
zt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(
e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"W\
aiting for GPUs that another run on this host is using."})}}}var rr=f(3117);;const or={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function ar(i,t){const{test:e,patterns:s}=i;
const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ws(s,n.patterns.hiddenLine,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await Ms(i,t,{wantsStacks:true,onOutput(x,rt){
c=rt;const nt=a.write(x);if(nt)Ge(t,nt);u.write(x)}});if(!l)return void 0;c=void 0;u.end();const{ending:d,seconds:w,stacks:S,findings:R}=l;const A=Buffer.from(S+(R?.hasError?`
${R.text}`:""));if(A.length>0){a.write(A);o({kind:"output",test:e,chunk:A})}const N=R?.hasError?or:Ue(e.properties,d,u);const Q={...N,seconds:w,output:r.finish(a,(0,E.iI)(N)),hasRun:d.startError===void 0,
hasTimedOut:d.timeout!==void 0};return{...l,execution:Q}}var cr=f(8390);var Dt=f(5995);;const ur=4;const lr=20;const fr=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function Is(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Dt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>Is(o,s)).join(`"$${n}"`)}function dr({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter(vt.n0)].filter(R=>r[R]&&vt.nN.test(R)).map(R=>[R,r[R]??""]);function c(R,A){if(R in s)return(0,Dt.ZL)(`${R}=${A}`);const N=(0,cr.Mc)(n[R],m().delimiter).join(m().delimiter);const Q=[
...a.filter(([x,rt])=>x===R||rt.length>=ur),...N.length>=lr&&vt.nN.test(R)?[[R,N]]:[]];return`${(0,Dt.ZL)(R)}=${Is(A,Q)}`}const u=R=>!o.includes(R)&&!fr.test(R);const l=Object.keys({...n,...r}).filter(
R=>u(R)&&r[R]!==n[R]).map(R=>[R,r[R]]);const d=Object.entries({...Object.fromEntries(l),...e,...s});const w=[...d.flatMap(([R,A])=>A===void 0&&R in n?`-u ${(0,Dt.ZL)(R)}`:[]),...d.flatMap(([R,A])=>A===
void 0?[]:c(R,A))];const S=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Dt.ZL)(i)} && ${[...w.length>0?["env",...w]:[],...S.map(Dt.ZL)].join(" ")})`};const Cs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function hr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,rr.r)(t.test,s,n),command:dr({...t,command:r},e.repeatSettings)}}async function pr(i,t){if(i.job.test.properties.DISABLED){return{...Cs,outcome:"\
skipped",reason:E.eI.disabled}}const e=await Os(i,t);if(t.cancellation.reason)return void 0;if(e instanceof h.HR){return{...Cs,outcome:"failed",reason:e.reason,cause:(0,be.o)(e.reason,12)}}const s=Ii(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await ys(i.job,{...e,internal:n},t,c=>ar(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:Ci(
o,s);return a.outcome==="failed"?hr(a,r.prepared,t):a}function mr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function gr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await pr(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&mr(e,n)&&Pe(t);t.emit({kind:"end",test:i.job.test,held:zt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const Er=1e3;class Ps{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new pi(t,e.demands.resources);this.access=new ir(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,hs.setTimeout)(Er)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!Pe(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(fe().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=H();
const{job:r}=t;const o=zt(t,e);if(r.cases){const{settled:a,again:c}=await nr(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await gr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,H()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new h.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(ae,
"");return r===void 0?void 0:new h.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Qe(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof h.HR){s.cancel((0,O.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;ss(n.resources,e)}}};function Sr(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(F.m7));if(t.size===1||r)return i;return ye(i,{...t,placesFor:({test:o,planned:a})=>n.placesFor(o,a)})}
function wr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function Rr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.length,
retry:0});await new Ps(Sr(i,s,r),r).run();for(let a=1;a<=e&&Pe(r);a++){const c=({test:S})=>a<e||!o.retriedAtOnce.has(S);const u=i.filter(S=>n.hasFailed(S.test)&&c(S)).map(({planned:S})=>S);if(u.length===
0)return;if(u.length>Ce){const S=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${Ce}.`;r.emit({kind:"message",text:S});return}const l=t.withOneUser(u,i.map(({planned:S})=>S));
const d=t.withFixturesAround(l);const w=i.filter(({planned:S})=>d.has(S)).map(S=>o.retryOf(S));r.emit({kind:"round",tests:w.length,retry:a});await new Ps(wr(w),r).run()}}var Tr=f(4395);;function Or({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,O.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function yr(i,{devices:t,labels:e},s){const n=new Tr.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[z(a),a]));return t.flatMap((a,c)=>{const u=o.get(z(a));if(u&&!u.obstacle)return[];const l=u?.obstacle??"the driver no longer lists it";const d=`GPU ${e[c]??
c} has gone during the run: ${l}.`;return(0,O.z3)("gpu-faulty",d,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ks=f(2127);;const Ls="CMAKE_RI\
G_LOCKS";const He=process.platform==="win32";const vr=1023;const $r=300;const br=6e4;const Ar=256;const Mr=250;function Ns(){const i=process.env[Ls];if(i)return m().resolve(i);return m().join(He?process.
env.ProgramData??fe().tmpdir():"/tmp","cmake-rig-locks")}function Ir(){return(0,be.o)(y.aq.read("/proc/sys/kernel/random/boot_id")??fe().hostname(),8)}class de{folder;run;descriptor;host=Ir();own=new Set;others=new Map;server=us().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Ns();const s=(0,y.z3)(()=>{if(K().mkdirSync(e,{recursive:true}))
K().chmodSync(e,vr);if(!y.aq.isFolder("/proc/self/fd"))return new de(e,t,void 0);const n=K().openSync(e,"r");return new de(`/proc/self/fd/${n}`,t,n)});return s instanceof h.HR?s:await s.listen()??s}entries(){
return y.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,y.L4)(r)??
Infinity)<br){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,$.nM)(r);return[]})}add(t){return(0,y.z3)(()=>{const e=this.fileFor(t);
if(!K().lstatSync(e,{throwIfNoEntry:false}))K().closeSync(K().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,$.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Mr);const s=(0,y.CD)(()=>K().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)K().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(He?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=Ar;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new h.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!He&&
!(0,y.CD)(()=>K().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=us().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||r===
"ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?$r:0).unref()})}};const Vt=i=>`holds_${i}`;const Cr=/^waits_(\d+)_(.+)/;const Pr=8;const Us={least:1e3,most:3e5};
class kr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){const e=new Set(
t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Vt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>0)return e;for(const{
run:s,text:n}of t){const[,r,o=""]=Cr.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.has(s));if(e.length>
0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(e))continue;this.held.
delete(e);this.folder.remove(Vt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=Date.now();for(const t of this.
waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){let e;await Promise.
race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Vt(`port-${t}`))}others(){return this.folder.entries().filter(
({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Vt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(Vt);const s=e.every(n=>this.say(n))&&
!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){const{waitingSince:s,
ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Pr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(Us.most,Math.max(Us.least,r))}};function Ds(i){const t=i.
about(`The folder in which runs take turns on the GPUs, ${Ns()}, cannot be used`);return(0,O.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${Ls}.`})}async function Lr({
devices:i},{mark:t},e){const s=await de.open(t);if(s instanceof h.HR)return new h.g7([Ds(s)]);const n=new kr(s,i.map(z),(0,ks.c)(),r=>{e(Ds(r))});return{turns:n,close:()=>{s.close()}}};const Nr=1e4;class Ur{mark;owners=new Map(
(0,dt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Nr;while(this.killThoseOf(t)&&Date.now()<s){await(0,hs.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,dt.Wv)(n)?.isAlive)continue;if((0,y.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,dt.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,dt.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,dt.aj)(t);if(o!==(0,dt.aj)(process.pid))return[];const a=this.byNumber.get((0,dt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,dt.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const Dr=2e4;const _r=65535;const Fr=1e4;class xr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<Fr;t++){this.last=this.last<_r?this.last+1:Dr;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function Gr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Hr{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,E.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,b.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?Gr(r,o):o)}}var jr=f(4756);;class Br{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=H();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=H()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,b.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??H())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};function Kr(i,t){const e=(0,pt.K7)(t,"taskset");return{masks:C(i),cores:fe().availableParallelism(),processors:e?(0,dt.CN)():[],taskset:e}}
function Wr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source===
"default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function zr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:d,
cancellation:w,scratch:S}=l;const R=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const A=u.exports.filter(({shown:x})=>x===void 0).map(({name:x})=>x);const{turns:N}=s;const Q=Wr(c);return{
...s,isSpared:Q,scratch:S,suite:o,hardware:a,supervisor:d,cancellation:w,inherited:o.variables,leftovers:c.jobs.every(Q)?void 0:new Ur(d.mark),args:r.args,demands:c.demands,pipes:new di(S,d),ports:N&&
R>0?new xr(N,R,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:A},emit(x){for(const rt of e)rt.on(x)},backlog(){const x=n.backlog();return x&&
w.cutShort(x)}}}async function Vr(i,{plan:t,request:e},s,n){const r=(0,Y.RZ)(async()=>new(await f.e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:c})=>c));
const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=S=>u.outcome!=="passed"||!n.isExcused(c,S);const d={...u,failedAttempts:u.failedAttempts.filter(l)};const w=d.
outcome==="failed"?d:(0,E.s8)(d)&&d.failedAttempts[0];a.push(w?{...d,place:(await r()).placeOf(c,w.output)}:d)}return a}async function Xr({plan:i,hardware:t,environment:e,machine:s},n){const{vendor:r}=e.
target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:l})=>o.has(c)&&(u==="failed"||l===E.eI.itself);return r&&n.some(a)?yr(r,t.masks,s):[]}function Jr({
settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:d})=>Math.max(l,ht(d)),1);const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=Or(
e,s?.heldByOthers()??new Set,a);return[new hi({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function _s(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;
const u=n.sanitizer&&_e.find(n.sanitizer,a,c,o.scratch);if(u instanceof h.HR)return u;const l=Me.create(o.ownFolder);if(l instanceof h.HR)return l;(0,ri.keepHeapSmall)();const[d,w]=Jr(i,t,s);const S=new Hr;
const R=new Br(r.demands.gpuLabels);const A=[S,R,e];const N=zr(i,t,{logs:l,turns:s,health:d,sanitizer:u,listeners:A},e);await Rr({...r,retries:n.retries,batch:{size:n.batch,hasTimings:n.timings.length>
0}},S,N);const{reason:Q}=o.cancellation;const x=Q?"":await o.lister.readCustomFiles("POST_TEST");if(typeof x==="string")e.on({kind:"message",text:x});const rt=await Vr(i,t,S,d);const nt=r.completed?.errors.
length===0;return{results:rt,timeline:R,diagnostics:[...Q?[Q]:[...await Xr(t,rt),...u?.findings(nt)??[]],...x instanceof h.HR?[(0,O.z3)("bad-build",x.about("After the tests"))]:[],...w,...d.findings()],
logFolder:l.keepAs((0,jr.Az)(n.shard))}}async function Yr(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return _s(i,t,e,void 0)}
const o=await Lr(s,n,a=>{r.cancel(a)});if(o instanceof h.HR)return o;return _s(i,t,e,o.turns).finally(()=>{o.close()})}var he=f(9628);var Zr=f(4923);;const Rt={variables:"variables.json",facts:"facts.\
txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const Xt=i=>(0,Zr.ce)(i).replaceAll("@","\\@");const Tt=(...i)=>Xt((0,y.sq)(m().join(...i)));function Fs({lockFile:i},t){if(!i)return t;
const e=s=>`file(LOCK ${Tt(i)} ${s} RESULT_VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function xs({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[Tt(process.execPath),"-e",Xt(t),Tt(i,Rt.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Jt(i,t=""){const e=i.testFolders.map(n=>`subdirs(${Tt(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Fs(i,e.join(""))+s+t}function Qr(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${Tt(t,Rt.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Jt(i)}file(WRITE ${Tt(t,Rt.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function qr(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${Xt(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${Tt(i.folder,Rt.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${Jt(i)}`}function Gs(i,t,e){return`set_tests_properties(${Xt(i)} PROPERTIES ${t} ${Xt(e)})
`}function to(i,t){const e=Tt(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${xs(i)}${t?Fs(i,s):""}`};class eo{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new h.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(je(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>y.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,pt.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(c=>!c.command||je(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(je).map(c=>Gs(c.name,"WORKING_DIRECTORY",(0,y.sq)(this.folderOf(c))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof h.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,Y.$z)(c,({name:u})=>u));for(const c of s){const u=a?.get(c.name)?.[o?.get(
c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function je({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??"/")};const so={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const Hs="cmake-rig-cleanup";function Be({filesRead:i},t){return i.some(e=>{const s=m().isAbsolute(e)?y.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function no(i,t,e,s){if(e.includes("--interactive-debug-mode")||Be(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function io(i,t,e){const s=Object.entries(so).filter(([,o])=>(0,he.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!Be(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof h.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.length;c+=2){const[u="",l=""]=o.slice(c,c+2);if(!s.
includes(u))continue;const d=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const w of o.slice(0,a)){n.set(w,{...n.get(w),[u]:d})}}}return n}async function ro(i,t,e,s){if(!Be(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof h.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new h.HR(`${(0,
p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function oo(i,t,e){const s=t.filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>Gs(a,"LABELS",Hs));const r=await i.list([...e,"-L",Hs,"-FA",".*"],n.join(""));if(r instanceof h.HR)return r;const o=(0,Y.$z)(r.tests,({
name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var js=f(977);;const ao=2e3;class co{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Ke([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=ao)this.forgetAll();this.
known.set(s,n=new Yt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function Ke(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class Yt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Ke(e,s).includes(t.goal)}static of(t){const e=new co(t);return new Yt(e,Ke([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const uo={CTestDetails:"3.21",CTestLabel:"3.22"};class lo{hiddenLine;searchOf;constructor(t){const e=r=>(0,he.Zy)(t,r)>=0;this.searchOf=(0,Y.x)(r=>{const o=(0,
js.E)(r,e("3.27")?js.x:9);return o instanceof h.HR?o:Yt.of(o)});const s=Object.entries(uo).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof Yt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof h.HR){return new h.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const We=i=>(t,e)=>t?t+i+e:e;const ze=i=>(t,e)=>t?e+i+t:e;const fo=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",We("")],["string_prepend",ze("")],["path_list_append",We(m().delimiter)],["path_list_prepend",ze(m().delimiter)],["cmake_list_append",We(";")],["cmake_list_prepend",ze(";")]]);function ho({
properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.exec(a)??[];if(c)s[(0,vt.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{
if(!r.has(a))return n(a);return r.get(a)??((0,he.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[d,w]=[(0,
vt.Ew)(process,c),fo.get(u)];if(u==="reset")r.delete(d);else if(w){r.set(d,w(o(d)??"",l))}else{return new h.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function po({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Bs=({filters:i})=>i.flatMap(
({words:t})=>t);async function mo(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const l=await i.list([...Bs(e),"-C",u]);r.set(u,l instanceof h.HR?Infinity:l.tests.filter(({command:d})=>!d).length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||
c.length===0)return a;return new h.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one in ctest-args, as in "-C ${a}"`)}function go({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,he.Zy)(t,r)<0);if(s){return new h.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new h.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new h.HR("all its tests are disabled"):void 0}function Eo(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
h.HR)return s}return void 0}function So(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&m().resolve(t,i.specFile));const n=Sn(i.tests,Boolean(s))??(s?Qe(s):void 0);if(n instanceof h.HR||e.specFile)
return n;if(!i.tests.some($e))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Ks({start:i,args:t},e){const s=o=>y.aq.read(m().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function wo(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,G.x)(e);const a=n.configuration??await mo(i,o,n);if(a instanceof h.HR)return a;const c=po(n,a);const u=[...c,...Bs(n)];
const l=await i.listWithNotes(u);if(l instanceof h.HR)return l;const{tests:d}=l;const w=await no(i,l,c,a);if(w instanceof h.HR)return w;const S=await io(i,l,c);if(S instanceof h.HR)return S;for(const{
name:Q,properties:x}of d)Object.assign(x,S.get(Q));const R=await oo(i,r?d:[],c);if(R instanceof h.HR)return R;const A=new lo(l.version);const N=await ro(i,l,u,a)??go(l,n)??Eo(d,A)??So(l,t);if(N instanceof
h.HR)return N;return{tests:d,commands:new eo(i,u,l,{...(0,pt.g8)(s),variables:w}),patterns:A,cleanupDepends:R,variables:w,ownVariablesOf:Q=>ho(Q,w,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??
"",spec:N,timeout:n.timeout>0?n.timeout:Ks(t,"TimeOut"),testLoad:n.testLoad??Ks(t,"TestLoad")}};class Ro{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){
this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,ls.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,O.z3)("tests-lost","Th\
e run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}
var Ve=f(3866);var Xe=f(2395);;const To=["CTestCustom.cmake","CTestCustom.ctest"];const Ws="listing.log";const zs="hooks.cmake";const Oo=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function yo(i,t){const e=Array.from(t.matchAll(Oo),([,n="",r=""])=>({name:n,places:(0,Y.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class vo{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:a}=this.setup;if(!To.some(w=>y.aq.isFile(m().join(s,w))))return"";const c=this.write(zs,to(this.setup,t));if(c)return c;const u=m().join(m().dirname(y.aq.realPath(e)),"cmake");const l=["-P",
m().join(n,zs)];const d=await r.capture(u,l,{cwd:s,variables:o,stopSignal:a});if(d.status!==0){const w=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new h.HR(`its CTestCustom file${w} failed: ${(0,
Xe.N)({...d,stderr:d.stdout.slice(-1e3)+d.stderr})}`)}this.variables=this.takeVariables()??o;return d.stdout+d.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Jt(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(Qr(this.setup),t);if(e instanceof h.HR)return e;const[s="",n]=this.take(Rt.facts).split(/\r?\n/);const r=(0,Y.Am)(this.take(Rt.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&m().resolve(this.setup.folder,o)!==m().join(this.setup.folder,Ve.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(Jt(this.setup,xs(this.setup)),["-N",...t]);if(e instanceof h.HR)return e;return this.takeVariables()??new h.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(Jt(this.setup),["-N",...t]);return e instanceof h.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(qr(this.setup,e),["-N",...t]);if(s instanceof
h.HR)return s;const n=this.take(Rt.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",Ws,...e]);const n=s instanceof h.HR?s:(0,b._S)(s.stdout);return n instanceof h.HR?n:{tests:n,missing:yo(n,this.take(Ws))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const a={cwd:n,variables:this.variables,stopSignal:o};const c=this.write(Ve.sX,t)??await r.capture(s,e,a);return c instanceof h.HR||c.status===0?c:new h.HR(`ctest cannot list \
the tests: ${(0,Xe.N)(c)}`)}write(t,e){return(0,y.z3)(()=>{(0,$.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=m().join(this.setup.folder,t);const s=y.aq.read(e)??"";(0,$.nM)(e);return s}takeVariables(){
const t=this.take(Rt.variables);return t.endsWith("}")?(0,vt.VZ)(JSON.parse(t)):void 0}};async function $o(i,t){const e=(0,Ve.NF)(i);if(e instanceof h.HR)return e;const s=(0,pt.K7)(t,"ctest");if(!s)return Xe.
E;const n=ci(i);if(n instanceof h.HR)return n;const r=(0,y.z3)($.DW);if(r instanceof h.HR)return r;const o=new Ro;const a=o.catchSignals();const c=await ks.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const l=new vo({ctest:s,start:u,testFolders:e,supervisor:c,folder:r,lockFile:ui(n),variables:t.variables,stopSignal:o.signal});const d=async()=>{await c.close();(0,y.CD)(()=>{(0,$.v$)(r)});a()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:c,cancellation:o,lister:l,close:d}}var Vs=f(9213);;function Je(i,t){const e=i instanceof h.g7?i.findings:[(0,O.z3)("bad-build",i.about(t))];return(0,
D.EI)({diagnostics:e})}async function bo({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,as.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
h.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return wo(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function Ao(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,as.readTestRequest)(n,r);if(o instanceof h.HR)return{report:Je(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=r.archive?await(await Promise.all([f.e(6),f.e(382),f.
e(697),f.e(505)]).then(f.bind(f,3505))).unpack(i,r.archive,o):void 0;if(l instanceof h.HR)return{report:Je(l,a.label)};e(()=>l?.close());const[d,w,{timings:S,diagnostics:R}]=await Promise.all([(0,Vs.z)(
i,{buildCache:(0,G.x)(a.folder),variables:o.variables}),(0,ve.b$)(s,o.ownFiles),Hn(n,r.timings,r.shard.count>1?u:void 0)]);if(!d.ready)return d;const A=[...w.diagnostics,...R,...d.report.diagnostics];
const N=(...Qt)=>{const Ye=t.listsEnvironment?d.report.listings:[];return{...d,report:(0,D.kg)([...Qt,(0,D.EI)({diagnostics:A,listings:Ye})])}};const Q=Qt=>N(Je(Qt,a.label));const{environment:x}=d.ready;
const rt={...(0,pt.g8)(n),variables:(0,Vs.j)(x,o.variables)};const nt={...rt.variables,...v(x.target)};const ct={...rt,variables:l?.adjust(nt)??nt};const gt=await $o(a.folder,ct);if(gt instanceof h.HR)
return Q(gt);e(()=>gt.close());const Ot=new tt(c.verbosity==="quiet"?void 0:t.log,c.logFile);const mt=Ot.failure??await bo(i,o,gt,Ot);if(mt instanceof h.HR)return Q(mt);const _t=(0,ve.Jj)(w,a.folder,mt,
c,r.sanitizer);const yt={request:o,suite:mt,timings:S,provenance:_t,hardware:Kr(x.target,ct)};const it=si(i,yt);if(it instanceof h.HR)return Q(it);if(r["dry-run"])return{...N(ot(it,mt)),needs:q(it)};const $t={
...yt,plan:it,environment:x,workspace:gt,machine:rt};const Ft=new te(Ot,c.verbosity,it.demands.gpuLabels);const bt=await Yr(i,$t,Ft).finally(()=>{Ft.close()});if(bt instanceof h.HR)return Q(bt);A.push(
...Ot.failure?.findings??[],...l?.noticesFor(bt.results)??[]);const{report:Zt,junit:pe}=un(i,$t,bt,A);const me=(0,ni.U)(u,pe);if(me)return N(Zt,(0,D.EI)({diagnostics:[me]}));return{...N(Zt,(0,D.EI)({notes:[
`JUnit report: ${u}`]})),junitFile:u}}async function Mo(i,t){const e=[];try{return await Ao(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var Xs=f(8760);;async function Io(i,t){const e=t.format===
"json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await Mo(i,{listsEnvironment:t.verbose,log:{stream:e,escape:Xs.zB}});if(n)(0,$.v$)(n.folder);return(0,Xs.Y_)(s,t,{tests:r})}}),5481:(function(lt,j,f){
f.d(j,{x:function(){return I}});var G=f(6760);var O=f.n(G);var h=f(1650);function I(B,L=/./){const z=h.aq.read(O().join(B,"CMakeCache.txt"))??"";const C=[...z.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];
return new Map(C.flatMap(([,T="",v="",p=""])=>L.test(v)?[[T,p]]:[]))}}),977:(function(lt,j,f){f.d(j,{E:function(){return z},x:function(){return h}});var G=f(3342);var O=f(5324);const h=31;function I(C){
if(C.kind==="sequence")return C.parts.every(I);if(C.kind==="choice")return C.parts.some(I);return C.kind!=="byte"&&C.kind!=="+"}function B(C){return C==="*"||C==="+"||C==="?"}class L{text;mostGroups;offset=0;groups=0;constructor(T,v){
this.text=T;this.mostGroups=v}parse(){const T=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return T}choice(){const T=[this.sequence()];while(this.skip("|"))T.push(this.sequence());return{
kind:"choice",parts:T}}sequence(){const T=[];while(!["","|",")"].includes(this.peek()))T.push(this.repeated(this.atom()));return{kind:"sequence",parts:T}}repeated(T){const v=this.peek();if(!B(v))return T;
if(v!=="?"&&I(T))this.fail(`${v} repeats something that can be empty`);this.offset++;if(B(this.peek()))this.fail(`${this.peek()} follows ${v}`);return{kind:v,part:T}}atom(){const T=this.next();if(B(T))
this.fail(`${T} follows nothing`);if(T==="^")return{kind:"start"};if(T==="$")return{kind:"end"};if(T===".")return{kind:"byte",accepts:()=>true};if(T==="[")return this.set();if(T==="(")return this.group();
const v=T==="\\"?this.next():T;if(v==="")this.fail("it ends with a backslash");const p=v.charCodeAt(0);return{kind:"byte",accepts:b=>b===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const T=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return T}set(){const T=this.skip("^");const v=new Set;if(this.peek()==="]"||this.peek()==="\
-")v.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const b=this.next();if(b==="")this.fail("a [ is not closed");if(b==="-"&&this.peek()!=="]"&&this.
peek()!==""){const D=this.next().charCodeAt(0);if(D<p)this.fail("a range in [] runs backwards");for(let V=p+1;V<=D;V++)v.add(V)}else v.add(b.charCodeAt(0))}return{kind:"byte",accepts:p=>v.has(p)!==T}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(T){const v=this.peek()===T;if(v)this.offset++;return v}fail(T){throw new G.mB(T,this.offset)}}function z(C,T=h){
const v=Buffer.from(C).toString("latin1");const p=(0,G.H2)(()=>new L(v,T).parse());return p instanceof G.HR?new G.HR(`${(0,O.TL)(C)} is not a regular expression of CMake, because ${p.reason}`):p}}),5828:(function(lt,j,f){
f.d(j,{L:function(){return ot}});var G=f(968);var O=f(8406);var h=f(2869);var I=f(5324);var B=f(8850);const L=10;const z=3;const C=500;function T(U,m){return U.filter(X=>X.outcome===m)}function v({name:U,
reason:m,output:X,place:y,command:$,failedAttempts:k}){const W=k.length>0?` ${k.length+1} times`:"";const _=`${(0,I.ml)(U,C)} failed${W}: ${m.replace(/\.$/,"")}.`;return(0,h.z3)("test-failed",_,{...y,
test:U,output:(0,O.pJ)(X),command:$})}function p(U){return[...(0,G.$z)(U,m=>m.cause??m).values()].flatMap(m=>{const[X,...y]=m;if(!X||m.length<z)return m.map(v);const $=(0,I.KE)(y.map(({name:k})=>(0,I.
ml)(k,C)),5);return{...v(X),hint:`${y.length} more tests failed in the same way: ${$}.`}})}function b({name:U,place:m,failedAttempts:X}){const{reason:y="",output:$=""}=X[0]??{};const k=`${U} passed on\
ly at attempt ${X.length+1}. At first it failed: ${y}.`;return(0,h.$e)("test-flaky",k,{...m,test:U,output:(0,O.pJ)($)})}function D(U){if(U.length===0)return[];const m=(0,I.KE)(U.map(({name:X,reason:y})=>`${X}\
 (${y})`));return[(0,h.z3)("tests-lost",`There is no result for ${(0,I.hS)(U.length,"test")}: ${m}.`)]}function V(U){const m=($,k)=>({title:$,columns:["Test","Why"],rows:T(U,k).map(({name:W,reason:_})=>[
W,_])});const X=U.filter(O.s8).map(({name:$,failedAttempts:k})=>[$,String(k.length+1)]);const y=U.filter(({outcome:$,seconds:k})=>$!=="skipped"&&k>0).sort(($,k)=>k.seconds-$.seconds).slice(0,L).map(({
name:$,seconds:k})=>[$,k.toFixed(2)]);return[m("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:X},{title:"Slowest tests",columns:["Test","Seconds"],rows:y},m("Skipped te\
sts","skipped")].filter(({rows:$})=>$.length>0)}function q(U){const m=y=>T(U,y).length;const X=U.filter(O.s8).length;return[`${m("passed")} passed${X>0?` (${X} of them flaky)`:""}`,`${m("failed")} fai\
led`,`${m("skipped")} skipped`,...m("lost")>0?[`${m("lost")} without a result`]:[]].join(", ")}function ot(U,m){return(0,B.EI)({diagnostics:[...D(T(m,"lost")),...p(T(m,"failed")),...m.filter(O.s8).map(
b)],notes:[`${U}: ${q(m)}.`],listings:V(m)})}}),8605:(function(lt,j,f){f.r(j);f.d(j,{makeJunitFolder:function(){return ne},readTestRequest:function(){return ht},withdrawOldReport:function(){return ie}});
var G=f(8161);var O=f.n(G);var h=f(6760);var I=f.n(h);var B=f(2869);var L=f(3342);var z=f(4768);var C=f(5552);var T=f(1650);var v=f(8655);var p=f(6092);var b=f(4756);var D=f(3840);var V=f(7162);var q=f(
3866);var ot=f(5995);var U=f(977);var m=f(5324);;const X=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const y=24*3600*1e3;function $(g,E){const P=/^\d\d?:\d\d/.test(g)?Date.parse(`${E.toDateString()}\
 ${g}`):NaN;return P-Math.floor((P-E.getTime())/y)*y}const k=g=>g;const W=(g,E)=>I().resolve(E,g);const _=g=>{const E=(0,U.E)(g);return E instanceof L.HR?E:g.replace(/^-/,"\\-")};function J(g,E){return P=>g.
test(P)?P:new L.HR(`${(0,m.TL)(P)} is not ${E}`)}const tt=J(/^\d+$/,"a whole number");const H=(g,E)=>/^[\d,]+$/.test(g)||!T.aq.isFile(I().resolve(E,g))?J(/^[\d,]+$/,"a list of test numbers, or a file \
that has one")(g,E):W(g,E);const Et=g=>Number.isNaN($(g,new Date))?new L.HR(`${(0,m.TL)(g)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`):g;const xt=[{names:["--tests-regex","-R"],value:_},
{names:["--exclude-regex","-E"],value:_},{names:["--label-regex","-L"],value:_},{names:["--label-exclude","-LE"],value:_},{names:["--fixture-exclude-any","-FA"],value:_},{names:["--fixture-exclude-set\
up","-FS"],value:_},{names:["--fixture-exclude-cleanup","-FC"],value:_},{names:["--tests-from-file"],value:W,since:"3.29"},{names:["--exclude-from-file"],value:W,since:"3.29"},{names:["--tests-informa\
tion","-I"],value:H},{names:["--union","-U"],value:k,bare:"ON"}];const Mt=[{names:["--build-config","-C"],value:k},{names:["--parallel","-j"],value:J(/^\d*$/,"a whole number"),bare:""},{names:["--reso\
urce-spec-file"],value:W},{names:["--timeout"],value:J(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:Et},{names:["--test-load"],value:tt},{names:["--repeat"],value:J(X,
"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:J(/^[1-9]\d*$/,"a whole number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},
{names:["--schedule-random-seed"],value:tt},{names:["--interactive-debug-mode"],value:k},{names:["--overwrite"],value:J(/=/,"of the form Name=value")},{names:["--no-tests"],value:J(/^(?:error|ignore)$/,
"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:W},{names:["--output-junit"],value:W}];const ft=(g,E={})=>g.
split(/\s+/).map(P=>({...E,names:[P]}));const ge=[...ft(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...ft(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:k})];const Ee=[...ft("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...ft("--test-dir\
 --build-dir --source-dir",{refusal:"build-dir names the build"}),...ft("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...ft("-N --show-only",{refusal:"it runs no tests\
. cmake-rig's own option dry-run lists them"}),...ft(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...ft("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig doe\
s not run a dashboard"})];const qt=new Map([...xt.map(g=>({...g,isFilter:true})),...Mt,...ge,...Ee].flatMap(g=>g.names.map(E=>[E,g])));function Se(g,E,P){const[,M=g,st]=/^(-j)(\d+)$/.exec(g)??/^(-[^=]+)=([^]*)$/.
exec(g)??[];const F=qt.get(M);if(!F){const wt=M.startsWith("--")?(0,m.kp)(M,qt.keys()):void 0;return new L.HR(`${(0,m.TL)(g)} is not a flag of CTest that cmake-rig knows`,wt)}if(F.refusal)return new L.
HR(`${M} cannot be used, as ${F.refusal}`);const[et=M]=F.names;if(!F.value){return st===void 0?{...F,name:et,value:"",typed:[g],words:[et]}:new L.HR(`${M} takes no value`)}const ut=F.bare!==void 0&&(E[0]?.
startsWith("-")??true);const Z=st??(ut?F.bare:E.shift());if(Z===void 0)return new L.HR(`${M} needs a value`);const St=F.value(Z,P);if(St instanceof L.HR)return new L.HR(`${M}: ${St.reason}`);return{...F,
name:et,value:St,typed:[M,Z],words:[et,St]}}function te(g,E){const P=[...g];const M=[];let st;for(let F=P.shift();F!==void 0&&F!=="--";F=P.shift()){const et=Se(F,P,E);if(et instanceof L.HR)st??=et;else
M.push(et)}return{flags:M,forTests:P,problem:st}};function Y(g,E){if(g===void 0||!/^\d*$/.test(g))return void 0;return g===""?Math.max(2,E):Number(g)||Infinity}function ee(g){const[,E,P]=X.exec(g??"")??
[];return E?{mode:E,times:Number(P)}:void 0}function we(g){return g===void 0?void 0:Number(g)}function It({flags:g},E){return g.findLast(P=>P.name===E)?.value}function Gt(g,E){const P=st=>It(g,st)!==void 0;
if(P("--quiet"))return"quiet";if(P("--verbose"))return"verbose";const M=/^(?:1|on|yes|true|y)$/i.test(E.CTEST_PROGRESS_OUTPUT??"");return P("--progress")||M?"progress":"normal"}function Re(g,E,P){const M=Z=>It(
g,Z);const st=g.flags.filter(({isFilter:Z})=>Z);const[F,et]=[M("--stop-time"),M("--repeat-until-fail")];const ut=M("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:st,
filterText:st.flatMap(({typed:Z})=>Z.map(ot.ZL)).join(" "),configuration:M("--build-config")||void 0,interactiveMode:M("--interactive-debug-mode"),jobs:Y(M("--parallel"),P),inheritedJobs:Y(E.CTEST_PARALLEL_LEVEL?.
trim()||void 0,P),specFile:M("--resource-spec-file"),timeout:Number(M("--timeout")??0),stopTime:F===void 0?void 0:$(F,new Date),testLoad:we(M("--test-load")),repeat:ee(et===void 0?M("--repeat"):`until\
-fail:${et}`),stopsOnFailure:M("--stop-on-failure")!==void 0,randomSeed:M("--schedule-random")===void 0?void 0:ut,overwrites:g.flags.filter(({name:Z})=>Z==="--overwrite").map(Z=>Z.value),forTests:g.forTests,
verbosity:Gt(g,E),needsEnabledTest:(M("--no-tests")??E.CTEST_NO_TESTS_ACTION)==="error",logFile:M("--output-log")}};const Ht=g=>new L.g7([(0,B.z3)("bad-usage",g)]);function Te({folder:g,preset:E},P){const[
M,st]=[te(E?.args??[],g),te(P["ctest-args"],g)];const F=(et,{problem:ut})=>ut&&Ht(ut.about(et));return{flags:[...M.flags,...st.flags],forTests:[...E?.forTests??[],...st.forTests],problem:F("preset",M)??
F("ctest-args",st)}}function Oe(g,E){if(g["dry-run"]&&g.archive){return Ht("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return T.aq.isFolder(E)?Ht(`junit-file: ${E}\
 is a folder. Name a file in it.`):void 0}function se(g){const E=I().dirname(g);const P=T.aq.list(E).filter(M=>M.endsWith(".xml"));return P.map(M=>I().join(E,M)).filter(D.vq)}function ne({junitFile:g}){
const E=(0,T.z3)(()=>{(0,v.hV)(I().dirname(g),{})});return E instanceof L.HR?new L.g7([(0,B.z3)("write-failed",E.about("junit-file"))]):void 0}async function ht(g,E){const P=await(0,q.w)(g,E);const M=P instanceof
L.HR?{folder:I().resolve(g,E["build-dir"]??C.PZ),label:""}:P;const st=Te(M,E);const F=I().join(M.folder,"junit",`${(0,b.Az)(E.shard)}.xml`);const et=I().resolve(g,E["junit-file"]??It(st,"--output-juni\
t")??F);const ut=await(0,V.t)(g,E.timings);const Z=E["rerun-failed"]?await(0,D.AB)(et):void 0;const St=E["rerun-failed"]||ut.includes(et);const wt=E["dry-run"]?void 0:await(0,D.ne)(et,St);if(wt)return wt;
if(P instanceof L.HR)return P;const jt=(0,p.VZ)({...process.env,...P.preset?.variables});const Ct=st.problem??Oe(E,et);if(Ct)return Ct;const Bt=Re(st,jt,O().availableParallelism());const re=E["dry-run"]?
{...Bt,logFile:void 0}:Bt;const ye=[et,re.logFile,E.archive].flatMap(Pt=>Pt??[]);const oe=[...[M.folder,I().join(M.folder,"Testing"),...ye].map(Pt=>I().resolve(g,Pt)),...se(et),...ut];return{build:M,junitFile:et,
args:re,variables:jt,ownFiles:oe,earlier:Z}}async function ie(g){await ht((0,z.r0)(g).cwd,g)}}),3117:(function(lt,j,f){f.d(j,{U:function(){return z},r:function(){return C}});var G=f(3589);var O=f(8866);
const h=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;const I=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const B=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const L=10;function z(T){
return Array.from(T.matchAll(h),([,v="",p,b])=>({file:v,line:Number(p??b)}))}function C(T,v,p){const b=I.exec(p)?.[0]??p.trim().split("\n").slice(-L).join("\n");if(b==="")return void 0;const D=[T.name,
(0,O.ZP)(T.command)??""].filter(({length:q})=>q>3);const V=D.reduce((q,ot)=>q.replaceAll(ot,""),b);return(0,G.o)(`${v}
${V.replace(B,"")}`,12)}}),4173:(function(lt,j,f){f.d(j,{Jj:function(){return m},QN:function(){return q},b$:function(){return ot},q0:function(){return y},wm:function(){return X}});var G=f(3024);var O=f.
n(G);var h=f(6760);var I=f.n(h);var B=f(968);var L=f(5481);var z=f(2869);var C=f(3342);var T=f(4857);var v=f(3589);var p=f(1650);const b={bytes:1024*1024,files:2e3};const D={commit:"",changes:"",files:"",
diagnostics:[]};function V($,k){const W=k.map(_=>{const J=I().resolve($,_);const tt=p.aq.isFile(J)?(0,p.CD)(()=>O().statSync(J)):void 0;if(!tt)return"";const H=tt.size<=b.bytes&&k.length<=b.files;const Et=H?
(0,p.CD)(()=>O().readFileSync(J)):void 0;return`${_} ${Et?(0,v.o)(Et,16):`${tt.size} ${tt.mtimeMs}`}
`});return(0,v.o)(W.join(""),16)}function q($){return(0,z.$e)("bad-report",$.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function ot($,k){
const W=H=>({...D,diagnostics:[q(H)]});const _=await(0,T.commitOf)($);if(_ instanceof C.HR)return W(_);if(_==="")return D;const J=k.map(H=>I().relative($,H)).filter(H=>H&&!(0,p.dr)(H));const tt=await(0,
T.uncommittedIn)($,J);if(tt instanceof C.HR)return W(tt);return{commit:_,changes:tt.diff.length>0?(0,v.o)(tt.diff,16):"",files:V($,tt.untracked),diagnostics:[]}}function U({tests:$},k){const W=$.flatMap(
({command:_=[],properties:{WORKING_DIRECTORY:J=""}})=>_.filter(tt=>!tt.startsWith("-")).map(tt=>I().resolve(k,J,tt)));return V(k,(0,B.Am)(W).sort())}function m({commit:$,changes:k,files:W},_,J,{forTests:tt,
filterText:H},Et){const xt=[...(0,L.x)(_,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([Mt])=>Mt!=="SITE");return{commit:$,changes:k,files:$?W:U(J,_),configuration:J.configuration,options:(0,v.o)(JSON.stringify(
[xt,tt,Et]),16),filters:H}}function X($,k){const W=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","\
was made with other build options, test arguments or another sanitizer"],["files",k.commit?"was made with other untracked files":"was made with other test programs"]];return W.find(([_])=>$[_]!==k[_])?.[1]}
function y({commit:$,changes:k,configuration:W,options:_,filters:J}){const tt=_?"no filter":"filters that were not recorded";return[($?`commit ${$.slice(0,12)}`:"an unknown commit")+(k&&" with uncommi\
tted changes"),...W?[`configuration ${W}`]:[],J?`the tests that ${J} selects`:tt].join(", ")}}),4884:(function(lt,j,f){f.d(j,{KY:function(){return z},bk:function(){return T},us:function(){return L}});
var G=f(8522);var O=f.n(G);var h=f(5324);var I=f(3589);const B=256*1024*1024;function L(v){return(0,I.o)(JSON.stringify(v),16)}function z(v){return(0,G.deflateRawSync)(JSON.stringify(v)).toString("bas\
e64")}function C(v){try{const p=(0,G.inflateRawSync)(Buffer.from(v,"base64"),{maxOutputLength:B});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function T(v,p){const[b,D]=[C(v.packedSplit),
C(p.packedSplit)];if(!b||!D)return"";const V=[...b.keys(),...D.keys()].find(U=>b.has(U)!==D.has(U));if(V!==void 0){const[U,m]=b.has(V)?[v,p]:[p,v];return`${U.file} knows the test ${(0,h.TL)(V)}, and ${m.
file} does not.`}const[q,ot]=[...b].find(([U,m])=>D.get(U)!==m)??[];return q===void 0?"":`${v.file} has the test ${(0,h.TL)(q)} in shard ${String(ot)}, and ${p.file} has it in shard ${String(D.get(q))}\
.`}}),2395:(function(lt,j,f){f.d(j,{E:function(){return h},N:function(){return I}});var G=f(3342);var O=f(5324);const h=new G.HR("ctest is not on PATH. Install CMake 3.20 or later");function I({status:B,
stderr:L}){const z=L.replace(/^Errors while running CTest[^]*/m,"");const C=z.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,O.ml)(C,2e3)||`it exited with status ${String(B)}`}}),4857:(function(lt,j,f){
f.r(j);f.d(j,{commitOf:function(){return z},commitOrNothing:function(){return C},hasStagedChanges:function(){return v},uncommittedIn:function(){return T}});var G=f(6760);var O=f.n(G);var h=f(3342);var I=f(
1650);var B=f(9784);async function L(p,b){const D=[`--git-dir=${O().join(p,".git")}`,`--work-tree=${p}`];const{status:V,stdout:q,stderr:ot}=await(0,B.e)("git",[...D,...b],{cwd:p});if(V===0||V===1&&ot===
"")return q;return new h.HR(ot.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function z(p){if(!I.aq.exists(O().join(p,".git")))return"";const b=await L(p,["rev-parse","--verify",
"--quiet","HEAD"]);return b instanceof h.HR?b:b.toString().trim()}async function C(p){const b=await z(p);return b instanceof h.HR?"":b}async function T(p,b){const D=["--",".",...b.map(ot=>`:(exclude,l\
iteral)${(0,I.sq)(ot)}`)];const[V,q]=await Promise.all([L(p,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...D]),L(p,["ls-files","--others","--exclude-standard","-z",...D])]);if(V instanceof
h.HR)return V;if(q instanceof h.HR)return q;return{diff:V,untracked:q.toString().split("\0").filter(Boolean)}}async function v(p){const b=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,
B.e)("git",b,{cwd:p,variables:process.env})).status===1}}),6211:(function(lt,j,f){f.r(j);f.d(j,{collectLessOften:function(){return h},keepHeapSmall:function(){return I}});var G=f(8877);var O=f.n(G);function h(){
O().setFlagsFromString("--semi-space-growth-factor=16")}function I(){O().setFlagsFromString("--heap-growing-percent=30")}}),9784:(function(lt,j,f){f.d(j,{e:function(){return O}});var G=f(1260);async function O(h,I,{
cwd:B,variables:L=process.env,input:z}={}){const C=[];const T=[];try{const v=await(0,G.m)(`"${h}"`,[...I],{cwd:B,env:L,input:z===void 0?void 0:Buffer.from(z),silent:true,ignoreReturnCode:true,listeners:{
stdout:p=>C.push(p),stderr:p=>T.push(p)}});return{status:v,stdout:Buffer.concat(C),stderr:Buffer.concat(T).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${h} cannot be started`}}}})};
;
