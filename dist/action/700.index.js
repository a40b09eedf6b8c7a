"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(Q,G,a){a.d(G,{prepareEnvironment:function(){return $t},j:function(){return Ut}});var h=a(2869);var S=a(8390);var C=a(968);var T=a(3342);
var M=a(6906);var w=a(6092);var N=a(578);var $=a(5324);;const D=new T.HR(`it names more than the limit of ${N.b.hosts} hosts`);const _=1024;function P(t){const[,n,s=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(
t)??[];const o=Number(s)-Number(n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new T.HR(`${(0,$.TL)(t)} is not a number or a rising range`)}function E(t){if(t.replace(/\[[^\]]*\]/g,"0").length>
_){return new T.HR(`a name is longer than ${_} characters`)}return(0,T.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,T.bg)(n.slice(1,-1).split(","),P):n)}function b(t){return typeof t===
"string"?1:t.reduce((n,{count:s})=>n+s,0)}function O(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:s,width:o})=>Array.from({length:s},(e,r)=>String(n+r).padStart(o,"0")))}function g(t){
const n=t.findLastIndex(s=>typeof s!=="string");return t.map(O).reduce((s,o,e)=>e===n?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function p(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,
""))){return new T.HR("its brackets are not in pairs, or are nested")}const n=(0,T.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],E);if(n instanceof T.HR)return n;const s=n.reduce((o,e)=>o+e.reduce((r,i)=>r*
b(i),1),0);return s>N.b.hosts?D:n.flatMap(g)};const f=(t,n)=>n.split(/\s+/).map(s=>t+s);const d=[...f("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...f("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_N\
AME JOB_NODELIST NNODES LOG_DIR"),"SLURMD_NODENAME"];const R=[...d,...f("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...f("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TAS\
K_MAX ARRAY_TASK_MIN ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function U(t,n){const s=Object.entries(t).flatMap(([r,i=""])=>(0,w.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=n.
toSorted(C.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function j(t,n,s){const o=n.find(i=>t.variable(i))??"";const e=p(t.variable(o)??"");if(!(e instanceof
T.HR))return e;const r=e.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function et(t,n,s){const{variables:o}=t.machine;const e=n["cluster-info"];const r=t.variable("SLURM_JOB\
_ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?j(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const c=m=>!s.includes(m);const l=U(o,(e==="basi\
c"?d:R).filter(c));const u=Object.keys(o).filter(m=>!(m in l)&&c(m));return{kind:r,hosts:i,variables:l,otherNames:e==="all"?u.sort(C.n6):void 0}}var y=a(8532);var st=a(7975);;class Y{machine;diagnostics=[];driverFault;constructor(n){
this.machine=n}variable(...n){return n.map(s=>this.machine.variables[(0,S.Ew)(this.machine,s)]).find(Boolean)}ask(n,...s){return this.machine.probe(n,s,this.machine.variables)}fail(n,s){this.diagnostics.
push((0,h.z3)("bad-environment",n,{hint:s}))}warn(n,s){this.diagnostics.push((0,h.$e)("doubtful-environment",n,{hint:s}))}note(n){this.diagnostics.push((0,h.lm)("doubtful-environment",n))}describeFailure(n,{
status:s,stdout:o,stderr:e}){const r=(0,st.stripVTControlCharacters)(`${e}
${o}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,$.TL)(r)}`;return`${n} gave no usable answer: ${i}.`}probeFailed(n,s){this.diagnostics.
push((0,h.$e)("probe-failed",this.describeFailure(n,s)))}driverFailed(n){this.driverFault=n}reportDriver(n,s){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,h.$e)("probe-failed",n):(0,h.z3)("probe-failed",n,{hint:o}))}};async function ot(t,n,s,o){const[e,r]=[new Y(t),new Y(t)];const i=n.findToolkit(r,o);const c=async()=>s.
vendors.length===1||await i!==void 0;const[l,u]=await Promise.all([n.findDevices(e,c),i]);return{vendor:n,devices:l,toolkit:u,ofDevices:e,ofToolkit:r}}async function rt(t,n,s,o){const e=await Promise.
all(s.vendors.map(u=>ot(n,u,s,o)));const r=e.find(({devices:u,ofDevices:m})=>s.archs!==void 0||m.driverFault!==void 0||(u?.visible.length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const c=r?[r]:e;t.
diagnostics.push(...i.flatMap(({ofDevices:u})=>u.diagnostics),...c.flatMap(({ofToolkit:u})=>u.diagnostics));const l=r?.ofDevices.driverFault;if(l!==void 0)t.reportDriver(l,s.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(c.flatMap(({vendor:u,toolkit:m})=>m?[[u,m]]:[]))}}var X=a(3708);var q=a(2801);var x=a(9628);var J=a(6495);;const it={toolkit:"no GPU toolkit with shared libr\
aries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function at({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function ct(t,n){
const{machine:s}=t;return[...J.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,x.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function lt(t,n,s,o,e){
const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[ct(t,o)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const c=r[i]().filter(l=>l!==void 0);
if(c.length===0){t.warn(`library-path has ${i}, but ${it[i]}.`)}for(const l of c.filter(u=>!(0,x.mY)(t.machine,u))){n.prepend(at(t.machine),l,`library-path: ${i}`)}}}function ut(t,n,s){const o=(0,S.Mc)(
n.get("LD_LIBRARY_PATH"),":");for(const e of(0,S.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${t.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.
test(e)){t.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,x.
Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var dt=a(3507);
;const ft=15e3;const ht=29500;const Et=65535;const Rt=4294967280;function mt(t,{hosts:n}){const s=(...i)=>t.variable(...i);const o=s("SLURM_STEP_ID","SLURM_STEPID");const e=o?Number(o)<Rt:s("SLURM_STE\
P_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:j(t,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:s("SLURM_JOB_ID","SLURM_JO\
BID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function At(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),
id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const St=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function pt({id:t},{first:n,last:s}){
const o=t?.replace(/\D/g,"").slice(-4);const e=o?ft+Number(o):ht;if(e<n||e>s)return e;const r=s+1+(e-n);return r<=Et?r:Math.max(1,n-1-e%1e3)}function vt(t,n,s,{isForOneProcess:o,pool:e,gpus:r}){const i={
slurm:mt,ngc:At,local:St}[s.kind](t,s);const c=o?i.ranks:{};const l={MASTER_ADDR:i.address,MASTER_PORT:String(pt(i,e)),WORLD_SIZE:i.size,...c};for(const[u,m]of Object.entries(l)){n.setDetected(u,m,`re\
ndezvous: ${s.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(c.LOCAL_RANK)>=r){t.warn(`rendezvous: L\
OCAL_RANK is ${c.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var Ot=a(
395);var k=a(2317);;function _t({vendor:t,devices:n,toolkits:s},o,e){return{archs:(0,k.I2)(o.archs??n?.archs??[]),isRequested:o.archs!==void 0,source:n?.source??"gpu-archs",driver:n?.driver,toolkit:t&&
s.get(t),python:e}}function gt(t,n,{buildCache:s},o){const e=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,k.E5)(e,r=>t.spellArch(r))??[...o]}function Tt(t,{vendor:n,devices:s},o,e,{
settings:r}){const i=(s?.visible??[]).map(A=>{const{arch:L,obstacle:B}=A;if(B||!L||e.some(v=>n?.runsOn(v,L)))return A;const H=e.length>0?`, but for ${e.join(", ")}`:"";return{...A,obstacle:`the build \
is not for its architecture, ${L}${H}`}});const[c,l]=[i.filter(({obstacle:A})=>!A),i.filter(({obstacle:A})=>A)];for(const{id:A,name:L,obstacle:B=""}of l){t.warn(`GPU ${A} (${L}) is left out: ${B}.`)}if(o.
archs.length===0&&c.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":u,"gpu-vendor":m}=r;if(c.length<u){const A=m==="auto"?"":` (gpu-vendor\
 is ${m})`;t.diagnostics.push((0,h.z3)("too-few-gpus",`min-gpus is ${u}, but this job can use ${(0,$.hS)(c.length,"GPU")}${A}.`))}const K=(0,k.I2)(o.archs.map(A=>n?.spellArch(A)??A));return{vendor:n,gpus:c,
leftOut:l,archs:K,builtArchs:e,source:n&&o.source,driver:o.driver}};function tt(t,n,s){for(const o of s){const e=(0,X.HU)(o,t.get(o.name),(0,M.wG)(n).delimiter);if(e!==void 0)t.set(o.name,e,S.q0,void 0)}}
function Dt(t,{edits:n,settings:s}){const o=new S.iC(t,t.variables,s.preserve);tt(o,t,n);const e=J.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=n.filter(({name:i,operator:c})=>c===
""&&J.c.some(({rootVariables:l})=>l.includes(i))).map(({name:i})=>[(0,S.Ew)(t,i),[o.get(i)].find(c=>c&&t.files.isFolder(c))]);return{...t,variables:{...t.variables,...Object.fromEntries([...e,...r])}}}
function Pt(t,n,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,q.rI)(r,o):r;const c=`options: ${e.path}`;if(i instanceof T.HR){t.fail(i.about(c),"Name it, or\
 give gpu-archs.")}else{n.set(e.variable,i,c,(0,w.n0)(e.variable)?void 0:i)}}}function bt(t){return t.filter(({name:n,value:s})=>Buffer.byteLength(`${n}=${s}`)>X.EH).map(({name:n,source:s})=>{const o=s===
S.q0?"variables: a value":n;return(0,h.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function It({machine:t,diagnostics:n},s,o){if(o instanceof T.HR){n.push(
(0,h.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const i=(0,M.wG)(t).join(o,r);if(!s.isEdited(
e))s.set(e,i,"cmake-rig",i)}}async function Mt(t,n,s){const o={...t,variables:(0,S.hS)(t)};const e=(0,Ot.i)(o,n);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:r,config:i,
edits:c}=e;const l=new Y(o);const u=new dt.V(l,e.python,J.c.flatMap(({pythonPackages:I})=>I));const[m,K]=await Promise.all([rt(l,Dt(o,e),e,u),u.torch()]);const{vendor:A,devices:L,toolkits:B}=m;const H=et(
l,r,c.map(({name:I})=>I));const v=new S.iC(o,t.variables,r.preserve);for(const[I,Z]of B)I.exportToolkit(l,v,Z);const V=_t(m,e,u);const Bt=await A?.exportArchs(l,v,V)??[];const wt=(0,C.Am)([...e.runsPython&&
K?["torch"]:[],...r["library-path"]]);lt(l,v,wt,B,K);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(I=>v.outdated().includes(I))){const I=e.command!==void 0;vt(l,v,H,{isForOneProcess:I,pool:i.ports,
gpus:L?.visible.length??0})}Pt(l,v,e,V.archs);tt(v,o,c);const W=Tt(l,m,V,A?gt(A,v,e,Bt):[],e);ut(l,v,K);if(e.options.some(({option:I})=>I.path.startsWith("flydsl."))){(0,q.Rh)(l,v)}const{diagnostics:F}=l;
F.push(...bt(v.list()));if(!F.some(h.bJ)){const I=L?.visible.map(({id:Gt})=>Gt)??[];const Z={[y.Sk]:(0,y.JJ)(W,v,i),[y.$7]:(0,y.sS)(W,I)};It(l,v,s(Z))}const yt=F.some(h.bJ)?[]:v.list();return{environment:{
target:W,toolkits:B,cluster:H,exports:yt,outdated:v.outdated()},diagnostics:F}}var Nt=a(2915);var nt=a(8850);var Lt=a(1650);var z=a(8655);;function Ct(t){const n=(0,z.DW)();(0,z.hV)(n,t);return n}async function $t(t,n={}){
const s={};const o=c=>s.folder=(0,Lt.z3)(()=>(n.isForShell?z.zd:Ct)(c));const{environment:e,diagnostics:r}=await Mt((0,M.g8)(t.cwd),{...t,...n},o);const{folder:i}=s;if(!e||typeof i!=="string"||r.some(
h.bJ)){return{report:(0,nt.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{report:(0,nt.EI)({diagnostics:r,listings:(0,Nt.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function Ut({
exports:t,outdated:n}){const s=new Set([...n,...t.map(({name:e})=>e)].map(e=>(0,S.Ew)(process,e)));const o=Object.entries(process.env).filter(([e])=>!s.has((0,S.Ew)(process,e)));return Object.fromEntries(
[...o,...t.map(({name:e,value:r})=>[e,r])])}}),8532:(function(Q,G,a){a.d(G,{$7:function(){return w},JJ:function(){return _},Sk:function(){return M},Y6:function(){return N},sS:function(){return P},tD:function(){
return $}});var h=a(4923);var S=a(351);var C=a(2317);var T=a(6495);const M="cache.cmake";const w="gpus.json";const N="CMAKE_RIG_VARIABLES";function $({vendor:E,builtArchs:b},O){const g=[E?.name??"none",
...b.flatMap(p=>[(0,C.GW)(p),p.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(p=>[...O["cmake-variables"].get(p)??[]]))}function D(E,b,O){const g=E.vendor?.switches(O)??[];return T.c.flatMap(
p=>{const f=(0,S.ry)(b.get(p.archVariable)??"",/[; ]/).join(";");const d=f?[`CMAKE_${p.language}_ARCHITECTURES`,...p.moreArchEntries]:[];return[...p.switches(O).map(R=>[R,g.includes(R)?"ON":"OFF"]),...d.
map(R=>[R,f])]})}function _(E,b,O){const g=$(E,O);const p=[...new Map([...D(E,b,O),...g])].map(([f,d])=>{const R=/^(?:on|off|true|false)$/i.test(d)?"BOOL":"STRING";return`set(${f} ${(0,h.ce)(d)} CACHE\
 ${R} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${N}})
  unset(\${rig_name} CACHE)
endforeach()
${p.join("")}set(${N} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function P({gpus:E},b){const O=[{gpus:E.map(({id:g})=>({id:String(b.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:O},void 0,2)}
`}}),2915:(function(Q,G,a){a.d(G,{FJ:function(){return N},NE:function(){return w}});var h=a(8390);var S=a(5324);var C=a(968);var T=a(8376);function M({exports:D}){return D.filter(({name:_,source:P})=>_!==
h.TP&&P!==h.q0)}function w(D){const{target:_,toolkits:P,cluster:E}=D;const{vendor:b,gpus:O,source:g,driver:p}=_;const f=M(D).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:b?.name??
"none",count:O.length,archs:_.archs.join(";"),driver:p,devices:O.map(({name:d,arch:R,uuid:U,memoryMiB:j})=>({name:d,arch:R,uuid:U,memoryMiB:j})),leftOut:_.leftOut.map(({name:d,uuid:R,obstacle:U})=>({name:d,
uuid:R,reason:U})),source:g},...Object.fromEntries([...P].map(([{toolkitName:d},R])=>[d.toLowerCase(),R])),cluster:E,variables:Object.fromEntries(f)}}function N(D){const{target:_,toolkits:P,cluster:E}=D;
const b=[...(0,C.Tr)(_.gpus.map(({name:f})=>f))].map(([f,d])=>`${d} \xD7 ${f}`);const O=E.hosts.length>0?`, ${(0,S.hS)(E.hosts.length,"host")}: ${(0,S.KE)(E.hosts,4)}`:"";const g=D.exports.filter(({source:f})=>f===
h.q0).length;const p=[["GPUs",b.join(", ")||"none",_.source??""],...[...P].map(([{toolkitName:f},{version:d,root:R,source:U}])=>[f,`${d??"unknown version"} in ${R}`,U]),["Cluster",E.kind+O,""],...M(D).
map(({name:f,shown:d,source:R})=>[f,d??"(not shown)",R]),...g>0?[[(0,S.hS)(g,"more variable"),"(not shown)",h.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:p}]}function $({
exports:D,outdated:_}){return[..._.map(P=>`unset ${shellQuote(P)}
`),...D.map(({name:P,value:E})=>`export ${P}=${shellQuote(E)}
`)].join("")}})};;
