"use strict";exports.id=211;exports.ids=[211];exports.modules={4211:(function(ct,G,f){f.r(G);f.d(G,{runTest:function(){return Ji}});var j=f(6760);var E=f.n(j);var v=f(5481);var R=f(2869);var d=f(3342);var F=f(6495);
;const L="-1";const N=({mask:i,innerMasks:t})=>[i,...t];function P({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({isSolitary:n})=>n)].map(({id:n})=>n);return{...t?.
masks??{mask:"",innerMasks:[]},names:(t?[t]:F.c).flatMap(({masks:n})=>N(n)),ids:s,labels:s.map((n,r)=>/^\d+$/.test(n)?n:String(r)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}
function O({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||L]);return Object.fromEntries([[t,s.map(r=>i[r]).join()||L],...n])}function $(i){const t=P(i);const{ids:e,together:s}=t;
if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return O(t,[...Array(s).keys()])}var p=f(5324);var b=f(8850);;const H={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own devic\
e mask","gpus-per-test":"gpus-per-test",default:"the default"};function B({all:i,split:t}){return i.flatMap((e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.
test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:e.name,gpus:s,source:H[n]??`${n} of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function ut(i,{spec:t}){
const e=B(i);const s=e.map(({name:n,gpus:r,source:o,shard:c,disabled:a})=>[a?`${n} (disabled)`:n,String(r),o,String(c??"each that needs it")]);return(0,b.EI)({diagnostics:i.diagnostics,listings:[{title:"\
Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,
"test")} would run.`]})}var T=f(7975);var m=f(1650);var M=f(8655);var K=f(5655);;const[S,I]=["\x1B[?7l","\x1B[?7h"];const U=i=>i>0?`\x1B[${i}F\x1B[J`:"";class _{target;file;isTerminal;paint;failure;status=[];caughtUp;constructor(t,e){
this.target=t;this.file=e;const s=t?.stream;this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,K.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(n=>{(0,M.hV)(E().dirname(
n),{[E().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,M.WZ)(s,(0,T.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||t.errored)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{t.off(
"drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target)return;const s=e.length>0?S+e.map(n=>`${this.
paint("cyan",n)}
`).join("")+I:"";this.target.stream.write(U(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,m.z3)(()=>{t(e)});if(s instanceof
d.HR){this.failure=new d.g7([(0,R.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const D=()=>performance.now()/1e3;;const k=10;const X=16384;class Ft{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(k)+1;const n=e.length-s>X?e.length:s;this.pending=e.subarray(n);return n===0?[]:ne(e.subarray(0,n))}end(){return this.pending.length===0?[]:ne(this.pending)}}
function ne(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function es({counts:i,gpus:t,began:e,running:s},n){const r=g=>(0,p.p0)(Math.floor(n-g));const o=g=>g.map(y=>`${(0,p.TN)(y.name)}\
 (${r(y.began)})`).join(", ");const{total:c,passed:a,failed:u,skipped:l,lost:h}=i;const w=c-a-u-l-h-s.length;const C=s.filter(g=>g.gpus.length===0);return[`${r(e)}: ${a} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${w} waiting`,...t.map((g,y)=>`  ${g}: ${o(s.filter(A=>A.gpus.includes(y)))||"idle"}`),...C.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(C)}`]:[]]};const ss=250;const ns=60;
const is={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class rs{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
ss).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=D();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"start":this.running.set(t.test,{name:t.test.name,gpus:t.held.gpus,began:D(),lines:new Ft,
nextNotice:ns});if(this.verbosity==="verbose")this.output.print([`Start ${t.test.number}: ${(0,p.TN)(t.test.name)}`]);break;case"output":if(this.verbosity==="verbose")this.printOutput(t.test,this.running.
get(t.test)?.lines.write(t.chunk));break;case"end":this.printEnd(t);break;case"message":this.output.printText(t.text)}}backlog(){return this.output.backlog()}close(){clearInterval(this.timer);this.output.
close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.
lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&this.output.isTerminal)return;const{total:c,passed:a,failed:u,skipped:l,
lost:h}=this.counts;const w=`${a+u+l+h+Number(s)}/${c}`.padStart(2*String(c).length+1);const[C,g]=is[n];const y=n==="failed"?`: ${(0,p.TN)(r)}`:"";const A=`${w} ${this.output.paint(g,C)} ${o.toFixed(2).
padStart(7)}s  ${(0,p.TN)(t.name)}${y}`;this.output.print([A,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity===
"verbose")return[];const r=this.firstOfCause.get(n);if(r&&r!==t)return[`    It failed in the same way as ${(0,p.TN)(r.name)}.`];if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`\
    ${o}`)}tick(){const{counts:t,gpus:e,began:s=0}=this;if(!t)return;for(const n of this.running.values()){if(D()-n.began<n.nextNotice)continue;this.output.print([`Still running after ${(0,p.p0)(n.nextNotice)}\
: ${(0,p.TN)(n.name)}`]);n.nextNotice*=2}if(this.output.isTerminal){this.output.showStatus(es({counts:t,gpus:e,began:s,running:[...this.running.values()]},D()))}}}var z=f(968);var ie=f(5512);var re=f(
8137);var vt=f(3589);;const os=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;const oe=1e3;const ae="--gtest_filter=";function kt(i){const t=i?.find(e=>e.startsWith(ae))?.slice(ae.length);
return t&&!/[*?:-]/.test(t)?t:void 0}function ce(i,t){const e=i.replace(os,"\u2026");const s=e===i?void 0:kt(t);const n=(0,p.RK)(s?`${e} (${s})`:e);return n.length>oe?`${n.slice(0,oe)}\u2026 ${(0,vt.o)(
n,12)}`:n};function as(i){let t;try{const s=i.search(/\{\s*"backtraceGraph"/);t=JSON.parse(i.slice(Math.max(0,s)))}catch{return new d.HR("ctest did not list the tests as JSON")}const e=t.backtraceGraph;
return(t.tests??[]).map(({name:s,command:n,backtrace:r,properties:o=[]},c)=>{const a={};for(const l of o)a[l.name]=l.value;const u=ce(s,n);return{number:c+1,name:s,id:u,command:n,properties:a,backtrace:{
graph:e,node:r}}})}function cs({properties:i}){return i.MEASUREMENT?.find(({measurement:t})=>t===re.$)?.value}function us({properties:i,backtrace:t}){const{graph:e,node:s=-1}=t;const n=[];for(let c=e?.
nodes[s];c?.line;c=e?.nodes[c.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(e?.commands[c.command??-1]??""))break;n.unshift({file:e?.files[c.file]??"",line:c.line})}const[,r,o]=/^(.+):(\d+)$/.
exec(i.DEF_SOURCE_LINE??"")??[];return r?[{file:r,line:Number(o)},...n]:n}var lt=f(6092);;const xt=i=>(t,e)=>t?t+i+e:e;const jt=i=>(t,e)=>t?e+i+t:e;const ls=new Map([["set",(i,t)=>t],["unset",()=>void 0],
["string_append",xt("")],["string_prepend",jt("")],["path_list_append",xt(E().delimiter)],["path_list_prepend",jt(E().delimiter)],["cmake_list_append",xt(";")],["cmake_list_prepend",jt(";")]]);function ue({
properties:i},t){const e={};for(const r of i.ENVIRONMENT??[]){const[,o="",c]=/^([^=]*)(?:=([^]*))?$/.exec(r)??[];if(o)e[(0,lt.Ew)(process,o)]=c}const s=r=>(r in e?e:t)[r];const n=new Map;for(const r of i.
ENVIRONMENT_MODIFICATION??[]){const[,o="",c="",a=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(r)??[];const[u,l]=[(0,lt.Ew)(process,o),ls.get(c)];if(c==="reset")n.delete(u);else if(l)n.set(u,l(n.get(u)??s(u)??"",
a));else return new d.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(r)}, which is not NAME=operation:value with an operation that CMake knows`)}return{...e,...Object.fromEntries(n)}};function le({properties:i}){
return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function fe({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.
name))&&(!t||s.some(n=>t.test(n)))}function fs(i,{maskNames:t,variables:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&ue(i,e);return!r||r instanceof d.HR?[]:t.flatMap(
o=>r[o]??[])}function ds(i,t){const{rules:e,usual:s}=t;const n=cs(i);const r=n===void 0?void 0:re.z.parse(n);if(r!==void 0&&!(r instanceof d.HR))return{need:r,source:"row"};const o=le(i).length;if(o>0)
return{need:o,source:"groups"};const c=fs(i,t);if(c.some(ie.BX))return{need:0,source:"own mask"};const a=e.findIndex(h=>fe(h,i));const u=e[a];if(u)return{need:u.gpus,source:`rule ${a+1}`};if(s==="all")
return{need:s,source:"default"};const l=Math.max(...c.map(h=>h.split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function hs(i,t){return i.need==="a\
ll"||t.need!=="all"&&i.need>=t.need?i:t}function ps(i,t){const e=Array.from((0,z.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(c=>ds(c,t)).reduce(hs);return{id:s,tests:n,need:r,source:o}});
return e.sort((s,n)=>(0,z.n6)(s.id,n.id))}function de({tests:i}){return i.some(({properties:t})=>!t.DISABLED)}function he({need:i,source:t}){return i!==0&&t!=="default"}function dt(i){if(!he(i))return 0;
return i.need==="all"?1:Math.ceil(i.need)}var pe=f(8532);;function ms({settings:i,config:t},e,s,n){const r=F.c.some(({language:C})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${C}_COMPILER`)??""));const o=[...(0,
pe.tD)(e,t)];const c=s.get(pe.Y6)?.split(";")??[];const a=o.filter(([C,g])=>!c.includes(C)&&s.get(C)!==g);if(e.vendor&&s.size>0&&a.length>0){const C=`The build was configured without ${(0,p.KE)(a.map(
g=>g.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,R.$e)("doubtful-environment",C,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&a.
length===0;const l=n.some(he);if(i["min-gpus"]===0||r||u||l)return[];const h=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const w="If the pr\
oject's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,R.$e)("doubtful-environment",h,{hint:w})]}var tt=f(8406);var me=f(
4884);var gs=f(5828);var Es=f(1935);;function Rs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||
s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Ss(i){const t=i.length>
0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,R.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function Os(i,t){const{plan:e,request:s,workspace:n}=i;const{randomSeed:r}=s.
args;const o=n.testFolders.map(a=>E().relative(s.build.folder,a)).filter(Boolean);const c=[e.completed&&`${(0,p.hS)(t.results.length,"test")} ran now. The other results are from the earlier report.`,o.
length>0&&`Testing is enabled only in these folders of the build: ${(0,p.KE)(o)}.`,r&&`The order was random. To get it again, add --schedule-random-seed ${r} to ctest-args.`,t.timeline.uses.length>0&&
(0,Es.YR)(t.timeline),...Rs(i),`Output of the tests: ${t.logFolder}`];return c.filter(a=>typeof a==="string")}function Ts(i,t,e,s){const{plan:n,request:r,provenance:o,hardware:c,environment:a}=t;const{
shard:u}=i.settings;const l=(0,tt.C2)((0,tt.C2)(n.skipped,n.completed?.results??[]),e.results);const h=[...n.diagnostics,...ms(i,a.target,(0,v.x)(r.build.folder),n.all),...e.errors,...Ss(l)];const w=g=>[
...h,...s].filter(({severity:y})=>y===g);const C=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,b.kg)([(0,gs.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",l),(0,b.EI)({diagnostics:h,
notes:Os(t,e),timelines:C})]),junit:{provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,me.KY)(n.split):"",shard:u,isMerged:false,gpus:a.target.gpus.length,mostGpus:c.masks.together,seconds:(n.
completed?.seconds??0)+e.timeline.seconds,errors:w("error").map(({message:g})=>g),warnings:w("warning"),results:l}}}var Gt=f(4173);;function ws(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||
i.shard.count!==s.count)return"is of another shard";const n=(0,Gt.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.
some(tt.iI)?"has an error of the whole run":void 0}function $s(i,t,e){const s=o=>[(0,R.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,
diagnostics:[]};if(i instanceof d.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));
const r=ws(i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function Is({results:i},t,e){const[s,n]=[(0,tt.$H)(i),new Set(t)];const r=e.withAllTheyNeed(
t);const o=[...r].filter(c=>s.get(c.id)?.some(a=>(0,tt.iI)(a)||a.outcome==="skipped"&&n.has(c))??n.has(c));return e.withOneUser(o,r)};const ys=/^[a-z_][a-z\d_]*$/;const As=/^[a-z\d_]+$/;const Ms=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;
function Cs(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&As.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new d.HR(`entry ${n+
1} of ${(0,p.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function bs(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(Ms,"$1"))}catch(s){
return new d.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new d.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>
1){return new d.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!ys.test(s)||!Array.isArray(n))continue;const r=Cs(s,n);if(r instanceof
d.HR)return r;e.set(s,r)}return e}function ge(i){const t=m.aq.read(i);const e=t===void 0?new d.HR("there is no such file"):bs(t);return e instanceof d.HR?new d.HR(`the resource spec ${i} cannot be use\
d: ${e.reason}`):e}const Ht=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function vs(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new d.HR(
`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[c=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);
if(t)return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE");if(!E().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up \
exactly one fixture");const a=i.find(u=>Ht(u)&&!u.properties.FIXTURES_REQUIRED?.includes(c));return a&&n(`so ${(0,p.TL)(a.name)} must require the fixture ${(0,p.TL)(c)}`)};function _s(i,t){return[...new Set(
t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function Ee(i,t,e){if(!_s(i,t))return void 0;const s=a=>i[a]??0;const n=t.reduce((a,u,l)=>u>
(t[a]??0)?l:a,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(a=>s(a)>=r).sort((a,u)=>(s(a)-s(u))*(e?1:-1));const c=new Set;for(const a of o){if(c.has(s(a)))continue;c.add(s(a));const u=Ee(
i.with(a,s(a)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,a)}return void 0}class Ls{pools=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}impossibleOf(t){return t.find(e=>!this.unitsFor(
e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor({pool:t,amounts:e,
among:s},n){const r=this.pools.get(t);return r&&Ee(r[n].slice(0,s),e,r.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const c=this.pools.get(n)?.free??[];e[o]?.forEach((a,u)=>{c[a]=
(c[a]??0)+s*(r[u]??0)})})}};const J={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const _t="spec:";const Re="lock:";const Se=1e3;const Lt=2**30;const Ns=8;const Ps={
pool:J.machine,amounts:[Lt]};const Oe={pool:J.machine,amounts:[1]};function Us({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,z.$z)(t,e=>e[".type"]),([
e,s])=>({pool:_t+e,amounts:s.map(({slots:n})=>n)}))}function Te(i,t){for(const[e,s]of t){i.add(_t+e,{slots:s.map(({slots:n})=>n)})}}class Ds{settings;resources=new Ls;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const c=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=c??Math.max(s.cores,Ns*o);else this.jobs=o===0?c??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const a=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(a));const u=(0,z.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:h})=>h.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,h])=>h>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(Re+l,{slots:[1]});this.resources.add(J.machine,{slots:[Lt]});this.resources.add(J.jobs,{slots:[Math.min(this.jobs,Lt)]});this.resources.add(J.cores,{slots:[this.cores]});
this.resources.add(J.processors,{slots:s.processors.map(()=>1)});this.resources.add(J.gpus,{slots:Array(this.gpus).fill(Se),isPacked:true});if(r)Te(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;if(t.properties.RUN_SERIAL)return true;if(!r)return this.
gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!Ht(t)&&(e.need!==0||this.isAloneByDefault(e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,
RESOURCE_LOCK:r=[],DISABLED:o}=t.properties;if(o)return[Oe];const{hardware:c,spec:a}=this.settings;const u=Math.min(s,this.jobs);const l=[this.runsAlone(t,e)?Ps:Oe];if(this.jobs<Lt)l.push({pool:J.jobs,
amounts:[u]});if(this.gpus>0)l.push(this.gpuRequest(e,u));if(a)l.push(...Us(t));if(n){const h=Math.min(u,c.processors.length);l.push({pool:J.processors,amounts:Array(h).fill(1)})}for(const h of r){if(this.
contestedLocks.has(h))l.push({pool:Re+h,amounts:[1]})}return l}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.gpusHeldBy(t);if(s===0)return{
pool:J.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*Se-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:J.gpus,amounts:Array(Math.ceil(
s)).fill(n),among:r}}};const Nt=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const $t=i=>Nt(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const we=i=>Nt(i,({properties:t})=>t.FIXTURES_SETUP);const ht=i=>[
...we(i),...Nt(i,({properties:t})=>t.FIXTURES_CLEANUP)];function pt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function Pt(i,t){const e=new Map;for(const s of i){for(const n of t(
s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class Fs{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=t;this.cleanupDepends=e;this.named=Pt(t,({tests:n})=>n.
map(({name:r})=>r));this.providersOf=Pt(t,ht);const s=t.filter(n=>$t(n).length>0&&ht(n).length===0);this.shared=new Set([...this.withFixtures(s)].filter(n=>ht(n).length>0))}withFixtures(t){return pt(t,
e=>$t(e).flatMap(this.providersOf))}withFixturesAround(t){return pt(t,e=>[...this.fixtureTestsOf(e),...ht(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){return pt(t,e=>[...this.fixtureTestsOf(
e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Pt(t.length>0?this.all:[],$t);return pt(t,s=>we(s).flatMap(e))}withOneUser(t,e){const s=Pt([...t,...e],$t);return[...pt(t,n=>ht(n).flatMap(r=>s(
r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.
has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,z.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...pt([r],c=>s.get(c)?.map(({to:a})=>a)??[])];for(const c of o)
n.add(c);return[o]})}fixtureTestsOf(t){return[...$t(t),...ht(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?this.cleanupDepends.get(s):n.DEPENDS;return Nt(
t,e).flatMap(this.named)}};function ks(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,c)=>o+e(c)*t.gpusHeldBy(c),0);const r=n/Math.max(1,s)/2;return({test:o,planned:c})=>{const a=t.gpusHeldBy(
c);if(t.runsAlone(o,c)||a===s&&s>1)return Number.MAX_VALUE;return e(c)*(1+a)+(a>1?r:0)}}function xs(i,t){const{demands:e,randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt((0,vt.o)(`${s}\
 ${n.id}`,8),16)}return e.isParallel?ks(i,t):()=>0}function js(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.
has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const c=[...n].slice([...n].indexOf(o)).map(({test:a})=>(0,p.TL)(a.name));return new d.HR(`these tes\
ts wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(c)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[...t]}function Gs(i,t){const{demands:e,first:s}=t;const n=i.
flatMap(a=>a.tests.map(u=>({test:u,planned:a,requests:e.requestsOf(u,a),after:[]}))).sort((a,u)=>a.test.number-u.test.number);const r=new Map(n.toReversed().map(a=>[a.test.name,a]));for(const{test:a,after:u}of n){
for(const l of new Set(a.properties.DEPENDS)){const h=r.get(l);if(h)u.push(h)}u.sort((l,h)=>l.test.number-h.test.number)}const o=xs(i,t);const c=n.map(a=>({job:a,isFirst:s.has(a.test.id),urgency:o(a),
cost:a.test.properties.COST??0}));c.sort((a,u)=>Number(u.isFirst)-Number(a.isFirst)||u.urgency-a.urgency||u.cost-a.cost);return js(c.map(({job:a})=>a))};function $e({need:i}){return`needs ${i==="all"||
i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function Hs(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(a=>de(a)&&dt(a)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;for(const a of[...new Set(
n.map(dt))].sort((u,l)=>u-l)){const u=n.filter(l=>dt(l)===a);for(const l of t.withTheirUsers(u))r.set(l,a)}const o=a=>!r.has(a);const c=[...s].filter(a=>!o(a)).flatMap(a=>{const u=dt(a)>e?$e(a):"needs\
 a fixture whose setup needs more GPUs";return a.tests.map(l=>({...(0,tt.Mr)(l,"skipped",u),gpusNeeded:r.get(a)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(o)),skipped:c}}function Bs(i,t){
const e=i.filter(s=>de(s)&&(t>0?s.need!==0:dt(s)>0));return e.some(s=>dt(s)<=t)?[]:e.map(s=>`${s.id} (${$e(s)})`)}var Ks=f(5962);var Ie=f(7162);;function Ws({seconds:i},{id:t,command:e}){if(i.size===0)
return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get(kt(e)??"")??i.get(`catch ${s??""}`)}function zs(i){const t=new Map;for(const{name:e,seconds:s}of i){for(const{index:n}of e.matchAll(
/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[ce(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}
async function Vs(i){const t=[];const e=await(0,Ks.f)(i,({name:r,id:o,outcome:c,seconds:a})=>{if(c==="passed"||c==="failed")t.push({name:r,className:o,seconds:a})});if(e instanceof d.HR)return e;const s=e(
"split").length>0;if(t.length===0&&!s)return new d.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(({className:r,seconds:o})=>[r,o]):zs(n),
gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function ye(i){return E().join(E().dirname(i),E().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}function Xs(i,t,e,s){
const n=(0,Ie.I)(i,t);const r=n.filter(o=>e===void 0||ye(o)!==ye(e));if(n.length===0){s.push((0,R.lm)("bad-timings",`timings: ${(0,p.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<
n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,R.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}
async function Js(i,t,e){const s={seconds:new Map,gpus:0};const n=[];for(const r of t.flatMap(o=>Xs(i,o,e,n))){const o=await Vs(r);if(o instanceof d.HR){n.push((0,R.$e)("bad-timings",o.about(`timings:\
 ${r} is left out`)));continue}const[c]=o.unreadable;if(c!==void 0){const a=`timings: ${r} has ${(0,p.hS)(o.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}\
. Those times count as unknown.`;n.push((0,R.$e)("bad-timings",a))}s.gpus=Math.max(s.gpus,o.gpus);for(const[a,u]of o.times){s.seconds.set(a,Math.max(u,s.seconds.get(a)??0))}}return{timings:s,diagnostics:n}}
;const Ys=.01;const Zs=.1;function Qs(i){const t=Float64Array.from(i).sort();return t[t.length>>1]??1}function Ae(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}
function qs({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&t>0?t:void 0}function tn(i,t){const e=Ae(i,({tests:[r]})=>r&&Ws(t,r));const s=e.size>0?e:Ae(i,qs);const n=Qs(
s.values());return r=>Math.max(Ys,s.get(r)??n)}function en(i,t,e){const s=i.reduce((n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||Zs)}function sn(i,t,e){
const s=i.map(r=>({members:r,weight:r.reduce((o,c)=>o+e(c),0)})).sort((r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const c=n.reduce(
(a,u)=>u.weight<a.weight?u:a);for(const a of r)c.tests.push(a);c.weight+=o}return n.map(({tests:r})=>r)};function nn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap(
(n,r)=>{if(e.args.filters.length>0||s.some(a=>fe(n,a)))return[];const o=["name","label"].flatMap(a=>n[a]?`${a}: ${n[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of \
the ${(0,p.hS)(s.length,"test")}.`;return(0,R.$e)("unused-rule",c,{file:t})})}function rn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, \
so no test that needs GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new d.g7([(0,R.z3)("too-few-gpus",s,{hint:n})])}
function on(i,t){if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,R.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}\
.`)]}function an(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function cn(i,t){const{
request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:c,"gpus-per-test":a,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const h=ps(s.tests,{rules:l,usual:a,maskNames:n.masks.names,
variables:s.variables});const w=s.spec?Infinity:n.masks.together;const C=Bs(h,w);if(C.length>0&&!u)return rn(w,C);const g=new Fs(h,s.cleanupDepends);const y=tn(h,r);const A=c.count===1?[g.unshared()]:
sn(g.sets(),c.count,en(h,y,r.gpus));const W=an(h,A);const V=(0,me.us)(W);const Y=$s(e.earlier,e.junitFile,{provenance:o,shard:c,split:V});const Q=A[c.index-1]??[];const q=Y.completed?Is(Y.completed,Q,
g):Q;const{selected:rt,skipped:et}=Hs(q,g,w);const{args:ot}=e;const Et=new Ds(h,{hardware:n,args:ot,spec:s.spec,hasUsualNeed:a!=="all"});const Z=Gs(h,{demands:Et,seconds:y,first:Y.failed,randomSeed:ot.
randomSeed});if(Z instanceof d.HR)return Z;return{all:h,split:W,splitDigest:V,dependencies:g,demands:Et,jobs:Z.filter(({planned:Rt})=>rt.has(Rt)),skipped:et,completed:Y.completed,diagnostics:[...Y.diagnostics,
...nn(i,t),...on(w,et)]}}var Me=f(8605);var un=f(4254);var ln=f(8161);var Ce=f.n(ln);var It=f(6906);var fn=f(7321);var dn=f(3024);var x=f.n(dn);;const yt={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,
ofOthers:1e3};const hn=100;function Bt(i,t){const e=E().join(i,t);if(x().mkdirSync(e,{recursive:true})){(0,m.CD)(()=>{x().chmodSync(e,x().statSync(i).mode)})}return e}function pn(i){return(0,m.z3)(()=>{
Bt(i,"Testing");Bt(i,"Testing/Temporary");return Bt(i,"Testing/cmake-rig")})}function mn(i){const t=E().join(i,"lock");(0,m.CD)(()=>{x().writeFileSync(t,"",{flag:"wx"});x().chmodSync(t,438)});return m.
aq.canOpen(t)?t:void 0}class gn{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.length??0)>=yt.ofFailure){
this.bytes-=this.chunks.shift()?.length??0}return(0,m.z3)(()=>{x().writeFileSync(this.descriptor??=x().openSync(this.file,"w"),t);return void 0})}close(t){const{descriptor:e}=this;if(e===void 0&&this.
chunks.length===0)return"";if(e!==void 0)(0,m.CD)(()=>{x().closeSync(e)});const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,T.stripVTControlCharacters)(s).replace(/\r+\n/g,"\n").replace(
/\n$/,"")}}class Kt{folder;attempts=new Map;room=yt.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,m.z3)(()=>{const e=(0,M.QD)(t,"run-");x().chmodSync(e,x().statSync(t).mode);return new Kt(
e)})}open(t){const e=(this.attempts.get(t)??0)+1;this.attempts.set(t,e);const s=t.name.slice(0,hn).replace(/[^\w.-]+/g,"_");return new gn(E().join(this.folder,`${t.number}-${s}.${e}.log`))}finish(t,e){
if(!e)return t.close(yt.ofOthers);const s=t.close(this.room>0?yt.ofFailure:yt.ofLaterFailure);this.room-=s.length;return s}keepAs(t){const e=E().join(E().dirname(this.folder),t);const s=(0,m.CD)(()=>{
(0,M.v$)(e);x().renameSync(this.folder,e);return e});return s??this.folder}}var En=f(7030);var be=f(3059);;const Rn=16;class Sn{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=
t;this.supervisor=e}async open(){if(!be.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.unused.pop();if(t!==void 0)return(0,m.z3)(()=>this.openFifo(t));const e=await(this.making??=
this.makeMore());if(e)return e}}openFifo(t){const e=x().openSync(t,x().constants.O_RDONLY|x().constants.O_NONBLOCK);const s=x().openSync(t,x().constants.O_WRONLY);const n=()=>{x().closeSync(s);const r=new En.
Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){const t=Array.from({length:Rn},()=>E().join(this.folder,`pipe-${this.
count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)return new d.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);
return void 0}};function ve({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function Wt(i){return!i.cancellation.reason&&ve(i)>0}var On=f(8500);;const zt=({waiting:i})=>i.at(-1)?.rank??Infinity;
function _e(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class Tn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){this.resources=
e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of s.job.after){if(this.all.get(n)?.followers.push(s))s.blockers++}}this.release(
[...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&(e.impossible?[]:this.
resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)_e(this.queues,e,zt);else this.queueByKey.delete(e.key);return{job:s,allocation:n,impossible:e.
impossible}}return void 0}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(
({blockers:s})=>s===0);for(const s of e.reverse()){_e(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>zt(n)-zt(s))}queueFor({requests:t}){const e=JSON.stringify(t);
let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const wn=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const $n=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const In=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const yn=10;function An(i){return Array.from(i.matchAll(wn),([,t="",e,s])=>({file:t,line:Number(
e??s)}))}function Mn(i,t,e){const s=$n.exec(e)?.[0]??e.trim().split("\n").slice(-yn).join("\n");if(s==="")return void 0;const n=[i.name,kt(i.command)??""].filter(({length:o})=>o>3);const r=n.reduce((o,c)=>o.
replaceAll(c,""),s);return(0,vt.o)(`${t}
${r.replace(In,"")}`,12)};function Vt({job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Xt(i,{demands:t}){const e=Vt(i,J.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.
min(1,t.gpusHeldBy(i.job.planned))}}function Cn(i,{hardware:t}){return Vt(i,J.processors).flatMap(e=>t.processors[e]??[])}function Le(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach(
(e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,z.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,c]of r){t[`${n}_${o.toUpperCase()}`]=c.map(({id:a,slots:u})=>`id:${a},slots:${u}`).
join(";")}});return t}function bn(i,t){const e=new Map([...t.keys()].map(r=>[r,Vt(i,_t+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.
job.test.properties.RESOURCE_GROUPS??[];return Le(n.map(({requirements:r})=>r.map(s)))}function vn(i,t,e){const{test:s,planned:n}=i.job;if(t.demands.gpus===0||n.need==="all")return{};const{gpus:r}=Xt(
i,t);const o=le(s);if(o.length>1&&o.length===n.need){return Le(o.map((a,u)=>a.map(l=>({...l,id:String(r[u])}))))}const c=Object.entries(O(t.hardware.masks,r));return Object.fromEntries(c.filter(([a,u])=>u!==
L||!(0,ie.BX)(e[a]??"0")))}function _n(i,t,e,s){const{demands:n,portOf:r}=t;const o=r&&n.isParallel&&!("MASTER_PORT"in s);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?bn(i,e):vn(i,t,s),...o&&{MASTER_PORT:String(
r(i.job.test.number))}}};const[Ln,Ne,Pe]=[0,10,13];const[Nn,Pn]=[Buffer.of(Ne),Buffer.of(Pe)];class Un{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==Ne&&t[s]!==Ln)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Pe)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Pn,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Nn);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};const Jt=["SIGINT","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Ue=60;const De={first:3221225472,last:3489660927};
const mt=i=>({outcome:"failed",reason:i});function Dn(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;if(!m.aq.isFolder(t))return new d.HR(`its working directory ${(0,p.TL)(t)} does \
not exist`);if(e!==void 0&&!Jt.some(r=>r===e)){return new d.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,p.KE)(Jt)}`)}if(s!==void 0&&!(s>0&&s<=Ue)){return new d.HR(`its TIMEOUT_SIGNAL\
_GRACE_PERIOD is not above 0 and at most ${Ue} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!m.aq.exists(E().resolve(t,r)));return n===void 0?void 0:new d.HR(`its required file ${(0,p.TL)(n)} does not \
exist`)}function Fn(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}
const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its output does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESS\
ION`:void 0}function kn(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:c}=t;if(c)return{outcome:"lost",reason:"it was still running"};if(r)return mt(`its program cannot be started (${r}\
)`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return mt(`it timed out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return mt(`it died of ${n??
"a signal"}`);if(s>=De.first&&s<=De.last){return mt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"\
skipped",reason:"It skipped itself"}}const a=Fn(i,s,e);if(!i.WILL_FAIL)return a?mt(a):{outcome:"passed",reason:""};return a?{outcome:"passed",reason:""}:mt(`it exited with status ${s} and passed its c\
hecks, but WILL_FAIL is set`)};const xn=2**31-1;const jn=1;const Gn=1e4;const Hn=200;async function Yt(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Bn{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=xn)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(){const t=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const e={status:void 0,...this.exit,...t};if(t)await this.stop(t);return e}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=Jt.
find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Yt(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??jn),e.exit)}e.kill();if(!t)await Yt(Gn,e.exit);await Yt(Hn,this.closed);for(const r of this.
readers)r.destroy();e.abandon()}}var Kn=f(4573);;function Wn(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const zn=(0,z.RZ)(()=>{const i=(0,m.CD)(()=>x().readFileSync(
"/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,Kn.isUtf8)(e)&&lt.
nN.test(t))});function Vn(i){const t=zn().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).
join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(
e)}}};function Fe({cancellation:i},t){i.cancel((0,R.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Xn(i,t){const{test:e,held:s,folder:n,command:r,
own:o,assigned:c,processors:a,patterns:u}=i;const{suite:l,supervisor:h,cancellation:w,pipes:C,logs:g,hardware:y,emit:A,backlog:W}=t;const{TIMEOUT:V=l.timeout,TIMEOUT_AFTER_MATCH:Y}=e.properties;const Q=await C.
open();if(Q instanceof d.HR){Fe(t,Q);return void 0}const q={command:r,variables:{...l.variables,...o,...c}};const{command:[rt="",...et],variables:ot}=Vn(Wn(a,y.taskset,q));const Et=D();const Z=h.start(
rt,et,{cwd:n,variables:ot,stdio:["inherit",Q.target,Q.target]});const Rt=Q.readersOf(Z);const St=new Bn(Z,Rt,e.properties);const st=ft=>{St.limitTo(Math.min(ft,ve(t)))};st(V>0?V:Infinity);A({kind:"sta\
rt",test:e,held:s});const Ct=g.open(e);const Ot=new Un(u,l.patterns.hiddenLine,()=>{st(Y?.timeout??Infinity)});for(const ft of Rt){ft.on("data",Tt=>{const wt=Ct.write(Tt);if(wt)Fe(t,wt);Ot.write(Tt);A(
{kind:"output",test:e,chunk:Tt});const Dt=t.args.verbosity==="verbose"?W():void 0;if(!Dt)return;ft.pause();void Dt.then(()=>ft.resume())})}const at=await w.during(St.ending(),()=>{St.cancel()});Ot.end();
const bt=kn(e.properties,at,Ot);return{...bt,seconds:D()-Et,output:g.finish(Ct,(0,tt.iI)(bt)),hasRun:at.startError===void 0,hasTimedOut:at.timeout!==void 0}}var gt=f(5995);;const Jn=4;const Yn=20;const Zn=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;
function ke(i,t){const[e,...s]=t;if(i==="")return"";if(!e)return(0,gt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>ke(o,s)).join(`"$${n}"`)}function Qn({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,
hidden:o}){const c=[...o,...Object.keys(r).filter(lt.n0)].filter(g=>r[g]&&lt.nN.test(g)).map(g=>[g,r[g]??""]);function a(g,y){if(g in s)return(0,gt.ZL)(`${g}=${y}`);const A=n[g]??"";const W=[...c.filter(
([V,Y])=>V===g||Y.length>=Jn),...A.length>=Yn&&lt.nN.test(g)?[[g,A]]:[]];return`${(0,gt.ZL)(g)}=${ke(y,W)}`}const u=g=>!o.includes(g)&&!Zn.test(g);const l=Object.keys({...n,...r}).filter(g=>u(g)&&r[g]!==
n[g]).map(g=>[g,r[g]]);const h=Object.entries({...Object.fromEntries(l),...e,...s});const w=[...h.flatMap(([g,y])=>y===void 0&&g in n?`-u ${(0,gt.ZL)(g)}`:[]),...h.flatMap(([g,y])=>y===void 0?[]:a(g,y))];
const C=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,gt.ZL)(i)} && ${[...w.length>0?["env",...w]:[],...C.map(gt.ZL)].join(" ")})`};const xe={seconds:0,output:"",hasRun:false,
hasTimedOut:false};async function qn(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??Dn(n.properties,r)??ue(n,e.variables);if(o instanceof d.HR)return o;
const c=await e.commands.commandOf(n);if(c instanceof d.HR)return c;const a=e.patterns.of(n);if(a instanceof d.HR)return a;return{test:n,folder:r,own:o,patterns:a,command:[...c,...s.forTests],held:Xt(
i,t),processors:Cn(i,t),assigned:_n(i,t,i.spec,o)}}function ti(i,t,e){const{reason:s,output:n}=i;const r=t.held.gpus.map(o=>e.hardware.masks.labels[o]);return{...i,reason:r.length>0?`${s} (GPU ${r.join(
", ")})`:s,cause:Mn(t.test,s,n),command:Qn(t,e.repeatSettings)}}async function ei(i,t){if(i.job.test.properties.DISABLED)return{...xe,outcome:"skipped",reason:"Disabled"};const e=await qn(i,t);if(t.cancellation.
reason)return void 0;if(e instanceof d.HR){return{...xe,outcome:"failed",reason:e.reason,cause:(0,vt.o)(e.reason,12)}}const s=await Xn(e,t);return s?.outcome==="failed"?ti(s,e,t):s}function si({mode:i},{
outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return i==="until-fail"?t==="passed":t!=="passed"}async function ni(i,t){const{repeat:e}=t.args;for(let s=1;;s++){
const n=await ei(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&si(e,n)&&Wt(t);t.emit({kind:"end",test:i.job.test,held:Xt(i,t),execution:n,willRepeat:r});if(!r)return n}};const ii=1e3;class je{context;scheduler;running=new Set;failedSetups=new Map;hasFailure=false;spec;constructor(t,e){
this.context=e;this.scheduler=new Tn(t,e.demands.resources);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();if(this.running.size===0&&!t)return;await Promise.
race([...this.running,...t?[(0,On.setTimeout)(ii)]:[]])}}startJobs(){const{args:t,suite:e}=this.context;if(!Wt(this.context)||t.stopsOnFailure&&this.hasFailure)return false;let s=e.testLoad>0?e.testLoad-
Math.ceil(Ce().loadavg()[0]??0):Infinity;while(s>0){const n=this.scheduler.next();if(!n)return false;const r=this.runJob(n).then(()=>{this.running.delete(r)});this.running.add(r);s-=n.job.test.properties.
PROCESSORS??1}return this.scheduler.hasReadyJobs()}async runJob(t){const e={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const s=await ni(e,this.context);if(s)this.learnFrom(t.job.test,s);this.scheduler.
finish(t)}obstacleFor({job:t,impossible:e}){const s=t.test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0)return new d.HR(`the setup of its fixture f\
ailed (${(0,p.KE)(n,5)})`);const r=e?.pool.replace(_t,"");return r===void 0?void 0:new d.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{
FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.
takeSpec(t,ge(r))}takeSpec(t,e){const{cancellation:s,demands:n}=this.context;if(e instanceof d.HR){s.cancel((0,R.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){
this.spec=e;Te(n.resources,e)}}};const Ge=100;function ri(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function oi({jobs:i,dependencies:t,retries:e},s,n){n.emit({kind:"\
round",tests:i.length,retry:0});await new je(i,n).run();for(let r=1;r<=e&&Wt(n);r++){const o=i.filter(({test:l})=>s.hasFailed(l)).map(({planned:l})=>l);if(o.length===0)return;if(o.length>Ge){const l=`${(0,
p.hS)(o.length,"failed test")} are too many for retries. The most is ${Ge}.`;n.emit({kind:"message",text:l});return}const c=t.withOneUser(o,i.map(({planned:l})=>l));const a=t.withFixturesAround(c);const u=i.
filter(({planned:l})=>a.has(l));n.emit({kind:"round",tests:u.length,retry:r});await new je(ri(u),n).run()}};function ai(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="fa\
iled"&&s.outcome!=="failed")return i;const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,
...t.failedAttempts]}}class ci{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.
standings.get(t);if(!e)return(0,tt.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:c,command:a}=e.execution;const{failedAttempts:u}=e;return{name:t.name,id:t.id,outcome:s,
reason:n,seconds:r,output:o,cause:c,command:a,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}
this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?ai(r,o):o)}}var ui=f(4756);var li=f(2968);var fi=f(1348);var He=f(4768);;class di{project;build;rowsByName=(0,
z.RZ)(()=>{const t=new fi.c(this.project);const e=(0,li.$P)(this.project.tree).tables.flatMap(s=>t.get(s)??[]);return(0,z.$z)(e.flatMap(s=>s.tests.map(n=>({table:s,test:n}))),({test:s})=>s.name)});constructor(t,e){
this.project=t;this.build=e}placeOf(t,e){return this.assertionIn(e)??this.declarationOf(t)}assertionIn(t){const{project:e,build:s}=this;const n=(0,m.dr)(E().relative(s,e.cwd));for(const{file:r,line:o}of An(
t)){const c=[s,e.cwd].map(l=>E().resolve(l,r));const a=c.find(l=>m.aq.isFile(l));if(!a||n&&!(0,m.dr)(E().relative(s,a)))continue;const u=(0,He.tc)(e,a);if(!(0,m.dr)(u))return{file:u,line:o}}return void 0}declarationOf(t){
const e=us(t).map(({file:r,line:o})=>({file:(0,He.tc)(this.project,r),line:o})).filter(({file:r})=>!(0,m.dr)(r));const s=this.rowsByName().get(t.name)??[];const n=s.find(({table:r})=>e.length===0||e.some(
({file:o})=>o===r.outputFile));return n?n.table.placeOf(n.test):e[0]}};class hi{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=D();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=D()-(this.began??0);for(const r of s.gpus){this.uses.push({test:e.name,gpu:r,share:s.share,start:this.seconds-n.seconds,seconds:n.
seconds,hasFailed:n.outcome==="failed"})}}};const pi=65535;function mi(i,t){const e=(0,It.K7)(t,"taskset");return{masks:P(i),cores:Ce().availableParallelism(),processors:e?(0,fn.C)():[],taskset:e}}function gi(i,t){
const e=i<t.last?t.last-Math.max(i+1,t.first)+1:0;return s=>{const n=i+1+s%Math.max(1,pi-i-e);return n>=t.first?n+e:n}}function Ei(i,t,e,s,n){const{request:r,suite:o,hardware:c,plan:a,environment:u,workspace:l}=t;
const{supervisor:h,cancellation:w,scratch:C}=l;const g=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const y=u.exports.filter(({shown:A})=>A===void 0).map(({name:A})=>A);return{suite:o,hardware:c,
supervisor:h,cancellation:w,logs:e,args:r.args,demands:a.demands,pipes:new Sn(C,h),portOf:g>0?gi(g,i.config.ports):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:y},emit(A){for(const W of s)
W.on(A)},backlog(){const A=n.backlog();return A&&w.cutShort(A)}}}function Ri(i,{plan:t,request:e},s){const n=new di(i,e.build.folder);const r=new Set(t.jobs.map(({planned:o})=>o));return t.all.flatMap(
o=>r.has(o)?o.tests:[]).map(o=>{const c=s.resultOf(o);const a=(0,tt.s8)(c)?c.failedAttempts[0]:c.outcome==="failed"&&c;return a?{...c,place:n.placeOf(o,a.output)}:c})}async function Si(i,t,e){const{plan:s,
workspace:n}=t;const r=Kt.create(n.ownFolder);if(r instanceof d.HR)return r;const o=new ci;const c=new hi(s.demands.gpuLabels);const a=Ei(i,t,r,[o,c,e],e);await oi({...s,retries:i.settings.retries},o,
a);const{reason:u}=n.cancellation;const l=u?"":await n.lister.readCustomFiles("POST_TEST");if(typeof l==="string")e.on({kind:"message",text:l});return{results:Ri(i,t,o),timeline:c,errors:[...u?[u]:[],
...l instanceof d.HR?[(0,R.z3)("bad-build",l.about("After the tests"))]:[]],logFolder:r.keepAs((0,ui.Az)(i.settings.shard))}}var Zt=f(9628);var Oi=f(4923);;const nt={variables:"variables.json",facts:"\
facts.txt",filesRead:"files-read.txt",propertyCalls:"property-calls.txt"};const At=i=>(0,Oi.ce)(i).replaceAll("@","\\@");const it=(...i)=>At((0,m.sq)(E().join(...i)));function Be({lockFile:i},t){if(!i)
return t;const e=s=>`file(LOCK ${it(i)} ${s} RESULT_VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function Ke({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[it(process.execPath),"-e",At(t),it(i,nt.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Ut(i,t=""){const e=i.testFolders.map(n=>`subdirs(${it(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Be(i,e.join(""))+s+t}function Ti(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${it(t,nt.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Ut(i,Ke(i))}file(WRITE ${it(t,nt.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function wi(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${At(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${it(i.folder,nt.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${Ut(i)}`}function We(i,t,e){return`set_tests_properties(${At(i)} PROPERTIES ${t} ${At(e)})
`}function $i(i,t){const e=it(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${Ke(i)}${t?Be(i,s):""}`};class Ii{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":E().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new d.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(Qt(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>m.aq.isFile(E().resolve(this.folderOf(t),r));return s.places.some(n)||(0,It.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(a=>!a.command||Qt(a));const s=[...new Map([...e,t].map(a=>[a.name,a])).values()];const n=s.filter(Qt).map(a=>We(a.name,"WORKING_DIRECTORY",(0,m.sq)(this.folderOf(a))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof d.HR)return r;const[o,c]=[this.first,r].map(({tests:a})=>(0,z.$z)(a,({name:u})=>u));for(const a of s){const u=c?.get(a.name)?.[o?.get(
a.name)?.indexOf(a)??0];this.relisted.set(a,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function Qt({properties:i}){return!E().isAbsolute(i.WORKING_DIRECTORY??"/")};const yi={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const ze="cmake-rig-cleanup";function Ve({filesRead:i},t){return i.some(e=>{const s=E().isAbsolute(e)?m.aq.read(e):void 0;
return s===void 0||t.some(n=>s.includes(n))})}async function Ai(i,t,e){const s=Object.entries(yi).filter(([,o])=>(0,Zt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!Ve(t,s))return n;
const r=await i.propertyCalls(e,s.join("|"));if(r instanceof d.HR)return r;for(const o of r){const c=o.indexOf("PROPERTIES");for(let a=c+1;a<o.length;a+=2){const[u="",l=""]=o.slice(a,a+2);if(!s.includes(
u))continue;const h=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const w of o.slice(0,c))n.set(w,{...n.get(w),[u]:h})}}return n}async function Mi(i,t,e,s){if(!Ve(t,["NOT_AVAILABLE"]))return void 0;
const n=await i.count(e);if(n instanceof d.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new d.HR(`${(0,p.hS)(n-t.tests.
length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function Ci(i,t,e){const s=t.filter(({properties:c})=>c.FIXTURES_CLEANUP&&c.DEPENDS);if(s.length===
0)return new Map;const n=s.map(({name:c})=>We(c,"LABELS",ze));const r=await i.list([...e,"-L",ze,"-FA",".*"],n.join(""));if(r instanceof d.HR)return r;const o=(0,z.$z)(r.tests,({name:c})=>c);return new Map(
[...o].map(([c,a])=>[c,a.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Xe=f(977);;const bi=2e3;class vi{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){this.first=this.stepsFor(
t,this.goal)}searchAt(t){const e=qt([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=bi)this.forgetAll();this.known.set(s,n=new Mt(this,
e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.kind){case"byte":return this.
step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(void 0,t.parts.map(s=>this.stepsFor(
s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.kind==="*"?s:n}}}}function qt(i,t){
const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class Mt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=qt(e,s).includes(t.goal)}static of(t){const e=new vi(t);return new Mt(e,qt([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const _i={CTestDetails:"3.21",CTestLabel:"3.22"};class Li{hiddenLine;searchOf;constructor(t){const e=r=>(0,Zt.Zy)(t,r)>=0;this.searchOf=(0,z.x)(r=>{const o=(0,
Xe.E)(r,e("3.27")?Xe.x:9);return o instanceof d.HR?o:Mt.of(o)});const s=Object.entries(_i).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof Mt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const c=this.searchOf(o);if(c instanceof d.HR){return new d.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${c.reason}`)}s.push({property:n,text:o,search:c})}}return s}};function Ni({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Je=({filters:i})=>i.
flatMap(({words:t})=>t);async function Pi(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;
for(const u of n){const l=await i.list([...Je(e),"-C",u]);r.set(u,l instanceof d.HR?Infinity:l.tests.filter(({command:h})=>!h).length)}const o=Math.min(...r.values());const[c,...a]=n.filter(u=>r.get(u)===
o);if(c===void 0||a.length===0)return c;return new d.HR(`it is not clear which of ${(0,p.KE)([c,...a])} to test. Name one in ctest-args, as in "-C ${c}"`)}function Ui({tests:i,version:t},e){const s=e.
filters.find(({since:r="0"})=>(0,Zt.Zy)(t,r)<0);if(s)return new d.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`);if(i.length===0){return new d.HR(`it has no tests${e.filterText&&` that ${e.
filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new d.HR("all its tests are disabled"):void 0}function Di(i,t){for(const e of i){const s=e.properties.
DISABLED?[]:t.of(e);if(s instanceof d.HR)return s}return void 0}function Fi(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&E().resolve(t,i.specFile));const n=vs(i.tests,Boolean(s))??(s?ge(s):void 0);
if(n instanceof d.HR||e.specFile)return n;if(!i.tests.some(Ht))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Ye({start:i,args:t},e){const s=o=>m.
aq.read(E().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(
e.length+1)??"",10)||0}async function ki(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,v.x)(e);const c=n.configuration??await Pi(i,o,n);if(c instanceof d.HR)return c;const a=Ni(n,c);
const u=[...a,...Je(n)];const l=await i.listWithNotes(u);if(l instanceof d.HR)return l;const{tests:h,variables:w}=l;const C=await Ai(i,l,a);if(C instanceof d.HR)return C;for(const{name:W,properties:V}of h)
Object.assign(V,C.get(W));const g=await Ci(i,r?h:[],a);if(g instanceof d.HR)return g;const y=new Li(l.version);const A=await Mi(i,l,u,c)??Ui(l,n)??Di(h,y)??Fi(l,t);if(A instanceof d.HR)return A;return{
tests:h,commands:new Ii(i,u,l,{...(0,It.g8)(s),variables:w}),patterns:y,cleanupDepends:g,variables:w,configuration:c??o.get("CMAKE_BUILD_TYPE")??"",spec:A,timeout:n.timeout||Ye(t,"TimeOut"),testLoad:n.
testLoad??Ye(t,"TestLoad")}}var xi=f(2127);;class ji{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){this.reason??=t;this.controller.abort(
"the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,be.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,R.z3)("tests-lost","The run was cancelled."))})}cutShort(t){
return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}var te=f(3866);var ee=f(2395);;const Gi=[
"CTestCustom.cmake","CTestCustom.ctest"];const Ze="listing.log";const Qe="hooks.cmake";const Hi=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Bi(i,t){const e=Array.from(t.matchAll(Hi),([,r="",o=""])=>({name:r,places:(0,z.Am)(o.trim().split(/\r?\n/))}));const s=i.filter(({command:r})=>!r);const n=e.length===s.length;return new Map(n?
e.map((r,o)=>[s[o],r]):[])}class Ki{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,
variables:o,stopSignal:c}=this.setup;if(!Gi.some(w=>m.aq.isFile(E().join(s,w))))return"";const a=this.write(Qe,$i(this.setup,t));if(a)return a;const u=E().join(E().dirname(m.aq.realPath(e)),"cmake");const l=[
"-P",E().join(n,Qe)];const h=await r.capture(u,l,{cwd:s,variables:o,stopSignal:c});if(h.status!==0){const w=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new d.HR(`its CTestCustom file${w} failed\
: ${(0,ee.N)({...h,stderr:h.stdout.slice(-1e3)+h.stderr})}`)}this.variables=this.takeVariables()??o;return h.stdout+h.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Ut(this.setup,e),t));
this.latest=s;return s}async listWithNotes(t){const e=await this.listWith(Ti(this.setup),t);if(e instanceof d.HR)return e;const[s="",n]=this.take(nt.facts).split(/\r?\n/);const r=this.takeVariables();
if(!r)return new d.HR("its test files leave variables with which Node cannot start");const o=(0,z.Am)(this.take(nt.filesRead).split(/\r?\n/)).filter(c=>c!==""&&E().resolve(this.setup.folder,c)!==E().join(
this.setup.folder,te.sX));return{...e,version:s,variables:r,specFile:n||void 0,filesRead:o}}async count(t){const e=await this.ask(Ut(this.setup),["-N",...t]);return e instanceof d.HR?e:Number(/^Total Tests: (\d+)/m.
exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(wi(this.setup,e),["-N",...t]);if(s instanceof d.HR)return s;const n=this.take(nt.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.
map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show-only=json-v1","--output-log",Ze,...e]);const n=s instanceof d.HR?s:as(s.stdout);return n instanceof
d.HR?n:{tests:n,missing:Bi(n,this.take(Ze))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,stopSignal:o}=this.setup;const c={cwd:n,variables:this.variables,stopSignal:o};const a=this.write(te.sX,
t)??await r.capture(s,e,c);return a instanceof d.HR||a.status===0?a:new d.HR(`ctest cannot list the tests: ${(0,ee.N)(a)}`)}write(t,e){return(0,m.z3)(()=>{(0,M.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){
const e=E().join(this.setup.folder,t);const s=m.aq.read(e)??"";(0,M.nM)(e);return s}takeVariables(){const t=this.take(nt.variables);return t.endsWith("}")?(0,lt.VZ)(JSON.parse(t)):void 0}};async function Wi(i,t){
const e=(0,te.NF)(i);if(e instanceof d.HR)return e;const s=(0,It.K7)(t,"ctest");if(!s)return ee.E;const n=pn(i);if(n instanceof d.HR)return n;const r=(0,m.z3)(M.DW);if(r instanceof d.HR)return r;const o=new ji;
const c=o.catchSignals();const a=await xi.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??i;const l=new Ki({ctest:s,start:u,testFolders:e,supervisor:a,folder:r,lockFile:mn(n),variables:t.variables,stopSignal:o.
signal});const h=async()=>{await a.close();(0,m.CD)(()=>{(0,M.v$)(r)});c()};return{testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:a,cancellation:o,lister:l,close:h}}var qe=f(9700);;function se(i,t){
const e=i instanceof d.g7?i.findings:[(0,R.z3)("bad-build",i.about(t))];return(0,b.EI)({diagnostics:e})}function zi({cwd:i,settings:t},{build:e,junitFile:s,args:n}){const r=[E().join(E().dirname(s),"*\
.xml"),...t.timings];const o=[e.folder,s,n.logFile,t.archive].flatMap(c=>c??[]);return[...o.map(c=>E().resolve(i,c)),...r.flatMap(c=>(0,Ie.I)(i,c))]}async function Vi(i,t,e){const{root:s,cwd:n,settings:r}=i;
const o=await(0,Me.readTestRequest)(n,r);if(o instanceof d.HR)return{report:se(o,"test")};const{build:c,args:a,junitFile:u}=o;const l=r.archive?await(await Promise.all([f.e(697),f.e(505)]).then(f.bind(
f,3505))).unpack(i,r.archive,o):void 0;if(l instanceof d.HR)return{report:se(l,c.label)};e(()=>l?.close());const[h,w,{timings:C,diagnostics:g}]=await Promise.all([(0,qe.z)(i,{buildCache:(0,v.x)(c.folder),
variables:o.variables}),(0,Gt.b$)(s,zi(i,o)),Js(n,r.timings,r.shard.count>1?u:void 0)]);if(!h.ready)return h;const y=[...w.diagnostics,...g,...h.report.diagnostics];const A=(...wt)=>{const Dt=t.listsEnvironment?
h.report.listings:[];return{...h,report:(0,b.kg)([...wt,(0,b.EI)({diagnostics:y,listings:Dt})])}};const W=wt=>A(se(wt,c.label));const{environment:V}=h.ready;const Y={...(0,qe.j)(V,o.variables),...$(V.
target)};const Q={...(0,It.g8)(n),variables:l?.adjust(Y)??Y};const q=await Wi(c.folder,Q);if(q instanceof d.HR)return W(q);e(()=>q.close());const rt=r["dry-run"];const et=new _(a.verbosity==="quiet"?void 0:
t.log,rt?void 0:a.logFile);const ot=(rt?void 0:(0,Me.makeJunitFolder)(o))??et.failure??await q.lister.readCustomFiles(rt?void 0:"PRE_TEST");if(ot instanceof d.HR)return W(ot);et.printText(ot);const Et=r.
shard.count>1||r.retries>0||r["rerun-failed"];const Z=await ki(q.lister,{build:c.folder,start:q.start,args:a,mayRunInParts:Et});if(Z instanceof d.HR)return W(Z);const Rt=(0,Gt.Jj)(w,c.folder,Z,a);const St={
request:o,suite:Z,timings:C,provenance:Rt,hardware:mi(V.target,Q)};const st=cn(i,St);if(st instanceof d.HR)return W(st);if(rt)return{...A(ut(st,Z)),needs:B(st)};const Ct={...St,plan:st,environment:V,workspace:q};
const Ot=new rs(et,a.verbosity,st.demands.gpuLabels);const at=await Si(i,Ct,Ot).finally(()=>{Ot.close()});if(at instanceof d.HR)return W(at);y.push(...et.failure?.findings??[],...l?.noticesFor(at.results)??
[]);const{report:bt,junit:ft}=Ts(i,Ct,at,y);const Tt=(0,un.U)(u,ft);if(Tt)return A(bt,(0,b.EI)({diagnostics:[Tt]}));return{...A(bt,(0,b.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function Xi(i,t){
const e=[];try{return await Vi(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var ts=f(8760);;async function Ji(i,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,
needs:r}=await Xi(i,{listsEnvironment:t.verbose,log:{stream:e,escape:ts.zB}});if(n)(0,M.v$)(n.folder);return(0,ts.Y_)(s,t,{tests:r})}}),5481:(function(ct,G,f){f.d(G,{x:function(){return R}});var j=f(6760);
var E=f.n(j);var v=f(1650);function R(d,F=/./){const L=v.aq.read(E().join(d,"CMakeCache.txt"))??"";const N=[...L.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(N.flatMap(([,P="",O="",
$=""])=>F.test(O)?[[P,$]]:[]))}}),5828:(function(ct,G,f){f.d(G,{L:function(){return ut}});var j=f(968);var E=f(8406);var v=f(2869);var R=f(5324);var d=f(8850);const F=10;const L=3;const N=500;function P(T,m){
return T.filter(M=>M.outcome===m)}function O({name:T,reason:m,output:M,place:K,command:S,failedAttempts:I}){const U=I.length>0?` ${I.length+1} times`:"";const _=`${(0,R.ml)(T,N)} failed${U}: ${m.replace(
/\.$/,"")}.`;return(0,v.z3)("test-failed",_,{...K,test:T,output:(0,E.pJ)(M),command:S})}function $(T){return[...(0,j.$z)(T,m=>m.cause??m).values()].flatMap(m=>{const[M,...K]=m;if(!M||m.length<L)return m.
map(O);const S=(0,R.KE)(K.map(({name:I})=>(0,R.ml)(I,N)),5);return{...O(M),hint:`${K.length} more tests failed in the same way: ${S}.`}})}function p({name:T,place:m,failedAttempts:M}){const{reason:K="",
output:S=""}=M[0]??{};const I=`${T} passed only at attempt ${M.length+1}. At first it failed: ${K}.`;return(0,v.$e)("test-flaky",I,{...m,test:T,output:(0,E.pJ)(S)})}function b(T){if(T.length===0)return[];
const m=(0,R.KE)(T.map(({name:M,reason:K})=>`${M} (${K})`));return[(0,v.z3)("tests-lost",`There is no result for ${(0,R.hS)(T.length,"test")}: ${m}.`)]}function H(T){const m=(S,I)=>({title:S,columns:[
"Test","Why"],rows:P(T,I).map(({name:U,reason:_})=>[U,_])});const M=T.filter(E.s8).map(({name:S,failedAttempts:I})=>[S,String(I.length+1)]);const K=T.filter(({outcome:S,seconds:I})=>S!=="skipped"&&I>0).
sort((S,I)=>I.seconds-S.seconds).slice(0,F).map(({name:S,seconds:I})=>[S,I.toFixed(2)]);return[m("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:M},{title:"Slowest tests",
columns:["Test","Seconds"],rows:K},m("Skipped tests","skipped")].filter(({rows:S})=>S.length>0)}function B(T){const m=K=>P(T,K).length;const M=T.filter(E.s8).length;return[`${m("passed")} passed${M>0?
` (${M} of them flaky)`:""}`,`${m("failed")} failed`,`${m("skipped")} skipped`,...m("lost")>0?[`${m("lost")} without a result`]:[]].join(", ")}function ut(T,m){return(0,d.EI)({diagnostics:[...b(P(m,"l\
ost")),...$(P(m,"failed")),...m.filter(E.s8).map(p)],notes:[`${T}: ${B(m)}.`],listings:H(m)})}}),4173:(function(ct,G,f){f.d(G,{Jj:function(){return m},QN:function(){return B},b$:function(){return ut},
q0:function(){return K},wm:function(){return M}});var j=f(3024);var E=f.n(j);var v=f(6760);var R=f.n(v);var d=f(968);var F=f(5481);var L=f(2869);var N=f(3342);var P=f(4857);var O=f(3589);var $=f(1650);
const p=1024*1024;const b={commit:"",changes:"",files:"",diagnostics:[]};function H(S,I){const U=I.map(_=>{const D=R().resolve(S,_);const k=$.aq.isFile(D)?(0,$.CD)(()=>E().statSync(D)):void 0;if(!k)return"";
const X=k.size>p?void 0:(0,$.CD)(()=>E().readFileSync(D));return`${_} ${X?(0,O.o)(X,16):`${k.size} ${k.mtimeMs}`}
`});return(0,O.o)(U.join(""),16)}function B(S){return(0,L.$e)("bad-report",S.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function ut(S,I){
const U=X=>({...b,diagnostics:[B(X)]});const _=await(0,P.D3)(S);if(_ instanceof N.HR)return U(_);if(_==="")return b;const D=I.map(X=>R().relative(S,X)).filter(X=>X&&!(0,$.dr)(X));const k=await(0,P.fS)(
S,D);if(k instanceof N.HR)return U(k);return{commit:_,changes:k.diff.length>0?(0,O.o)(k.diff,16):"",files:H(S,k.untracked),diagnostics:[]}}function T({tests:S},I){const U=S.flatMap(({command:_=[],properties:{
WORKING_DIRECTORY:D=""}})=>_.filter(k=>!k.startsWith("-")).map(k=>R().resolve(I,D,k)));return H(I,(0,d.Am)(U).sort())}function m({commit:S,changes:I,files:U},_,D,{forTests:k,filterText:X}){const Ft=[...(0,
F.x)(_,/^(?:BOOL|STRING|UNINITIALIZED)$/)];return{commit:S,changes:I,files:S?U:T(D,_),configuration:D.configuration,options:(0,O.o)(JSON.stringify([Ft,k]),16),filters:X}}function M(S,I){const U=[["com\
mit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test arguments"],["f\
iles",I.commit?"was made with other untracked files":"was made with other test programs"]];return U.find(([_])=>S[_]!==I[_])?.[1]}function K({commit:S,changes:I,configuration:U,filters:_}){return[(S?`\
commit ${S.slice(0,12)}`:"an unknown commit")+(I&&" with uncommitted changes"),...U?[`configuration ${U}`]:[],_?`the tests that ${_} selects`:"no filter"].join(", ")}}),4884:(function(ct,G,f){f.d(G,{KY:function(){
return L},bk:function(){return P},us:function(){return F}});var j=f(8522);var E=f.n(j);var v=f(5324);var R=f(3589);const d=256*1024*1024;function F(O){return(0,R.o)(JSON.stringify(O),16)}function L(O){
return(0,j.deflateRawSync)(JSON.stringify(O)).toString("base64")}function N(O){try{const $=(0,j.inflateRawSync)(Buffer.from(O,"base64"),{maxOutputLength:d});return new Map(JSON.parse($.toString()))}catch{
return void 0}}function P(O,$){const[p,b]=[N(O.packedSplit),N($.packedSplit)];if(!p||!b)return"";const H=[...p.keys(),...b.keys()].find(T=>p.has(T)!==b.has(T));if(H!==void 0){const[T,m]=p.has(H)?[O,$]:
[$,O];return`${T.file} knows the test ${(0,v.TL)(H)}, and ${m.file} does not.`}const[B,ut]=[...p].find(([T,m])=>b.get(T)!==m)??[];return B===void 0?"":`${O.file} has the test ${(0,v.TL)(B)} in shard ${String(
ut)}, and ${$.file} has it in shard ${String(b.get(B))}.`}}),2395:(function(ct,G,f){f.d(G,{E:function(){return v},N:function(){return R}});var j=f(3342);var E=f(5324);const v=new j.HR("ctest is not on\
 PATH. Install CMake 3.20 or later");function R({status:d,stderr:F}){const L=F.replace(/^Errors while running CTest[^]*/m,"");const N=L.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,E.ml)(N,2e3)||
`it exited with status ${String(d)}`}}),4857:(function(ct,G,f){f.d(G,{D3:function(){return L},fS:function(){return P},mz:function(){return N}});var j=f(6760);var E=f.n(j);var v=f(3342);var R=f(1650);var d=f(
9784);async function F(O,$){const p=[`--git-dir=${E().join(O,".git")}`,`--work-tree=${O}`];const{status:b,stdout:H,stderr:B}=await(0,d.e)("git",[...p,...$],{cwd:O});if(b===0||b===1&&B==="")return H;return new v.
HR(B.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function L(O){if(!R.aq.exists(E().join(O,".git")))return"";const $=await F(O,["rev-parse","--verify","--quiet","HEAD"]);return $ instanceof
v.HR?$:$.toString().trim()}async function N(O){const $=await L(O);return $ instanceof v.HR?"":$}async function P(O,$){const p=["--",".",...$.map(B=>`:(exclude,literal)${(0,R.sq)(B)}`)];const[b,H]=await Promise.
all([F(O,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...p]),F(O,["ls-files","--others","--exclude-standard","-z",...p])]);if(b instanceof v.HR)return b;if(H instanceof v.HR)return H;
return{diff:b,untracked:H.toString().split("\0").filter(Boolean)}}}),9784:(function(ct,G,f){f.d(G,{e:function(){return E}});var j=f(1260);async function E(v,R,{cwd:d,variables:F=process.env,input:L}={}){
const N=[];const P=[];try{const O=await(0,j.m)(`"${v}"`,[...R],{cwd:d,env:F,input:L===void 0?void 0:Buffer.from(L),silent:true,ignoreReturnCode:true,listeners:{stdout:$=>N.push($),stderr:$=>P.push($)}});
return{status:O,stdout:Buffer.concat(N),stderr:Buffer.concat(P).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${v} cannot be started`}}}})};;
