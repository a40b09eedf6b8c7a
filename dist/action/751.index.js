"use strict";exports.id=751;exports.ids=[751,211];exports.modules={7862:(function(tt,x,f){f.d(x,{x:function(){return _}});var L=f(6760);var S=f.n(L);var d=f(1650);function _(G,H=/./){const b=d.aq.read(S().join(G,"\
CMakeCache.txt"))??"";const M=[...b.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(M.flatMap(([,T="",R="",p=""])=>H.test(R)?[[T,p]]:[]))}}),7751:(function(tt,x,f){f.d(x,{runTests:function(){
return Xr}});var L=f(7862);var S=f(2869);var d=f(3342);var _=f(6495);;const G="-1";const H=({mask:i,innerMasks:t})=>[i,...t];function b({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}
function M({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:_.c).flatMap(({masks:n})=>H(
n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function T({ids:i,
mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||G]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||G],...n])}function R(i){const t=M(i);const{ids:e,together:s}=t;if(e.length===
0||i.leftOut.length===0&&s===e.length)return{};return T(t,[...Array(s).keys()])}var p=f(5324);var O=f(8850);;const F={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-\
per-test":"gpus-per-test",default:"the default"};function N({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(
({test:e,planned:{need:s,source:n},shard:r})=>({name:e.name,gpus:s,source:F[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function j(i,{spec:t}){const e=N(i);const s=e.
map(({name:n,gpus:r,source:o,shard:c,disabled:a})=>[a?`${n} (disabled)`:n,String(r),o,String(c??"each that needs it")]);return(0,O.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Tes\
t","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,"test")} would run.`]})}
var et=f(6760);var m=f.n(et);var y=f(7975);var w=f(1650);var U=f(8655);var $=f(5655);;const[v,W]=["\x1B[?7l","\x1B[?7h"];const B=i=>i>0?`\x1B[${i}F\x1B[J`:"";class V{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{
this.isBroken=true};constructor(t,e){this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,$.C)(this.isTerminal&&
Boolean(s?.hasColors()));this.changeFile(n=>{(0,U.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,U.WZ)(s,(0,y.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?v+e.map(n=>`${this.paint("cyan",n)}
`).join("")+W:"";this.target.stream.write(B(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,w.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,S.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const k=()=>performance.now()/1e3;;const q=10;const St=16384;class zt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(q)+1;const n=e.length-s>St?e.length:s;this.pending=e.subarray(n);return n===0?[]:Lt(e.subarray(0,n))}end(){return this.pending.length===0?[]:Lt(this.pending)}}
function Lt(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function ys({counts:i,gpus:t,began:e,running:s},n){const r=E=>(0,p.p0)(Math.floor(n-E));const o=E=>E.map(I=>`${(0,p.TN)(I.name)}\
 (${r(I.began)})`).join(", ");const{total:c,passed:a,failed:u,skipped:l,lost:h}=i;const g=c-a-u-l-h-s.length;const A=s.filter(E=>E.gpus.length===0);return[`${r(e)}: ${a} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${g} waiting`,...t.map((E,I)=>`  ${E}: ${o(s.filter(P=>P.gpus.includes(I)))||"idle"}`),...A.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(A)}`]:[]]};const $s=250;const As=60;
const Ms={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class Is{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
$s).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=k();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)(t.test.
name)} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:t.test.name,gpus:t.held.gpus,began:k(),lines:new zt,nextNotice:As});if(this.verbosity==="verbose"){this.output.print([`S\
tart ${t.test.number}: ${(0,p.TN)(t.test.name)}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"end":this.printEnd(
t);this.showStatus();break;case"message":this.output.printText(t.text)}}backlog(){return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.
print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)
return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&this.output.isTerminal)return;const{total:c,passed:a,failed:u,skipped:l,lost:h}=this.counts;const g=`${a+u+l+h+Number(s)}/${c}`.
padStart(2*String(c).length+1);const[A,E]=Ms[n];const I=n==="failed"?`: ${(0,p.TN)(r)}`:"";const P=`${g} ${this.output.paint(E,A)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)(t.name)}${I}`;this.output.print(
[P,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&
r!==t)return[`    It failed in the same way as ${(0,p.TN)(r.name)}.`];if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){
if(k()-t.began<t.nextNotice)continue;this.output.print([`Still running after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;
if(t&&this.output.isTerminal){this.output.showStatus(ys({counts:t,gpus:e,began:s,running:[...this.running.values()]},k()))}}}var Y=f(968);var Ee=f(5512);var vs=f(8137);var Se=f(2566);;function we({properties:i}){
return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function Re({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.
name))&&(!t||s.some(n=>t.test(n)))}function _s(i,{maskNames:t,ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof d.HR?[]:t.flatMap(
o=>r[o]??[])}function bs(i,t){const{rules:e,usual:s}=t;const n=(0,Se.Dn)(i);const r=n===void 0?void 0:vs.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=we(i).length;
if(o>0)return{need:o,source:"groups"};const c=_s(i,t);if(c.some(Ee.BX))return{need:0,source:"own mask"};const a=e.findIndex(h=>Re(h,i));const u=e[a];if(u)return{need:u.gpus,source:`rule ${a+1}`};if(s===
"all")return{need:s,source:"default"};const l=Math.max(...c.map(h=>h.split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Ps(i,t){return i.need===
"all"||t.need!=="all"&&i.need>=t.need?i:t}function Cs(i,t){const e=Array.from((0,Y.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(c=>bs(c,t)).reduce(Ps);return{id:s,tests:n,need:r,source:o}});
return e.sort((s,n)=>(0,Y.n6)(s.id,n.id))}function Oe({tests:i}){return i.some(({properties:t})=>!t.DISABLED)}function Te({need:i,source:t}){return i!==0&&t!=="default"}function dt(i){if(!Te(i))return 0;
return i.need==="all"?1:Math.ceil(i.need)}var ye=f(8532);;function Ns({settings:i,config:t},e,s,n){const r=_.c.some(({language:A})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${A}_COMPILER`)??""));const o=[...(0,
ye.tD)(e,t)];const c=s.get(ye.Y6)?.split(";")??[];const a=o.filter(([A,E])=>!c.includes(A)&&s.get(A)!==E);if(e.vendor&&s.size>0&&a.length>0){const A=`The build was configured without ${(0,p.KE)(a.map(
E=>E.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,S.$e)("doubtful-environment",A,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&a.
length===0;const l=n.some(Te);if(i["min-gpus"]===0||r||u||l)return[];const h=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const g="If the pr\
oject's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,S.$e)("doubtful-environment",h,{hint:g})]}var Z=f(8406);var $e=f(
4884);;function ks(i){if(i.outcome!=="skipped"||i.reason===Z.eI.disabled)return i;return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function Ls({all:i,demands:t},e){
const s=e.filter(({reason:c})=>c===Z.eI.itself);const n=new Set(i.filter(({source:c})=>c==="gpus-per-test"||c==="own mask").filter(c=>Math.ceil(t.gpusHeldBy(c))<t.gpus).map(({id:c})=>c));const r=s.filter(
({id:c})=>n.has(c)).map(({name:c})=>c);if(r.length===0)return[];const o=`These tests skipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[
(0,S.$e)("test-skipped",o,{hint:"If they need more, say so in a rule of test-gpus. A rule also ends this warning."})]}var Us=f(5828);var Ds=f(1935);;function Fs({plan:{jobs:i,demands:t},request:e}){const s=i.
filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To r\
un them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function xs(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,S.$e)("test-skipped","Every test was s\
kipped, so this run has tested nothing.")]:[]}function Gs(i,t){const{plan:e,request:s,workspace:n}=i;const{randomSeed:r}=s.args;const o=n.testFolders.map(a=>m().relative(s.build.folder,a)).filter(Boolean);
const c=[e.completed&&`${(0,p.hS)(t.results.length,"test")} ran now. The other results are from the earlier report.`,o.length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(o)}.`,
r&&`The order was random. To get it again, add --schedule-random-seed ${r} to ctest-args.`,t.timeline.uses.length>0&&(0,Ds.YR)(t.timeline),...Fs(i),`Output of the tests: ${t.logFolder}`];return c.filter(
a=>typeof a==="string")}function Hs(i,t,e,s){const{plan:n,request:r,provenance:o,hardware:c,environment:a}=t;const{shard:u}=i.settings;const l=(0,Z.C2)((0,Z.C2)(n.skipped,n.completed?.results??[]),e.results);
const h=i.settings["fail-on-skip"]?l.map(ks):l;const g=[...n.diagnostics,...Ns(i,a.target,(0,L.x)(r.build.folder),n.all),...e.diagnostics,...Ls(n,l),...xs(h)];const A=I=>[...g,...s].filter(({severity:P})=>P===
I);const E=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,O.kg)([(0,Us.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",h),(0,O.EI)({diagnostics:g,notes:Gs(t,e),timelines:E})]),junit:{
provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,$e.KY)(n.split):"",shard:u,isMerged:false,gpus:a.target.gpus.length,mostGpus:c.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,
errors:A("error").map(({message:I})=>I),warnings:A("warning"),results:h}}}var Vt=f(4173);;function js(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is o\
f another shard"}const n=(0,Vt.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(Z.iI)?"has an error of t\
he whole run":void 0}function Bs(i,t,e){const s=o=>[(0,S.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof
d.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=js(i,e);return r?
{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function Ks({results:i},t,e){const[s,n]=[(0,Z.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(c=>s.
get(c.id)?.some(a=>(0,Z.iI)(a)||a.outcome==="skipped"&&n.has(c))??n.has(c));return e.withOneUser(o,r)};const Ws=/^[a-z_][a-z\d_]*$/;const zs=/^[a-z\d_]+$/;const Vs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;
function Xs(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&zs.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+
1} of ${(0,p.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function Js(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(Vs,"$1"))}catch(s){
return new d.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>
1){return new d.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!Ws.test(s)||!Array.isArray(n))continue;const r=Xs(s,n);if(r instanceof
d.HR)return r;e.set(s,r)}return e}function Ae(i){const t=w.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):Js(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be use\
d: ${e.reason}`):e}const Xt=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function Ys(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(
`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[c=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);
if(t){return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up\
 exactly one fixture");const a=i.find(u=>Xt(u)&&!u.properties.FIXTURES_REQUIRED?.includes(c));return a&&n(`so ${(0,p.TL)(a.name)} must require the fixture ${(0,p.TL)(c)}`)};function Zs(i,t){return[...new Set(
t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function Me(i,t,e){if(!Zs(i,t))return void 0;const s=a=>i[a]??0;const n=t.reduce((a,u,l)=>u>
(t[a]??0)?l:a,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(a=>s(a)>=r).sort((a,u)=>(s(a)-s(u))*(e?1:-1));const c=new Set;for(const a of o){if(c.has(s(a)))continue;c.add(s(a));const u=Me(
i.with(a,s(a)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,a)}return void 0}class Qs{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.
set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){
this.change(t,e,1)}unitsFor(t,e){const{amounts:s,among:n,only:r,isForAll:o}=t;const c=this.pools.get(t.pool);const{taken:a,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=g=>!a?.
has(g)&&(r?.includes(g)??!u?.has(g));const h=c?.[e].slice(0,n).map((g,A)=>l(A)?g:0);return h&&Me(h,s.slice(o?u?.size:0),c?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const c=this.
pools.get(n)?.free??[];e[o]?.forEach((a,u)=>{c[a]=(c[a]??0)+s*(r[u]??0)})})}};const X={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const Ut="spec:";const Ie="lock:";
const ve=1e3;const Dt=2**30;const qs=8;const tn={pool:X.machine,amounts:[Dt]};const en={pool:X.machine,amounts:[1]};function sn({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);
return Array.from((0,Y.$z)(t,e=>e[".type"]),([e,s])=>({pool:Ut+e,amounts:s.map(({slots:n})=>n)}))}function _e(i,t){for(const[e,s]of t){i.add(Ut+e,{slots:s.map(({slots:n})=>n)})}}class nn{settings;resources=new Qs;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const c=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=c??Math.max(s.cores,qs*o);else this.jobs=o===0?c??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const a=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(a));const u=(0,Y.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:h})=>h.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,h])=>h>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(Ie+l,{slots:[1]});this.resources.add(X.machine,{slots:[Dt]});this.resources.add(X.jobs,{slots:[Math.min(this.jobs,Dt)]});this.resources.add(X.cores,{slots:[this.cores]});
this.resources.add(X.processors,{slots:s.processors.map(()=>1)});this.resources.add(X.gpus,{slots:Array(this.gpus).fill(ve),isPacked:true});if(r)_e(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}coresFor(t,e){const s=this.gpusHeldBy(
e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.
min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.
ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!Xt(t)&&(e.need!==0||this.isAloneByDefault(e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{
hardware:o,spec:c}=this.settings;const a=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?tn:en];if(this.jobs<Dt)u.push({pool:X.jobs,amounts:[a]});if(this.gpus>0)u.push(this.gpuRequest(e,a));if(c)u.
push(...sn(t));if(n){const l=Math.min(a,o.processors.length);u.push({pool:X.processors,amounts:Array(l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:Ie+l,amounts:[1]})}return u}isAloneByDefault({
source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.gpusHeldBy(t);if(s===0)return{pool:X.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*
ve-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:X.gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const Ft=({tests:i},t)=>i.flatMap(
e=>t(e)??[]);const vt=i=>Ft(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const be=i=>Ft(i,({properties:t})=>t.FIXTURES_SETUP);const wt=i=>[...be(i),...Ft(i,({properties:t})=>t.FIXTURES_CLEANUP)];
function Rt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function xt(i,t){const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(
s)}}return s=>e.get(s)??[]}class rn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=t;this.cleanupDepends=e;this.named=xt(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=xt(
t,wt);const s=t.filter(n=>vt(n).length>0&&wt(n).length===0);this.shared=new Set([...this.withFixtures(s)].filter(n=>wt(n).length>0))}withFixtures(t){return Rt(t,e=>vt(e).flatMap(this.providersOf))}withFixturesAround(t){
return Rt(t,e=>[...this.fixtureTestsOf(e),...wt(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){return Rt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=xt(
t.length>0?this.all:[],vt);return Rt(t,s=>be(s).flatMap(e))}withOneUser(t,e){const s=xt([...t,...e],vt);return[...Rt(t,n=>wt(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.
has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,Y.
$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Rt([r],c=>s.get(c)?.map(({to:a})=>a)??[])];for(const c of o)n.add(c);return[o]})}fixtureTestsOf(t){return[...vt(
t),...wt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?this.cleanupDepends.get(s):n.DEPENDS;return Ft(t,e).flatMap(this.named)}}var Jt=f(3589);;function on(i,{
demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,c)=>o+e(c)*t.gpusHeldBy(c),0);const r=n/Math.max(1,s)/2;return({test:o,planned:c})=>{const a=t.gpusHeldBy(c);if(t.runsAlone(o,c)||a===s&&s>1)return Number.
MAX_VALUE;return e(c)*(1+a)+(a>1?r:0)}}function an(i,t){const{demands:e,randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt((0,Jt.o)(`${s} ${n.id}`,8),16)}return e.isParallel?on(i,t):()=>0}
function cn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.
add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const c=[...n].slice([...n].indexOf(o)).map(({test:a})=>(0,p.TL)(a.name));return new d.HR(`these tests wait for each other in a cycle, through DEPE\
NDS or fixtures: ${(0,p.KE)(c)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[...t]}function un(i,t){const{demands:e,first:s}=t;const n=i.flatMap(a=>a.tests.map(u=>({test:u,planned:a,
requests:e.requestsOf(u,a),after:[]}))).sort((a,u)=>a.test.number-u.test.number);const r=new Map(n.toReversed().map(a=>[a.test.name,a]));for(const{test:a,after:u}of n){for(const l of new Set(a.properties.
DEPENDS)){const h=r.get(l);if(h)u.push(h)}u.sort((l,h)=>l.test.number-h.test.number)}const o=an(i,t);const c=n.map(a=>({job:a,isFirst:s.has(a.test.id),urgency:o(a),cost:a.test.properties.COST??0}));c.
sort((a,u)=>Number(u.isFirst)-Number(a.isFirst)||u.urgency-a.urgency||u.cost-a.cost);return cn(c.map(({job:a})=>a))};function Pe({need:i}){return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function ln(i,t,e){
const s=t.withAllTheyNeed(i);const n=[...s].filter(a=>Oe(a)&&dt(a)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const a of[...new Set(n.map(dt))].sort((u,l)=>u-l)){const u=n.filter(
l=>dt(l)===a);for(const l of t.withTheirUsers(u))r.set(l,a)}const o=a=>!r.has(a);const c=[...s].filter(a=>!o(a)).flatMap(a=>{const u=dt(a)>e?Pe(a):"needs a fixture whose setup needs more GPUs";return a.
tests.map(l=>({...(0,Z.Mr)(l,"skipped",u),gpusNeeded:r.get(a)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:c}}function fn(i,t){const e=i.filter(s=>Oe(s)&&(t>0?s.
need!==0:dt(s)>0));return e.some(s=>dt(s)<=t)?[]:e.map(s=>`${s.id} (${Pe(s)})`)}var Ce=f(8866);var dn=f(5962);var hn=f(7162);;function pn({seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.
replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,Ce.Z)(e)??"")??i.get(`catch ${s??""}`)}function mn(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.
slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,Ce.T)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function gn(i){
const t=[];const e=await(0,dn.f)(i,({name:r,id:o,outcome:c,seconds:a})=>{if(c==="passed"||c==="failed")t.push({name:r,className:o,seconds:a})});if(e instanceof d.HR)return e;const s=e("split").length>
0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):mn(n),gpus:Number(e(
"gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function Ne(i){return m().join(m().dirname(i),m().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function En(i,t,e,s){
const n=await(0,hn.I)(i,t);const r=n.filter(o=>e===void 0||Ne(o)!==Ne(e));if(n.length===0){s.push((0,S.lm)("bad-timings",`timings: ${(0,p.TL)(t)} names no file, as is usual on a first run.`))}else if(r.
length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,S.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}
return r}async function Sn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await En(i,o,e,n));for(const o of r){const c=await gn(o);if(c instanceof d.HR){n.push(
(0,S.$e)("bad-timings",c.about(`timings: ${o} is left out`)));continue}const[a]=c.unreadable;if(a!==void 0){const u=`timings: ${o} has ${(0,p.hS)(c.unreadable.length,"test")} whose time is not a plain\
 number of seconds, such as ${(0,p.TL)(a)}. Those times count as unknown.`;n.push((0,S.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,c.gpus);for(const[u,l]of c.times){s.seconds.set(u,Math.max(l,s.seconds.
get(u)??0))}}return{timings:s,diagnostics:n}};const wn=.01;const Rn=.1;function On(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function ke(i,t){const e=new Map;for(const s of i){const n=t(
s);if(n!==void 0)e.set(s,n)}return e}function Tn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function yn(i,t){const e=ke(i,({tests:[r]})=>r&&pn(t,r));
const s=e.size>0?e:ke(i,Tn);const n=On(s.values());return r=>Math.max(wn,s.get(r)??n)}function $n(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.
length*(n.need==="all"?s:n.need||Rn)}function An(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,c)=>o+e(c),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));
for(const{members:r,weight:o}of s){const c=n.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of r)c.tests.push(a);c.weight+=o}return n.map(({tests:r})=>r)};const Mn=/^(?:-G|--gpus|--gres=|--gres$)/;function In(i,t){
const e=i.filter(({test:{command:r=[]},planned:o})=>{const c=t.gpusHeldBy(o);if(c===0||c===t.gpus||!r.some(a=>m().basename(a)==="srun")){return false}return r.includes("--overlap")||!r.some(a=>Mn.test(
a))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N\
 and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,S.$e)("doubtful-environment",s,{hint:n})]};function vn({config:i,configFile:t},{request:e,suite:{tests:s}}){
return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(a=>Re(n,a)))return[];const o=["name","label"].flatMap(a=>n[a]?`${a}: ${n[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.
join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,S.$e)("unused-rule",c,{file:t})})}function _n(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(
i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,
S.z3)("too-few-gpus",s,{hint:n})])}function bn(i,t){if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,S.$e)("test-skipped",`This runner can give a test\
 ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Pn(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.
get(s)??0])}function Cn(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:c,"gpus-per-test":a,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const h=Cs(s.tests,{rules:l,
usual:a,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});const g=s.spec?Infinity:n.masks.together;const A=fn(h,g);if(A.length>0&&!u)return _n(g,A);const E=new rn(h,s.cleanupDepends);const I=yn(
h,r);const P=c.count===1?[E.unshared()]:An(E.sets(),c.count,$n(h,I,r.gpus));const K=Pn(h,P);const C=(0,$e.us)(K);const z=Bs(e.earlier,e.junitFile,{provenance:o,shard:c,split:C});const it=P[c.index-1]??
[];const $t=z.completed?Ks(z.completed,it,E):it;const{selected:Q,skipped:J}=ln($t,E,g);const{args:rt}=e;const pt=new nn(h,{hardware:n,args:rt,spec:s.spec,hasUsualNeed:a!=="all"});const at=un(h,{demands:pt,
seconds:I,first:z.failed,randomSeed:rt.randomSeed});if(at instanceof d.HR)return at;return{all:h,split:K,splitDigest:C,dependencies:E,demands:pt,jobs:at.filter(({planned:ot})=>Q.has(ot)),skipped:J,completed:z.
completed,diagnostics:[...z.diagnostics,...vn(i,t),...bn(g,J),...In(at,pt)]}}var Le=f(8605);var Nn=f(4254);var kn=f(8161);var Gt=f.n(kn);var Ln=f(6211);var nt=f(6906);var st=f(7321);var Un=f(3024);var D=f.
n(Un);;const _t={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const Dn=100;function Yt(i,t){const e=m().join(i,t);if(D().mkdirSync(e,{recursive:true})){(0,w.CD)(()=>{D().chmodSync(
e,D().statSync(i).mode)})}return e}function Fn(i){return(0,w.z3)(()=>{Yt(i,"Testing");Yt(i,"Testing/Temporary");return Yt(i,"Testing/cmake-rig")})}function xn(i){const t=m().join(i,"lock");(0,w.CD)(()=>{
D().writeFileSync(t,"",{flag:"wx"});D().chmodSync(t,438)});return w.aq.canOpen(t)?t:void 0}class Gn{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=
t.length;while(this.bytes-(this.chunks[0]?.length??0)>=_t.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,w.z3)(()=>{D().writeFileSync(this.descriptor??=D().openSync(this.file,"w"),t);return void 0})}close(t){
const{descriptor:e}=this;if(e===void 0&&this.chunks.length===0)return"";if(e!==void 0){(0,w.CD)(()=>{D().closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,y.stripVTControlCharacters)(
s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Zt{folder;attempts=new Map;room=_t.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,w.z3)(()=>{const e=(0,U.QD)(t,"run-");D().chmodSync(
e,D().statSync(t).mode);return new Zt(e)})}open(t){const e=(this.attempts.get(t)??0)+1;this.attempts.set(t,e);const s=t.name.slice(0,Dn).replace(/[^\w.-]+/g,"_");return new Gn(m().join(this.folder,`${t.
number}-${s}.${e}.log`))}finish(t,e){if(!e)return t.close(_t.ofOthers);const s=t.close(this.room>0?_t.ofFailure:_t.ofLaterFailure);this.room-=s.length;return s}keepAs(t){const e=m().join(m().dirname(this.
folder),t);const s=(0,w.CD)(()=>{(0,U.v$)(e);D().renameSync(this.folder,e);return e});return s??this.folder}}var Ue=f(7030);var De=f.n(Ue);var Fe=f(3059);;const Hn=16;class jn{folder;supervisor;unused=[];count=0;making;constructor(t,e){
this.folder=t;this.supervisor=e}async open(){if(!Fe.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,w.z3)(()=>this.openFifo(t));const e=await(this.
making??=this.makeMore());if(e)return e}}openFifo(t){const e=D().openSync(t,D().constants.O_RDONLY|D().constants.O_NONBLOCK);const s=D().openSync(t,D().constants.O_WRONLY);const n=()=>{D().closeSync(s);
const r=new Ue.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:Hn},()=>m().join(this.
folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));
this.unused.push(...t);return void 0}};const Qt=3;const qt=100;class Bn{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({
gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.
state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;
const o=s.outcome==="passed";const c=s.outcome==="failed"&&s.hasRun;if(c&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}const a=this.cards.find(({witnesses:l})=>l.has(r));if(a)
this.hear(a,r,o);if(c&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=true;if(u.state==="in use")u.streak=[]}if(u?.state!==
"in use"||!c||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Qt)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.values()??[]];const[s]=e;if(!s||t.planned.need==="all")
return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.filter(({gpu:u})=>!e.flat().includes(u));const c=[
o.filter(({streak:u})=>u.length===0),o,r];const a=c.find(u=>u.length>=s.length);return xe(t,a?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.get(t)?.get(e)?.some(s=>this.cards[s]?.state===
"faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:h})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(h.length,"test")} in a row (${(0,p.KE)(h.map(({test:g})=>g.
name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,S.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It was set aside.`));const c=this.cards.length-r.length;
if(r.length>0&&c<e){o.push((0,S.z3)("too-few-gpus",`min-gpus is ${e}, but only ${c} of the GPUs work.`))}const[a,...u]=this.cards.filter(({state:l,streak:h})=>l!=="faulty"&&h.length>=Qt);if(a&&u.length===
0&&this.cards.some(l=>l!==a&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The card may be faulty.";o.push((0,S.$e)("gpu-faulty",`${n(a)}\
, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=qt)return;const s=this.cards.filter(({model:n,state:r,streak:o})=>n===t.
model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Qt)){if(!e(n,xe(n,s.map(({gpu:r})=>r)))){continue}t.state="on trial";t.witnesses.add(n.test);this.retriedAtOnce.
add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){t.witnesses.delete(e);if(!s)Object.assign(
t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function xe(i,t){return{...i,requests:i.requests.map(e=>e.pool===X.gpus?{...e,only:t}:e)}};function Ge({args:i}){
return((i.stopTime??Infinity)-Date.now())/1e3}function te(i){return!i.cancellation.reason&&Ge(i)>0}var He=f(8500);;const ee=({waiting:i})=>i.at(-1)?.rank??Infinity;function je(i,t,e){let[s,n]=[0,i.length];
while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class Kn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){this.resources=e;t.forEach((s,n)=>this.all.set(s,{
job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.blockers++}}this.release([...this.all.values()])}hasReadyJobs(){
return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)
continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)je(this.queues,e,ee);else this.queueByKey.delete(e.key);return{job:s,allocation:n,impossible:e.impossible}}return void 0}putBack({
job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)
r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.
followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){je(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>
0)this.queues.sort((s,n)=>ee(n)-ee(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.
set(e,s);this.queues.push(s)}return s}};const Wn=2;const Be=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function zn(i,t){const e=String(Math.max(Wn,Math.floor(i)));const s=n=>t.
some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!Be.some(s)&&Object.fromEntries(Be.map(n=>[n,"none"]))}};function se({job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.
pool===e)]??[]}function bt(i,{demands:t}){const e=se(i,X.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function Vn(i,{hardware:t}){return se(i,X.processors).flatMap(
e=>t.processors[e]??[])}function Ke(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,Y.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].
sort().join();for(const[o,c]of r){t[`${n}_${o.toUpperCase()}`]=c.map(({id:a,slots:u})=>`id:${a},slots:${u}`).join(";")}});return t}function Xn(i,t){if(t.size===0)return{};const e=new Map([...t.keys()].
map(r=>[r,se(i,Ut+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??[];return Ke(n.map(({requirements:r})=>r.
map(s)))}function Jn(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:c}=bt(i,t);if(r.gpus===0||n.need==="all"&&c.length===r.gpus)return{};if(n.need==="all"){const l=c.filter(
h=>h<o.masks.together);return T(o.masks,l.length>0?l:c.slice(0,1))}const a=we(s);if(a.length>1&&a.length===n.need){return Ke(a.map((l,h)=>l.map(g=>({...g,id:String(c[h])}))))}const u=Object.entries(T(
t.hardware.masks,c));return Object.fromEntries(u.filter(([l,h])=>h!==G||!(0,Ee.BX)(e[l]??"0")))}function Yn(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);return{CTEST_RESOURCE_GROUP_COUNT:void 0,
...e?Xn(i,e):Jn(i,t,s),...n!==void 0&&zn(n,[t.inherited,s])}};class Zn{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.context;const n=t?.
unavailable()??new Set;s.resources.restrict(X.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.
planned);const o=r?[...n.masks.ids.keys()]:bt(t,this.context).gpus;const c=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(c)this.locked.set(t,o);else this.isHeldUp=true;return c}leave(t,e){if(this.locked.
get(t)?.length)this.context.turns?.noteTest(e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.
startWaiting()){s({kind:"message",text:"Waiting for GPUs that another run on this host is using."})}}}var Qn=f(3117);var qn=f(8474);;const We=10;const ze=16;const ti=100;const Ve=200;const ei=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;
const si=["auto-load off","debuginfod enabled off","print frame-arguments none"];const ni=["-nx","-batch",...si.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function ii({
pid:i,name:t},e,s){const n=(0,nt.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,nt.K7)(n,"py-spy"):void 0;const o=r??(0,nt.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to se\
e its stack."];const c=[...r?["dump","--pid"]:ni,String(i)];const{stdout:a,stderr:u}=await e.capture(o,c,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=a.split("\n").filter(h=>(r?
/^(?:Thread| {4})/:/^(?:Thread|#)/).test(h));if(l.length===0){const h=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${h}`]}return r?l.slice(
0,Ve):l.slice(-Ve)}async function ri(i,t,e){const s=i.flatMap(l=>(0,st.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!ei.test(l)).slice(0,ze));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${We} seconds`)};const c=setTimeout(o,1e3*We);const a=AbortSignal.any([r.signal,e]);(0,qn.setMaxListeners)(ze,a);const u=await Promise.all(s.slice(0,ti).map(async l=>{
const h=n.has(l)?await ii(l,t,a):[];return[`Process ${l.pid}: ${l.name}`,...h.map(g=>`  ${g}`)]}));clearTimeout(c);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const[oi,Xe,Je]=[0,10,13];const[ai,ci]=[Buffer.of(Xe),Buffer.of(Je)];class ui{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==Xe&&t[s]!==oi)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Je)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(ci,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(ai);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};const Ot="compute-sanitizer";const li=10;const ne=2e4;const fi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;
const di=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;const hi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function pi(i){
let[t,e]=["",""];for await(const s of w.aq.isFile(i)?(0,w.w7)(i):[]){const n=ne-t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-ne)}return t+(e.length===ne?"\n...\n":"")+e}function mi(i){const t=[...i.
matchAll(fi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!hi.test(i);return{text:i,isChecked:e,hasError:di.test(i)||e&&t.some(s=>s>0)}}class ie{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){
this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){const r=[...e.values()].flatMap(({root:u})=>["bin",Ot].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};
const c=(0,nt.K7)(o,Ot)??(0,nt.K7)(s,Ot);if(c){return new ie([c,"--tool",t,"--target-processes","all"],n)}const a=`sanitizer is ${t}, but ${Ot} is neither in the CUDA toolkit nor on PATH.`;return new d.
g7([(0,S.z3)("not-sanitized",a,{hint:"Install it. With conda, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll(
"%","%%")];const r=async()=>{const o=mi(await pi(s));(0,U.nM)(s);if(o.isChecked||o.hasError){this.hasCheckedAny=true;this.unchecked.delete(t)}else this.unchecked.add(t);return o};return{command:[...this.
command,...n,...e],read:r}}findings(t){const e=[...this.unchecked].map(({name:r})=>r);const s=`${Ot} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a pl\
ain run.`;const n="It checks only programs that call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,S.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,S.z3)("not-sanitiz\
ed",`${Ot} has checked no test.`,{hint:n})]]}};const re=["SIGINT","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Ye=60;const Ze={first:3221225472,last:3489660927};const Tt=i=>({outcome:"failed",reason:i});
function gi(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;if(!w.aq.isFolder(t)){return new d.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!re.some(r=>r===
e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,p.KE)(re)}`)}if(s!==void 0&&!(s>0&&s<=Ye)){return new d.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${Ye}\
 seconds`)}const n=i.REQUIRED_FILES?.find(r=>!w.aq.exists(m().resolve(t,r)));return n===void 0?void 0:new d.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function Ei(i,t,e){const s=`it exited \
with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===
0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its output does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Si(i,t,e){const{status:s,signal:n,
startError:r,timeout:o,isCancelled:c}=t;if(c)return{outcome:"lost",reason:"it was still running"};if(r)return Tt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its pro\
gram had exited, but another process kept its output open";return Tt(`it timed out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return Tt(`it died of ${n??"a signal"}`);if(s>=Ze.first&&s<=Ze.last){return Tt(
`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:Z.eI.itself}}const a=Ei(i,s,e);if(!i.
WILL_FAIL)return a?Tt(a):{outcome:"passed",reason:""};return a?{outcome:"passed",reason:""}:Tt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};const wi=2**31-1;const Ri=1;const Oi=1e4;
const Ti=200;async function oe(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class yi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=wi)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=re.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await oe(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Ri),e.exit)}e.kill();if(!t)await oe(Oi,e.exit);
await oe(Ti,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var $i=f(4573);var ht=f(6092);;function Ai(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Mi=(0,Y.RZ)(()=>{const i=(0,w.CD)(()=>D().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),
"latin1")})).filter(({name:t,bytes:e})=>!(0,$i.isUtf8)(e)&&ht.nN.test(t))});function Ii(i){const t=Mi().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(
({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "\
$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};const vi={outcome:"failed",reason:"compute-sanitizer found an error in it"};function Qe({cancellation:i},t){i.cancel((0,S.z3)("\
write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function qe(i,t){const{test:e,held:s,folder:n,command:r,own:o,assigned:c,processors:a,patterns:u,checking:l}=i;
const{suite:h,supervisor:g,cancellation:A,pipes:E,logs:I,leftovers:P,hardware:K,emit:C,backlog:z}=t;const{TIMEOUT:it=h.timeout,TIMEOUT_AFTER_MATCH:$t}=e.properties;const Q=await E.open();if(Q instanceof
d.HR){Qe(t,Q);return void 0}const J=P?.begin(i.isSpared);const rt={command:l?.command??r,variables:{...h.variables,...o,...c,...J?.variables}};const{command:[pt="",...at],variables:ot}=Ii(Ai(a,K.taskset,
rt));const Bt=k();const ct=g.start(pt,at,{cwd:n,variables:ot,stdio:["inherit",Q.target,Q.target]});if(J&&ct.pid!==void 0)P?.started(J,ct.pid);const mt=Q.readersOf(ct);const At=new yi(ct,mt,e.properties);
const Kt=ut=>{At.limitTo(Math.min(ut*(l?li:1),Ge(t)))};Kt(it>0?it:Infinity);C({kind:"start",test:e,held:s});const Mt=I.open(e);const gt=new ui(u,h.patterns.hiddenLine,()=>{Kt($t?.timeout??Infinity)});
for(const ut of mt){ut.on("data",Et=>{const Os=Mt.write(Et);if(Os)Qe(t,Os);gt.write(Et);C({kind:"output",test:e,chunk:Et});const Ts=t.args.verbosity==="verbose"?z():void 0;if(!Ts)return;ut.pause();void Ts.
then(()=>ut.resume())})}let Wt;const ws=ut=>{const Et=Buffer.from(ut);if(Et.length===0)return;Mt.write(Et);C({kind:"output",test:e,chunk:Et})};const Jr=async()=>{Wt=k();const ut=[...(0,st.Ap)(ct.pid??
-1),...(J&&P?.processesOf(J))??[]];ws(await ri((0,Y.Am)(ut),g,A.signal))};const ge=await A.during(At.ending(Jr),()=>{At.cancel()});const Yr=(Wt??k())-Bt;gt.end();if(J)await P?.end(J,ct.pid);const It=await l?.
read();if(It?.hasError)ws(`
${It.text}`);const Rs=It?.hasError?vi:Si(e.properties,ge,gt);return{...Rs,seconds:Yr,output:I.finish(Mt,(0,Z.iI)(Rs)),hasRun:ge.startError===void 0,hasTimedOut:ge.timeout!==void 0,isChecked:It&&(It.isChecked||
It.hasError)}}var _i=f(8390);var yt=f(8376);;const bi=4;const Pi=20;const Ci=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function ts(i,t){const[e,...s]=t;if(i==="")return"";if(!e)return(0,yt.ZL)(i);
const[n,r]=e;return i.split(r).map(o=>ts(o,s)).join(`"$${n}"`)}function Ni({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const c=[...o,...Object.keys(r).filter(ht.n0)].filter(E=>r[E]&&
ht.nN.test(E)).map(E=>[E,r[E]??""]);function a(E,I){if(E in s)return(0,yt.ZL)(`${E}=${I}`);const P=(0,_i.Mc)(n[E],m().delimiter).join(m().delimiter);const K=[...c.filter(([C,z])=>C===E||z.length>=bi),
...P.length>=Pi&&ht.nN.test(E)?[[E,P]]:[]];return`${(0,yt.ZL)(E)}=${ts(I,K)}`}const u=E=>!o.includes(E)&&!Ci.test(E);const l=Object.keys({...n,...r}).filter(E=>u(E)&&r[E]!==n[E]).map(E=>[E,r[E]]);const h=Object.
entries({...Object.fromEntries(l),...e,...s});const g=[...h.flatMap(([E,I])=>I===void 0&&E in n?`-u ${(0,yt.ZL)(E)}`:[]),...h.flatMap(([E,I])=>I===void 0?[]:a(E,I))];const A=t[0]?.includes("=")?["sh",
"-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,yt.ZL)(i)} && ${[...g.length>0?["env",...g]:[],...A.map(yt.ZL)].join(" ")})`};const es={seconds:0,output:"",hasRun:false,hasTimedOut:false};async function ki(i,t){
const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??gi(n.properties,r)??e.ownVariablesOf(n);if(o instanceof d.HR)return o;const c=await e.commands.commandOf(
n);if(c instanceof d.HR)return c;const a=e.patterns.of(n);if(a instanceof d.HR)return a;return{test:n,folder:r,own:o,patterns:a,command:[...c,...s.forTests],held:bt(i,t),isSpared:t.isSpared(i.job),processors:Vn(
i,t),assigned:Yn(i,t,i.spec,o)}}function Li(i,t,e){const{reason:s,output:n}=i;const r=t.held.gpus.map(o=>e.hardware.masks.labels[o]);return{...i,reason:r.length>0?`${s} (GPU ${r.join(", ")})`:s,cause:(0,
Qn.r)(t.test,s,n),command:Ni(t,e.repeatSettings)}}async function Ui({job:i},t,e){const s=e.demands.usesGpu(i.planned)?e.sanitizer:void 0;const n=s?.wrap(i.test,t.command);let r=await qe({...t,checking:n},
e);const o=n&&r&&r.outcome!=="lost"&&!r.isChecked;if(o)r=await qe(t,e);const c=s&&!o?[...s.command,...t.command]:t.command;return r?.outcome==="failed"?Li(r,{...t,command:c},e):r}async function Di(i,t){
if(i.job.test.properties.DISABLED){return{...es,outcome:"skipped",reason:Z.eI.disabled}}const e=await ki(i,t);if(t.cancellation.reason)return void 0;if(e instanceof d.HR){return{...es,outcome:"failed",
reason:e.reason,cause:(0,Jt.o)(e.reason,12)}}const s="MASTER_PORT"in e.own?void 0:t.ports?.take();const n={...e.assigned,...s&&{MASTER_PORT:String(s)}};const r=await Ui(i,{...e,assigned:n},t);if(s)t.ports?.
giveBack(s);return r}function Fi({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":"failed")}async function xi(i,t){
const{repeat:e}=t.args;for(let s=1;;s++){const n=await Di(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&Fi(e,n)&&te(t);t.emit({kind:"end",test:i.job.test,held:bt(i,t),execution:n,willRepeat:r});
if(!r)return n}};const Gi=1e3;class ss{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=new Kn(t,e.demands.resources);
this.access=new Zn(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===0);if(this.running.size===
0&&!t)return;const e=[...this.running,...t==="load"?[(0,He.setTimeout)(Gi)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,access:e,context:s}=this;
const{args:n,suite:r}=s;if(!te(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(Gt().loadavg()[0]??0):Infinity;while(o>0){const c=t.
next();if(!c)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(c)){t.putBack(c);return"other runs"}const a=this.runJob(c).then(()=>{this.running.delete(a)});this.running.add(a);o-=c.
job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=await xi(s,e);if(n){this.
learnFrom(t.job.test,n);e.health.record(t.job,bt(t,e).gpus,n,this.runAgain)}this.access.leave(t,n?.seconds??0);this.scheduler.finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.
scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.
get(o)??[]);if(n.length>0){return new d.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(Ut,"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,p.TL)(r)} than \
the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.
set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Ae(r))}takeSpec(t,e){const{cancellation:s,demands:n}=this.context;if(e instanceof d.HR){s.cancel((0,S.z3)("bad-build",
e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;_e(n.resources,e)}}};function Hi(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function ji({
jobs:i,dependencies:t,retries:e},s,n){const{health:r}=n;n.emit({kind:"round",tests:i.length,retry:0});await new ss(i,n).run();for(let o=1;o<=e&&te(n);o++){const c=({test:g})=>o<e||!r.retriedAtOnce.has(
g);const a=i.filter(g=>s.hasFailed(g.test)&&c(g)).map(({planned:g})=>g);if(a.length===0)return;if(a.length>qt){const g=`${(0,p.hS)(a.length,"failed test")} are too many for retries. The most is ${qt}.`;
n.emit({kind:"message",text:g});return}const u=t.withOneUser(a,i.map(({planned:g})=>g));const l=t.withFixturesAround(u);const h=i.filter(({planned:g})=>l.has(g)).map(g=>r.retryOf(g));n.emit({kind:"rou\
nd",tests:h.length,retry:o});await new ss(Hi(h),n).run()}}var Bi=f(4395);;function Ki({devices:i,labels:t},e,s){const n=i.map(({usedMemory:c=0},a)=>({gpu:a,usedMemory:c})).filter(({gpu:c,usedMemory:a})=>a>
.5&&!e.has(c)).sort((c,a)=>a.usedMemory-c.usedMemory);const r=n.slice(0,Math.max(0,i.length-s)).map(({gpu:c})=>c);const o=n.map(({gpu:c,usedMemory:a})=>{const u=r.includes(c)?"It is left out.":"It is \
used all the same, since too few GPUs would remain.";return(0,S.$e)("gpu-busy",`Other programs hold ${Math.round(100*a)}% of the memory of GPU ${t[c]??c}. ${u}`)});return{leftOut:r,warnings:o}}async function Wi(i,{
devices:t,labels:e},s){const n=new Bi.N(s);const r=await i.findDevices(n,()=>Promise.resolve(true));const o=new Map(r?.visible.map(c=>[b(c),c]));return t.flatMap((c,a)=>{const u=o.get(b(c));if(u&&!u.obstacle)
return[];const l=u?.obstacle??"the driver no longer lists it";const h=`GPU ${e[a]??a} has gone during the run: ${l}.`;return(0,S.z3)("gpu-faulty",h,{hint:n.driverFault??"Tests that failed or skipped t\
hemselves may have done so for that reason."})})}var ns=f(2127);;const is="CMAKE_RIG_LOCKS";const ae=process.platform==="win32";const zi=1023;const Vi=300;const Xi=6e4;const Ji=250;function rs(){const i=process.
env[is];if(i)return m().resolve(i);return m().join(ae?process.env.ProgramData??Gt().tmpdir():"/tmp","cmake-rig-locks")}function Yi(){return(0,Jt.o)(w.aq.read("/proc/sys/kernel/random/boot_id")??Gt().hostname(),
8)}class Ht{folder;run;descriptor;host=Yi();own=new Set;others=new Map;server=De().createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=
s}static async open(t){const e=rs();const s=(0,w.z3)(()=>{if(D().mkdirSync(e,{recursive:true}))D().chmodSync(e,zi);if(!w.aq.isFolder("/proc/self/fd"))return new Ht(e,t,void 0);const n=D().openSync(e,"\
r");return new Ht(`/proc/self/fd/${n}`,t,n)});return s instanceof d.HR?s:await s.listen()??s}entries(){return w.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.
run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,w.L4)(r)??Infinity)<Xi){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===
void 0?[]:{run:s,text:n};(0,U.nM)(r);return[]})}add(t){return(0,w.z3)(()=>{D().closeSync(D().openSync(this.fileFor(t),"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,U.nM)(this.
fileFor(t))}onChange(t){const e=setInterval(t,Ji);const s=(0,w.CD)(()=>D().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){
for(const t of this.own)this.remove(t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)D().closeSync(this.descriptor)}fileFor(t){return m().
join(this.folder,`${this.host} ${this.run} ${t}`)}socketOf(t){return m().join(ae?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){return new Promise(t=>{this.server.unref().on("error",({
code:e,message:s})=>{t(new d.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.
socketOf(t);if(!ae&&!(0,w.CD)(()=>D().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=De().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r===
"ECONNREFUSED"||r==="ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?Vi:0).unref()})}};const Pt=i=>`holds_${i}`;const Zi=/^waits_(\d+)_(.+)/;const Qi=8;const os={
least:1e3,most:3e5};class qi{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.
others()){const e=new Set(t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(Pt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.
parents.size>0)return e;for(const{run:s,text:n}of t){const[,r,o=""]=Zi.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(
s=>!this.held.has(s));if(e.length>0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.
held){if(t.has(e))continue;this.held.delete(e);this.folder.remove(Pt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.
waitingSince=Date.now();for(const t of this.waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=
void 0}async changeOr(t){let e;await Promise.race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(Pt(`port-${t}`))}others(){
return this.folder.entries().filter(({run:t,text:e})=>!this.parents.has(t)||e.startsWith(Pt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(
Pt);const s=e.every(n=>this.say(n))&&!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??
0}_${t}`)}goesFirst(t,e){const{waitingSince:s,ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Qi*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(os.most,Math.
max(os.least,r))}};function as(i){const t=i.about(`The folder in which runs take turns on the GPUs, ${rs()}, cannot be used`);return(0,S.z3)("write-failed",t,{hint:`Let all users write to it, or name \
another one in ${is}.`})}async function tr({devices:i},{mark:t},e){const s=await Ht.open(t);if(s instanceof d.HR)return new d.g7([as(s)]);const n=new qi(s,i.map(b),(0,ns.c)(),r=>{e(as(r))});return{turns:n,
close:()=>{s.close()}}};const er=1e4;class sr{mark;owners=new Map((0,st.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=
`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){
this.scan();return[...this.owners].flatMap(([e,s])=>s.length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+er;while(this.killThoseOf(t)&&Date.now()<s){await(0,
He.setTimeout)(5);this.scan()}this.bySession.delete(e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[
n,r]of this.owners){if(!r.includes(t)||!r.every(e)||!(0,st.Wv)(n)?.isAlive)continue;if((0,w.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,
st.Uj)()){this.owners.set(e,t.get(e)??this.ownersOf(e,t))}}ownersOf(t,e){const s=(0,st.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.
owners.get(s.parent)??e.get(s.parent)??[];if(r.length>0)return r;const o=(0,st.aj)(t);if(o!==(0,st.aj)(process.pid))return[];const c=this.byNumber.get((0,st.Qn)(t,this.variable)??"");if(c)return[c];const a=(0,
st.Wv)(s.session)?.parent===process.pid;return o===this.mark&&!a?[...this.running]:[]}};const nr=2e4;const ir=65535;const rr=1e4;class or{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){
this.turns=t;this.own=e;this.pool=s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<rr;t++){this.last=this.last<ir?this.last+1:nr;if(this.last>=
this.pool.first&&this.last<=this.pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.
inUse.has(t)||!this.turns.takePort(t))return false;this.inUse.add(t);return true}};function ar(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="faile\
d"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}
class cr{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)
return(0,Z.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:c,command:a}=e.execution;const{failedAttempts:u}=e;return{name:t.name,id:t.id,outcome:s,reason:n,seconds:r,
output:o,cause:c,command:a,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.
delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?ar(r,o):o)}}var ur=f(2375);;class lr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.
kind==="round")this.began??=k();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=k()-(this.began??0);for(const r of s.gpus){this.uses.push({test:e.name,gpu:r,
share:s.share,start:this.seconds-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};function fr(i,t){const e=(0,nt.K7)(t,"taskset");return{masks:M(i),cores:Gt().availableParallelism(),processors:e?
(0,st.CN)():[],taskset:e}}function dr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({
test:n,planned:r})=>r.source==="default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function hr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:c,plan:a,environment:u,workspace:l}=t;
const{supervisor:h,cancellation:g,scratch:A}=l;const E=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const I=u.exports.filter(({shown:C})=>C===void 0).map(({name:C})=>C);const{turns:P}=s;const K=dr(
a);return{...s,isSpared:K,suite:o,hardware:c,supervisor:h,cancellation:g,inherited:o.variables,leftovers:a.jobs.every(K)?void 0:new sr(h.mark),args:r.args,demands:a.demands,pipes:new jn(A,h),ports:P&&
E>0?new or(P,E,i.config.ports,a.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:I},emit(C){for(const z of e)z.on(C)},backlog(){const C=n.backlog();return C&&g.
cutShort(C)}}}async function pr(i,{plan:t,request:e},s,n){const r=(0,Y.RZ)(async()=>new(await f.e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:a})=>a));
const c=[];for(const a of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(a);const l=A=>u.outcome!=="passed"||!n.isExcused(a,A);const h={...u,failedAttempts:u.failedAttempts.filter(l)};const g=h.
outcome==="failed"?h:(0,Z.s8)(h)&&h.failedAttempts[0];c.push(g?{...h,place:(await r()).placeOf(a,g.output)}:h)}return c}async function mr({plan:i,hardware:t,environment:e,machine:s},n){const{vendor:r}=e.
target;const o=new Set(i.all.filter(a=>i.demands.usesGpu(a)).map(({id:a})=>a));const c=({id:a,outcome:u,reason:l})=>o.has(a)&&(u==="failed"||l===Z.eI.itself);return r&&n.some(c)?Wi(r,t.masks,s):[]}function gr({
settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:h})=>Math.max(l,dt(h)),1);const c=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:a,warnings:u}=Ki(
e,s?.heldByOthers()??new Set,c);return[new Bn({masks:e,retries:n,minGpus:r,largestNeed:o,busy:a}),u]}async function cs(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:c,machine:a}=t;
const u=n.sanitizer&&ie.find(n.sanitizer,c,a,o.scratch);if(u instanceof d.HR)return u;const l=Zt.create(o.ownFolder);if(l instanceof d.HR)return l;(0,Ln.keepHeapSmall)();const[h,g]=gr(i,t,s);const A=new cr;
const E=new lr(r.demands.gpuLabels);const I=[A,E,e];const P=hr(i,t,{logs:l,turns:s,health:h,sanitizer:u,listeners:I},e);await ji({...r,retries:n.retries},A,P);const{reason:K}=o.cancellation;const C=K?
"":await o.lister.readCustomFiles("POST_TEST");if(typeof C==="string")e.on({kind:"message",text:C});const z=await pr(i,t,A,h);const it=r.completed?.errors.length===0;return{results:z,timeline:E,diagnostics:[
...K?[K]:[...await mr(t,z),...u?.findings(it)??[]],...C instanceof d.HR?[(0,S.z3)("bad-build",C.about("After the tests"))]:[],...g,...h.findings()],logFolder:l.keepAs((0,ur.Az)(n.shard))}}async function Er(i,t,e){
const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return cs(i,t,e,void 0)}const o=await tr(s,n,c=>{r.cancel(c)});if(o instanceof d.HR)return o;
return cs(i,t,e,o.turns).finally(()=>{o.close()})}var jt=f(9628);var Sr=f(4923);;const lt={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const Ct=i=>(0,
Sr.ce)(i).replaceAll("@","\\@");const ft=(...i)=>Ct((0,w.sq)(m().join(...i)));function us({lockFile:i},t){if(!i)return t;const e=s=>`file(LOCK ${ft(i)} ${s} RESULT_VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function ls({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[ft(process.execPath),"-e",Ct(t),ft(i,lt.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Nt(i,t=""){const e=i.testFolders.map(n=>`subdirs(${ft(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return us(i,e.join(""))+s+t}function wr(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${ft(t,lt.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Nt(i)}file(WRITE ${ft(t,lt.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function Rr(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${Ct(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${ft(i.folder,lt.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${Nt(i)}`}function fs(i,t,e){return`set_tests_properties(${Ct(i)} PROPERTIES ${t} ${Ct(e)})
`}function Or(i,t){const e=ft(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${ls(i)}${t?us(i,s):""}`};class Tr{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(ce(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>w.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,nt.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(a=>!a.command||ce(a));const s=[...new Map([...e,t].map(a=>[a.name,a])).values()];const n=s.filter(ce).map(a=>fs(a.name,"WORKING_DIRECTORY",(0,w.sq)(this.folderOf(a))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,c]=[this.first,r].map(({tests:a})=>(0,Y.$z)(a,({name:u})=>u));for(const a of s){const u=c?.get(a.name)?.[o?.get(
a.name)?.indexOf(a)??0];this.relisted.set(a,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function ce({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??"/")};const yr={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const ds="cmake-rig-cleanup";function ue({filesRead:i},t){return i.some(e=>{const s=m().isAbsolute(e)?w.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function $r(i,t,e,s){if(e.includes("--interactive-debug-mode")||ue(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function Ar(i,t,e){const s=Object.entries(yr).filter(([,o])=>(0,jt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!ue(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const c=o.indexOf("PROPERTIES");for(let a=c+1;a<o.length;a+=2){const[u="",l=""]=o.slice(a,a+2);if(!s.
includes(u))continue;const h=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const g of o.slice(0,c)){n.set(g,{...n.get(g),[u]:h})}}}return n}async function Mr(i,t,e,s){if(!ue(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new d.HR(`${(0,
p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Ir(i,t,e){const s=t.filter(({properties:c})=>c.FIXTURES_CLEANUP&&c.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:c})=>fs(c,"LABELS",ds));const r=await i.list([...e,"-L",ds,"-FA",".*"],n.join(""));if(r instanceof d.HR)return r;const o=(0,Y.$z)(r.tests,({
name:c})=>c);return new Map([...o].map(([c,a])=>[c,a.flatMap(({properties:u})=>u.DEPENDS??[])]))}var hs=f(977);;const vr=2e3;class _r{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=le([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=vr)this.forgetAll();this.
known.set(s,n=new kt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function le(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class kt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=le(e,s).includes(t.goal)}static of(t){const e=new _r(t);return new kt(e,le([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const br={CTestDetails:"3.21",CTestLabel:"3.22"};class Pr{hiddenLine;searchOf;constructor(t){const e=r=>(0,jt.Zy)(t,r)>=0;this.searchOf=(0,Y.x)(r=>{const o=(0,
hs.E)(r,e("3.27")?hs.x:9);return o instanceof d.HR?o:kt.of(o)});const s=Object.entries(br).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof kt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const c=this.searchOf(o);if(c instanceof d.HR){return new d.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${c.reason}`)}s.push({property:n,text:o,search:c})}}return s}};const fe=i=>(t,e)=>t?t+i+e:e;const de=i=>(t,e)=>t?e+i+t:e;const Cr=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",fe("")],["string_prepend",de("")],["path_list_append",fe(m().delimiter)],["path_list_prepend",de(m().delimiter)],["cmake_list_append",fe(";")],["cmake_list_prepend",de(";")]]);function Nr({
properties:i},t,e){const s={};for(const c of i.ENVIRONMENT??[]){const[,a="",u]=/^([^=]*)(?:=([^]*))?$/.exec(c)??[];if(a)s[(0,ht.Ew)(process,a)]=u}const n=c=>(c in s?s:t)[c];const r=new Map;const o=c=>{
if(!r.has(c))return n(c);return r.get(c)??((0,jt.Zy)(e,"4.4")<0?n(c):void 0)};for(const c of i.ENVIRONMENT_MODIFICATION??[]){const[,a="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(c)??[];const[h,g]=[(0,
ht.Ew)(process,a),Cr.get(u)];if(u==="reset")r.delete(h);else if(g){r.set(h,g(o(h)??"",l))}else{return new d.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(c)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function kr({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const ps=({filters:i})=>i.flatMap(
({words:t})=>t);async function Lr(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const l=await i.list([...ps(e),"-C",u]);r.set(u,l instanceof d.HR?Infinity:l.tests.filter(({command:h})=>!h).length)}const o=Math.min(...r.values());const[c,...a]=n.filter(u=>r.get(u)===o);if(c===void 0||
a.length===0)return c;return new d.HR(`it is not clear which of ${(0,p.KE)([c,...a])} to test. Name one in ctest-args, as in "-C ${c}"`)}function Ur({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,jt.Zy)(t,r)<0);if(s){return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests are disabled"):void 0}function Dr(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
d.HR)return s}return void 0}function Fr(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&m().resolve(t,i.specFile));const n=Ys(i.tests,Boolean(s))??(s?Ae(s):void 0);if(n instanceof d.HR||e.specFile)
return n;if(!i.tests.some(Xt))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function ms({start:i,args:t},e){const s=o=>w.aq.read(m().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function xr(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,L.x)(e);const c=n.configuration??await Lr(i,o,n);if(c instanceof d.HR)return c;const a=kr(n,c);const u=[...a,...ps(n)];
const l=await i.listWithNotes(u);if(l instanceof d.HR)return l;const{tests:h}=l;const g=await $r(i,l,a,c);if(g instanceof d.HR)return g;const A=await Ar(i,l,a);if(A instanceof d.HR)return A;for(const{
name:K,properties:C}of h)Object.assign(C,A.get(K));const E=await Ir(i,r?h:[],a);if(E instanceof d.HR)return E;const I=new Pr(l.version);const P=await Mr(i,l,u,c)??Ur(l,n)??Dr(h,I)??Fr(l,t);if(P instanceof
d.HR)return P;return{tests:h,commands:new Tr(i,u,l,{...(0,nt.g8)(s),variables:g}),patterns:I,cleanupDepends:E,variables:g,ownVariablesOf:K=>Nr(K,g,l.version),configuration:c??o.get("CMAKE_BUILD_TYPE")??
"",spec:P,timeout:n.timeout>0?n.timeout:ms(t,"TimeOut"),testLoad:n.testLoad??ms(t,"TestLoad")}};class Gr{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){
this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,Fe.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,S.z3)("tests-lost","Th\
e run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}
var he=f(3866);var pe=f(2395);;const Hr=["CTestCustom.cmake","CTestCustom.ctest"];const gs="listing.log";const Es="hooks.cmake";const jr=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Br(i,t){const e=Array.from(t.matchAll(jr),([,n="",r=""])=>({name:n,places:(0,Y.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class Kr{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:c}=this.setup;if(!Hr.some(g=>w.aq.isFile(m().join(s,g))))return"";const a=this.write(Es,Or(this.setup,t));if(a)return a;const u=m().join(m().dirname(w.aq.realPath(e)),"cmake");const l=["-P",
m().join(n,Es)];const h=await r.capture(u,l,{cwd:s,variables:o,stopSignal:c});if(h.status!==0){const g=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new d.HR(`its CTestCustom file${g} failed: ${(0,
pe.N)({...h,stderr:h.stdout.slice(-1e3)+h.stderr})}`)}this.variables=this.takeVariables()??o;return h.stdout+h.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Nt(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(wr(this.setup),t);if(e instanceof d.HR)return e;const[s="",n]=this.take(lt.facts).split(/\r?\n/);const r=(0,Y.Am)(this.take(lt.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&m().resolve(this.setup.folder,o)!==m().join(this.setup.folder,he.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(Nt(this.setup,ls(this.setup)),["-N",...t]);if(e instanceof d.HR)return e;return this.takeVariables()??new d.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(Nt(this.setup),["-N",...t]);return e instanceof d.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(Rr(this.setup,e),["-N",...t]);if(s instanceof
d.HR)return s;const n=this.take(lt.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",gs,...e]);const n=s instanceof d.HR?s:(0,Se._S)(s.stdout);return n instanceof d.HR?n:{tests:n,missing:Br(n,this.take(gs))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const c={cwd:n,variables:this.variables,stopSignal:o};const a=this.write(he.sX,t)??await r.capture(s,e,c);return a instanceof d.HR||a.status===0?a:new d.HR(`ctest cannot list \
the tests: ${(0,pe.N)(a)}`)}write(t,e){return(0,w.z3)(()=>{(0,U.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=m().join(this.setup.folder,t);const s=w.aq.read(e)??"";(0,U.nM)(e);return s}takeVariables(){
const t=this.take(lt.variables);return t.endsWith("}")?(0,ht.VZ)(JSON.parse(t)):void 0}};async function Wr(i,t){const e=(0,he.NF)(i);if(e instanceof d.HR)return e;const s=(0,nt.K7)(t,"ctest");if(!s)return pe.
E;const n=Fn(i);if(n instanceof d.HR)return n;const r=(0,w.z3)(U.DW);if(r instanceof d.HR)return r;const o=new Gr;const c=o.catchSignals();const a=await ns.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const l=new Kr({ctest:s,start:u,testFolders:e,supervisor:a,folder:r,lockFile:xn(n),variables:t.variables,stopSignal:o.signal});const h=async()=>{await a.close();(0,w.CD)(()=>{(0,U.v$)(r)});c()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:a,cancellation:o,lister:l,close:h}}var Ss=f(9213);;function me(i,t){const e=i instanceof d.g7?i.findings:[(0,S.z3)("bad-build",i.about(t))];return(0,
O.EI)({diagnostics:e})}async function zr({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,Le.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
d.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return xr(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function Vr(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,Le.readTestRequest)(n,r);if(o instanceof d.HR)return{report:me(o,"test")};const{build:c,args:a,junitFile:u}=o;const l=r.archive?await(await Promise.all([f.e(6),f.e(382),f.
e(697),f.e(505)]).then(f.bind(f,3505))).unpack(i,r.archive,o):void 0;if(l instanceof d.HR)return{report:me(l,c.label)};e(()=>l?.close());const[h,g,{timings:A,diagnostics:E}]=await Promise.all([(0,Ss.prepareEnvironment)(
i,{buildCache:(0,L.x)(c.folder),variables:o.variables}),(0,Vt.b$)(s,o.ownFiles),Sn(n,r.timings,r.shard.count>1?u:void 0)]);if(!h.ready)return h;const I=[...g.diagnostics,...E,...h.report.diagnostics];
const P=(...gt)=>{const Wt=t.listsEnvironment?h.report.listings:[];return{...h,report:(0,O.kg)([...gt,(0,O.EI)({diagnostics:I,listings:Wt})])}};const K=gt=>P(me(gt,c.label));const{environment:C}=h.ready;
const z={...(0,nt.g8)(n),variables:(0,Ss.j)(C,o.variables)};const it={...z.variables,...R(C.target)};const $t={...z,variables:l?.adjust(it)??it};const Q=await Wr(c.folder,$t);if(Q instanceof d.HR)return K(
Q);e(()=>Q.close());const J=new V(a.verbosity==="quiet"?void 0:t.log,a.logFile);const rt=J.failure??await zr(i,o,Q,J);if(rt instanceof d.HR)return K(rt);const pt=(0,Vt.Jj)(g,c.folder,rt,a,r.sanitizer);
const at={request:o,suite:rt,timings:A,provenance:pt,hardware:fr(C.target,$t)};const ot=Cn(i,at);if(ot instanceof d.HR)return K(ot);if(r["dry-run"])return{...P(j(ot,rt)),needs:N(ot)};const Bt={...at,plan:ot,
environment:C,workspace:Q,machine:z};const ct=new Is(J,a.verbosity,ot.demands.gpuLabels);const mt=await Er(i,Bt,ct).finally(()=>{ct.close()});if(mt instanceof d.HR)return K(mt);I.push(...J.failure?.findings??
[],...l?.noticesFor(mt.results)??[]);const{report:At,junit:Kt}=Hs(i,Bt,mt,I);const Mt=(0,Nn.U)(u,Kt);if(Mt)return P(At,(0,O.EI)({diagnostics:[Mt]}));return{...P(At,(0,O.EI)({notes:[`JUnit report: ${u}`]})),
junitFile:u}}async function Xr(i,t){const e=[];try{return await Vr(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}}),5828:(function(tt,x,f){f.d(x,{L:function(){return et},s:function(){return j}});
var L=f(968);var S=f(8406);var d=f(2869);var _=f(5324);var G=f(8850);const H=10;const b=3;const M=500;function T(m,y){return m.filter(w=>w.outcome===y)}function R({name:m,reason:y,output:w,place:U,command:$,
failedAttempts:v}){const W=v.length>0?` ${v.length+1} times`:"";const B=`${(0,_.ml)(m,M)} failed${W}: ${y.replace(/\.$/,"")}.`;return(0,d.z3)("test-failed",B,{...U,test:m,output:(0,S.pJ)(w),command:$})}
function p(m){return[...(0,L.$z)(m,y=>y.cause??y).values()].flatMap(y=>{const[w,...U]=y;if(!w||y.length<b)return y.map(R);const $=(0,_.KE)(U.map(({name:v})=>(0,_.ml)(v,M)),5);return{...R(w),hint:`${U.
length} more tests failed in the same way: ${$}.`}})}function O({name:m,place:y,failedAttempts:w}){const{reason:U="",output:$=""}=w[0]??{};const v=`${m} passed only at attempt ${w.length+1}. At first \
it failed: ${U}.`;return(0,d.$e)("test-flaky",v,{...y,test:m,output:(0,S.pJ)($)})}function F(m){if(m.length===0)return[];const y=(0,_.KE)(m.map(({name:w,reason:U})=>`${w} (${U})`));return[(0,d.z3)("te\
sts-lost",`There is no result for ${(0,_.hS)(m.length,"test")}: ${y}.`)]}function N(m){const y=($,v)=>({title:$,columns:["Test","Why"],rows:T(m,v).map(({name:W,reason:B})=>[W,B])});const w=m.filter(S.
s8).map(({name:$,failedAttempts:v})=>[$,String(v.length+1)]);const U=m.filter(({outcome:$,seconds:v})=>$!=="skipped"&&v>0).sort(($,v)=>v.seconds-$.seconds).slice(0,H).map(({name:$,seconds:v})=>[$,v.toFixed(
2)]);return[y("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:w},{title:"Slowest tests",columns:["Test","Seconds"],rows:U},y("Skipped tests","skipped")].filter(({rows:$})=>$.
length>0)}function j(m){const y=U=>T(m,U).length;const w=m.filter(S.s8).length;return[`${y("passed")} passed${w>0?` (${w} of them flaky)`:""}`,`${y("failed")} failed`,`${y("skipped")} skipped`,...y("l\
ost")>0?[`${y("lost")} without a result`]:[]].join(", ")}function et(m,y){return(0,G.EI)({diagnostics:[...F(T(y,"lost")),...p(T(y,"failed")),...y.filter(S.s8).map(O)],notes:[`${m}: ${j(y)}.`],listings:N(
y)})}}),3117:(function(tt,x,f){f.d(x,{U:function(){return b},r:function(){return M}});var L=f(3589);var S=f(8866);const d=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;const _=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;
const G=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const H=10;function b(T){return Array.from(T.matchAll(d),([,R="",p,O])=>({file:R,line:Number(p??O)}))}function M(T,R,p){const O=_.exec(p)?.[0]??p.trim().split(
"\n").slice(-H).join("\n");if(O==="")return void 0;const F=[T.name,(0,S.Z)(T.command)??""].filter(({length:j})=>j>3);const N=F.reduce((j,et)=>j.replaceAll(et,""),O);return(0,L.o)(`${R}
${N.replace(G,"")}`,12)}}),4173:(function(tt,x,f){f.d(x,{Jj:function(){return y},QN:function(){return j},b$:function(){return et},q0:function(){return U},wm:function(){return w}});var L=f(3024);var S=f.
n(L);var d=f(6760);var _=f.n(d);var G=f(968);var H=f(7862);var b=f(2869);var M=f(3342);var T=f(4857);var R=f(3589);var p=f(1650);const O={bytes:1024*1024,files:2e3};const F={commit:"",changes:"",files:"",
diagnostics:[]};function N($,v){const W=v.map(B=>{const V=_().resolve($,B);const k=p.aq.isFile(V)?(0,p.CD)(()=>S().statSync(V)):void 0;if(!k)return"";const q=k.size<=O.bytes&&v.length<=O.files;const St=q?
(0,p.CD)(()=>S().readFileSync(V)):void 0;return`${B} ${St?(0,R.o)(St,16):`${k.size} ${k.mtimeMs}`}
`});return(0,R.o)(W.join(""),16)}function j($){return(0,b.$e)("bad-report",$.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function et($,v){
const W=q=>({...F,diagnostics:[j(q)]});const B=await(0,T.D3)($);if(B instanceof M.HR)return W(B);if(B==="")return F;const V=v.map(q=>_().relative($,q)).filter(q=>q&&!(0,p.dr)(q));const k=await(0,T.fS)(
$,V);if(k instanceof M.HR)return W(k);return{commit:B,changes:k.diff.length>0?(0,R.o)(k.diff,16):"",files:N($,k.untracked),diagnostics:[]}}function m({tests:$},v){const W=$.flatMap(({command:B=[],properties:{
WORKING_DIRECTORY:V=""}})=>B.filter(k=>!k.startsWith("-")).map(k=>_().resolve(v,V,k)));return N(v,(0,G.Am)(W).sort())}function y({commit:$,changes:v,files:W},B,V,{forTests:k,filterText:q},St){const zt=[
...(0,H.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([Lt])=>Lt!=="SITE");return{commit:$,changes:v,files:$?W:m(V,B),configuration:V.configuration,options:(0,R.o)(JSON.stringify([zt,k,St]),16),filters:q}}
function w($,v){const W=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",v.commit?"was made with other untracked files":"was made with other test programs"]];return W.find(([B])=>$[B]!==v[B])?.[1]}function U({commit:$,
changes:v,configuration:W,options:B,filters:V}){const k=B?"no filter":"filters that were not recorded";return[($?`commit ${$.slice(0,12)}`:"an unknown commit")+(v&&" with uncommitted changes"),...W?[`\
configuration ${W}`]:[],V?`the tests that ${V} selects`:k].join(", ")}}),4884:(function(tt,x,f){f.d(x,{KY:function(){return b},bk:function(){return T},us:function(){return H}});var L=f(8522);var S=f.n(
L);var d=f(5324);var _=f(3589);const G=256*1024*1024;function H(R){return(0,_.o)(JSON.stringify(R),16)}function b(R){return(0,L.deflateRawSync)(JSON.stringify(R)).toString("base64")}function M(R){try{
const p=(0,L.inflateRawSync)(Buffer.from(R,"base64"),{maxOutputLength:G});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function T(R,p){const[O,F]=[M(R.packedSplit),M(p.packedSplit)];if(!O||
!F)return"";const N=[...O.keys(),...F.keys()].find(m=>O.has(m)!==F.has(m));if(N!==void 0){const[m,y]=O.has(N)?[R,p]:[p,R];return`${m.file} knows the test ${(0,d.TL)(N)}, and ${y.file} does not.`}const[
j,et]=[...O].find(([m,y])=>F.get(m)!==y)??[];return j===void 0?"":`${R.file} has the test ${(0,d.TL)(j)} in shard ${String(et)}, and ${p.file} has it in shard ${String(F.get(j))}.`}}),2395:(function(tt,x,f){
f.d(x,{E:function(){return d},N:function(){return _}});var L=f(3342);var S=f(5324);const d=new L.HR("ctest is not on PATH. Install CMake 3.20 or later");function _({status:G,stderr:H}){const b=H.replace(
/^Errors while running CTest[^]*/m,"");const M=b.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,S.ml)(M,2e3)||`it exited with status ${String(G)}`}}),8866:(function(tt,x,f){f.d(x,{T:function(){
return b},Z:function(){return H}});var L=f(5324);var S=f(3589);const d=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const _=1e3;const G="--gtest_filter=";function H(M){const T=M?.find(R=>R.
startsWith(G))?.slice(G.length);return T&&!/[*?:-]/.test(T)?T:void 0}function b(M,T){const R=M.replace(d,"\u2026");const p=R===M?void 0:H(T);const O=(0,L.RK)(p?`${R} (${p})`:R);return O.length>_?`${O.
slice(0,_)}\u2026 ${(0,S.o)(O,12)}`:O}}),2566:(function(tt,x,f){f.d(x,{Dn:function(){return G},MI:function(){return H},_S:function(){return _}});var L=f(3342);var S=f(8137);var d=f(8866);function _(b){
let M;try{const R=b.search(/\{\s*"backtraceGraph"/);M=JSON.parse(b.slice(Math.max(0,R)))}catch{return new L.HR("ctest did not list the tests as JSON")}const T=M.backtraceGraph;return(M.tests??[]).map(
({name:R,command:p,backtrace:O,properties:F=[]},N)=>{const j={};for(const m of F)j[m.name]=m.value;const et=(0,d.T)(R,p);return{number:N+1,name:R,id:et,command:p,properties:j,backtrace:{graph:T,node:O}}})}
function G({properties:b}){return b.MEASUREMENT?.find(({measurement:M})=>M===S.$)?.value}function H({properties:b,backtrace:M}){const{graph:T,node:R=-1}=M;const p=[];for(let N=T?.nodes[R];N?.line;N=T?.
nodes[N.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(T?.commands[N.command??-1]??""))break;p.unshift({file:T?.files[N.file]??"",line:N.line})}const[,O,F]=/^(.+):(\d+)$/.exec(b.DEF_SOURCE_LINE??
"")??[];return O?[{file:O,line:Number(F)},...p]:p}}),4857:(function(tt,x,f){f.d(x,{D3:function(){return b},fS:function(){return T},mz:function(){return M}});var L=f(6760);var S=f.n(L);var d=f(3342);var _=f(
1650);var G=f(9784);async function H(R,p){const O=[`--git-dir=${S().join(R,".git")}`,`--work-tree=${R}`];const{status:F,stdout:N,stderr:j}=await(0,G.e)("git",[...O,...p],{cwd:R});if(F===0||F===1&&j===
"")return N;return new d.HR(j.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function b(R){if(!_.aq.exists(S().join(R,".git")))return"";const p=await H(R,["rev-parse","--verify",
"--quiet","HEAD"]);return p instanceof d.HR?p:p.toString().trim()}async function M(R){const p=await b(R);return p instanceof d.HR?"":p}async function T(R,p){const O=["--",".",...p.map(j=>`:(exclude,li\
teral)${(0,_.sq)(j)}`)];const[F,N]=await Promise.all([H(R,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...O]),H(R,["ls-files","--others","--exclude-standard","-z",...O])]);if(F instanceof
d.HR)return F;if(N instanceof d.HR)return N;return{diff:F,untracked:N.toString().split("\0").filter(Boolean)}}}),6211:(function(tt,x,f){f.r(x);f.d(x,{collectLessOften:function(){return d},keepHeapSmall:function(){
return _}});var L=f(8877);var S=f.n(L);function d(){S().setFlagsFromString("--semi-space-growth-factor=16")}function _(){S().setFlagsFromString("--heap-growing-percent=30")}}),9784:(function(tt,x,f){f.
d(x,{e:function(){return S}});var L=f(2876);async function S(d,_,{cwd:G,variables:H=process.env,input:b}={}){const M=[];const T=[];try{const R=await(0,L.m)(`"${d}"`,[..._],{cwd:G,env:H,input:b===void 0?
void 0:Buffer.from(b),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>M.push(p),stderr:p=>T.push(p)}});return{status:R,stdout:Buffer.concat(M),stderr:Buffer.concat(T).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${d} cannot be started`}}}})};;
