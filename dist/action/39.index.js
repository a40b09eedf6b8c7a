"use strict";exports.id=39;exports.ids=[39];exports.modules={7862:(function(et,j,f){f.d(j,{x:function(){return y}});var D=f(6760);var R=f.n(D);var l=f(1650);function y(U,F=/./){const L=l.aq.read(R().join(U,"CMakeC\
ache.txt"))??"";const I=[...L.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(I.flatMap(([,w="",h="",E=""])=>F.test(h)?[[w,E]]:[]))}}),4039:(function(et,j,f){f.d(j,{runTests:function(){
return Ni}});var D=f(7862);var R=f(2869);var l=f(3342);var y=f(6495);;const U="-1";const F=({mask:i,innerMasks:t})=>[i,...t];function L({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[
...e,...i.filter(({isSolitary:n})=>n)].map(({id:n})=>n);return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:y.c).flatMap(({masks:n})=>F(n)),ids:s,labels:s.map((n,r)=>/^\d+$/.test(n)?n:String(r)),
together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function I({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||U]);return Object.fromEntries([[t,s.
map(r=>i[r]).join()||U],...n])}function w(i){const t=L(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return I(t,[...Array(s).keys()])}var h=f(5324);var E=f(
8850);;const M={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function b({all:i,split:t}){return i.flatMap((e,s)=>e.
tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:e.name,gpus:s,source:M[n]??`${n} of test-gpus`,
shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function P(i,{spec:t}){const e=b(i);const s=e.map(({name:n,gpus:r,source:o,shard:c,disabled:a})=>[a?`${n} (disabled)`:n,String(r),o,String(
c??"each that needs it")]);return(0,E.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec would hand out\
 the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,h.hS)(e.length,"test")} would run.`]})}var k=f(6760);var O=f.n(k);var T=f(7975);var g=f(1650);var N=f(8655);var W=f(5655);;const[
S,A]=["\x1B[?7l","\x1B[?7h"];const G=i=>i>0?`\x1B[${i}F\x1B[J`:"";class x{target;file;isTerminal;paint;failure;status=[];caughtUp;constructor(t,e){this.target=t;this.file=e;const s=t?.stream;this.isTerminal=
Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,W.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(n=>{(0,N.hV)(O().dirname(n),{[O().basename(n)]:""})})}print(t){if(t.length===0)
return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,N.WZ)(s,(0,T.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||t.errored)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{t.off(
"drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target)return;const s=e.length>0?S+e.map(n=>`${this.
paint("cyan",n)}
`).join("")+A:"";this.target.stream.write(G(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,g.z3)(()=>{t(e)});if(s instanceof
l.HR){this.failure=new l.g7([(0,R.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const H=()=>performance.now()/1e3;;const B=10;const X=16384;class Ut{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(B)+1;const n=e.length-s>X?e.length:s;this.pending=e.subarray(n);return n===0?[]:se(e.subarray(0,n))}end(){return this.pending.length===0?[]:se(this.pending)}}
function se(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Je({counts:i,gpus:t,began:e,running:s},n){const r=m=>(0,h.p0)(Math.floor(n-m));const o=m=>m.map(_=>`${(0,h.TN)(_.name)}\
 (${r(_.began)})`).join(", ");const{total:c,passed:a,failed:u,skipped:d,lost:p}=i;const $=c-a-u-d-p-s.length;const v=s.filter(m=>m.gpus.length===0);return[`${r(e)}: ${a} passed, ${u} failed, ${d} skip\
ped, ${s.length} running, ${$} waiting`,...t.map((m,_)=>`  ${m}: ${o(s.filter(C=>C.gpus.includes(_)))||"idle"}`),...v.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(v)}`]:[]]};const Ye=250;const Ze=60;
const Qe={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class qe{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Ye).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=H();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,h.hS)(t.tests,"test")}.`]);break;case"start":this.running.set(t.test,{name:t.test.name,gpus:t.held.gpus,began:H(),lines:new Ut,
nextNotice:Ze});if(this.verbosity==="verbose"){this.output.print([`Start ${t.test.number}: ${(0,h.TN)(t.test.name)}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.
get(t.test)?.lines.write(t.chunk))}break;case"end":this.printEnd(t);break;case"message":this.output.printText(t.text)}}backlog(){return this.output.backlog()}close(){clearInterval(this.timer);this.output.
close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.
lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&this.output.isTerminal)return;const{total:c,passed:a,failed:u,skipped:d,
lost:p}=this.counts;const $=`${a+u+d+p+Number(s)}/${c}`.padStart(2*String(c).length+1);const[v,m]=Qe[n];const _=n==="failed"?`: ${(0,h.TN)(r)}`:"";const C=`${$} ${this.output.paint(m,v)} ${o.toFixed(2).
padStart(7)}s  ${(0,h.TN)(t.name)}${_}`;this.output.print([C,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity===
"verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t)return[`    It failed in the same way as ${(0,h.TN)(r.name)}.`];if(n!=="")this.firstOfCause.set(n,t);return(0,h.RK)(s).split("\n").map(
o=>`    ${o}`)}tick(){const{counts:t,gpus:e,began:s=0}=this;if(!t)return;for(const n of this.running.values()){if(H()-n.began<n.nextNotice)continue;this.output.print([`Still running after ${(0,h.p0)(n.
nextNotice)}: ${(0,h.TN)(n.name)}`]);n.nextNotice*=2}if(this.output.isTerminal){this.output.showStatus(Je({counts:t,gpus:e,began:s,running:[...this.running.values()]},H()))}}}var J=f(968);var ne=f(5512);
var ts=f(8137);var ie=f(2566);var ft=f(6092);;const Ft=i=>(t,e)=>t?t+i+e:e;const xt=i=>(t,e)=>t?e+i+t:e;const es=new Map([["set",(i,t)=>t],["unset",()=>void 0],["string_append",Ft("")],["string_prepen\
d",xt("")],["path_list_append",Ft(O().delimiter)],["path_list_prepend",xt(O().delimiter)],["cmake_list_append",Ft(";")],["cmake_list_prepend",xt(";")]]);function re({properties:i},t){const e={};for(const r of i.
ENVIRONMENT??[]){const[,o="",c]=/^([^=]*)(?:=([^]*))?$/.exec(r)??[];if(o)e[(0,ft.Ew)(process,o)]=c}const s=r=>(r in e?e:t)[r];const n=new Map;for(const r of i.ENVIRONMENT_MODIFICATION??[]){const[,o="",
c="",a=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(r)??[];const[u,d]=[(0,ft.Ew)(process,o),es.get(c)];if(c==="reset")n.delete(u);else if(d){n.set(u,d(n.get(u)??s(u)??"",a))}else{return new l.HR(`its ENVIRONME\
NT_MODIFICATION has ${(0,h.TL)(r)}, which is not NAME=operation:value with an operation that CMake knows`)}}return{...e,...Object.fromEntries(n)}};function oe({properties:i}){return(i.RESOURCE_GROUPS??
[]).map(({requirements:t})=>t.filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function ae({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.
test(n)))}function ss(i,{maskNames:t,variables:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&re(i,e);return!r||r instanceof l.HR?[]:t.flatMap(o=>r[o]??[])}function ns(i,t){
const{rules:e,usual:s}=t;const n=(0,ie.Dn)(i);const r=n===void 0?void 0:ts.z.parse(n);if(r!==void 0&&!(r instanceof l.HR))return{need:r,source:"row"};const o=oe(i).length;if(o>0)return{need:o,source:"\
groups"};const c=ss(i,t);if(c.some(ne.BX))return{need:0,source:"own mask"};const a=e.findIndex(p=>ae(p,i));const u=e[a];if(u)return{need:u.gpus,source:`rule ${a+1}`};if(s==="all")return{need:s,source:"\
default"};const d=Math.max(...c.map(p=>p.split(",").length));return d>Math.max(1,s)?{need:d,source:"own mask"}:{need:s,source:"gpus-per-test"}}function is(i,t){return i.need==="all"||t.need!=="all"&&i.
need>=t.need?i:t}function rs(i,t){const e=Array.from((0,J.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(c=>ns(c,t)).reduce(is);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,
J.n6)(s.id,n.id))}function ce({tests:i}){return i.some(({properties:t})=>!t.DISABLED)}function ue({need:i,source:t}){return i!==0&&t!=="default"}function dt(i){if(!ue(i))return 0;return i.need==="all"?
1:Math.ceil(i.need)}var fe=f(8532);;function os({settings:i,config:t},e,s,n){const r=y.c.some(({language:v})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${v}_COMPILER`)??""));const o=[...(0,fe.tD)(e,t)];const c=s.
get(fe.Y6)?.split(";")??[];const a=o.filter(([v,m])=>!c.includes(v)&&s.get(v)!==m);if(e.vendor&&s.size>0&&a.length>0){const v=`The build was configured without ${(0,h.KE)(a.map(m=>m.join("=")))} from \
cmake-variables, so it may have no GPU code.`;return[(0,R.$e)("doubtful-environment",v,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&a.length===0;const d=n.some(
ue);if(i["min-gpus"]===0||r||u||d)return[];const p=`min-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const $="If the project's GPU build is off, \
name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,R.$e)("doubtful-environment",p,{hint:$})]}var st=f(8406);var le=f(4884);var as=f(5828);var cs=f(
1935);;function us({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,h.
hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function fs(i){const t=i.length>0&&i.every(({outcome:e})=>e===
"skipped");return t?[(0,R.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}function ls(i,t){const{plan:e,request:s,workspace:n}=i;const{randomSeed:r}=s.args;const o=n.
testFolders.map(a=>O().relative(s.build.folder,a)).filter(Boolean);const c=[e.completed&&`${(0,h.hS)(t.results.length,"test")} ran now. The other results are from the earlier report.`,o.length>0&&`Tes\
ting is enabled only in these folders of the build: ${(0,h.KE)(o)}.`,r&&`The order was random. To get it again, add --schedule-random-seed ${r} to ctest-args.`,t.timeline.uses.length>0&&(0,cs.YR)(t.timeline),
...us(i),`Output of the tests: ${t.logFolder}`];return c.filter(a=>typeof a==="string")}function ds(i,t,e,s){const{plan:n,request:r,provenance:o,hardware:c,environment:a}=t;const{shard:u}=i.settings;const d=(0,
st.C2)((0,st.C2)(n.skipped,n.completed?.results??[]),e.results);const p=[...n.diagnostics,...os(i,a.target,(0,D.x)(r.build.folder),n.all),...e.errors,...fs(d)];const $=m=>[...p,...s].filter(({severity:_})=>_===
m);const v=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,E.kg)([(0,as.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",d),(0,E.EI)({diagnostics:p,notes:ls(t,e),timelines:v})]),junit:{
provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,le.KY)(n.split):"",shard:u,isMerged:false,gpus:a.target.gpus.length,mostGpus:c.masks.together,seconds:(n.completed?.seconds??0)+e.timeline.seconds,
errors:$("error").map(({message:m})=>m),warnings:$("warning"),results:d}}}var kt=f(4173);;function hs(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.count!==s.count){return"is o\
f another shard"}const n=(0,kt.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(st.iI)?"has an error of \
the whole run":void 0}function ps(i,t,e){const s=o=>[(0,R.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};if(i instanceof
l.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=hs(i,e);return r?
{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function ms({results:i},t,e){const[s,n]=[(0,st.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[...r].filter(
c=>s.get(c.id)?.some(a=>(0,st.iI)(a)||a.outcome==="skipped"&&n.has(c))??n.has(c));return e.withOneUser(o,r)};const gs=/^[a-z_][a-z\d_]*$/;const Es=/^[a-z\d_]+$/;const Rs=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;
function Os(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&Es.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new l.HR(`entry ${n+
1} of ${(0,h.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function Ss(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(Rs,"$1"))}catch(s){
return new l.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new l.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>
1){return new l.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!gs.test(s)||!Array.isArray(n))continue;const r=Os(s,n);if(r instanceof
l.HR)return r;e.set(s,r)}return e}function de(i){const t=g.aq.read(i);const e=t===void 0?new l.HR("there is no such file"):Ss(t);return e instanceof l.HR?new l.HR(`the resource spec ${i} cannot be use\
d: ${e.reason}`):e}const jt=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function Ts(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new l.HR(
`the test ${(0,h.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[c=""]=o;if(s)return n(`and so does ${(0,h.TL)(s.name)}`);
if(t){return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE")}if(!O().isAbsolute(r))return n(`but ${(0,h.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up\
 exactly one fixture");const a=i.find(u=>jt(u)&&!u.properties.FIXTURES_REQUIRED?.includes(c));return a&&n(`so ${(0,h.TL)(a.name)} must require the fixture ${(0,h.TL)(c)}`)};function ws(i,t){return[...new Set(
t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function he(i,t,e){if(!ws(i,t))return void 0;const s=a=>i[a]??0;const n=t.reduce((a,u,d)=>u>
(t[a]??0)?d:a,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(a=>s(a)>=r).sort((a,u)=>(s(a)-s(u))*(e?1:-1));const c=new Set;for(const a of o){if(c.has(s(a)))continue;c.add(s(a));const u=he(
i.with(a,s(a)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,a)}return void 0}class $s{pools=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}impossibleOf(t){return t.find(e=>!this.unitsFor(
e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){this.change(t,e,1)}unitsFor({pool:t,amounts:e,
among:s},n){const r=this.pools.get(t);return r&&he(r[n].slice(0,s),e,r.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const c=this.pools.get(n)?.free??[];e[o]?.forEach((a,u)=>{c[a]=
(c[a]??0)+s*(r[u]??0)})})}};const Y={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const vt="spec:";const pe="lock:";const me=1e3;const Pt=2**30;const Is=8;const As={
pool:Y.machine,amounts:[Pt]};const ge={pool:Y.machine,amounts:[1]};function Ms({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);return Array.from((0,J.$z)(t,e=>e[".type"]),([
e,s])=>({pool:vt+e,amounts:s.map(({slots:n})=>n)}))}function Ee(i,t){for(const[e,s]of t){i.add(vt+e,{slots:s.map(({slots:n})=>n)})}}class ys{settings;resources=new $s;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const c=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(d=>`GPU ${d}`);if(r)this.
jobs=c??Math.max(s.cores,Is*o);else this.jobs=o===0?c??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const a=d=>d.need!=="all"&&!this.isAloneByDefault(d);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(a));const u=(0,J.Tr)(t.flatMap(({tests:d})=>d.flatMap(({properties:p})=>p.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([d,p])=>p>1?d:[]));for(const d of this.
contestedLocks)this.resources.add(pe+d,{slots:[1]});this.resources.add(Y.machine,{slots:[Pt]});this.resources.add(Y.jobs,{slots:[Math.min(this.jobs,Pt)]});this.resources.add(Y.cores,{slots:[this.cores]});
this.resources.add(Y.processors,{slots:s.processors.map(()=>1)});this.resources.add(Y.gpus,{slots:Array(this.gpus).fill(me),isPacked:true});if(r)Ee(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;if(t.properties.RUN_SERIAL)return true;if(!r)return this.
gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!jt(t)&&(e.need!==0||this.isAloneByDefault(e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,
RESOURCE_LOCK:r=[],DISABLED:o}=t.properties;if(o)return[ge];const{hardware:c,spec:a}=this.settings;const u=Math.min(s,this.jobs);const d=[this.runsAlone(t,e)?As:ge];if(this.jobs<Pt)d.push({pool:Y.jobs,
amounts:[u]});if(this.gpus>0)d.push(this.gpuRequest(e,u));if(a)d.push(...Ms(t));if(n){const p=Math.min(u,c.processors.length);d.push({pool:Y.processors,amounts:Array(p).fill(1)})}for(const p of r){if(this.
contestedLocks.has(p))d.push({pool:pe+p,amounts:[1]})}return d}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.gpusHeldBy(t);if(s===0)return{
pool:Y.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*me-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:Y.gpus,amounts:Array(Math.ceil(
s)).fill(n),among:r}}};const Nt=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const $t=i=>Nt(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const Re=i=>Nt(i,({properties:t})=>t.FIXTURES_SETUP);const ht=i=>[
...Re(i),...Nt(i,({properties:t})=>t.FIXTURES_CLEANUP)];function pt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function bt(i,t){const e=new Map;for(const s of i){for(const n of t(
s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class _s{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=t;this.cleanupDepends=e;this.named=bt(t,({tests:n})=>n.
map(({name:r})=>r));this.providersOf=bt(t,ht);const s=t.filter(n=>$t(n).length>0&&ht(n).length===0);this.shared=new Set([...this.withFixtures(s)].filter(n=>ht(n).length>0))}withFixtures(t){return pt(t,
e=>$t(e).flatMap(this.providersOf))}withFixturesAround(t){return pt(t,e=>[...this.fixtureTestsOf(e),...ht(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){return pt(t,e=>[...this.fixtureTestsOf(
e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=bt(t.length>0?this.all:[],$t);return pt(t,s=>Re(s).flatMap(e))}withOneUser(t,e){const s=bt([...t,...e],$t);return[...pt(t,n=>ht(n).flatMap(r=>s(
r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.
has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,J.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...pt([r],c=>s.get(c)?.map(({to:a})=>a)??[])];for(const c of o)
n.add(c);return[o]})}fixtureTestsOf(t){return[...$t(t),...ht(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?this.cleanupDepends.get(s):n.DEPENDS;return Nt(
t,e).flatMap(this.named)}}var Oe=f(3589);;function Cs(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,c)=>o+e(c)*t.gpusHeldBy(c),0);const r=n/Math.max(1,s)/2;return({test:o,planned:c})=>{
const a=t.gpusHeldBy(c);if(t.runsAlone(o,c)||a===s&&s>1)return Number.MAX_VALUE;return e(c)*(1+a)+(a>1?r:0)}}function Ls(i,t){const{demands:e,randomSeed:s}=t;if(s!==void 0){return({test:n})=>Number.parseInt(
(0,Oe.o)(`${s} ${n.id}`,8),16)}return e.isParallel?Cs(i,t):()=>0}function vs(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];const n=new Set([e]);for(let r=s.at(-1);r;r=s.
at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const c=[...n].slice([...n].indexOf(o)).map(({test:a})=>(0,h.TL)(a.name));return new l.
HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,h.KE)(c)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[...t]}function Ps(i,t){const{demands:e,first:s}=t;
const n=i.flatMap(a=>a.tests.map(u=>({test:u,planned:a,requests:e.requestsOf(u,a),after:[]}))).sort((a,u)=>a.test.number-u.test.number);const r=new Map(n.toReversed().map(a=>[a.test.name,a]));for(const{
test:a,after:u}of n){for(const d of new Set(a.properties.DEPENDS)){const p=r.get(d);if(p)u.push(p)}u.sort((d,p)=>d.test.number-p.test.number)}const o=Ls(i,t);const c=n.map(a=>({job:a,isFirst:s.has(a.test.
id),urgency:o(a),cost:a.test.properties.COST??0}));c.sort((a,u)=>Number(u.isFirst)-Number(a.isFirst)||u.urgency-a.urgency||u.cost-a.cost);return vs(c.map(({job:a})=>a))};function Se({need:i}){return`n\
eeds ${i==="all"||i<1?"a GPU":(0,h.hS)(i,"GPU")}`}function Ns(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(a=>ce(a)&&dt(a)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const a of[...new Set(n.map(dt))].sort((u,d)=>u-d)){const u=n.filter(d=>dt(d)===a);for(const d of t.withTheirUsers(u))r.set(d,a)}const o=a=>!r.has(a);const c=[...s].filter(a=>!o(a)).flatMap(a=>{const u=dt(
a)>e?Se(a):"needs a fixture whose setup needs more GPUs";return a.tests.map(d=>({...(0,st.Mr)(d,"skipped",u),gpusNeeded:r.get(a)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:c}}function bs(i,t){const e=i.filter(s=>ce(s)&&(t>0?s.need!==0:dt(s)>0));return e.some(s=>dt(s)<=t)?[]:e.map(s=>`${s.id} (${Se(s)})`)}var Te=f(8866);var Ds=f(5962);var Us=f(7162);;function Fs({
seconds:i},{id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,Te.Z)(e)??"")??i.get(`catch ${s??""}`)}function xs(i){const t=new Map;for(const{
name:e,seconds:s}of i){for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,Te.T)(e),`${s}.${e}`,`catch ${e}`].
map(r=>[r,n])),...Array.from(t,([e,s])=>[`catch ${e}`,s])]}async function ks(i){const t=[];const e=await(0,Ds.f)(i,({name:r,id:o,outcome:c,seconds:a})=>{if(c==="passed"||c==="failed")t.push({name:r,className:o,
seconds:a})});if(e instanceof l.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new l.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{
times:s?n.map(({className:r,seconds:o})=>[r,o]):xs(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function we(i){return O().join(O().dirname(i),
O().basename(i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function js(i,t,e,s){const n=await(0,Us.I)(i,t);const r=n.filter(o=>e===void 0||we(o)!==we(e));if(n.length===0){s.push((0,R.lm)("bad-timings",`ti\
mings: ${(0,h.TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,h.TL)(t)} has reports that the shards of this run overwrite, so those are left out\
.`;s.push((0,R.$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Gs(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await js(
i,o,e,n));for(const o of r){const c=await ks(o);if(c instanceof l.HR){n.push((0,R.$e)("bad-timings",c.about(`timings: ${o} is left out`)));continue}const[a]=c.unreadable;if(a!==void 0){const u=`timing\
s: ${o} has ${(0,h.hS)(c.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,h.TL)(a)}. Those times count as unknown.`;n.push((0,R.$e)("bad-timings",u))}s.gpus=Math.max(
s.gpus,c.gpus);for(const[u,d]of c.times){s.seconds.set(u,Math.max(d,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const Hs=.01;const Bs=.1;function Ks(i){const t=Float64Array.from(i).sort();
return t[t.length>>1]??1}function $e(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Ws({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==
void 0&&t>0?t:void 0}function zs(i,t){const e=$e(i,({tests:[r]})=>r&&Fs(t,r));const s=e.size>0?e:$e(i,Ws);const n=Ks(s.values());return r=>Math.max(Hs,s.get(r)??n)}function Vs(i,t,e){const s=i.reduce(
(n,{need:r})=>r==="all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||Bs)}function Xs(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,c)=>o+e(c),0)})).sort(
(r,o)=>o.weight-r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const c=n.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of r)c.tests.push(a);c.
weight+=o}return n.map(({tests:r})=>r)};function Js({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(a=>ae(n,a)))return[];const o=[
"name","label"].flatMap(a=>n[a]?`${a}: ${n[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,h.hS)(s.length,"test")}.`;return(0,R.$e)("unused-rule",c,{file:t})})}
function Ys(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,h.hS)(i,"GPU")}`;const s=`${e}, so no test that needs GPUs can run: ${(0,h.KE)(t,5)}.`;const n="Run on a machi\
ne that has enough, or leave those tests out with ctest-args or their arch.";return new l.g7([(0,R.z3)("too-few-gpus",s,{hint:n})])}function Zs(i,t){if(t.length===0)return[];const e=(0,h.KE)(t.map(({name:s,
reason:n})=>`${s} (${n})`),100);return[(0,R.$e)("test-skipped",`This runner can give a test ${(0,h.hS)(i,"GPU")}. Skipped: ${e}.`)]}function Qs(i,t){const e=new Map;t.forEach((s,n)=>{for(const r of s)
e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function qs(i,t){const{request:e,suite:s,hardware:n,timings:r,provenance:o}=t;const{shard:c,"gpu\
s-per-test":a,"dry-run":u}=i.settings;const d=i.config["test-gpus"];const p=rs(s.tests,{rules:d,usual:a,maskNames:n.masks.names,variables:s.variables});const $=s.spec?Infinity:n.masks.together;const v=bs(
p,$);if(v.length>0&&!u)return Ys($,v);const m=new _s(p,s.cleanupDepends);const _=zs(p,r);const C=c.count===1?[m.unshared()]:Xs(m.sets(),c.count,Vs(p,_,r.gpus));const z=Qs(p,C);const V=(0,le.us)(z);const Z=ps(
e.earlier,e.junitFile,{provenance:o,shard:c,split:V});const q=C[c.index-1]??[];const tt=Z.completed?ms(Z.completed,q,m):q;const{selected:at,skipped:nt}=Ns(tt,m,$);const{args:ct}=e;const Et=new ys(p,{hardware:n,
args:ct,spec:s.spec,hasUsualNeed:a!=="all"});const Q=Ps(p,{demands:Et,seconds:_,first:Z.failed,randomSeed:ct.randomSeed});if(Q instanceof l.HR)return Q;return{all:p,split:z,splitDigest:V,dependencies:m,
demands:Et,jobs:Q.filter(({planned:Rt})=>at.has(Rt)),skipped:nt,completed:Z.completed,diagnostics:[...Z.diagnostics,...Js(i,t),...Zs($,nt)]}}var Ie=f(8605);var tn=f(4254);var en=f(8161);var Ae=f.n(en);
var It=f(6906);var sn=f(7321);var nn=f(3024);var K=f.n(nn);;const At={ofFailure:1e5,ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const rn=100;function Gt(i,t){const e=O().join(i,t);if(K().mkdirSync(
e,{recursive:true})){(0,g.CD)(()=>{K().chmodSync(e,K().statSync(i).mode)})}return e}function on(i){return(0,g.z3)(()=>{Gt(i,"Testing");Gt(i,"Testing/Temporary");return Gt(i,"Testing/cmake-rig")})}function an(i){
const t=O().join(i,"lock");(0,g.CD)(()=>{K().writeFileSync(t,"",{flag:"wx"});K().chmodSync(t,438)});return g.aq.canOpen(t)?t:void 0}class cn{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=
t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.length??0)>=At.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,g.z3)(()=>{K().writeFileSync(this.descriptor??=
K().openSync(this.file,"w"),t);return void 0})}close(t){const{descriptor:e}=this;if(e===void 0&&this.chunks.length===0)return"";if(e!==void 0){(0,g.CD)(()=>{K().closeSync(e)})}const s=Buffer.concat(this.
chunks).subarray(-t).toString();return(0,T.stripVTControlCharacters)(s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Ht{folder;attempts=new Map;room=At.ofAllFailures;constructor(t){this.folder=t}static create(t){
return(0,g.z3)(()=>{const e=(0,N.QD)(t,"run-");K().chmodSync(e,K().statSync(t).mode);return new Ht(e)})}open(t){const e=(this.attempts.get(t)??0)+1;this.attempts.set(t,e);const s=t.name.slice(0,rn).replace(
/[^\w.-]+/g,"_");return new cn(O().join(this.folder,`${t.number}-${s}.${e}.log`))}finish(t,e){if(!e)return t.close(At.ofOthers);const s=t.close(this.room>0?At.ofFailure:At.ofLaterFailure);this.room-=s.
length;return s}keepAs(t){const e=O().join(O().dirname(this.folder),t);const s=(0,g.CD)(()=>{(0,N.v$)(e);K().renameSync(this.folder,e);return e});return s??this.folder}}var un=f(7030);var Me=f(3059);;
const fn=16;class ln{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=e}async open(){if(!Me.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.
unused.pop();if(t!==void 0)return(0,g.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());if(e)return e}}openFifo(t){const e=K().openSync(t,K().constants.O_RDONLY|K().constants.O_NONBLOCK);
const s=K().openSync(t,K().constants.O_WRONLY);const n=()=>{K().closeSync(s);const r=new un.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){
const t=Array.from({length:fn},()=>O().join(this.folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)
return new l.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}};function ye({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function Bt(i){return!i.cancellation.reason&&
ye(i)>0}var dn=f(8500);;const Kt=({waiting:i})=>i.at(-1)?.rank??Infinity;function _e(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class hn{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)_e(this.queues,e,Kt);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}finish({job:t,allocation:e}){this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(
s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){_e(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>Kt(n)-Kt(s))}queueFor({requests:t}){
const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}}var pn=f(3117);;function Wt({
job:i,allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function zt(i,{demands:t}){const e=Wt(i,Y.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}
function mn(i,{hardware:t}){return Wt(i,Y.processors).flatMap(e=>t.processors[e]??[])}function Ce(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GRO\
UP_${s}`;const r=(0,J.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,c]of r){t[`${n}_${o.toUpperCase()}`]=c.map(({id:a,slots:u})=>`id:${a},slots:${u}`).join(";")}});return t}function gn(i,t){
if(t.size===0)return{};const e=new Map([...t.keys()].map(r=>[r,Wt(i,vt+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.
properties.RESOURCE_GROUPS??[];return Ce(n.map(({requirements:r})=>r.map(s)))}function En(i,t,e){const{test:s,planned:n}=i.job;if(t.demands.gpus===0||n.need==="all")return{};const{gpus:r}=zt(i,t);const o=oe(
s);if(o.length>1&&o.length===n.need){return Ce(o.map((a,u)=>a.map(d=>({...d,id:String(r[u])}))))}const c=Object.entries(I(t.hardware.masks,r));return Object.fromEntries(c.filter(([a,u])=>u!==U||!(0,ne.
BX)(e[a]??"0")))}function Rn(i,t,e,s){const{demands:n,portOf:r}=t;const o=r&&n.isParallel&&!("MASTER_PORT"in s);return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?gn(i,e):En(i,t,s),...o&&{MASTER_PORT:String(
r(i.job.test.number))}}};const[On,Le,ve]=[0,10,13];const[Sn,Tn]=[Buffer.of(Le),Buffer.of(ve)];class wn{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==Le&&t[s]!==On)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===ve)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(Tn,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(Sn);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};const Vt=["SIGINT","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Pe=60;const Ne={first:3221225472,last:3489660927};
const mt=i=>({outcome:"failed",reason:i});function $n(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;if(!g.aq.isFolder(t)){return new l.HR(`its working directory ${(0,h.TL)(t)} does\
 not exist`)}if(e!==void 0&&!Vt.some(r=>r===e)){return new l.HR(`its TIMEOUT_SIGNAL_NAME ${(0,h.TL)(e)} is not one of ${(0,h.KE)(Vt)}`)}if(s!==void 0&&!(s>0&&s<=Pe)){return new l.HR(`its TIMEOUT_SIGNA\
L_GRACE_PERIOD is not above 0 and at most ${Pe} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!g.aq.exists(O().resolve(t,r)));return n===void 0?void 0:new l.HR(`its required file ${(0,h.TL)(n)} does not\
 exist`)}function In(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}, and its output matches ${(0,h.TL)(n)} of FAIL_REGULAR_EXPRESSION`}
const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its output does not match ${(0,h.KE)(r.map(h.TL),5)} of PASS_REGULAR_EXPRESS\
ION`:void 0}function An(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:c}=t;if(c)return{outcome:"lost",reason:"it was still running"};if(r)return mt(`its program cannot be started (${r}\
)`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return mt(`it timed out after ${(0,h.p0)(o)}${u}`)}if(s===void 0)return mt(`it died of ${n??
"a signal"}`);if(s>=Ne.first&&s<=Ne.last){return mt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"\
skipped",reason:"It skipped itself"}}const a=In(i,s,e);if(!i.WILL_FAIL)return a?mt(a):{outcome:"passed",reason:""};return a?{outcome:"passed",reason:""}:mt(`it exited with status ${s} and passed its c\
hecks, but WILL_FAIL is set`)};const Mn=2**31-1;const yn=1;const _n=1e4;const Cn=200;async function Xt(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Ln{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Mn)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(){const t=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const e={status:void 0,...this.exit,...t};if(t)await this.stop(t);return e}async stop({isCancelled:t}){const{child:e,properties:s}=this;const n=Vt.
find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Xt(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??yn),e.exit)}e.kill();if(!t)await Xt(_n,e.exit);await Xt(Cn,this.closed);for(const r of this.
readers)r.destroy();e.abandon()}}var vn=f(4573);;function Pn(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:e}const Nn=(0,J.RZ)(()=>{const i=(0,g.CD)(()=>K().readFileSync(
"/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),"latin1")})).filter(({name:t,bytes:e})=>!(0,vn.isUtf8)(e)&&ft.
nN.test(t))});function bn(i){const t=Nn().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).
join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(
e)}}};function be({cancellation:i},t){i.cancel((0,R.z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Dn(i,t){const{test:e,held:s,folder:n,command:r,
own:o,assigned:c,processors:a,patterns:u}=i;const{suite:d,supervisor:p,cancellation:$,pipes:v,logs:m,hardware:_,emit:C,backlog:z}=t;const{TIMEOUT:V=d.timeout,TIMEOUT_AFTER_MATCH:Z}=e.properties;const q=await v.
open();if(q instanceof l.HR){be(t,q);return void 0}const tt={command:r,variables:{...d.variables,...o,...c}};const{command:[at="",...nt],variables:ct}=bn(Pn(a,_.taskset,tt));const Et=H();const Q=p.start(
at,nt,{cwd:n,variables:ct,stdio:["inherit",q.target,q.target]});const Rt=q.readersOf(Q);const Ot=new Ln(Q,Rt,e.properties);const it=lt=>{Ot.limitTo(Math.min(lt,ye(t)))};it(V>0?V:Infinity);C({kind:"sta\
rt",test:e,held:s});const Ct=m.open(e);const St=new wn(u,d.patterns.hiddenLine,()=>{it(Z?.timeout??Infinity)});for(const lt of Rt){lt.on("data",Tt=>{const wt=Ct.write(Tt);if(wt)be(t,wt);St.write(Tt);C(
{kind:"output",test:e,chunk:Tt});const Dt=t.args.verbosity==="verbose"?z():void 0;if(!Dt)return;lt.pause();void Dt.then(()=>lt.resume())})}const ut=await $.during(Ot.ending(),()=>{Ot.cancel()});St.end();
const Lt=An(e.properties,ut,St);return{...Lt,seconds:H()-Et,output:m.finish(Ct,(0,st.iI)(Lt)),hasRun:ut.startError===void 0,hasTimedOut:ut.timeout!==void 0}}var Un=f(8390);var gt=f(8376);;const Fn=4;const xn=20;
const kn=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function De(i,t){const[e,...s]=t;if(i==="")return"";if(!e)return(0,gt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>De(o,s)).join(`"$${n}"`)}function jn({
folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const c=[...o,...Object.keys(r).filter(ft.n0)].filter(m=>r[m]&&ft.nN.test(m)).map(m=>[m,r[m]??""]);function a(m,_){if(m in s)return(0,
gt.ZL)(`${m}=${_}`);const C=(0,Un.Mc)(n[m],O().delimiter).join(O().delimiter);const z=[...c.filter(([V,Z])=>V===m||Z.length>=Fn),...C.length>=xn&&ft.nN.test(m)?[[m,C]]:[]];return`${(0,gt.ZL)(m)}=${De(
_,z)}`}const u=m=>!o.includes(m)&&!kn.test(m);const d=Object.keys({...n,...r}).filter(m=>u(m)&&r[m]!==n[m]).map(m=>[m,r[m]]);const p=Object.entries({...Object.fromEntries(d),...e,...s});const $=[...p.
flatMap(([m,_])=>_===void 0&&m in n?`-u ${(0,gt.ZL)(m)}`:[]),...p.flatMap(([m,_])=>_===void 0?[]:a(m,_))];const v=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,gt.ZL)(i)} && ${[
...$.length>0?["env",...$]:[],...v.map(gt.ZL)].join(" ")})`};const Ue={seconds:0,output:"",hasRun:false,hasTimedOut:false};async function Gn(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.
commands.folderOf(n);const o=i.obstacle??$n(n.properties,r)??re(n,e.variables);if(o instanceof l.HR)return o;const c=await e.commands.commandOf(n);if(c instanceof l.HR)return c;const a=e.patterns.of(n);
if(a instanceof l.HR)return a;return{test:n,folder:r,own:o,patterns:a,command:[...c,...s.forTests],held:zt(i,t),processors:mn(i,t),assigned:Rn(i,t,i.spec,o)}}function Hn(i,t,e){const{reason:s,output:n}=i;
const r=t.held.gpus.map(o=>e.hardware.masks.labels[o]);return{...i,reason:r.length>0?`${s} (GPU ${r.join(", ")})`:s,cause:(0,pn.r)(t.test,s,n),command:jn(t,e.repeatSettings)}}async function Bn(i,t){if(i.
job.test.properties.DISABLED){return{...Ue,outcome:"skipped",reason:"Disabled"}}const e=await Gn(i,t);if(t.cancellation.reason)return void 0;if(e instanceof l.HR){return{...Ue,outcome:"failed",reason:e.
reason,cause:(0,Oe.o)(e.reason,12)}}const s=await Dn(e,t);return s?.outcome==="failed"?Hn(s,e,t):s}function Kn({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;
return i==="until-fail"?t==="passed":t!=="passed"}async function Wn(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await Bn(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&Kn(e,n)&&Bt(t);
t.emit({kind:"end",test:i.job.test,held:zt(i,t),execution:n,willRepeat:r});if(!r)return n}};const zn=1e3;class Fe{context;scheduler;running=new Set;failedSetups=new Map;hasFailure=false;spec;constructor(t,e){
this.context=e;this.scheduler=new hn(t,e.demands.resources);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();if(this.running.size===0&&!t)return;await Promise.
race([...this.running,...t?[(0,dn.setTimeout)(zn)]:[]])}}startJobs(){const{args:t,suite:e}=this.context;if(!Bt(this.context)||t.stopsOnFailure&&this.hasFailure)return false;let s=e.testLoad>0?e.testLoad-
Math.ceil(Ae().loadavg()[0]??0):Infinity;while(s>0){const n=this.scheduler.next();if(!n)return false;const r=this.runJob(n).then(()=>{this.running.delete(r)});this.running.add(r);s-=n.job.test.properties.
PROCESSORS??1}return this.scheduler.hasReadyJobs()}async runJob(t){const e={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const s=await Wn(e,this.context);if(s)this.learnFrom(t.job.test,s);this.scheduler.
finish(t)}obstacleFor({job:t,impossible:e}){const s=t.test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new l.HR(`the setup of its fixture \
failed (${(0,h.KE)(n,5)})`)}const r=e?.pool.replace(vt,"");return r===void 0?void 0:new l.HR(`it asks for more ${(0,h.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){
const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&
r)this.takeSpec(t,de(r))}takeSpec(t,e){const{cancellation:s,demands:n}=this.context;if(e instanceof l.HR){s.cancel((0,R.z3)("bad-build",e.about(`The run was stopped after ${(0,h.TL)(t)}`)))}else if(this.
spec){this.spec=e;Ee(n.resources,e)}}};const xe=100;function Vn(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function Xn({jobs:i,dependencies:t,retries:e},s,n){n.emit(
{kind:"round",tests:i.length,retry:0});await new Fe(i,n).run();for(let r=1;r<=e&&Bt(n);r++){const o=i.filter(({test:d})=>s.hasFailed(d)).map(({planned:d})=>d);if(o.length===0)return;if(o.length>xe){const d=`${(0,
h.hS)(o.length,"failed test")} are too many for retries. The most is ${xe}.`;n.emit({kind:"message",text:d});return}const c=t.withOneUser(o,i.map(({planned:d})=>d));const a=t.withFixturesAround(c);const u=i.
filter(({planned:d})=>a.has(d));n.emit({kind:"round",tests:u.length,retry:r});await new Fe(Vn(u),n).run()}};function Jn(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="fa\
iled"&&s.outcome!=="failed"){return i}const n=e.outcome==="failed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[
...r,...t.failedAttempts]}}class Yn{standings=new Map;repeating=new Map;on(t){if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.
standings.get(t);if(!e)return(0,st.Mr)(t,"lost","it never started");const{outcome:s,reason:n,seconds:r,output:o,cause:c,command:a}=e.execution;const{failedAttempts:u}=e;return{name:t.name,id:t.id,outcome:s,
reason:n,seconds:r,output:o,cause:c,command:a,failedAttempts:u}}add({test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}
this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,failedAttempts:n}];this.standings.set(t,r?Jn(r,o):o)}}var Zn=f(2375);;class Qn{gpus;seconds=0;uses=[];began;constructor(t){this.
gpus=t}on(t){if(t.kind==="round")this.began??=H();if(t.kind!=="end"||!t.execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=H()-(this.began??0);for(const r of s.gpus){this.uses.push(
{test:e.name,gpu:r,share:s.share,start:this.seconds-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};const qn=65535;function ti(i,t){const e=(0,It.K7)(t,"taskset");return{masks:L(i),cores:Ae().
availableParallelism(),processors:e?(0,sn.C)():[],taskset:e}}function ei(i,t){const e=i<t.last?t.last-Math.max(i+1,t.first)+1:0;return s=>{const n=i+1+s%Math.max(1,qn-i-e);return n>=t.first?n+e:n}}function si(i,t,e,s,n){
const{request:r,suite:o,hardware:c,plan:a,environment:u,workspace:d}=t;const{supervisor:p,cancellation:$,scratch:v}=d;const m=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const _=u.exports.
filter(({shown:C})=>C===void 0).map(({name:C})=>C);return{suite:o,hardware:c,supervisor:p,cancellation:$,logs:e,args:r.args,demands:a.demands,pipes:new ln(v,p),portOf:m>0?ei(m,i.config.ports):void 0,repeatSettings:{
shell:process.env,inherited:o.variables,hidden:_},emit(C){for(const z of s)z.on(C)},backlog(){const C=n.backlog();return C&&$.cutShort(C)}}}async function ni(i,{plan:t,request:e},s){const n=(0,J.RZ)(async()=>new(await f.
e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.folder));const r=new Set(t.jobs.map(({planned:c})=>c));const o=[];for(const c of t.all.flatMap(a=>r.has(a)?a.tests:[])){const a=s.resultOf(c);const u=a.
outcome==="failed"?a:(0,st.s8)(a)&&a.failedAttempts[0];o.push(u?{...a,place:(await n()).placeOf(c,u.output)}:a)}return o}async function ii(i,t,e){const{plan:s,workspace:n}=t;const r=Ht.create(n.ownFolder);
if(r instanceof l.HR)return r;const o=new Yn;const c=new Qn(s.demands.gpuLabels);const a=si(i,t,r,[o,c,e],e);await Xn({...s,retries:i.settings.retries},o,a);const{reason:u}=n.cancellation;const d=u?"":
await n.lister.readCustomFiles("POST_TEST");if(typeof d==="string")e.on({kind:"message",text:d});return{results:await ni(i,t,o),timeline:c,errors:[...u?[u]:[],...d instanceof l.HR?[(0,R.z3)("bad-build",
d.about("After the tests"))]:[]],logFolder:r.keepAs((0,Zn.Az)(i.settings.shard))}}var Jt=f(9628);var ri=f(4923);;const rt={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"\
property-calls.txt"};const Mt=i=>(0,ri.ce)(i).replaceAll("@","\\@");const ot=(...i)=>Mt((0,g.sq)(O().join(...i)));function ke({lockFile:i},t){if(!i)return t;const e=s=>`file(LOCK ${ot(i)} ${s} RESULT_\
VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function je({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[ot(process.execPath),"-e",Mt(t),ot(i,rt.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function yt(i,t=""){const e=i.testFolders.map(n=>`subdirs(${ot(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return ke(i,e.join(""))+s+t}function oi(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${ot(t,rt.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${yt(i)}file(WRITE ${ot(t,rt.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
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
    file(APPEND ${ot(i.folder,rt.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${yt(i)}`}function Ge(i,t,e){return`set_tests_properties(${Mt(i)} PROPERTIES ${t} ${Mt(e)})
`}function ci(i,t){const e=ot(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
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
${je(i)}${t?ke(i,s):""}`};class ui{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":O().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new l.HR(`its pro\
gram ${s?`${(0,h.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(Yt(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>g.aq.isFile(O().resolve(this.folderOf(t),r));return s.places.some(n)||(0,It.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(a=>!a.command||Yt(a));const s=[...new Map([...e,t].map(a=>[a.name,a])).values()];const n=s.filter(Yt).map(a=>Ge(a.name,"WORKING_DIRECTORY",(0,g.sq)(this.folderOf(a))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof l.HR)return r;const[o,c]=[this.first,r].map(({tests:a})=>(0,J.$z)(a,({name:u})=>u));for(const a of s){const u=c?.get(a.name)?.[o?.get(
a.name)?.indexOf(a)??0];this.relisted.set(a,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function Yt({properties:i}){return!O().isAbsolute(i.WORKING_DIRECTORY??"/")};const fi={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const He="cmake-rig-cleanup";function Zt({filesRead:i},t){return i.some(e=>{const s=O().isAbsolute(e)?g.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function li(i,t,e,s){if(e.includes("--interactive-debug-mode")||Zt(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function di(i,t,e){const s=Object.entries(fi).filter(([,o])=>(0,Jt.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!Zt(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof l.HR)return r;for(const o of r){const c=o.indexOf("PROPERTIES");for(let a=c+1;a<o.length;a+=2){const[u="",d=""]=o.slice(a,a+2);if(!s.
includes(u))continue;const p=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(d):d;for(const $ of o.slice(0,c)){n.set($,{...n.get($),[u]:p})}}}return n}async function hi(i,t,e,s){if(!Zt(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof l.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,h.TL)(s)}`:"without a configuration";return new l.HR(`${(0,
h.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function pi(i,t,e){const s=t.filter(({properties:c})=>c.FIXTURES_CLEANUP&&c.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:c})=>Ge(c,"LABELS",He));const r=await i.list([...e,"-L",He,"-FA",".*"],n.join(""));if(r instanceof l.HR)return r;const o=(0,J.$z)(r.tests,({
name:c})=>c);return new Map([...o].map(([c,a])=>[c,a.flatMap(({properties:u})=>u.DEPENDS??[])]))}var Be=f(977);;const mi=2e3;class gi{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Qt([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=mi)this.forgetAll();this.
known.set(s,n=new _t(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function Qt(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class _t{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Qt(e,s).includes(t.goal)}static of(t){const e=new gi(t);return new _t(e,Qt([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const Ei={CTestDetails:"3.21",CTestLabel:"3.22"};class Ri{hiddenLine;searchOf;constructor(t){const e=r=>(0,Jt.Zy)(t,r)>=0;this.searchOf=(0,J.x)(r=>{const o=(0,
Be.E)(r,e("3.27")?Be.x:9);return o instanceof l.HR?o:_t.of(o)});const s=Object.entries(Ei).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof _t?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const c=this.searchOf(o);if(c instanceof l.HR){return new l.HR(`in ${n} of the test\
 ${(0,h.TL)(t)}, ${c.reason}`)}s.push({property:n,text:o,search:c})}}return s}};function Oi({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Ke=({filters:i})=>i.
flatMap(({words:t})=>t);async function Si(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;
for(const u of n){const d=await i.list([...Ke(e),"-C",u]);r.set(u,d instanceof l.HR?Infinity:d.tests.filter(({command:p})=>!p).length)}const o=Math.min(...r.values());const[c,...a]=n.filter(u=>r.get(u)===
o);if(c===void 0||a.length===0)return c;return new l.HR(`it is not clear which of ${(0,h.KE)([c,...a])} to test. Name one in ctest-args, as in "-C ${c}"`)}function Ti({tests:i,version:t},e){const s=e.
filters.find(({since:r="0"})=>(0,Jt.Zy)(t,r)<0);if(s){return new l.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new l.HR(`it has no tests${e.filterText&&` that ${e.
filterText} selects`}`)}const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new l.HR("all its tests are disabled"):void 0}function wi(i,t){for(const e of i){const s=e.properties.
DISABLED?[]:t.of(e);if(s instanceof l.HR)return s}return void 0}function $i(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&O().resolve(t,i.specFile));const n=Ts(i.tests,Boolean(s))??(s?de(s):void 0);
if(n instanceof l.HR||e.specFile)return n;if(!i.tests.some(jt))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function We({start:i,args:t},e){const s=o=>g.
aq.read(O().join(i,o));const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(
e.length+1)??"",10)||0}async function Ii(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,D.x)(e);const c=n.configuration??await Si(i,o,n);if(c instanceof l.HR)return c;const a=Oi(n,c);
const u=[...a,...Ke(n)];const d=await i.listWithNotes(u);if(d instanceof l.HR)return d;const{tests:p}=d;const $=await li(i,d,a,c);if($ instanceof l.HR)return $;const v=await di(i,d,a);if(v instanceof l.
HR)return v;for(const{name:z,properties:V}of p)Object.assign(V,v.get(z));const m=await pi(i,r?p:[],a);if(m instanceof l.HR)return m;const _=new Ri(d.version);const C=await hi(i,d,u,c)??Ti(d,n)??wi(p,_)??
$i(d,t);if(C instanceof l.HR)return C;return{tests:p,commands:new ui(i,u,d,{...(0,It.g8)(s),variables:$}),patterns:_,cleanupDepends:m,variables:$,configuration:c??o.get("CMAKE_BUILD_TYPE")??"",spec:C,
timeout:n.timeout>0?n.timeout:We(t,"TimeOut"),testLoad:n.testLoad??We(t,"TestLoad")}}var Ai=f(2127);;class Mi{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.
signal}cancel(t){this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,Me.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,R.z3)(
"tests-lost","The run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(
e);return s}}var qt=f(3866);var te=f(2395);;const yi=["CTestCustom.cmake","CTestCustom.ctest"];const ze="listing.log";const Ve="hooks.cmake";const _i=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Ci(i,t){const e=Array.from(t.matchAll(_i),([,n="",r=""])=>({name:n,places:(0,J.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class Li{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:c}=this.setup;if(!yi.some($=>g.aq.isFile(O().join(s,$))))return"";const a=this.write(Ve,ci(this.setup,t));if(a)return a;const u=O().join(O().dirname(g.aq.realPath(e)),"cmake");const d=["-P",
O().join(n,Ve)];const p=await r.capture(u,d,{cwd:s,variables:o,stopSignal:c});if(p.status!==0){const $=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new l.HR(`its CTestCustom file${$} failed: ${(0,
te.N)({...p,stderr:p.stdout.slice(-1e3)+p.stderr})}`)}this.variables=this.takeVariables()??o;return p.stdout+p.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(yt(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(oi(this.setup),t);if(e instanceof l.HR)return e;const[s="",n]=this.take(rt.facts).split(/\r?\n/);const r=(0,J.Am)(this.take(rt.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&O().resolve(this.setup.folder,o)!==O().join(this.setup.folder,qt.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(yt(this.setup,je(this.setup)),["-N",...t]);if(e instanceof l.HR)return e;return this.takeVariables()??new l.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(yt(this.setup),["-N",...t]);return e instanceof l.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(ai(this.setup,e),["-N",...t]);if(s instanceof
l.HR)return s;const n=this.take(rt.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",ze,...e]);const n=s instanceof l.HR?s:(0,ie._S)(s.stdout);return n instanceof l.HR?n:{tests:n,missing:Ci(n,this.take(ze))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const c={cwd:n,variables:this.variables,stopSignal:o};const a=this.write(qt.sX,t)??await r.capture(s,e,c);return a instanceof l.HR||a.status===0?a:new l.HR(`ctest cannot list \
the tests: ${(0,te.N)(a)}`)}write(t,e){return(0,g.z3)(()=>{(0,N.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=O().join(this.setup.folder,t);const s=g.aq.read(e)??"";(0,N.nM)(e);return s}takeVariables(){
const t=this.take(rt.variables);return t.endsWith("}")?(0,ft.VZ)(JSON.parse(t)):void 0}};async function vi(i,t){const e=(0,qt.NF)(i);if(e instanceof l.HR)return e;const s=(0,It.K7)(t,"ctest");if(!s)return te.
E;const n=on(i);if(n instanceof l.HR)return n;const r=(0,g.z3)(N.DW);if(r instanceof l.HR)return r;const o=new Mi;const c=o.catchSignals();const a=await Ai.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const d=new Li({ctest:s,start:u,testFolders:e,supervisor:a,folder:r,lockFile:an(n),variables:t.variables,stopSignal:o.signal});const p=async()=>{await a.close();(0,g.CD)(()=>{(0,N.v$)(r)});c()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:a,cancellation:o,lister:d,close:p}}var Xe=f(9700);;function ee(i,t){const e=i instanceof l.g7?i.findings:[(0,R.z3)("bad-build",i.about(t))];return(0,
E.EI)({diagnostics:e})}async function Pi(i,t,e){const{root:s,cwd:n,settings:r}=i;const o=await(0,Ie.readTestRequest)(n,r);if(o instanceof l.HR)return{report:ee(o,"test")};const{build:c,args:a,junitFile:u}=o;
const d=r.archive?await(await Promise.all([f.e(6),f.e(382),f.e(697),f.e(505)]).then(f.bind(f,3505))).unpack(i,r.archive,o):void 0;if(d instanceof l.HR)return{report:ee(d,c.label)};e(()=>d?.close());const[
p,$,{timings:v,diagnostics:m}]=await Promise.all([(0,Xe.prepareEnvironment)(i,{buildCache:(0,D.x)(c.folder),variables:o.variables}),(0,kt.b$)(s,o.ownFiles),Gs(n,r.timings,r.shard.count>1?u:void 0)]);if(!p.
ready)return p;const _=[...$.diagnostics,...m,...p.report.diagnostics];const C=(...wt)=>{const Dt=t.listsEnvironment?p.report.listings:[];return{...p,report:(0,E.kg)([...wt,(0,E.EI)({diagnostics:_,listings:Dt})])}};
const z=wt=>C(ee(wt,c.label));const{environment:V}=p.ready;const Z={...(0,Xe.j)(V,o.variables),...w(V.target)};const q={...(0,It.g8)(n),variables:d?.adjust(Z)??Z};const tt=await vi(c.folder,q);if(tt instanceof
l.HR)return z(tt);e(()=>tt.close());const at=r["dry-run"];const nt=new x(a.verbosity==="quiet"?void 0:t.log,at?void 0:a.logFile);const ct=(at?void 0:(0,Ie.makeJunitFolder)(o))??nt.failure??await tt.lister.
readCustomFiles(at?void 0:"PRE_TEST");if(ct instanceof l.HR)return z(ct);nt.printText(ct);const Et=r.shard.count>1||r.retries>0||r["rerun-failed"];const Q=await Ii(tt.lister,{build:c.folder,start:tt.start,
args:a,mayRunInParts:Et});if(Q instanceof l.HR)return z(Q);const Rt=(0,kt.Jj)($,c.folder,Q,a);const Ot={request:o,suite:Q,timings:v,provenance:Rt,hardware:ti(V.target,q)};const it=qs(i,Ot);if(it instanceof
l.HR)return z(it);if(at)return{...C(P(it,Q)),needs:b(it)};const Ct={...Ot,plan:it,environment:V,workspace:tt};const St=new qe(nt,a.verbosity,it.demands.gpuLabels);const ut=await ii(i,Ct,St).finally(()=>{
St.close()});if(ut instanceof l.HR)return z(ut);_.push(...nt.failure?.findings??[],...d?.noticesFor(ut.results)??[]);const{report:Lt,junit:lt}=ds(i,Ct,ut,_);const Tt=(0,tn.U)(u,lt);if(Tt)return C(Lt,(0,
E.EI)({diagnostics:[Tt]}));return{...C(Lt,(0,E.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function Ni(i,t){const e=[];try{return await Pi(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}}),
5828:(function(et,j,f){f.d(j,{L:function(){return O},s:function(){return k}});var D=f(968);var R=f(8406);var l=f(2869);var y=f(5324);var U=f(8850);const F=10;const L=3;const I=500;function w(T,g){return T.
filter(N=>N.outcome===g)}function h({name:T,reason:g,output:N,place:W,command:S,failedAttempts:A}){const G=A.length>0?` ${A.length+1} times`:"";const x=`${(0,y.ml)(T,I)} failed${G}: ${g.replace(/\.$/,
"")}.`;return(0,l.z3)("test-failed",x,{...W,test:T,output:(0,R.pJ)(N),command:S})}function E(T){return[...(0,D.$z)(T,g=>g.cause??g).values()].flatMap(g=>{const[N,...W]=g;if(!N||g.length<L)return g.map(
h);const S=(0,y.KE)(W.map(({name:A})=>(0,y.ml)(A,I)),5);return{...h(N),hint:`${W.length} more tests failed in the same way: ${S}.`}})}function M({name:T,place:g,failedAttempts:N}){const{reason:W="",output:S=""}=N[0]??
{};const A=`${T} passed only at attempt ${N.length+1}. At first it failed: ${W}.`;return(0,l.$e)("test-flaky",A,{...g,test:T,output:(0,R.pJ)(S)})}function b(T){if(T.length===0)return[];const g=(0,y.KE)(
T.map(({name:N,reason:W})=>`${N} (${W})`));return[(0,l.z3)("tests-lost",`There is no result for ${(0,y.hS)(T.length,"test")}: ${g}.`)]}function P(T){const g=(S,A)=>({title:S,columns:["Test","Why"],rows:w(
T,A).map(({name:G,reason:x})=>[G,x])});const N=T.filter(R.s8).map(({name:S,failedAttempts:A})=>[S,String(A.length+1)]);const W=T.filter(({outcome:S,seconds:A})=>S!=="skipped"&&A>0).sort((S,A)=>A.seconds-
S.seconds).slice(0,F).map(({name:S,seconds:A})=>[S,A.toFixed(2)]);return[g("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:N},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:W},g("Skipped tests","skipped")].filter(({rows:S})=>S.length>0)}function k(T){const g=W=>w(T,W).length;const N=T.filter(R.s8).length;return[`${g("passed")} passed${N>0?` (${N} of them flak\
y)`:""}`,`${g("failed")} failed`,`${g("skipped")} skipped`,...g("lost")>0?[`${g("lost")} without a result`]:[]].join(", ")}function O(T,g){return(0,U.EI)({diagnostics:[...b(w(g,"lost")),...E(w(g,"fail\
ed")),...g.filter(R.s8).map(M)],notes:[`${T}: ${k(g)}.`],listings:P(g)})}}),3117:(function(et,j,f){f.d(j,{U:function(){return L},r:function(){return I}});var D=f(3589);var R=f(8866);const l=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const y=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const U=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const F=10;function L(w){return Array.from(w.matchAll(l),([,h="",E,M])=>({file:h,line:Number(
E??M)}))}function I(w,h,E){const M=y.exec(E)?.[0]??E.trim().split("\n").slice(-F).join("\n");if(M==="")return void 0;const b=[w.name,(0,R.Z)(w.command)??""].filter(({length:k})=>k>3);const P=b.reduce(
(k,O)=>k.replaceAll(O,""),M);return(0,D.o)(`${h}
${P.replace(U,"")}`,12)}}),4173:(function(et,j,f){f.d(j,{Jj:function(){return g},QN:function(){return k},b$:function(){return O},q0:function(){return W},wm:function(){return N}});var D=f(3024);var R=f.
n(D);var l=f(6760);var y=f.n(l);var U=f(968);var F=f(7862);var L=f(2869);var I=f(3342);var w=f(4857);var h=f(3589);var E=f(1650);const M=1024*1024;const b={commit:"",changes:"",files:"",diagnostics:[]};
function P(S,A){const G=A.map(x=>{const H=y().resolve(S,x);const B=E.aq.isFile(H)?(0,E.CD)(()=>R().statSync(H)):void 0;if(!B)return"";const X=B.size>M?void 0:(0,E.CD)(()=>R().readFileSync(H));return`${x}\
 ${X?(0,h.o)(X,16):`${B.size} ${B.mtimeMs}`}
`});return(0,h.o)(G.join(""),16)}function k(S){return(0,L.$e)("bad-report",S.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function O(S,A){
const G=X=>({...b,diagnostics:[k(X)]});const x=await(0,w.D3)(S);if(x instanceof I.HR)return G(x);if(x==="")return b;const H=A.map(X=>y().relative(S,X)).filter(X=>X&&!(0,E.dr)(X));const B=await(0,w.fS)(
S,H);if(B instanceof I.HR)return G(B);return{commit:x,changes:B.diff.length>0?(0,h.o)(B.diff,16):"",files:P(S,B.untracked),diagnostics:[]}}function T({tests:S},A){const G=S.flatMap(({command:x=[],properties:{
WORKING_DIRECTORY:H=""}})=>x.filter(B=>!B.startsWith("-")).map(B=>y().resolve(A,H,B)));return P(A,(0,U.Am)(G).sort())}function g({commit:S,changes:A,files:G},x,H,{forTests:B,filterText:X}){const Ut=[...(0,
F.x)(x,/^(?:BOOL|STRING|UNINITIALIZED)$/)];return{commit:S,changes:A,files:S?G:T(H,x),configuration:H.configuration,options:(0,h.o)(JSON.stringify([Ut,B]),16),filters:X}}function N(S,A){const G=[["com\
mit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build options or test arguments"],["f\
iles",A.commit?"was made with other untracked files":"was made with other test programs"]];return G.find(([x])=>S[x]!==A[x])?.[1]}function W({commit:S,changes:A,configuration:G,filters:x}){return[(S?`\
commit ${S.slice(0,12)}`:"an unknown commit")+(A&&" with uncommitted changes"),...G?[`configuration ${G}`]:[],x?`the tests that ${x} selects`:"no filter"].join(", ")}}),4884:(function(et,j,f){f.d(j,{KY:function(){
return L},bk:function(){return w},us:function(){return F}});var D=f(8522);var R=f.n(D);var l=f(5324);var y=f(3589);const U=256*1024*1024;function F(h){return(0,y.o)(JSON.stringify(h),16)}function L(h){
return(0,D.deflateRawSync)(JSON.stringify(h)).toString("base64")}function I(h){try{const E=(0,D.inflateRawSync)(Buffer.from(h,"base64"),{maxOutputLength:U});return new Map(JSON.parse(E.toString()))}catch{
return void 0}}function w(h,E){const[M,b]=[I(h.packedSplit),I(E.packedSplit)];if(!M||!b)return"";const P=[...M.keys(),...b.keys()].find(T=>M.has(T)!==b.has(T));if(P!==void 0){const[T,g]=M.has(P)?[h,E]:
[E,h];return`${T.file} knows the test ${(0,l.TL)(P)}, and ${g.file} does not.`}const[k,O]=[...M].find(([T,g])=>b.get(T)!==g)??[];return k===void 0?"":`${h.file} has the test ${(0,l.TL)(k)} in shard ${String(
O)}, and ${E.file} has it in shard ${String(b.get(k))}.`}}),2395:(function(et,j,f){f.d(j,{E:function(){return l},N:function(){return y}});var D=f(3342);var R=f(5324);const l=new D.HR("ctest is not on \
PATH. Install CMake 3.20 or later");function y({status:U,stderr:F}){const L=F.replace(/^Errors while running CTest[^]*/m,"");const I=L.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,R.ml)(I,2e3)||
`it exited with status ${String(U)}`}}),8866:(function(et,j,f){f.d(j,{T:function(){return L},Z:function(){return F}});var D=f(5324);var R=f(3589);const l=/0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g;
const y=1e3;const U="--gtest_filter=";function F(I){const w=I?.find(h=>h.startsWith(U))?.slice(U.length);return w&&!/[*?:-]/.test(w)?w:void 0}function L(I,w){const h=I.replace(l,"\u2026");const E=h===
I?void 0:F(w);const M=(0,D.RK)(E?`${h} (${E})`:h);return M.length>y?`${M.slice(0,y)}\u2026 ${(0,R.o)(M,12)}`:M}}),2566:(function(et,j,f){f.d(j,{Dn:function(){return U},MI:function(){return F},_S:function(){
return y}});var D=f(3342);var R=f(8137);var l=f(8866);function y(L){let I;try{const h=L.search(/\{\s*"backtraceGraph"/);I=JSON.parse(L.slice(Math.max(0,h)))}catch{return new D.HR("ctest did not list t\
he tests as JSON")}const w=I.backtraceGraph;return(I.tests??[]).map(({name:h,command:E,backtrace:M,properties:b=[]},P)=>{const k={};for(const T of b)k[T.name]=T.value;const O=(0,l.T)(h,E);return{number:P+
1,name:h,id:O,command:E,properties:k,backtrace:{graph:w,node:M}}})}function U({properties:L}){return L.MEASUREMENT?.find(({measurement:I})=>I===R.$)?.value}function F({properties:L,backtrace:I}){const{
graph:w,node:h=-1}=I;const E=[];for(let P=w?.nodes[h];P?.line;P=w?.nodes[P.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(w?.commands[P.command??-1]??""))break;E.unshift({file:w?.files[P.file]??
"",line:P.line})}const[,M,b]=/^(.+):(\d+)$/.exec(L.DEF_SOURCE_LINE??"")??[];return M?[{file:M,line:Number(b)},...E]:E}}),4857:(function(et,j,f){f.d(j,{D3:function(){return L},fS:function(){return w},mz:function(){
return I}});var D=f(6760);var R=f.n(D);var l=f(3342);var y=f(1650);var U=f(9784);async function F(h,E){const M=[`--git-dir=${R().join(h,".git")}`,`--work-tree=${h}`];const{status:b,stdout:P,stderr:k}=await(0,
U.e)("git",[...M,...E],{cwd:h});if(b===0||b===1&&k==="")return P;return new l.HR(k.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function L(h){if(!y.aq.exists(R().join(h,".git")))
return"";const E=await F(h,["rev-parse","--verify","--quiet","HEAD"]);return E instanceof l.HR?E:E.toString().trim()}async function I(h){const E=await L(h);return E instanceof l.HR?"":E}async function w(h,E){
const M=["--",".",...E.map(k=>`:(exclude,literal)${(0,y.sq)(k)}`)];const[b,P]=await Promise.all([F(h,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...M]),F(h,["ls-files","--others",
"--exclude-standard","-z",...M])]);if(b instanceof l.HR)return b;if(P instanceof l.HR)return P;return{diff:b,untracked:P.toString().split("\0").filter(Boolean)}}}),9784:(function(et,j,f){f.d(j,{e:function(){
return R}});var D=f(2876);async function R(l,y,{cwd:U,variables:F=process.env,input:L}={}){const I=[];const w=[];try{const h=await(0,D.m)(`"${l}"`,[...y],{cwd:U,env:F,input:L===void 0?void 0:Buffer.from(
L),silent:true,ignoreReturnCode:true,listeners:{stdout:E=>I.push(E),stderr:E=>w.push(E)}});return{status:h,stdout:Buffer.concat(I),stderr:Buffer.concat(w).toString()}}catch{return{status:void 0,stdout:Buffer.
alloc(0),stderr:`${l} cannot be started`}}}})};;
