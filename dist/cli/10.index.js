"use strict";exports.id=10;exports.ids=[10];exports.modules={6010:(function(q,F,c){c.d(F,{z:function(){return Ft},j:function(){return Jt}});var E=c(2869);var O=c(8390);var $=c(968);var d=c(3342);var L=c(6906);var K=c(
6092);var j=c(578);var T=c(5324);;const A=new d.HR(`it names more than the limit of ${j.b.hosts} hosts`);const _=1024;function p(t){const[,n,s=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const o=Number(
s)-Number(n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new d.HR(`${(0,T.TL)(t)} is not a number or a rising range`)}function D(t){if(t.replace(/\[[^\]]*\]/g,"0").length>_){return new d.
HR(`a name is longer than ${_} characters`)}return(0,d.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,d.bg)(n.slice(1,-1).split(","),p):n)}function b(t){return typeof t==="string"?1:t.reduce(
(n,{count:s})=>n+s,0)}function I(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:s,width:o})=>Array.from({length:s},(e,r)=>String(n+r).padStart(o,"0")))}function N(t){const n=t.findLastIndex(
s=>typeof s!=="string");return t.map(I).reduce((s,o,e)=>e===n?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function y(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new d.HR(
"its brackets are not in pairs, or are nested")}const n=(0,d.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],D);if(n instanceof d.HR)return n;const s=n.reduce((o,e)=>o+e.reduce((r,i)=>r*b(i),1),0);return s>
j.b.hosts?A:n.flatMap(N)};const m=(t,n)=>n.split(/\s+/).map(s=>t+s);const l=[...m("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...m("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const h=[...l,...m("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...m("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function P(t,n){const s=Object.entries(t).flatMap(([r,i=""])=>(0,K.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=n.
toSorted($.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function M(t,n,s){const o=n.find(i=>t.variable(i))??"";const e=y(t.variable(o)??"");if(!(e instanceof
d.HR))return e;const r=e.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function C(t,n,s){const{variables:o}=t.machine;const e=n["cluster-info"];const r=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?M(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const a=R=>!s.includes(R);const u=P(o,(e==="basic"?
l:h).filter(a));const f=Object.keys(o).filter(R=>!(R in u)&&a(R));return{kind:r,hosts:i,variables:u,otherNames:e==="all"?f.sort($.n6):void 0}}var H=c(4923);var W=c(351);var G=c(2317);var B=c(6495);;const tt="\
cache.cmake";const nt="gpus.json";const et="CMAKE_RIG_VARIABLES";function at({vendor:t,builtArchs:n},s){const o=[t?.name??"none",...n.flatMap(e=>[(0,G.GW)(e),e.replace(/-(?:real|virtual)$/,"")])];return new Map(
o.flatMap(e=>[...s["cmake-variables"].get(e)??[]]))}function ct(t,n,s){const o=t.vendor?.switches(s)??[];return B.c.flatMap(e=>{const r=(0,W.ry)(n.get(e.archVariable)??"",/[; ]/).join(";");const i=r?[
`CMAKE_${e.language}_ARCHITECTURES`,...e.moreArchEntries]:[];return[...e.switches(s).map(a=>[a,o.includes(a)?"ON":"OFF"]),...i.map(a=>[a,r])]})}function lt(t,n,s){const o=at(t,s);const e=[...new Map([
...ct(t,n,s),...o])].map(([r,i])=>{const a=/^(?:on|off|true|false)$/i.test(i)?"BOOL":"STRING";return`set(${r} ${(0,H.ce)(i)} CACHE ${a} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${et}})
  unset(\${rig_name} CACHE)
endforeach()
${e.join("")}set(${et} "${[...o.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
`}function ut({gpus:t},n){const s=[{gpus:t.map(({id:o})=>({id:String(n.indexOf(o)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:s},void 0,2)}
`}var dt=c(7975);;class z{machine;diagnostics=[];driverFault;constructor(n){this.machine=n}variable(...n){return n.map(s=>this.machine.variables[(0,O.Ew)(this.machine,s)]).find(Boolean)}ask(n,...s){return this.
machine.probe(n,s,this.machine.variables)}fail(n,s){this.diagnostics.push((0,E.z3)("bad-environment",n,{hint:s}))}warn(n,s){this.diagnostics.push((0,E.$e)("doubtful-environment",n,{hint:s}))}note(n){this.
diagnostics.push((0,E.lm)("doubtful-environment",n))}describeFailure(n,{status:s,stdout:o,stderr:e}){const r=(0,dt.stripVTControlCharacters)(`${e}
${o}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,T.TL)(r)}`;return`${n} gave no usable answer: ${i}.`}probeFailed(n,s){this.diagnostics.
push((0,E.$e)("probe-failed",this.describeFailure(n,s)))}driverFailed(n){this.driverFault=n}reportDriver(n,s){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,E.$e)("probe-failed",n):(0,E.z3)("probe-failed",n,{hint:o}))}};async function ft(t,n,s,o){const[e,r]=[new z(t),new z(t)];const i=n.findToolkit(r,o);const a=async()=>s.
vendors.length===1||await i!==void 0;const[u,f]=await Promise.all([n.findDevices(e,a),i]);return{vendor:n,devices:u,toolkit:f,ofDevices:e,ofToolkit:r}}async function ht(t,n,s,o){const e=await Promise.
all(s.vendors.map(f=>ft(n,f,s,o)));const r=e.find(({devices:f,ofDevices:R})=>s.archs!==void 0||R.driverFault!==void 0||(f?.visible.length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const a=r?[r]:e;t.
diagnostics.push(...i.flatMap(({ofDevices:f})=>f.diagnostics),...a.flatMap(({ofToolkit:f})=>f.diagnostics));const u=r?.ofDevices.driverFault;if(u!==void 0)t.reportDriver(u,s.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(a.flatMap(({vendor:f,toolkit:R})=>R?[[f,R]]:[]))}}var st=c(3708);var ot=c(2801);var k=c(9628);;const Et={toolkit:"no GPU toolkit with shared libraries was fo\
und",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function mt({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Rt(t,n){const{
machine:s}=t;return[...B.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,k.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function vt(t,n,s,o,e){const r={
toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:a=[]})=>[...a,i]),openmp:()=>[Rt(t,o)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const a=r[i]().filter(u=>u!==void 0);if(a.
length===0){t.warn(`library-path has ${i}, but ${Et[i]}.`)}for(const u of a.filter(f=>!(0,k.mY)(t.machine,f))){n.prepend(mt(t.machine),u,`library-path: ${i}`)}}}function St(t,n,s){const o=(0,O.Mc)(n.get(
"LD_LIBRARY_PATH"),":");for(const e of(0,O.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${t.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.
test(e)){t.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,k.
Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var Ot=c(3507);
;const At=15e3;const _t=29500;const pt=65535;const gt=4294967280;function Dt(t,{hosts:n}){const s=(...i)=>t.variable(...i);const o=s("SLURM_STEP_ID","SLURM_STEPID");const e=o?Number(o)<gt:s("SLURM_STE\
P_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:M(t,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:s("SLURM_JOB_ID","SLURM_JO\
BID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function Tt(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),
id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const Pt=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Mt({id:t},{first:n,last:s}){
const o=t?.replace(/\D/g,"").slice(-4);const e=o?At+Number(o):_t;if(e<n||e>s)return e;const r=s+1+(e-n);return r<=pt?r:Math.max(1,n-1-e%1e3)}function It(t,n,s,{isForOneProcess:o,pool:e,gpus:r}){const i={
slurm:Dt,ngc:Tt,local:Pt}[s.kind](t,s);const a=o?i.ranks:{};const u={MASTER_ADDR:i.address,MASTER_PORT:String(Mt(i,e)),WORLD_SIZE:i.size,...a};for(const[f,R]of Object.entries(u)){n.setDetected(f,R,`re\
ndezvous: ${s.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(a.LOCAL_RANK)>=r){t.warn(`rendezvous: L\
OCAL_RANK is ${a.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var Lt=c(
3336);;function bt({vendor:t,devices:n,toolkits:s},o,e){return{archs:(0,G.I2)(o.archs??n?.archs??[]),isRequested:o.archs!==void 0,source:n?.source??"gpu-archs",driver:n?.driver,toolkit:t&&s.get(t),python:e}}
function Nt(t,n,{buildCache:s},o){const e=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,G.E5)(e,r=>t.spellArch(r))??[...o]}function Ct(t,{vendor:n,devices:s},o,e,{settings:r}){
const i=(s?.visible??[]).map(v=>{const{arch:U,obstacle:w}=v;if(w||!U||e.some(S=>n?.runsOn(S,U)))return v;const x=e.length>0?`, but for ${e.join(", ")}`:"";return{...v,obstacle:`the build is not for it\
s architecture, ${U}${x}`}});const[a,u]=[i.filter(({obstacle:v})=>!v),i.filter(({obstacle:v})=>v)];for(const{id:v,name:U,obstacle:w=""}of u){t.warn(`GPU ${v} (${U}) is left out: ${w}.`)}if(o.archs.length===
0&&a.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":f,"gpu-vendor":R}=r;if(a.length<f){const v=R==="auto"?"":` (gpu-vendor is ${R})`;t.diagnostics.
push((0,E.z3)("too-few-gpus",`min-gpus is ${f}, but this job can use ${(0,T.hS)(a.length,"GPU")}${v}.`))}const J=(0,G.I2)(o.archs.map(v=>n?.spellArch(v)??v));return{vendor:n,gpus:a,leftOut:u,archs:J,builtArchs:e,
source:n&&o.source,driver:o.driver}};function rt(t,n,s){for(const o of s){const e=(0,st.HU)(o,t.get(o.name),(0,L.wG)(n).delimiter);if(e!==void 0)t.set(o.name,e,O.q0,void 0)}}function Ut(t,{edits:n,settings:s}){
const o=new O.iC(t,t.variables,s.preserve);rt(o,t,n);const e=B.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=n.filter(({name:i,operator:a})=>a===""&&B.c.some(({rootVariables:u})=>u.
includes(i))).map(({name:i})=>[(0,O.Ew)(t,i),[o.get(i)].find(a=>a&&t.files.isFolder(a))]);return{...t,variables:{...t.variables,...Object.fromEntries([...e,...r])}}}function $t(t,n,{options:s},o){for(const{
option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,ot.rI)(r,o):r;const a=`options: ${e.path}`;if(i instanceof d.HR){t.fail(i.about(a),"Name it, or give gpu-archs.")}else{n.set(e.variable,
i,a,(0,K.n0)(e.variable)?void 0:i)}}}function yt(t){return t.filter(({name:n,value:s})=>Buffer.byteLength(`${n}=${s}`)>st.EH).map(({name:n,source:s})=>{const o=s===O.q0?"variables: a value":n;return(0,
E.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function Bt({machine:t,diagnostics:n},s,o){if(o instanceof d.HR){n.push((0,E.z3)("write-failed",o.about("The\
 temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:tt,CMAKE_RIG_GPUS:nt})){const i=(0,L.wG)(t).join(o,r);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function wt(t,n,s){
const o={...t,variables:(0,O.hS)(t)};const e=(0,Lt.i)(o,n);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:r,config:i,edits:a}=e;const u=new z(o);const f=new Ot.V(u,e.python,
B.c.flatMap(({pythonPackages:g})=>g));const[R,J]=await Promise.all([ht(u,Ut(o,e),e,f),f.torch()]);const{vendor:v,devices:U,toolkits:w}=R;const x=C(u,r,a.map(({name:g})=>g));const S=new O.iC(o,t.variables,
r.preserve);for(const[g,Q]of w)g.exportToolkit(u,S,Q);const Z=bt(R,e,f);const Ht=await v?.exportArchs(u,S,Z)??[];const xt=(0,$.Am)([...e.runsPython&&J?["torch"]:[],...r["library-path"]]);vt(u,S,xt,w,J);
if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(g=>S.outdated().includes(g))){const g=e.command!==void 0;It(u,S,x,{isForOneProcess:g,pool:i.ports,gpus:U?.visible.length??0})}$t(u,S,e,Z.archs);rt(S,
o,a);const X=Ct(u,R,Z,v?Nt(v,S,e,Ht):[],e);St(u,S,J);if(e.options.some(({option:g})=>g.path.startsWith("flydsl."))){(0,ot.Rh)(u,S)}const{diagnostics:Y}=u;Y.push(...yt(S.list()));if(!Y.some(E.bJ)){const g=U?.
visible.map(({id:Wt})=>Wt)??[];const Q={[tt]:lt(X,S,i),[nt]:ut(X,g)};Bt(u,S,s(Q))}const Yt=Y.some(E.bJ)?[]:S.list();return{environment:{target:X,toolkits:w,cluster:x,exports:Yt,outdated:S.outdated()},
diagnostics:Y}}var Kt=c(2915);var it=c(8850);var jt=c(1650);var V=c(8655);;function Gt(t){const n=(0,V.DW)();(0,V.hV)(n,t);return n}async function Ft(t,n={}){const s={};const o=a=>s.folder=(0,jt.z3)(()=>(n.
isForShell?V.zd:Gt)(a));const{environment:e,diagnostics:r}=await wt((0,L.g8)(t.cwd),{...t,...n},o);const{folder:i}=s;if(!e||typeof i!=="string"||r.some(E.bJ)){return{report:(0,it.EI)({diagnostics:r,notes:[
"Nothing was exported."]}),found:e}}return{report:(0,it.EI)({diagnostics:r,listings:(0,Kt.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function Jt({exports:t,outdated:n}){const s=new Set([...n,...t.
map(({name:e})=>e)].map(e=>(0,O.Ew)(process,e)));const o=Object.entries(process.env).filter(([e])=>!s.has((0,O.Ew)(process,e)));return Object.fromEntries([...o,...t.map(({name:e,value:r})=>[e,r])])}}),
2915:(function(q,F,c){c.d(F,{A2:function(){return T},FJ:function(){return j},NE:function(){return K}});var E=c(8390);var O=c(5324);var $=c(968);var d=c(8376);function L({exports:A}){return A.filter(({
name:_,source:p})=>_!==E.TP&&p!==E.q0)}function K(A){const{target:_,toolkits:p,cluster:D}=A;const{vendor:b,gpus:I,source:N,driver:y}=_;const m=L(A).map(l=>[l.name,{value:l.shown,source:l.source}]);return{
gpu:{vendor:b?.name??"none",count:I.length,archs:_.archs.join(";"),driver:y,devices:I.map(({name:l,arch:h,uuid:P,memoryMiB:M})=>({name:l,arch:h,uuid:P,memoryMiB:M})),leftOut:_.leftOut.map(({name:l,uuid:h,
obstacle:P})=>({name:l,uuid:h,reason:P})),source:N},...Object.fromEntries([...p].map(([{toolkitName:l},h])=>[l.toLowerCase(),h])),cluster:D,variables:Object.fromEntries(m)}}function j(A){const{target:_,
toolkits:p,cluster:D}=A;const b=[...(0,$.Tr)(_.gpus.map(({name:m})=>m))].map(([m,l])=>`${l} \xD7 ${m}`);const I=D.hosts.length>0?`, ${(0,O.hS)(D.hosts.length,"host")}: ${(0,O.KE)(D.hosts,4)}`:"";const N=A.
exports.filter(({source:m})=>m===E.q0).length;const y=[["GPUs",b.join(", ")||"none",_.source??""],...[...p].map(([{toolkitName:m},{version:l,root:h,source:P}])=>[m,`${l??"unknown version"} in ${h}`,P]),
["Cluster",D.kind+I,""],...L(A).map(({name:m,shown:l,source:h})=>[m,l??"(not shown)",h]),...N>0?[[(0,O.hS)(N,"more variable"),"(not shown)",E.q0]]:[]];return[{title:"Environment",columns:["What","Valu\
e","From"],rows:y}]}function T({exports:A,outdated:_}){return[..._.map(p=>`unset ${(0,d.ZL)(p)}
`),...A.map(({name:p,value:D})=>`export ${p}=${(0,d.ZL)(D)}
`)].join("")}}),8655:(function(q,F,c){c.d(F,{DW:function(){return p},QD:function(){return y},W:function(){return m},hV:function(){return b},nM:function(){return N},v$:function(){return I},zd:function(){
return D}});var E=c(7598);var O=c.n(E);var $=c(3024);var d=c.n($);var L=c(8161);var K=c.n(L);var j=c(6760);var T=c.n(j);var A=c(1650);function _(){return[process.env.RUNNER_TEMP].find(l=>l&&d().existsSync(
l))??K().tmpdir()}function p(){return d().mkdtempSync(T().join(_(),"cmake-rig-"))}function D(l){const h=process.getuid?.();const P=(0,E.createHash)("sha256").update(JSON.stringify([h,l])).digest("hex");
const M=T().join(_(),`cmake-rig-${P.slice(0,16)}`);const C=p();b(C,l);(0,A.CD)(()=>{d().renameSync(C,M)});const H=d().lstatSync(M,{throwIfNoEntry:false});const W=H?.isDirectory()&&(h===void 0||H.uid===
h);if(!W||Object.entries(l).some(([G,B])=>A.aq.read(T().join(M,G))!==B)){return C}I(C);return M}function b(l,h,P=420){d().mkdirSync(l,{recursive:true});for(const[M,C]of Object.entries(h)){d().writeFileSync(
T().join(l,M),C,{mode:P})}}function I(l){d().rmSync(l,{recursive:true,force:true})}function N(l){(0,A.CD)(()=>{d().unlinkSync(l)})}function y(l,h){d().mkdirSync(l,{recursive:true});return d().mkdtempSync(
T().join(l,h))}function m(l,h){d().renameSync(l,h)}})};;
