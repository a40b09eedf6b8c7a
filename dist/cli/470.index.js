"use strict";exports.id=470;exports.ids=[470,211];exports.modules={4470:(function(q,D,l){l.r(D);l.d(D,{runTest:function(){return Fi}});var N=l(5481);var R=l(2869);var f=l(3342);var y=l(6495);;const F="-1";const k=({
mask:i,innerMasks:t})=>[i,...t];function v({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)].map(({id:n})=>n);return{...t?.masks??{mask:"",innerMasks:[]},
names:(t?[t]:y.c).flatMap(({masks:n})=>k(n)),ids:s,labels:s.map((n,r)=>/^\d+$/.test(n)?n:String(r)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function I({ids:i,mask:t,
innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||F]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||F],...n])}function $(i){const t=v(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.
length===0&&s===e.length)return{};return I(t,[...Array(s).keys()])}var d=l(5324);var E=l(8850);;const A={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gp\
us-per-test",default:"the default"};function U({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{
need:s,source:n},shard:r})=>({name:e.name,gpus:s,source:A[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function b(i,{spec:t}){const e=U(i);const s=e.map(({name:n,
gpus:r,source:o,shard:c,disabled:a})=>[a?`${n} (disabled)`:n,String(r),o,String(c??"each that needs it")]);return(0,E.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","Fr\
om","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,d.hS)(e.length,"test")} would run.`]})}var j=l(6760);
var O=l.n(j);var w=l(7975);var g=l(1650);var P=l(8655);var z=l(5655);;const[T,M]=["\x1B[?7l","\x1B[?7h"];const B=i=>i>0?`\x1B[${i}F\x1B[J`:"";class x{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,z.C)(this.isTerminal&&
Boolean(s?.hasColors()));this.changeFile(n=>{(0,P.hV)(O().dirname(n),{[O().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,P.WZ)(s,(0,w.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?T+e.map(n=>`${this.paint("cyan",n)}
`).join("")+M:"";this.target.stream.write(B(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,g.z3)(()=>{t(e)});if(s instanceof
f.HR){this.failure=new f.g7([(0,R.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const G=()=>performance.now()/1e3;;const H=10;const Z=16384;class dt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(H)+1;const n=e.length-s>Z?e.length:s;this.pending=e.subarray(n);return n===0?[]:vt(e.subarray(0,n))}end(){return this.pending.length===0?[]:vt(this.pending)}}
function vt(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Xe({counts:i,gpus:t,began:e,running:s},n){const r=m=>(0,d.p0)(Math.floor(n-m));const o=m=>m.map(_=>`${(0,d.TN)(_.name)}\
 (${r(_.began)})`).join(", ");const{total:c,passed:a,failed:u,skipped:h,lost:p}=i;const S=c-a-u-h-p-s.length;const L=s.filter(m=>m.gpus.length===0);return[`${r(e)}: ${a} passed, ${u} failed, ${h} skip\
ped, ${s.length} running, ${S} waiting`,...t.map((m,_)=>`  ${m}: ${o(s.filter(C=>C.gpus.includes(_)))||"idle"}`),...L.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(L)}`]:[]]};const Je=250;const Ye=60;
const Ze={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Qe{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Je).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=G();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,d.hS)(t.tests,"test")}.`]);break;case"start":this.running.set(t.test,{name:t.test.name,gpus:t.held.gpus,began:G(),lines:new dt,
nextNotice:Ye});if(this.verbosity==="verbose"){this.output.print([`Start ${t.test.number}: ${(0,d.TN)(t.test.name)}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.
get(t.test)?.lines.write(t.chunk))}break;case"end":this.printEnd(t);this.showStatus();break;case"message":this.output.printText(t.text)}}backlog(){return this.output.backlog()}close(){clearInterval(this.
timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.
running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&this.output.isTerminal)return;const{total:c,passed:a,failed:u,
skipped:h,lost:p}=this.counts;const S=`${a+u+h+p+Number(s)}/${c}`.padStart(2*String(c).length+1);const[L,m]=Ze[n];const _=n==="failed"?`: ${(0,d.TN)(r)}`:"";const C=`${S} ${this.output.paint(m,L)} ${o.
toFixed(2).padStart(7)}s  ${(0,d.TN)(t.name)}${_}`;this.output.print([C,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity===
"verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t)return[`    It failed in the same way as ${(0,d.TN)(r.name)}.`];if(n!=="")this.firstOfCause.set(n,t);return(0,d.RK)(s).split("\n").map(
o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(G()-t.began<t.nextNotice)continue;this.output.print([`Still running after ${(0,d.p0)(t.nextNotice)}: ${(0,d.TN)(t.name)}`]);t.nextNotice*=
2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(Xe({counts:t,gpus:e,began:s,running:[...this.running.values()]},G()))}}}var X=l(
968);var ee=l(5512);var qe=l(8137);var se=l(2566);;function ne({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function ie({
name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function ts(i,{maskNames:t,ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.
properties;const r=(s??n)&&e(i);return!r||r instanceof f.HR?[]:t.flatMap(o=>r[o]??[])}function es(i,t){const{rules:e,usual:s}=t;const n=(0,se.Dn)(i);const r=n===void 0?void 0:qe.z.parse(n);if(r!==void 0&&
!(r instanceof f.HR))return{need:r,source:"row"};const o=ne(i).length;if(o>0)return{need:o,source:"groups"};const c=ts(i,t);if(c.some(ee.BX))return{need:0,source:"own mask"};const a=e.findIndex(p=>ie(
p,i));const u=e[a];if(u)return{need:u.gpus,source:`rule ${a+1}`};if(s==="all")return{need:s,source:"default"};const h=Math.max(...c.map(p=>p.split(",").length));return h>Math.max(1,s)?{need:h,source:"\
own mask"}:{need:s,source:"gpus-per-test"}}function ss(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function ns(i,t){const e=Array.from((0,X.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,
source:o}=n.map(c=>es(c,t)).reduce(ss);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,X.n6)(s.id,n.id))}function re({tests:i}){return i.some(({properties:t})=>!t.DISABLED)}function oe({
need:i,source:t}){return i!==0&&t!=="default"}function ht(i){if(!oe(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var ae=l(8532);;function is({settings:i,config:t},e,s,n){const r=y.c.some(({language:L})=>!/^$|NOTFOUND$/.
test(s.get(`CMAKE_${L}_COMPILER`)??""));const o=[...(0,ae.tD)(e,t)];const c=s.get(ae.Y6)?.split(";")??[];const a=o.filter(([L,m])=>!c.includes(L)&&s.get(L)!==m);if(e.vendor&&s.size>0&&a.length>0){const L=`\
The build was configured without ${(0,d.KE)(a.map(m=>m.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,R.$e)("doubtful-environment",L,{hint:'Run env again, and configure with\
 -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&a.length===0;const h=n.some(oe);if(i["min-gpus"]===0||r||u||h)return[];const p=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no \
test says that it needs a GPU.`;const S="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,R.$e)("doubtf\
ul-environment",p,{hint:S})]}var st=l(8406);var ce=l(4884);var rs=l(5828);var os=l(1935);;function as({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;
const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,d.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to\
 a share such as 0.25.`]}function cs(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,R.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function us(i,t){
const{plan:e,request:s,workspace:n}=i;const{randomSeed:r}=s.args;const o=n.testFolders.map(a=>O().relative(s.build.folder,a)).filter(Boolean);const c=[e.completed&&`${(0,d.hS)(t.results.length,"test")}\
 ran now. The other results are from the earlier report.`,o.length>0&&`Testing is enabled only in these folders of the build: ${(0,d.KE)(o)}.`,r&&`The order was random. To get it again, add --schedule\
-random-seed ${r} to ctest-args.`,t.timeline.uses.length>0&&(0,os.YR)(t.timeline),...as(i),`Output of the tests: ${t.logFolder}`];return c.filter(a=>typeof a==="string")}function ls(i,t,e,s){const{plan:n,
request:r,provenance:o,hardware:c,environment:a}=t;const{shard:u}=i.settings;const h=(0,st.C2)((0,st.C2)(n.skipped,n.completed?.results??[]),e.results);const p=[...n.diagnostics,...is(i,a.target,(0,N.
x)(r.build.folder),n.all),...e.errors,...cs(h)];const S=m=>[...p,...s].filter(({severity:_})=>_===m);const L=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,E.kg)([(0,rs.L)(u.count>1?`Shard ${u.
index} of ${u.count}`:"Tests",h),(0,E.EI)({diagnostics:p,notes:us(t,e),timelines:L})]),junit:{provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,ce.KY)(n.split):"",shard:u,isMerged:false,gpus:a.
target.gpus.length,mostGpus:c.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,errors:S("error").map(({message:m})=>m),warnings:S("warning"),results:h}}}var Dt=l(4173);;function fs(i,{
provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is of another shard"}const n=(0,Dt.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, o\
r another split into shards";return i.errors.length>0&&!i.results.some(st.iI)?"has an error of the whole run":void 0}function ds(i,t,e){const s=o=>[(0,R.lm)("bad-report",`rerun-failed: every test runs\
, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof f.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(
i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=fs(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function hs({results:i},t,e){
const[s,n]=[(0,st.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(c=>s.get(c.id)?.some(a=>(0,st.iI)(a)||a.outcome==="skipped"&&n.has(c))??n.has(c));return e.withOneUser(o,r)};const ps=/^[a-z_][a-z\d_]*$/;
const ms=/^[a-z\d_]+$/;const gs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;function Es(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&ms.test(r)&&Number.isInteger(
o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new f.HR(`entry ${n+1} of ${(0,d.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function Rs(i){
let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(gs,"$1"))}catch(s){return new f.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new f.HR('it needs "ver\
sion": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>1){return new f.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??
{})){if(!ps.test(s)||!Array.isArray(n))continue;const r=Es(s,n);if(r instanceof f.HR)return r;e.set(s,r)}return e}function ue(i){const t=g.aq.read(i);const e=t===void 0?new f.HR("there is no such file"):
Rs(t);return e instanceof f.HR?new f.HR(`the resource spec ${i} cannot be used: ${e.reason}`):e}const Ft=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function Os(i,t){const[e,s]=i.filter(({properties:u})=>u.
GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new f.HR(`the test ${(0,d.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;
const[c=""]=o;if(s)return n(`and so does ${(0,d.TL)(s.name)}`);if(t){return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE")}if(!O().isAbsolute(r))return n(`but ${(0,d.TL)(r)} i\
s not a full path`);if(o.length!==1)return n("so it must set up exactly one fixture");const a=i.find(u=>Ft(u)&&!u.properties.FIXTURES_REQUIRED?.includes(c));return a&&n(`so ${(0,d.TL)(a.name)} must re\
quire the fixture ${(0,d.TL)(c)}`)};function Ss(i,t){return[...new Set(t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function le(i,t,e){
if(!Ss(i,t))return void 0;const s=a=>i[a]??0;const n=t.reduce((a,u,h)=>u>(t[a]??0)?h:a,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(a=>s(a)>=r).sort((a,u)=>(s(a)-s(u))*(e?1:-1));
const c=new Set;for(const a of o){if(c.has(s(a)))continue;c.add(s(a));const u=le(i.with(a,s(a)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,a)}return void 0}class Ts{pools=new Map;add(t,e){this.
pools.set(t,{...e,free:[...e.slots]})}impossibleOf(t){return t.find(e=>!this.unitsFor(e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.
change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor({pool:t,amounts:e,among:s},n){const r=this.pools.get(t);return r&&le(r[n].slice(0,s),e,r.isPacked??false)}change(t,e,s){t.forEach(({pool:n,
amounts:r},o)=>{const c=this.pools.get(n)?.free??[];e[o]?.forEach((a,u)=>{c[a]=(c[a]??0)+s*(r[u]??0)})})}};const J={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const Pt="\
spec:";const fe="lock:";const de=1e3;const Lt=2**30;const ws=8;const $s={pool:J.machine,amounts:[Lt]};const Is={pool:J.machine,amounts:[1]};function Ms({properties:i}){const t=(i.RESOURCE_GROUPS??[]).
flatMap(e=>e.requirements);return Array.from((0,X.$z)(t,e=>e[".type"]),([e,s])=>({pool:Pt+e,amounts:s.map(({slots:n})=>n)}))}function he(i,t){for(const[e,s]of t){i.add(Pt+e,{slots:s.map(({slots:n})=>n)})}}
class ys{settings;resources=new Ts;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const c=n.jobs??n.inheritedJobs;
this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(h=>`GPU ${h}`);if(r)this.jobs=c??Math.max(s.cores,ws*o);else this.jobs=o===0?c??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??
Infinity);const a=h=>h.need!=="all"&&!this.isAloneByDefault(h);this.isParallel=this.jobs>1&&(this.gpus===0||t.some(a));const u=(0,X.Tr)(t.flatMap(({tests:h})=>h.flatMap(({properties:p})=>p.RESOURCE_LOCK??
[])));this.contestedLocks=new Set([...u].flatMap(([h,p])=>p>1?h:[]));for(const h of this.contestedLocks)this.resources.add(fe+h,{slots:[1]});this.resources.add(J.machine,{slots:[Lt]});this.resources.add(
J.jobs,{slots:[Math.min(this.jobs,Lt)]});this.resources.add(J.cores,{slots:[this.cores]});this.resources.add(J.processors,{slots:s.processors.map(()=>1)});this.resources.add(J.gpus,{slots:Array(this.gpus).
fill(de),isPacked:true});if(r)he(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}runsAlone(t,e){const{hardware:s,
args:n,spec:r}=this.settings;if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!Ft(
t)&&(e.need!==0||this.isAloneByDefault(e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:c}=this.settings;const a=Math.min(s,this.jobs);
const u=[this.runsAlone(t,e)?$s:Is];if(this.jobs<Lt)u.push({pool:J.jobs,amounts:[a]});if(this.gpus>0)u.push(this.gpuRequest(e,a));if(c)u.push(...Ms(t));if(n){const h=Math.min(a,o.processors.length);u.
push({pool:J.processors,amounts:Array(h).fill(1)})}for(const h of r){if(this.contestedLocks.has(h))u.push({pool:fe+h,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.
hasUsualNeed}gpuRequest(t,e){const s=this.gpusHeldBy(t);if(s===0)return{pool:J.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*de-1e-6);const r=s>1&&t.need!=="all"?this.settings.
hardware.masks.together:void 0;return{pool:J.gpus,amounts:Array(Math.ceil(s)).fill(n),among:r}}};const Nt=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const wt=i=>Nt(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);
const pe=i=>Nt(i,({properties:t})=>t.FIXTURES_SETUP);const pt=i=>[...pe(i),...Nt(i,({properties:t})=>t.FIXTURES_CLEANUP)];function mt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(
n);return e}function bt(i,t){const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class As{all;cleanupDepends;named;providersOf;shared;constructor(t,e){
this.all=t;this.cleanupDepends=e;this.named=bt(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=bt(t,pt);const s=t.filter(n=>wt(n).length>0&&pt(n).length===0);this.shared=new Set([...this.withFixtures(
s)].filter(n=>pt(n).length>0))}withFixtures(t){return mt(t,e=>wt(e).flatMap(this.providersOf))}withFixturesAround(t){return mt(t,e=>[...this.fixtureTestsOf(e),...pt(e).length>0?this.dependenciesOf(e):
[]])}withAllTheyNeed(t){return mt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=bt(t.length>0?this.all:[],wt);return mt(t,s=>pe(s).flatMap(e))}withOneUser(t,e){
const s=bt([...t,...e],wt);return[...mt(t,n=>pt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(
r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,X.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[
...mt([r],c=>s.get(c)?.map(({to:a})=>a)??[])];for(const c of o)n.add(c);return[o]})}fixtureTestsOf(t){return[...wt(t),...pt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.
FIXTURES_CLEANUP?this.cleanupDepends.get(s):n.DEPENDS;return Nt(t,e).flatMap(this.named)}}var me=l(3589);;function _s(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,c)=>o+e(c)*t.gpusHeldBy(
c),0);const r=n/Math.max(1,s)/2;return({test:o,planned:c})=>{const a=t.gpusHeldBy(c);if(t.runsAlone(o,c)||a===s&&s>1)return Number.MAX_VALUE;return e(c)*(1+a)+(a>1?r:0)}}function Cs(i,t){const{demands:e,
randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt((0,me.o)(`${s} ${n.id}`,8),16)}return e.isParallel?_s(i,t):()=>0}function vs(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.
after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const c=[...n].slice(
[...n].indexOf(o)).map(({test:a})=>(0,d.TL)(a.name));return new f.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,d.KE)(c)}`)}else{s.push({job:o,rest:o.after.values()});
n.add(o)}}}return[...t]}function Ps(i,t){const{demands:e,first:s}=t;const n=i.flatMap(a=>a.tests.map(u=>({test:u,planned:a,requests:e.requestsOf(u,a),after:[]}))).sort((a,u)=>a.test.number-u.test.number);
const r=new Map(n.toReversed().map(a=>[a.test.name,a]));for(const{test:a,after:u}of n){for(const h of new Set(a.properties.DEPENDS)){const p=r.get(h);if(p)u.push(p)}u.sort((h,p)=>h.test.number-p.test.
number)}const o=Cs(i,t);const c=n.map(a=>({job:a,isFirst:s.has(a.test.id),urgency:o(a),cost:a.test.properties.COST??0}));c.sort((a,u)=>Number(u.isFirst)-Number(a.isFirst)||u.urgency-a.urgency||u.cost-
a.cost);return vs(c.map(({job:a})=>a))};function ge({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,d.hS)(i,"GPU")}`}function Ls(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(a=>re(a)&&
ht(a)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const a of[...new Set(n.map(ht))].sort((u,h)=>u-h)){const u=n.filter(h=>ht(h)===a);for(const h of t.withTheirUsers(u))r.set(h,
a)}const o=a=>!r.has(a);const c=[...s].filter(a=>!o(a)).flatMap(a=>{const u=ht(a)>e?ge(a):"needs a fixture whose setup needs more GPUs";return a.tests.map(h=>({...(0,st.Mr)(h,"skipped",u),gpusNeeded:r.
get(a)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:c}}function Ns(i,t){const e=i.filter(s=>re(s)&&(t>0?s.need!==0:ht(s)>0));return e.some(s=>ht(s)<=t)?[]:e.map(
s=>`${s.id} (${ge(s)})`)}var Ee=l(8866);var bs=l(5962);var Us=l(7162);;function Ds({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get(
(0,Ee.Z)(e)??"")??i.get(`catch ${s??""}`)}function Fs(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[
...i.flatMap(({name:e,className:s,seconds:n})=>[(0,Ee.T)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function ks(i){const t=[];const e=await(0,bs.f)(i,
({name:r,id:o,outcome:c,seconds:a})=>{if(c==="passed"||c==="failed")t.push({name:r,className:o,seconds:a})});if(e instanceof f.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new f.
HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):Fs(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(
({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function Re(i){return O().join(O().dirname(i),O().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function xs(i,t,e,s){const n=await(0,Us.I)(i,t);
const r=n.filter(o=>e===void 0||Re(o)!==Re(e));if(n.length===0){s.push((0,R.lm)("bad-timings",`timings: ${(0,d.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`\
timings: ${(0,d.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,R.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function js(i,t,e){
const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await xs(i,o,e,n));for(const o of r){const c=await ks(o);if(c instanceof f.HR){n.push((0,R.$e)("bad-timings",c.about(`\
timings: ${o} is left out`)));continue}const[a]=c.unreadable;if(a!==void 0){const u=`timings: ${o} has ${(0,d.hS)(c.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,
d.TL)(a)}. Those times count as unknown.`;n.push((0,R.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,c.gpus);for(const[u,h]of c.times){s.seconds.set(u,Math.max(h,s.seconds.get(u)??0))}}return{timings:s,
diagnostics:n}};const Gs=.01;const Hs=.1;function Bs(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function Oe(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(
s,n)}return e}function Ks({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function Ws(i,t){const e=Oe(i,({tests:[r]})=>r&&Ds(t,r));const s=e.size>0?e:Oe(
i,Ks);const n=Bs(s.values());return r=>Math.max(Gs,s.get(r)??n)}function zs(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?
s:n.need||Hs)}function Vs(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,c)=>o+e(c),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,
weight:o}of s){const c=n.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of r)c.tests.push(a);c.weight+=o}return n.map(({tests:r})=>r)};function Xs({config:i,configFile:t},{request:e,suite:{tests:s}}){
return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(a=>ie(n,a)))return[];const o=["name","label"].flatMap(a=>n[a]?`${a}: ${n[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.
join(", ")}) matches none of the ${(0,d.hS)(s.length,"test")}.`;return(0,R.$e)("unused-rule",c,{file:t})})}function Js(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,d.hS)(
i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,d.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new f.g7([(0,
R.z3)("too-few-gpus",s,{hint:n})])}function Ys(i,t){if(t.length===0)return[];const e=(0,d.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,R.$e)("test-skipped",`This runner can give a test\
 ${(0,d.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Zs(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.
get(s)??0])}function Qs(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:c,"gpus-per-test":a,"dry-run":u}=i.settings;const h=i.config["test-gpus"];const p=ns(s.tests,{rules:h,
usual:a,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const S=s.spec?Infinity:n.masks.together;const L=Ns(p,S);if(L.length>0&&!u)return Js(S,L);const m=new As(p,s.cleanupDepends);const _=Ws(
p,r);const C=c.count===1?[m.unshared()]:Vs(m.sets(),c.count,zs(p,_,r.gpus));const W=Zs(p,C);const V=(0,ce.us)(W);const Q=ds(e.earlier,e.junitFile,{provenance:o,shard:c,split:V});const tt=C[c.index-1]??
[];const nt=Q.completed?hs(Q.completed,tt,m):tt;const{selected:ot,skipped:et}=Ls(nt,m,S);const{args:Rt}=e;const ct=new ys(p,{hardware:n,args:Rt,spec:s.spec,hasUsualNeed:a!=="all"});const Y=Ps(p,{demands:ct,
seconds:_,first:Q.failed,randomSeed:Rt.randomSeed});if(Y instanceof f.HR)return Y;return{all:p,split:W,splitDigest:V,dependencies:m,demands:ct,jobs:Y.filter(({planned:ut})=>ot.has(ut)),skipped:et,completed:Q.
completed,diagnostics:[...Q.diagnostics,...Xs(i,t),...Ys(S,et)]}}var Se=l(8605);var qs=l(4254);var tn=l(8161);var Te=l.n(tn);var en=l(6211);var $t=l(6906);var sn=l(7321);var nn=l(3024);var K=l.n(nn);;
const It={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const rn=100;function kt(i,t){const e=O().join(i,t);if(K().mkdirSync(e,{recursive:true})){(0,g.CD)(()=>{K().chmodSync(e,K().statSync(
i).mode)})}return e}function on(i){return(0,g.z3)(()=>{kt(i,"Testing");kt(i,"Testing/Temporary");return kt(i,"Testing/cmake-rig")})}function an(i){const t=O().join(i,"lock");(0,g.CD)(()=>{K().writeFileSync(
t,"",{flag:"wx"});K().chmodSync(t,438)});return g.aq.canOpen(t)?t:void 0}class cn{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.
bytes-(this.chunks[0]?.length??0)>=It.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,g.z3)(()=>{K().writeFileSync(this.descriptor??=K().openSync(this.file,"w"),t);return void 0})}close(t){
const{descriptor:e}=this;if(e===void 0&&this.chunks.length===0)return"";if(e!==void 0){(0,g.CD)(()=>{K().closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,w.stripVTControlCharacters)(
s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class xt{folder;attempts=new Map;room=It.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,g.z3)(()=>{const e=(0,P.QD)(t,"run-");K().chmodSync(
e,K().statSync(t).mode);return new xt(e)})}open(t){const e=(this.attempts.get(t)??0)+1;this.attempts.set(t,e);const s=t.name.slice(0,rn).replace(/[^\w.-]+/g,"_");return new cn(O().join(this.folder,`${t.
number}-${s}.${e}.log`))}finish(t,e){if(!e)return t.close(It.ofOthers);const s=t.close(this.room>0?It.ofFailure:It.ofLaterFailure);this.room-=s.length;return s}keepAs(t){const e=O().join(O().dirname(this.
folder),t);const s=(0,g.CD)(()=>{(0,P.v$)(e);K().renameSync(this.folder,e);return e});return s??this.folder}}var un=l(7030);var we=l(3059);;const ln=16;class fn{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!we.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,g.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=K().openSync(t,K().constants.O_RDONLY|K().constants.O_NONBLOCK);const s=K().openSync(t,K().constants.O_WRONLY);const n=()=>{K().closeSync(s);
const r=new un.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:ln},()=>O().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new f.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}};function $e({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function jt(i){return!i.cancellation.reason&&$e(i)>0}var dn=l(8500);;const Gt=({waiting:i})=>i.
at(-1)?.rank??Infinity;function Ie(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class hn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)Ie(this.queues,e,Gt);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(
s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){Ie(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Gt(n)-Gt(s))}queueFor({requests:t}){
const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}}var pn=l(3117);;function Ht({
job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Bt(i,{demands:t}){const e=Ht(i,J.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}
function mn(i,{hardware:t}){return Ht(i,J.processors).flatMap(e=>t.processors[e]??[])}function Me(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GRO\
UP_${s}`;const r=(0,X.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,c]of r){t[`${n}_${o.toUpperCase()}`]=c.map(({id:a,slots:u})=>`id:${a},slots:${u}`).join(";")}});return t}function gn(i,t){
if(t.size===0)return{};const e=new Map([...t.keys()].map(r=>[r,Ht(i,Pt+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.
properties.RESOURCE_GROUPS??[];return Me(n.map(({requirements:r})=>r.map(s)))}function En(i,t,e){const{test:s,planned:n}=i.job;if(t.demands.gpus===0||n.need==="all")return{};const{gpus:r}=Bt(i,t);const o=ne(
s);if(o.length>1&&o.length===n.need){return Me(o.map((a,u)=>a.map(h=>({...h,id:String(r[u])}))))}const c=Object.entries(I(t.hardware.masks,r));return Object.fromEntries(c.filter(([a,u])=>u!==F||!(0,ee.
BX)(e[a]??"0")))}function Rn(i,t,e,s){const{demands:n,portOf:r}=t;const o=r&&n.isParallel&&!("MASTER_PORT"in s);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?gn(i,e):En(i,t,s),...o&&{MASTER_PORT:String(
r(i.job.test.number))}}};const[On,ye,Ae]=[0,10,13];const[Sn,Tn]=[Buffer.of(ye),Buffer.of(Ae)];class wn{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==ye&&t[s]!==On)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Ae)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Tn,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Sn);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};const Kt=["SIGINT","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const _e=60;const Ce={first:3221225472,last:3489660927};
const gt=i=>({outcome:"failed",reason:i});function $n(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;if(!g.aq.isFolder(t)){return new f.HR(`its working directory ${(0,d.TL)(t)} does\
 not exist`)}if(e!==void 0&&!Kt.some(r=>r===e)){return new f.HR(`its TIMEOUT_SIGNAL_NAME ${(0,d.TL)(e)} is not one of ${(0,d.KE)(Kt)}`)}if(s!==void 0&&!(s>0&&s<=_e)){return new f.HR(`its TIMEOUT_SIGNA\
L_GRACE_PERIOD is not above 0 and at most ${_e} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!g.aq.exists(O().resolve(t,r)));return n===void 0?void 0:new f.HR(`its required file ${(0,d.TL)(n)} does not\
 exist`)}function In(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}, and its output matches ${(0,d.TL)(n)} of FAIL_REGULAR_EXPRESSION`}
const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its output does not match ${(0,d.KE)(r.map(d.TL),5)} of PASS_REGULAR_EXPRESS\
ION`:void 0}function Mn(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:c}=t;if(c)return{outcome:"lost",reason:"it was still running"};if(r)return gt(`its program cannot be started (${r}\
)`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return gt(`it timed out after ${(0,d.p0)(o)}${u}`)}if(s===void 0)return gt(`it died of ${n??
"a signal"}`);if(s>=Ce.first&&s<=Ce.last){return gt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"\
skipped",reason:"It skipped itself"}}const a=In(i,s,e);if(!i.WILL_FAIL)return a?gt(a):{outcome:"passed",reason:""};return a?{outcome:"passed",reason:""}:gt(`it exited with status ${s} and passed its c\
hecks, but WILL_FAIL is set`)};const yn=2**31-1;const An=1;const _n=1e4;const Cn=200;async function Wt(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class vn{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=yn)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(){const t=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const e={status:void 0,...this.exit,...t};if(t)await this.stop(t);return e}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=Kt.
find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Wt(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??An),e.exit)}e.kill();if(!t)await Wt(_n,e.exit);await Wt(Cn,this.closed);for(const r of this.
readers)r.destroy();e.abandon()}}var Pn=l(4573);var at=l(6092);;function Ln(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const Nn=(0,X.RZ)(()=>{const i=(0,g.CD)(
()=>K().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,
Pn.isUtf8)(e)&&at.nN.test(t))});function bn(i){const t=Nn().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.
toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.
fromEntries(e)}}};function ve({cancellation:i},t){i.cancel((0,R.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Un(i,t){const{test:e,held:s,
folder:n,command:r,own:o,assigned:c,processors:a,patterns:u}=i;const{suite:h,supervisor:p,cancellation:S,pipes:L,logs:m,hardware:_,emit:C,backlog:W}=t;const{TIMEOUT:V=h.timeout,TIMEOUT_AFTER_MATCH:Q}=e.
properties;const tt=await L.open();if(tt instanceof f.HR){ve(t,tt);return void 0}const nt={command:r,variables:{...h.variables,...o,...c}};const{command:[ot="",...et],variables:Rt}=bn(Ln(a,_.taskset,nt));
const ct=G();const Y=p.start(ot,et,{cwd:n,variables:Rt,stdio:["inherit",tt.target,tt.target]});const ut=tt.readersOf(Y);const Ot=new vn(Y,ut,e.properties);const lt=ft=>{Ot.limitTo(Math.min(ft,$e(t)))};
lt(V>0?V:Infinity);C({kind:"start",test:e,held:s});const _t=m.open(e);const Ct=new wn(u,h.patterns.hiddenLine,()=>{lt(Q?.timeout??Infinity)});for(const ft of ut){ft.on("data",te=>{const ze=_t.write(te);
if(ze)ve(t,ze);Ct.write(te);C({kind:"output",test:e,chunk:te});const Ve=t.args.verbosity==="verbose"?W():void 0;if(!Ve)return;ft.pause();void Ve.then(()=>ft.resume())})}const St=await S.during(Ot.ending(),
()=>{Ot.cancel()});Ct.end();const Tt=Mn(e.properties,St,Ct);return{...Tt,seconds:G()-ct,output:m.finish(_t,(0,st.iI)(Tt)),hasRun:St.startError===void 0,hasTimedOut:St.timeout!==void 0}}var Dn=l(8390);
var Et=l(5995);;const Fn=4;const kn=20;const xn=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function Pe(i,t){const[e,...s]=t;if(i==="")return"";if(!e)return(0,Et.ZL)(i);const[n,r]=e;return i.split(
r).map(o=>Pe(o,s)).join(`"$${n}"`)}function jn({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const c=[...o,...Object.keys(r).filter(at.n0)].filter(m=>r[m]&&at.nN.test(m)).map(m=>[
m,r[m]??""]);function a(m,_){if(m in s)return(0,Et.ZL)(`${m}=${_}`);const C=(0,Dn.Mc)(n[m],O().delimiter).join(O().delimiter);const W=[...c.filter(([V,Q])=>V===m||Q.length>=Fn),...C.length>=kn&&at.nN.
test(m)?[[m,C]]:[]];return`${(0,Et.ZL)(m)}=${Pe(_,W)}`}const u=m=>!o.includes(m)&&!xn.test(m);const h=Object.keys({...n,...r}).filter(m=>u(m)&&r[m]!==n[m]).map(m=>[m,r[m]]);const p=Object.entries({...Object.
fromEntries(h),...e,...s});const S=[...p.flatMap(([m,_])=>_===void 0&&m in n?`-u ${(0,Et.ZL)(m)}`:[]),...p.flatMap(([m,_])=>_===void 0?[]:a(m,_))];const L=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@\
"',...t]:t;return`(cd ${(0,Et.ZL)(i)} && ${[...S.length>0?["env",...S]:[],...L.map(Et.ZL)].join(" ")})`};const Le={seconds:0,output:"",hasRun:false,hasTimedOut:false};async function Gn(i,t){const{suite:e,
args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??$n(n.properties,r)??e.ownVariablesOf(n);if(o instanceof f.HR)return o;const c=await e.commands.commandOf(n);if(c instanceof
f.HR)return c;const a=e.patterns.of(n);if(a instanceof f.HR)return a;return{test:n,folder:r,own:o,patterns:a,command:[...c,...s.forTests],held:Bt(i,t),processors:mn(i,t),assigned:Rn(i,t,i.spec,o)}}function Hn(i,t,e){
const{reason:s,output:n}=i;const r=t.held.gpus.map(o=>e.hardware.masks.labels[o]);return{...i,reason:r.length>0?`${s} (GPU ${r.join(", ")})`:s,cause:(0,pn.r)(t.test,s,n),command:jn(t,e.repeatSettings)}}
async function Bn(i,t){if(i.job.test.properties.DISABLED){return{...Le,outcome:"skipped",reason:"Disabled"}}const e=await Gn(i,t);if(t.cancellation.reason)return void 0;if(e instanceof f.HR){return{...Le,
outcome:"failed",reason:e.reason,cause:(0,me.o)(e.reason,12)}}const s=await Un(e,t);return s?.outcome==="failed"?Hn(s,e,t):s}function Kn({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;
if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":"failed")}async function Wn(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await Bn(i,t);if(!n)return void 0;const r=e!==void 0&&
s<e.times&&Kn(e,n)&&jt(t);t.emit({kind:"end",test:i.job.test,held:Bt(i,t),execution:n,willRepeat:r});if(!r)return n}};const zn=1e3;class Ne{context;scheduler;running=new Set;failedSetups=new Map;hasFailure=false;spec;constructor(t,e){
this.context=e;this.scheduler=new hn(t,e.demands.resources);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();if(this.running.size===0&&!t)return;await Promise.
race([...this.running,...t?[(0,dn.setTimeout)(zn)]:[]])}}startJobs(){const{args:t,suite:e}=this.context;if(!jt(this.context)||t.stopsOnFailure&&this.hasFailure)return false;let s=e.testLoad>0?e.testLoad-
Math.ceil(Te().loadavg()[0]??0):Infinity;while(s>0){const n=this.scheduler.next();if(!n)return false;const r=this.runJob(n).then(()=>{this.running.delete(r)});this.running.add(r);s-=n.job.test.properties.
PROCESSORS??1}return this.scheduler.hasReadyJobs()}async runJob(t){const e={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const s=await Wn(e,this.context);if(s)this.learnFrom(t.job.test,s);this.scheduler.
finish(t)}obstacleFor({job:t,impossible:e}){const s=t.test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new f.HR(`the setup of its fixture \
failed (${(0,d.KE)(n,5)})`)}const r=e?.pool.replace(Pt,"");return r===void 0?void 0:new f.HR(`it asks for more ${(0,d.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){
const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&
r)this.takeSpec(t,ue(r))}takeSpec(t,e){const{cancellation:s,demands:n}=this.context;if(e instanceof f.HR){s.cancel((0,R.z3)("bad-build",e.about(`The run was stopped after ${(0,d.TL)(t)}`)))}else if(this.
spec){this.spec=e;he(n.resources,e)}}};const be=100;function Vn(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function Xn({jobs:i,dependencies:t,retries:e},s,n){n.emit(
{kind:"round",tests:i.length,retry:0});await new Ne(i,n).run();for(let r=1;r<=e&&jt(n);r++){const o=i.filter(({test:h})=>s.hasFailed(h)).map(({planned:h})=>h);if(o.length===0)return;if(o.length>be){const h=`${(0,
d.hS)(o.length,"failed test")} are too many for retries. The most is ${be}.`;n.emit({kind:"message",text:h});return}const c=t.withOneUser(o,i.map(({planned:h})=>h));const a=t.withFixturesAround(c);const u=i.
filter(({planned:h})=>a.has(h));n.emit({kind:"round",tests:u.length,retry:r});await new Ne(Vn(u),n).run()}};function Jn(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="fa\
iled"&&s.outcome!=="failed"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[
...r,...t.failedAttempts]}}class Yn{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.
standings.get(t);if(!e)return(0,st.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:c,command:a}=e.execution;const{failedAttempts:u}=e;return{name:t.name,id:t.id,outcome:s,
reason:n,seconds:r,output:o,cause:c,command:a,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}
this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?Jn(r,o):o)}}var Zn=l(4756);;class Qn{gpus;seconds=0;uses=[];began;constructor(t){this.
gpus=t}on(t){if(t.kind==="round")this.began??=G();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=G()-(this.began??0);for(const r of s.gpus){this.uses.push(
{test:e.name,gpu:r,share:s.share,start:this.seconds-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};const qn=65535;function ti(i,t){const e=(0,$t.K7)(t,"taskset");return{masks:v(i),cores:Te().
availableParallelism(),processors:e?(0,sn.C)():[],taskset:e}}function ei(i,t){const e=i<t.last?t.last-Math.max(i+1,t.first)+1:0;return s=>{const n=i+1+s%Math.max(1,qn-i-e);return n>=t.first?n+e:n}}function si(i,t,e,s,n){
const{request:r,suite:o,hardware:c,plan:a,environment:u,workspace:h}=t;const{supervisor:p,cancellation:S,scratch:L}=h;const m=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const _=u.exports.
filter(({shown:C})=>C===void 0).map(({name:C})=>C);return{suite:o,hardware:c,supervisor:p,cancellation:S,logs:e,args:r.args,demands:a.demands,pipes:new fn(L,p),portOf:m>0?ei(m,i.config.ports):void 0,repeatSettings:{
shell:process.env,inherited:o.variables,hidden:_},emit(C){for(const W of s)W.on(C)},backlog(){const C=n.backlog();return C&&S.cutShort(C)}}}async function ni(i,{plan:t,request:e},s){const n=(0,X.RZ)(async()=>new(await l.
e(998).then(l.bind(l,5998))).FailurePlaces(i,e.build.folder));const r=new Set(t.jobs.map(({planned:c})=>c));const o=[];for(const c of t.all.flatMap(a=>r.has(a)?a.tests:[])){const a=s.resultOf(c);const u=a.
outcome==="failed"?a:(0,st.s8)(a)&&a.failedAttempts[0];o.push(u?{...a,place:(await n()).placeOf(c,u.output)}:a)}return o}async function ii(i,t,e){const{plan:s,workspace:n}=t;const r=xt.create(n.ownFolder);
if(r instanceof f.HR)return r;(0,en.keepHeapSmall)();const o=new Yn;const c=new Qn(s.demands.gpuLabels);const a=si(i,t,r,[o,c,e],e);await Xn({...s,retries:i.settings.retries},o,a);const{reason:u}=n.cancellation;
const h=u?"":await n.lister.readCustomFiles("POST_TEST");if(typeof h==="string")e.on({kind:"message",text:h});return{results:await ni(i,t,o),timeline:c,errors:[...u?[u]:[],...h instanceof f.HR?[(0,R.z3)(
"bad-build",h.about("After the tests"))]:[]],logFolder:r.keepAs((0,Zn.Az)(i.settings.shard))}}var Ut=l(9628);var ri=l(4923);;const it={variables:"variables.json",facts:"facts.txt",filesRead:"files-rea\
d.txt",propertyCalls:"property-calls.txt"};const Mt=i=>(0,ri.ce)(i).replaceAll("@","\\@");const rt=(...i)=>Mt((0,g.sq)(O().join(...i)));function Ue({lockFile:i},t){if(!i)return t;const e=s=>`file(LOCK\
 ${rt(i)} ${s} RESULT_VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function De({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[rt(process.execPath),"-e",Mt(t),rt(i,it.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function yt(i,t=""){const e=i.testFolders.map(n=>`subdirs(${rt(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Ue(i,e.join(""))+s+t}function oi(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${rt(t,it.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${yt(i)}file(WRITE ${rt(t,it.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function ai(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${Mt(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${rt(i.folder,it.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${yt(i)}`}function Fe(i,t,e){return`set_tests_properties(${Mt(i)} PROPERTIES ${t} ${Mt(e)})
`}function ci(i,t){const e=rt(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${De(i)}${t?Ue(i,s):""}`};class ui{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":O().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new f.HR(`its pro\
gram ${s?`${(0,d.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(zt(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>g.aq.isFile(O().resolve(this.folderOf(t),r));return s.places.some(n)||(0,$t.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(a=>!a.command||zt(a));const s=[...new Map([...e,t].map(a=>[a.name,a])).values()];const n=s.filter(zt).map(a=>Fe(a.name,"WORKING_DIRECTORY",(0,g.sq)(this.folderOf(a))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof f.HR)return r;const[o,c]=[this.first,r].map(({tests:a})=>(0,X.$z)(a,({name:u})=>u));for(const a of s){const u=c?.get(a.name)?.[o?.get(
a.name)?.indexOf(a)??0];this.relisted.set(a,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function zt({properties:i}){return!O().isAbsolute(i.WORKING_DIRECTORY??"/")};const li={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const ke="cmake-rig-cleanup";function Vt({filesRead:i},t){return i.some(e=>{const s=O().isAbsolute(e)?g.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function fi(i,t,e,s){if(e.includes("--interactive-debug-mode")||Vt(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function di(i,t,e){const s=Object.entries(li).filter(([,o])=>(0,Ut.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!Vt(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof f.HR)return r;for(const o of r){const c=o.indexOf("PROPERTIES");for(let a=c+1;a<o.length;a+=2){const[u="",h=""]=o.slice(a,a+2);if(!s.
includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(h):h;for(const S of o.slice(0,c)){n.set(S,{...n.get(S),[u]:p})}}}return n}async function hi(i,t,e,s){if(!Vt(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof f.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,d.TL)(s)}`:"without a configuration";return new f.HR(`${(0,
d.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function pi(i,t,e){const s=t.filter(({properties:c})=>c.FIXTURES_CLEANUP&&c.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:c})=>Fe(c,"LABELS",ke));const r=await i.list([...e,"-L",ke,"-FA",".*"],n.join(""));if(r instanceof f.HR)return r;const o=(0,X.$z)(r.tests,({
name:c})=>c);return new Map([...o].map(([c,a])=>[c,a.flatMap(({properties:u})=>u.DEPENDS??[])]))}var xe=l(977);;const mi=2e3;class gi{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Xt([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=mi)this.forgetAll();this.
known.set(s,n=new At(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function Xt(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class At{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Xt(e,s).includes(t.goal)}static of(t){const e=new gi(t);return new At(e,Xt([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const Ei={CTestDetails:"3.21",CTestLabel:"3.22"};class Ri{hiddenLine;searchOf;constructor(t){const e=r=>(0,Ut.Zy)(t,r)>=0;this.searchOf=(0,X.x)(r=>{const o=(0,
xe.E)(r,e("3.27")?xe.x:9);return o instanceof f.HR?o:At.of(o)});const s=Object.entries(Ei).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof At?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const c=this.searchOf(o);if(c instanceof f.HR){return new f.HR(`in ${n} of the test\
 ${(0,d.TL)(t)}, ${c.reason}`)}s.push({property:n,text:o,search:c})}}return s}};const Jt=i=>(t,e)=>t?t+i+e:e;const Yt=i=>(t,e)=>t?e+i+t:e;const Oi=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",Jt("")],["string_prepend",Yt("")],["path_list_append",Jt(O().delimiter)],["path_list_prepend",Yt(O().delimiter)],["cmake_list_append",Jt(";")],["cmake_list_prepend",Yt(";")]]);function Si({
properties:i},t,e){const s={};for(const c of i.ENVIRONMENT??[]){const[,a="",u]=/^([^=]*)(?:=([^]*))?$/.exec(c)??[];if(a)s[(0,at.Ew)(process,a)]=u}const n=c=>(c in s?s:t)[c];const r=new Map;const o=c=>{
if(!r.has(c))return n(c);return r.get(c)??((0,Ut.Zy)(e,"4.4")<0?n(c):void 0)};for(const c of i.ENVIRONMENT_MODIFICATION??[]){const[,a="",u="",h=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(c)??[];const[p,S]=[(0,
at.Ew)(process,a),Oi.get(u)];if(u==="reset")r.delete(p);else if(S){r.set(p,S(o(p)??"",h))}else{return new f.HR(`its ENVIRONMENT_MODIFICATION has ${(0,d.TL)(c)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function Ti({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const je=({filters:i})=>i.flatMap(
({words:t})=>t);async function wi(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const h=await i.list([...je(e),"-C",u]);r.set(u,h instanceof f.HR?Infinity:h.tests.filter(({command:p})=>!p).length)}const o=Math.min(...r.values());const[c,...a]=n.filter(u=>r.get(u)===o);if(c===void 0||
a.length===0)return c;return new f.HR(`it is not clear which of ${(0,d.KE)([c,...a])} to test. Name one in ctest-args, as in "-C ${c}"`)}function $i({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,Ut.Zy)(t,r)<0);if(s){return new f.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new f.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new f.HR("all its tests are disabled"):void 0}function Ii(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
f.HR)return s}return void 0}function Mi(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&O().resolve(t,i.specFile));const n=Os(i.tests,Boolean(s))??(s?ue(s):void 0);if(n instanceof f.HR||e.specFile)
return n;if(!i.tests.some(Ft))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Ge({start:i,args:t},e){const s=o=>g.aq.read(O().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function yi(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,N.x)(e);const c=n.configuration??await wi(i,o,n);if(c instanceof f.HR)return c;const a=Ti(n,c);const u=[...a,...je(n)];
const h=await i.listWithNotes(u);if(h instanceof f.HR)return h;const{tests:p}=h;const S=await fi(i,h,a,c);if(S instanceof f.HR)return S;const L=await di(i,h,a);if(L instanceof f.HR)return L;for(const{
name:W,properties:V}of p)Object.assign(V,L.get(W));const m=await pi(i,r?p:[],a);if(m instanceof f.HR)return m;const _=new Ri(h.version);const C=await hi(i,h,u,c)??$i(h,n)??Ii(p,_)??Mi(h,t);if(C instanceof
f.HR)return C;return{tests:p,commands:new ui(i,u,h,{...(0,$t.g8)(s),variables:S}),patterns:_,cleanupDepends:m,variables:S,ownVariablesOf:W=>Si(W,S,h.version),configuration:c??o.get("CMAKE_BUILD_TYPE")??
"",spec:C,timeout:n.timeout>0?n.timeout:Ge(t,"TimeOut"),testLoad:n.testLoad??Ge(t,"TestLoad")}}var Ai=l(2127);;class _i{reason;controller=new AbortController;listeners=new Set;get signal(){return this.
controller.signal}cancel(t){this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,we.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel(
(0,R.z3)("tests-lost","The run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.
delete(e);return s}}var Zt=l(3866);var Qt=l(2395);;const Ci=["CTestCustom.cmake","CTestCustom.ctest"];const He="listing.log";const Be="hooks.cmake";const vi=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Pi(i,t){const e=Array.from(t.matchAll(vi),([,n="",r=""])=>({name:n,places:(0,X.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class Li{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:c}=this.setup;if(!Ci.some(S=>g.aq.isFile(O().join(s,S))))return"";const a=this.write(Be,ci(this.setup,t));if(a)return a;const u=O().join(O().dirname(g.aq.realPath(e)),"cmake");const h=["-P",
O().join(n,Be)];const p=await r.capture(u,h,{cwd:s,variables:o,stopSignal:c});if(p.status!==0){const S=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new f.HR(`its CTestCustom file${S} failed: ${(0,
Qt.N)({...p,stderr:p.stdout.slice(-1e3)+p.stderr})}`)}this.variables=this.takeVariables()??o;return p.stdout+p.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(yt(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(oi(this.setup),t);if(e instanceof f.HR)return e;const[s="",n]=this.take(it.facts).split(/\r?\n/);const r=(0,X.Am)(this.take(it.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&O().resolve(this.setup.folder,o)!==O().join(this.setup.folder,Zt.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(yt(this.setup,De(this.setup)),["-N",...t]);if(e instanceof f.HR)return e;return this.takeVariables()??new f.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(yt(this.setup),["-N",...t]);return e instanceof f.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(ai(this.setup,e),["-N",...t]);if(s instanceof
f.HR)return s;const n=this.take(it.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",He,...e]);const n=s instanceof f.HR?s:(0,se._S)(s.stdout);return n instanceof f.HR?n:{tests:n,missing:Pi(n,this.take(He))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const c={cwd:n,variables:this.variables,stopSignal:o};const a=this.write(Zt.sX,t)??await r.capture(s,e,c);return a instanceof f.HR||a.status===0?a:new f.HR(`ctest cannot list \
the tests: ${(0,Qt.N)(a)}`)}write(t,e){return(0,g.z3)(()=>{(0,P.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=O().join(this.setup.folder,t);const s=g.aq.read(e)??"";(0,P.nM)(e);return s}takeVariables(){
const t=this.take(it.variables);return t.endsWith("}")?(0,at.VZ)(JSON.parse(t)):void 0}};async function Ni(i,t){const e=(0,Zt.NF)(i);if(e instanceof f.HR)return e;const s=(0,$t.K7)(t,"ctest");if(!s)return Qt.
E;const n=on(i);if(n instanceof f.HR)return n;const r=(0,g.z3)(P.DW);if(r instanceof f.HR)return r;const o=new _i;const c=o.catchSignals();const a=await Ai.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const h=new Li({ctest:s,start:u,testFolders:e,supervisor:a,folder:r,lockFile:an(n),variables:t.variables,stopSignal:o.signal});const p=async()=>{await a.close();(0,g.CD)(()=>{(0,P.v$)(r)});c()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:a,cancellation:o,lister:h,close:p}}var Ke=l(9700);;function qt(i,t){const e=i instanceof f.g7?i.findings:[(0,R.z3)("bad-build",i.about(t))];return(0,
E.EI)({diagnostics:e})}async function bi({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,Se.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
f.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return yi(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function Ui(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,Se.readTestRequest)(n,r);if(o instanceof f.HR)return{report:qt(o,"test")};const{build:c,args:a,junitFile:u}=o;const h=r.archive?await(await Promise.all([l.e(6),l.e(382),l.
e(697),l.e(505)]).then(l.bind(l,3505))).unpack(i,r.archive,o):void 0;if(h instanceof f.HR)return{report:qt(h,c.label)};e(()=>h?.close());const[p,S,{timings:L,diagnostics:m}]=await Promise.all([(0,Ke.z)(
i,{buildCache:(0,N.x)(c.folder),variables:o.variables}),(0,Dt.b$)(s,o.ownFiles),js(n,r.timings,r.shard.count>1?u:void 0)]);if(!p.ready)return p;const _=[...S.diagnostics,...m,...p.report.diagnostics];
const C=(...Tt)=>{const ft=t.listsEnvironment?p.report.listings:[];return{...p,report:(0,E.kg)([...Tt,(0,E.EI)({diagnostics:_,listings:ft})])}};const W=Tt=>C(qt(Tt,c.label));const{environment:V}=p.ready;
const Q={...(0,Ke.j)(V,o.variables),...$(V.target)};const tt={...(0,$t.g8)(n),variables:h?.adjust(Q)??Q};const nt=await Ni(c.folder,tt);if(nt instanceof f.HR)return W(nt);e(()=>nt.close());const ot=new x(
a.verbosity==="quiet"?void 0:t.log,a.logFile);const et=ot.failure??await bi(i,o,nt,ot);if(et instanceof f.HR)return W(et);const Rt=(0,Dt.Jj)(S,c.folder,et,a);const ct={request:o,suite:et,timings:L,provenance:Rt,
hardware:ti(V.target,tt)};const Y=Qs(i,ct);if(Y instanceof f.HR)return W(Y);if(r["dry-run"])return{...C(b(Y,et)),needs:U(Y)};const ut={...ct,plan:Y,environment:V,workspace:nt};const Ot=new Qe(ot,a.verbosity,
Y.demands.gpuLabels);const lt=await ii(i,ut,Ot).finally(()=>{Ot.close()});if(lt instanceof f.HR)return W(lt);_.push(...ot.failure?.findings??[],...h?.noticesFor(lt.results)??[]);const{report:_t,junit:Ct}=ls(
i,ut,lt,_);const St=(0,qs.U)(u,Ct);if(St)return C(_t,(0,E.EI)({diagnostics:[St]}));return{...C(_t,(0,E.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function Di(i,t){const e=[];try{return await Ui(
i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var We=l(8760);;async function Fi(i,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await Di(i,{listsEnvironment:t.
verbose,log:{stream:e,escape:We.zB}});if(n)(0,P.v$)(n.folder);return(0,We.Y_)(s,t,{tests:r})}}),5481:(function(q,D,l){l.d(D,{x:function(){return y}});var N=l(6760);var R=l.n(N);var f=l(1650);function y(F,k=/./){
const v=f.aq.read(R().join(F,"CMakeCache.txt"))??"";const I=[...v.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(I.flatMap(([,$="",d="",E=""])=>k.test(d)?[[$,E]]:[]))}}),5828:(function(q,D,l){
l.d(D,{L:function(){return O}});var N=l(968);var R=l(8406);var f=l(2869);var y=l(5324);var F=l(8850);const k=10;const v=3;const I=500;function $(w,g){return w.filter(P=>P.outcome===g)}function d({name:w,
reason:g,output:P,place:z,command:T,failedAttempts:M}){const B=M.length>0?` ${M.length+1} times`:"";const x=`${(0,y.ml)(w,I)} failed${B}: ${g.replace(/\.$/,"")}.`;return(0,f.z3)("test-failed",x,{...z,
test:w,output:(0,R.pJ)(P),command:T})}function E(w){return[...(0,N.$z)(w,g=>g.cause??g).values()].flatMap(g=>{const[P,...z]=g;if(!P||g.length<v)return g.map(d);const T=(0,y.KE)(z.map(({name:M})=>(0,y.
ml)(M,I)),5);return{...d(P),hint:`${z.length} more tests failed in the same way: ${T}.`}})}function A({name:w,place:g,failedAttempts:P}){const{reason:z="",output:T=""}=P[0]??{};const M=`${w} passed on\
ly at attempt ${P.length+1}. At first it failed: ${z}.`;return(0,f.$e)("test-flaky",M,{...g,test:w,output:(0,R.pJ)(T)})}function U(w){if(w.length===0)return[];const g=(0,y.KE)(w.map(({name:P,reason:z})=>`${P}\
 (${z})`));return[(0,f.z3)("tests-lost",`There is no result for ${(0,y.hS)(w.length,"test")}: ${g}.`)]}function b(w){const g=(T,M)=>({title:T,columns:["Test","Why"],rows:$(w,M).map(({name:B,reason:x})=>[
B,x])});const P=w.filter(R.s8).map(({name:T,failedAttempts:M})=>[T,String(M.length+1)]);const z=w.filter(({outcome:T,seconds:M})=>T!=="skipped"&&M>0).sort((T,M)=>M.seconds-T.seconds).slice(0,k).map(({
name:T,seconds:M})=>[T,M.toFixed(2)]);return[g("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:P},{title:"Slowest tests",columns:["Test","Seconds"],rows:z},g("Skipped te\
sts","skipped")].filter(({rows:T})=>T.length>0)}function j(w){const g=z=>$(w,z).length;const P=w.filter(R.s8).length;return[`${g("passed")} passed${P>0?` (${P} of them flaky)`:""}`,`${g("failed")} fai\
led`,`${g("skipped")} skipped`,...g("lost")>0?[`${g("lost")} without a result`]:[]].join(", ")}function O(w,g){return(0,F.EI)({diagnostics:[...U($(g,"lost")),...E($(g,"failed")),...g.filter(R.s8).map(
A)],notes:[`${w}: ${j(g)}.`],listings:b(g)})}}),3117:(function(q,D,l){l.d(D,{U:function(){return v},r:function(){return I}});var N=l(3589);var R=l(8866);const f=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const y=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const F=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const k=10;function v($){return Array.from($.matchAll(f),([,d="",E,A])=>({file:d,line:Number(
E??A)}))}function I($,d,E){const A=y.exec(E)?.[0]??E.trim().split("\n").slice(-k).join("\n");if(A==="")return void 0;const U=[$.name,(0,R.Z)($.command)??""].filter(({length:j})=>j>3);const b=U.reduce(
(j,O)=>j.replaceAll(O,""),A);return(0,N.o)(`${d}
${b.replace(F,"")}`,12)}}),4173:(function(q,D,l){l.d(D,{Jj:function(){return g},QN:function(){return j},b$:function(){return O},q0:function(){return z},wm:function(){return P}});var N=l(3024);var R=l.
n(N);var f=l(6760);var y=l.n(f);var F=l(968);var k=l(5481);var v=l(2869);var I=l(3342);var $=l(4857);var d=l(3589);var E=l(1650);const A={bytes:1024*1024,files:2e3};const U={commit:"",changes:"",files:"",
diagnostics:[]};function b(T,M){const B=M.map(x=>{const G=y().resolve(T,x);const H=E.aq.isFile(G)?(0,E.CD)(()=>R().statSync(G)):void 0;if(!H)return"";const Z=H.size<=A.bytes&&M.length<=A.files;const dt=Z?
(0,E.CD)(()=>R().readFileSync(G)):void 0;return`${x} ${dt?(0,d.o)(dt,16):`${H.size} ${H.mtimeMs}`}
`});return(0,d.o)(B.join(""),16)}function j(T){return(0,v.$e)("bad-report",T.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function O(T,M){
const B=Z=>({...U,diagnostics:[j(Z)]});const x=await(0,$.D3)(T);if(x instanceof I.HR)return B(x);if(x==="")return U;const G=M.map(Z=>y().relative(T,Z)).filter(Z=>Z&&!(0,E.dr)(Z));const H=await(0,$.fS)(
T,G);if(H instanceof I.HR)return B(H);return{commit:x,changes:H.diff.length>0?(0,d.o)(H.diff,16):"",files:b(T,H.untracked),diagnostics:[]}}function w({tests:T},M){const B=T.flatMap(({command:x=[],properties:{
WORKING_DIRECTORY:G=""}})=>x.filter(H=>!H.startsWith("-")).map(H=>y().resolve(M,G,H)));return b(M,(0,F.Am)(B).sort())}function g({commit:T,changes:M,files:B},x,G,{forTests:H,filterText:Z}){const dt=[...(0,
k.x)(x,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([vt])=>vt!=="SITE");return{commit:T,changes:M,files:T?B:w(G,x),configuration:G.configuration,options:(0,d.o)(JSON.stringify([dt,H]),16),filters:Z}}function P(T,M){
const B=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test a\
rguments"],["files",M.commit?"was made with other untracked files":"was made with other test programs"]];return B.find(([x])=>T[x]!==M[x])?.[1]}function z({commit:T,changes:M,configuration:B,options:x,
filters:G}){const H=x?"no filter":"filters that were not recorded";return[(T?`commit ${T.slice(0,12)}`:"an unknown commit")+(M&&" with uncommitted changes"),...B?[`configuration ${B}`]:[],G?`the tests\
 that ${G} selects`:H].join(", ")}}),4884:(function(q,D,l){l.d(D,{KY:function(){return v},bk:function(){return $},us:function(){return k}});var N=l(8522);var R=l.n(N);var f=l(5324);var y=l(3589);const F=256*
1024*1024;function k(d){return(0,y.o)(JSON.stringify(d),16)}function v(d){return(0,N.deflateRawSync)(JSON.stringify(d)).toString("base64")}function I(d){try{const E=(0,N.inflateRawSync)(Buffer.from(d,
"base64"),{maxOutputLength:F});return new Map(JSON.parse(E.toString()))}catch{return void 0}}function $(d,E){const[A,U]=[I(d.packedSplit),I(E.packedSplit)];if(!A||!U)return"";const b=[...A.keys(),...U.
keys()].find(w=>A.has(w)!==U.has(w));if(b!==void 0){const[w,g]=A.has(b)?[d,E]:[E,d];return`${w.file} knows the test ${(0,f.TL)(b)}, and ${g.file} does not.`}const[j,O]=[...A].find(([w,g])=>U.get(w)!==
g)??[];return j===void 0?"":`${d.file} has the test ${(0,f.TL)(j)} in shard ${String(O)}, and ${E.file} has it in shard ${String(U.get(j))}.`}}),2395:(function(q,D,l){l.d(D,{E:function(){return f},N:function(){
return y}});var N=l(3342);var R=l(5324);const f=new N.HR("ctest is not on PATH. Install CMake 3.20 or later");function y({status:F,stderr:k}){const v=k.replace(/^Errors while running CTest[^]*/m,"");const I=v.
trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,R.ml)(I,2e3)||`it exited with status ${String(F)}`}}),8866:(function(q,D,l){l.d(D,{T:function(){return v},Z:function(){return k}});var N=l(5324);var R=l(
3589);const f=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const y=1e3;const F="--gtest_filter=";function k(I){const $=I?.find(d=>d.startsWith(F))?.slice(F.length);return $&&!/[*?:-]/.test(
$)?$:void 0}function v(I,$){const d=I.replace(f,"\u2026");const E=d===I?void 0:k($);const A=(0,N.RK)(E?`${d} (${E})`:d);return A.length>y?`${A.slice(0,y)}\u2026 ${(0,R.o)(A,12)}`:A}}),2566:(function(q,D,l){
l.d(D,{Dn:function(){return F},MI:function(){return k},_S:function(){return y}});var N=l(3342);var R=l(8137);var f=l(8866);function y(v){let I;try{const d=v.search(/\{\s*"backtraceGraph"/);I=JSON.parse(
v.slice(Math.max(0,d)))}catch{return new N.HR("ctest did not list the tests as JSON")}const $=I.backtraceGraph;return(I.tests??[]).map(({name:d,command:E,backtrace:A,properties:U=[]},b)=>{const j={};for(const w of U)
j[w.name]=w.value;const O=(0,f.T)(d,E);return{number:b+1,name:d,id:O,command:E,properties:j,backtrace:{graph:$,node:A}}})}function F({properties:v}){return v.MEASUREMENT?.find(({measurement:I})=>I===R.
$)?.value}function k({properties:v,backtrace:I}){const{graph:$,node:d=-1}=I;const E=[];for(let b=$?.nodes[d];b?.line;b=$?.nodes[b.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test($?.commands[b.command??
-1]??""))break;E.unshift({file:$?.files[b.file]??"",line:b.line})}const[,A,U]=/^(.+):(\d+)$/.exec(v.DEF_SOURCE_LINE??"")??[];return A?[{file:A,line:Number(U)},...E]:E}}),4857:(function(q,D,l){l.d(D,{D3:function(){
return v},fS:function(){return $},mz:function(){return I}});var N=l(6760);var R=l.n(N);var f=l(3342);var y=l(1650);var F=l(9784);async function k(d,E){const A=[`--git-dir=${R().join(d,".git")}`,`--wor\
k-tree=${d}`];const{status:U,stdout:b,stderr:j}=await(0,F.e)("git",[...A,...E],{cwd:d});if(U===0||U===1&&j==="")return b;return new f.HR(j.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}
async function v(d){if(!y.aq.exists(R().join(d,".git")))return"";const E=await k(d,["rev-parse","--verify","--quiet","HEAD"]);return E instanceof f.HR?E:E.toString().trim()}async function I(d){const E=await v(
d);return E instanceof f.HR?"":E}async function $(d,E){const A=["--",".",...E.map(j=>`:(exclude,literal)${(0,y.sq)(j)}`)];const[U,b]=await Promise.all([k(d,["diff-index","--patch","--full-index","--su\
bmodule=diff","HEAD",...A]),k(d,["ls-files","--others","--exclude-standard","-z",...A])]);if(U instanceof f.HR)return U;if(b instanceof f.HR)return b;return{diff:U,untracked:b.toString().split("\0").filter(
Boolean)}}}),6211:(function(q,D,l){l.r(D);l.d(D,{collectLessOften:function(){return f},keepHeapSmall:function(){return y}});var N=l(8877);var R=l.n(N);function f(){R().setFlagsFromString("--semi-space\
-growth-factor=16")}function y(){R().setFlagsFromString("--heap-growing-percent=30")}}),9784:(function(q,D,l){l.d(D,{e:function(){return R}});var N=l(1260);async function R(f,y,{cwd:F,variables:k=process.
env,input:v}={}){const I=[];const $=[];try{const d=await(0,N.m)(`"${f}"`,[...y],{cwd:F,env:k,input:v===void 0?void 0:Buffer.from(v),silent:true,ignoreReturnCode:true,listeners:{stdout:E=>I.push(E),stderr:E=>$.
push(E)}});return{status:d,stdout:Buffer.concat(I),stderr:Buffer.concat($).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${f} cannot be started`}}}})};;
