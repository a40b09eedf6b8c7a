"use strict";exports.id=728;exports.ids=[728];exports.modules={4728:(function(re,V,a){a.d(V,{prepareEnvironment:function(){return Be},j:function(){return je}});var U=a(6092);var w=a(968);var S=a(2869);var b=a(3342);
var L=a(6906);var y=a(578);var N=a(5324);;const _=new b.HR(`it names more than the limit of ${y.b.hosts} hosts`);const E=1024;function O(i){const[,u,e=u]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(i)??[];const n=Number(
e)-Number(u)+1;return u&&n>0?{first:Number(u),count:n,width:u.length}:new b.HR(`${(0,N.TL)(i)} is not a number or a rising range`)}function c(i){if(i.replace(/\[[^\]]*\]/g,"0").length>E){return new b.
HR(`a name is longer than ${E} characters`)}return(0,b.bg)(i.match(/\[[^\]]*\]|[^[]+/g)??[],u=>u.startsWith("[")?(0,b.bg)(u.slice(1,-1).split(","),O):u)}function f(i){return typeof i==="string"?1:i.reduce(
(u,{count:e})=>u+e,0)}function l(i){if(typeof i==="string")return[i];return i.flatMap(({first:u,count:e,width:n})=>Array.from({length:e},(t,s)=>String(u+s).padStart(n,"0")))}function p(i){const u=i.findLastIndex(
e=>typeof e!=="string");return i.map(l).reduce((e,n,t)=>t===u?e.flatMap(s=>n.map(r=>s+r)):n.flatMap(s=>e.map(r=>r+s)),[""])}function A(i){if(/[[\]]/.test(i.replace(/\[[^[\]]*\]/g,""))){return new b.HR(
"its brackets are not in pairs, or are nested")}const u=(0,b.bg)(i.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],c);if(u instanceof b.HR)return u;const e=u.reduce((n,t)=>n+t.reduce((s,r)=>s*f(r),1),0);return e>
y.b.hosts?_:u.flatMap(p)};const g=(i,u)=>u.split(/\s+/).map(e=>i+e);const $=[...g("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...g("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const k=[...$,...g("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...g("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function W(i,u){const e=Object.entries(i).flatMap(([s,r=""])=>(0,U.n0)(s)&&r.length>=6?r:[]);const n=s=>!/:\/\/[^/\s]*@/.test(s)&&!e.some(r=>s.includes(r));const t=u.
toSorted(w.n6).flatMap(s=>{const r=i[s];return r!==void 0&&n(r)?[[s,r]]:[]});return Object.fromEntries(t)}function C(i,u,e){const n=u.find(r=>i.variable(r))??"";const t=A(i.variable(n)??"");if(!(t instanceof
b.HR))return t;const s=t.about(`${n} is not a host list`);if(e)i.fail(s);else i.warn(s);return[]}function x(i,u,e){const{variables:n}=i.machine;const t=u["cluster-info"];const s=i.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":i.variable("NGC_ARRAY_SIZE")?"ngc":"local";const r=s==="slurm"?C(i,["SLURM_JOB_NODELIST","SLURM_NODELIST"],u.rendezvous):[];const o=I=>!e.includes(I);const h=W(n,(t==="basic"?
$:k).filter(o));const D=Object.keys(n).filter(I=>!(I in h)&&o(I));return{kind:s,hosts:r,variables:h,otherNames:t==="all"?D.sort(w.n6):void 0}}var H=a(8532);var G=a(2317);var J=a(4395);var K=a(395);var Y=a(
5512);;const z=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function Z(i,u){const e=(0,L.K7)(i.machine,"scontrol");const n=e?await i.ask(e,"show","node",u):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(n?.stdout??"")}async function Q(i,{masks:{mask:u,innerMasks:e}},n){const t=i.variable("SLURMD_NODENAME");const s=i.variable(...z,u,...e)!==void 0;if(!t||s||!await Z(i,t))return n;const r="this Sl\
urm job has not asked for a GPU. Give it --gpus";return{...n,visible:n.visible.map(o=>({...o,obstacle:r})),masks:{[u]:Y.Ho}}};async function te(i,u,e,n){const[t,s]=[new J.N(i),new J.N(i)];const r=u.findToolkit(
s,n);const o=async()=>e.vendors.length===1||await r!==void 0;const[h,D]=await Promise.all([u.findDevices(t,o),r]);return{vendor:u,devices:h,toolkit:D,ofDevices:t,ofToolkit:s}}function ae({variables:i},{
vendors:u}){const[e,...n]=u;const t=(0,G._C)(e&&i[e.archVariable]);return e&&n.length===0&&(0,K.r2)(t)===e?t:void 0}function me(i,{settings:u,vendors:e,buildCache:n}){const[t,...s]=e;if((0,K.ib)(u["gp\
u-archs"])){i.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(t&&s.length===0&&!n){i.warn(`gpu-vendor is ${t.name}, but this job has no such GPU, so the build i\
s for the CPU.`,`To build for GPUs here, give gpu-archs or ${t.archVariable}.`)}}async function fe(i,u,e,n){const t=await Promise.all(e.vendors.map(I=>te(u,I,e,n)));const s=ae(u,e);const r=t.find(({devices:I,
ofDevices:P})=>(e.archs??s)!==void 0||P.driverFault!==void 0||(I?.visible.length??0)>0);const o=r?t.slice(0,t.indexOf(r)+1):t;const h=r?[r]:t;i.diagnostics.push(...o.flatMap(({ofDevices:I})=>I.diagnostics),
...h.flatMap(({ofToolkit:I})=>I.diagnostics));const D=r?.ofDevices.driverFault;if(D!==void 0)i.reportDriver(D,e.archs!==void 0);if(!r)me(i,e);return{vendor:r?.vendor,devices:r?.devices&&await Q(i,r.vendor,
r.devices),archsOfJob:s,toolkits:new Map(h.flatMap(({vendor:I,toolkit:P})=>P?[[I,P]]:[]))}}var Ee=a(3708);var ce=a(8390);var pe=a(2801);var ue=a(9628);var de=a(7268);;const ve={toolkit:"no GPU toolkit\
 with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function _e({platform:i}){return i==="win32"?"PATH":i==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBR\
ARY_PATH"}function Ae(i,u){const{machine:e}=i;return[...de.c.flatMap(n=>n.openMpFolders(i,u.get(n))),...(0,ue.ll)(e,"/usr/lib",/^llvm-\d+$/).map(n=>`${n}/lib`)].find(n=>e.files.isFile(`${n}/libomptarg\
et.so`))}function d(i,u,e,n,t){const s={toolkit:()=>[...n.values()].flatMap(({libraries:r,moreLibraries:o=[]})=>[...o,r]),openmp:()=>[Ae(i,n)],torch:()=>[t?.libraries]};for(const r of e.toReversed()){
const o=s[r]().filter(h=>h!==void 0);if(o.length===0){i.warn(`library-path has ${r}, but ${ve[r]}.`)}for(const h of o.filter(D=>!(0,ue.mY)(i.machine,D))){u.prepend(_e(i.machine),h,`library-path: ${r}`)}}}
function v(i,u,e){const n=(0,ce.Mc)(u.get("LD_LIBRARY_PATH"),":");for(const t of(0,ce.Mc)(i.variable("LD_LIBRARY_PATH"),":").filter(s=>n.includes(s))){const s=/\/cuda-(\d+\.\d+)\//.exec(`${t}/ ${i.machine.
files.realPath(t)}/`)?.[1];if(/\/stubs\/?$/.test(t)){i.warn(`LD_LIBRARY_PATH has ${t}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_P\
ATH-=${t}`)}else if(s&&e?.cudaVersion&&(0,ue.Zy)(s,e.cudaVersion)<0){i.warn(`LD_LIBRARY_PATH has ${t}, which is older than torch's CUDA ${e.cudaVersion} and can break "import torch".`,`Remove it with \
the edit LD_LIBRARY_PATH-=${t}`)}}}var m=a(3507);;const R=15e3;const M=29500;const j=65535;const B=4294967280;function q(i,{hosts:u}){const e=(...o)=>i.variable(...o);const n=e("SLURM_STEP_ID","SLURM_\
STEPID");const t=n?Number(n)<B:e("SLURM_STEP_NODELIST")!==void 0;const s={RANK:e("SLURM_PROCID"),LOCAL_RANK:e("SLURM_LOCALID"),NODE_RANK:e("SLURM_NODEID")};const r=Number(e("SLURM_NTASKS_PER_NODE"))*Number(
e("SLURM_JOB_NUM_NODES","SLURM_NNODES"));return{address:C(i,["SLURM_STEP_NODELIST"],true)[0]??u[0],id:e("SLURM_JOB_ID","SLURM_JOBID"),size:e("SLURM_NTASKS","SLURM_NPROCS")??(r>0?String(r):void 0),ranks:t?
s:{}}}function ee(i){const u=Number(i.variable("NGC_ARRAY_SIZE"))*Number(i.variable("NGC_GPUS_PER_NODE"));return{address:i.variable("NGC_MASTER_ADDR"),id:i.variable("NGC_JOB_ID"),size:u>0?String(u):void 0,
ranks:{NODE_RANK:i.variable("NGC_ARRAY_INDEX")}}}const ne=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function le({id:i},{first:u,last:e}){const n=i?.replace(/\D/g,"").slice(-4);const t=n?
R+Number(n):M;if(t<u||t>e)return t;const s=e+1+(t-u);return s<=j?s:Math.max(1,u-1-t%1e3)}function Re(i,u,e,{isForOneProcess:n,pool:t,gpus:s}){const r={slurm:q,ngc:ee,local:ne}[e.kind](i,e);const o=n?r.
ranks:{};const h={MASTER_ADDR:r.address,MASTER_PORT:String(le(r,t)),WORLD_SIZE:r.size,...o};for(const[D,I]of Object.entries(h)){u.setDetected(D,I,`rendezvous: ${e.kind}`)}if(!u.get("MASTER_ADDR")){i.warn(
`rendezvous: this ${e.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(s>0&&Number(o.LOCAL_RANK)>=s){i.warn(`rendezvous: LOCAL_RANK is ${o.LOCAL_RANK??""}, but the highest GPU n\
umber that this task sees is ${s-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function we({vendor:i,devices:u,archsOfJob:e,toolkits:n},t,s){
const r=i&&n.get(i);const o=t.archs||u?.visible.length?void 0:e;const h=t.archs??o??u?.archs??[];return{archs:(0,G.I2)(h.flatMap(D=>i?.archSets.get(D)?.(r)??D)),isRequested:t.settings["gpu-archs"].length>
0,source:(o&&i?.archVariable)??u?.source??"gpu-archs",driver:u?.driver,toolkit:r,python:s}}function $e(i,u,{buildCache:e},n){const t=e?.get(`CMAKE_${i.language}_ARCHITECTURES`)??u.get(i.archVariable);
return(0,G.E5)(t,s=>i.spellArch(s))??[...n]}function Le(i,{vendor:u,devices:e},n,t,{settings:s}){const r=(e?.visible??[]).map(T=>{const{arch:X,obstacle:oe}=T;if(oe||!X||t.some(F=>u?.runsOn(F,X)))return T;
const ie=t.length>0?`, but for ${t.join(", ")}`:"";return{...T,obstacle:`the build is not for its architecture, ${X}${ie}`}});const[o,h]=[r.filter(({obstacle:T})=>!T),r.filter(({obstacle:T})=>T)];for(const{
id:T,name:X,obstacle:oe=""}of h){i.warn(`GPU ${T} (${X}) is left out: ${oe}.`)}if(n.archs.length===0&&o.length>0){i.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{
"min-gpus":D,"gpu-vendor":I}=s;if(o.length<D){const T=I==="auto"?"":` (gpu-vendor is ${I})`;i.diagnostics.push((0,S.z3)("too-few-gpus",`min-gpus is ${D}, but this job can use ${(0,N.hS)(o.length,"GPU")}${T}\
.`))}const P=(0,G.I2)(n.archs.map(T=>u?.spellArch(T)??T));return{vendor:u,gpus:o,leftOut:h,archs:P,builtArchs:t,source:u&&n.source,driver:n.driver}};function Se(i,u,e){for(const n of e){const t=(0,Ee.
HU)(n,i.get(n.name),(0,L.wG)(u).delimiter);if(t!==void 0)i.set(n.name,t,ce.q0,void 0)}}function Ue(i,{edits:u,settings:e}){const n=new ce.iC(i,i.variables,e.preserve);Se(n,i,u);const t=de.c.flatMap(o=>[
...o.deviceVariables,o.archVariable]);const s=t.map(o=>[o,n.get(o)]);const r=u.filter(({name:o,operator:h})=>h===""&&de.c.some(({rootVariables:D})=>D.includes(o))).map(({name:o})=>[(0,U.Ew)(i,o),[n.get(
o)].find(h=>h&&i.files.isFolder(h))]);return{...i,variables:{...i.variables,...Object.fromEntries([...s,...r])}}}function be(i,u,{options:e},n){for(const{option:t,value:s}of e){const r=t.path==="flyds\
l.compile.arch"?(0,pe.rI)(s,n):s;const o=`options: ${t.path}`;if(r instanceof b.HR){i.fail(r.about(o),"Name it, or give gpu-archs.")}else{u.set(t.variable,r,o,(0,U.n0)(t.variable)?void 0:r)}}}function ge(i){
return i.filter(({name:u,value:e})=>Buffer.byteLength(`${u}=${e}`)>Ee.EH).map(({name:u,source:e})=>{const n=e===ce.q0?"variables: a value":u;return(0,S.z3)("bad-usage",`${n} would be larger than 128 K\
iB, and no later program could start.`)})}function Ie(i,u,e){for(const[n,t]of Object.entries({CMAKE_RIG_CACHE:H.Sk,CMAKE_RIG_GPUS:H.$7})){const s=(0,L.wG)(i).join(e,t);if(!u.isEdited(n))u.set(n,s,"cma\
ke-rig",s)}}async function Ne(i,u,e){const n={...i,variables:(0,ce.hS)(i)};const t=(0,K["in"])(n,u);if(Array.isArray(t))return{environment:void 0,diagnostics:t};const{settings:s,config:r,edits:o}=t;const h=new J.
N(n);const D=new m.V(h,t.python,de.c.flatMap(({pythonPackages:se})=>se));const[I,P]=await Promise.all([fe(h,Ue(n,t),t,D),D.torch()]);const{vendor:T,devices:X,toolkits:oe}=I;const ie=x(h,s,o.map(({name:se})=>se));
const F=new ce.iC(n,i.variables,s.preserve);for(const[se,Te]of oe)se.exportToolkit(h,F,Te);for(const[se,Te]of Object.entries(X?.masks??{})){F.set(se,Te,"Slurm",Te)}const he=we(I,t,D);const xe=await T?.
exportArchs(h,F,he)??[];const He=(0,w.Am)([...t.runsPython&&P?["torch"]:[],...s["library-path"]]);d(h,F,He,oe,P);if(s.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(se=>F.outdated().includes(se))){const se=t.
command!==void 0;Re(h,F,ie,{isForOneProcess:se,pool:r.ports,gpus:X?.visible.length??0})}be(h,F,t,he.archs);Se(F,n,o);const Ge=Le(h,I,he,T?$e(T,F,t,xe):[],t);await T?.checkExports?.(h,F,he);v(h,F,P);if(t.
options.some(({option:se})=>se.path.startsWith("flydsl."))){(0,pe.Rh)(h,F)}const{diagnostics:De}=h;De.push(...ge(F.list()));const Ke={target:Ge,toolkits:oe,cluster:ie,outdated:F.outdated()};const Ve={
environment:{...Ke,exports:[]},diagnostics:De};if(De.some(S.bJ))return Ve;const Me=e({[H.Sk]:(0,H.JJ)(Ge,F,r),[H.$7]:(0,H.sS)(Ge,X?.visible.map(({id:se})=>se)??[])});if(Me instanceof b.HR){De.push((0,
S.z3)("write-failed",Me.about("The temporary folder cannot be written")));return Ve}Ie(n,F,Me);return{environment:{...Ke,exports:F.list()},folder:Me,diagnostics:De}}var Pe=a(2915);var Ce=a(8850);var ye=a(
1650);var Oe=a(8655);;function ke(i){const u=(0,Oe.DW)();(0,Oe.hV)(u,i);return u}async function Be(i,u={}){const e=r=>(0,ye.z3)(()=>(u.isForShell?Oe.zd:ke)(r));const{environment:n,folder:t,diagnostics:s}=await Ne(
{...(0,L.g8)(i.cwd),variables:u.variables??process.env},{...i,...u},e);if(!n||t===void 0){return{report:(0,Ce.EI)({diagnostics:s,notes:["Nothing was exported."]}),found:n}}return{report:(0,Ce.EI)({diagnostics:s,
listings:(0,Pe.F)(n)}),found:n,ready:{environment:n,folder:t}}}function je({exports:i,outdated:u},e=process.env){const n=new Set([...u,...i.map(({name:s})=>s)].map(s=>(0,U.Ew)(process,s)));const t=Object.
entries(e).filter(([s])=>!n.has((0,U.Ew)(process,s)));return Object.fromEntries([...t,...i.map(({name:s,value:r})=>[s,r])])}}),4813:(function(re,V,a){a.d(V,{T:function(){return Ae}});var U=a(3515);var w=a(
2317);var S=a(5324);var b=a(6906);var L=a(5512);var y=a(3807);;function N(d,v){const m=new Set;return(0,L.P$)(d,R=>{const M=R.trim();const j=/^\d+$/.test(M)?v[Number(M)]:/^GPU-./i.test(M)?(0,L.hR)(v,M):
void 0;if(!j||m.has(j))return void 0;m.add(j);return j})}function _(d,v){const m=R=>R.startsWith("GPU-")?(0,L.hR)(v,R):/^(?:0|[1-9]\d*)$/.test(R)?v[Number(R)]:void 0;return[...new Set((0,L.P$)(d,m))]}
;const E=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const O="HSA_OVERRIDE_GFX_VERSION";function c({arch:d=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(
d)}function f(d,v,m){return`gfx${d}${v.toString(16)}${m.toString(16)}`}function l(d){const[v,m=0,R=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(d??"")?.slice(1).map(Number)??[];return v===void 0?void 0:f(v,m,R)}function p({
machine:{files:d}},v){const m=d.read(`${v}/properties`);const R=ee=>new RegExp(`^${ee} (\\d+)$`,"m").exec(m??"")?.[1]??"0";const M=Number(R("gfx_target_version"));if(M===0||R("simd_count")==="0"){return{
gpu:void 0,canOpen:m!==void 0}}const j=f(Math.floor(M/1e4),Math.floor(M/100)%100,M%100);const B=BigInt(R("unique_id"));const q=ee=>Number(d.read(`/sys/class/drm/renderD${R("drm_render_minor")}/device/\
mem_info_vram_${ee}`));return{gpu:{usedMemory:q("used")/q("total")||void 0,name:`AMD ${j}`,arch:j,uuid:B===0n?void 0:`GPU-${B.toString(16).padStart(16,"0")}`},canOpen:d.canOpen("/dev/kfd")&&d.canOpen(
`/dev/dri/renderD${R("drm_render_minor")}`)}}function A(d,v){const m=`The kernel lists ${(0,S.hS)(v.length,"AMD GPU")}, but this user can open none.`;const R="It needs /dev/kfd and /dev/dri/renderD*, \
usually through the render group.";const M=d.machine.files.exists("/dev/kfd")&&!v.every(c);if(M)d.driverFailed(`${m} ${R}`);else d.warn(m,R)}function g(d){const{files:v}=d.machine;const m=E.find(B=>v.
isFolder(B));if(!m)return void 0;const R=v.list(m).filter(B=>/^\d+$/.test(B)).sort((B,q)=>Number(B)-Number(q)).map(B=>p(d,`${m}/${B}`));const M=R.flatMap(({gpu:B})=>B??[]);if(M.length===0)return void 0;
const j=R.filter(({canOpen:B})=>B).flatMap(({gpu:B},q)=>{const ee=d.variable(`${O}_${q}`)??d.variable(O);return B?{...B,arch:l(ee)??B.arch}:[]});if(j.length===0)A(d,M);return j}function $(d,v){for(const[
m,R=""]of Object.entries(d.machine.variables)){if(!m.startsWith(O))continue;const M=l(R);const j=v.find(B=>B.arch===M);if(!M){d.warn(`${m}=${(0,S.TL)(R)} is not three numbers such as 9.0.10, so ROCm w\
ill not start.`)}else if(j){d.warn(`${m}=${R} makes ROCm treat ${j.name} as ${M}, so that is what is built for.`)}}};const k="/sys/bus/pci/devices";function W(d){return d.split(/^Agent \d+/m).flatMap(
v=>{const m=j=>new RegExp(`^ *${j}: +(\\S.*)$`,"m").exec(v)?.[1]?.trim();const R=/^gfx[\da-f]+$/.exec(m("Name")??"")?.[0];const M=/^GPU-[\da-f]+$/.exec(m("Uuid")??"")?.[0];return R&&R!=="gfx000"?{name:m(
"Marketing Name")??`AMD ${R}`,arch:R,uuid:M}:[]})}function C({files:d}){const v=(m,R)=>d.read(`${k}/${m}/${R}`)??"";return d.list(k).some(m=>v(m,"vendor").startsWith("0x1002")&&/^0x(?:0380|1200)/.test(
v(m,"class")))}async function x(d){const{machine:v}=d;const m=[d.variable("ROCM_HOME"),d.variable("ROCM_PATH"),"/opt/rocm"];const R=(0,b.K7)(v,"rocminfo")??m.flatMap(B=>B?(0,b.wG)(v).join(B,"bin/rocmi\
nfo"):[]).find(B=>v.files.isProgram(B));if(!R)return[];const M=await v.probe(R,[],{...v.variables,ROCR_VISIBLE_DEVICES:void 0});if(M.status===0&&/^Agent \d/m.test(M.stdout))return W(M.stdout);const j=M.
stdout.includes("ROCk module is NOT loaded")&&!C(v);if(!j)d.driverFailed(d.describeFailure("rocminfo",M));return[]}function H(d){const v=d.variable("ROCR_VISIBLE_DEVICES")??"";if(!d.variable("SLURM_JO\
B_ID","SLURM_JOBID")||(0,L.BX)(v))return{};const m=[...v.split(",").keys()].join();const R=["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"].filter(M=>d.variable(M)===v&&v!==m);return Object.fromEntries(
R.map(M=>[M,m]))}function G(d,v,m){const R=v.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[M,j]=[v.ROCR_VISIBLE_DEVICES,v[R]];const B=M===void 0?[...m]:N(M,m);const q=j===
void 0?B:_(j,B);if(q.length===0){const[ee,ne=""]=B.length===0?["ROCR_VISIBLE_DEVICES",M]:[R,j];const le=`${ee} hides all ${(0,S.hS)(m.length,"AMD GPU")}.`;const Re=`${R} counts from 0 within what ROCR\
_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,L.BX)(ne))d.note(le);else d.warn(le,M!==void 0&&B.length>0?Re:void 0)}return q}async function J(d,v){const m=g(d);const R=m??await x(d);if(R.length===
0)return void 0;if(R.every(c)&&!await v()){const ne=`The processor's graphics (${(0,y.d)(R).join(", ")}) are not used, as ROCm was not found.`;d.warn(ne,"Set gpu-vendor to amd to use them, or to none.");
return void 0}$(d,R);const M=H(d);const j=G(d,{...d.machine.variables,...M},R.map((ne,le)=>({...ne,index:le,id:String(le)})));const B=!j.every(c);const q="it is the processor's graphics, and there is \
a card beside it";const ee=j.map(ne=>B&&c(ne)?{...ne,obstacle:q}:ne);return{visible:ee,archs:(0,y.d)(ee.filter(ne=>!ne.obstacle)),source:m?"KFD topology":"rocminfo",masks:M}}var K=a(9628);;const Y=["_\
rocm_sdk_devel","_rocm_sdk_core"];const z="pip";function Z({machine:d}){return["ROCM_HOME","ROCM_PATH",...d.platform==="win32"?["HIP_PATH"]:[]]}function Q({machine:d},v){const m=R=>d.files.read((0,b.wG)(
d).join(v,".info",R));return/^\d+(?:\.\d+)+/.exec(m("version-rocm")??m("version")??"")?.[0]}function te({machine:d},v){const m=(0,b.wG)(d);const R=m.resolve(d.files.realPath(v),"..","..");if(!d.files.
read(v)?.includes("rocm_sdk")){return{root:R.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const M=[...(0,K.ll)(d,m.join(R,"lib"),/^python\d/),m.join(R,"Lib")];const j=Y.flatMap(B=>M.flatMap(q=>["si\
te-packages","dist-packages"].map(ee=>m.join(q,ee,B)))).find(B=>d.files.isFolder(B));return j?{root:j,source:z}:void 0}function ae(d){const{machine:v}=d;const m=(0,b.wG)(v);const R=d.variable("PROGRAM\
FILES")??"C:\\Program Files";const M=v.platform==="win32"?(0,K.ll)(v,m.join(R,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,K.ll)(v,"/opt/rocm",/^core-\d/),...(0,K.ll)(v,"/opt",/^rocm-\d/)];
const j=q=>v.files.list(m.join(q,"bin")).some(ee=>ee.startsWith("hipcc"));const B=M.find(q=>Q(d,q)??j(q));return B?{root:B,source:"its usual folder"}:void 0}async function me(d,v){const[m]=await v.foldersOf(
...Y);if(m)return{root:m,source:z};const R=(0,b.K7)(d.machine,"hipcc");return R?te(d,R):ae(d)}async function fe(d,v){const{machine:m}=d;const R=(0,K.EA)(d,Z(d));(0,K.Bz)(d,R);const M=R[0]??await me(d,
v);if(!M)return void 0;const j=(0,b.wG)(m).join(M.root,m.platform==="win32"?"bin":"lib");return{...M,version:Q(d,M.root),libraries:m.files.isFolder(j)?j:void 0}}function Ee(d,v,{root:m,source:R}){const{
machine:M}=d;for(const j of Z(d))v.setDetected(j,m,R);if(R!==z||!(0,b.K7)(M,"hipcc")){v.putOnPath((0,b.wG)(M).join(m,"bin"),"hipcc")}}function ce(d,v){const m=(R,...M)=>R?M.map(j=>(0,b.wG)(d.machine).
join(R,j)):[];return[...m(d.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[v?.root??d.variable("ROCM_PATH"),"/opt/rocm"].flatMap(R=>m(R,"llvm/lib","lib/llvm/lib"))]};const pe=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;
const ue="amdgcnspirv";const de="PYTORCH_ROCM_ARCH";function ve(d){const v=d.toLowerCase();return v===ue||pe.test(v)?v:void 0}function _e(d,v){if(d===ue)return true;const m=/^(gfx\d+)-.*generic/.exec(
d)?.[1];return m?v.slice(0,-2)===m:(0,w.GW)(d)===v}const Ae={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"\
ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:J,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:Y,findToolkit:fe,exportToolkit:Ee,openMpFolders:ce,
spellArch:ve,archSets:new Map,archVariable:de,exportArchs(d,v,m){v.setDetected("HIP_PLATFORM","amd",m.source);(0,w.hn)(d,v,m,{name:de,archs:m.archs,spell:ve});return Promise.resolve([...m.archs])},runsOn:_e,
switches:d=>["WITH_ROCM",...(0,U.Jb)(d).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(re,V,a){a.d(V,{E5:function(){return N},GW:function(){return b},I2:function(){return L},_C:function(){return y},
hn:function(){return _}});var U=a(968);var w=a(5324);var S=a(351);function b(E){return/^(?:[\d.]+|[^:]+)/.exec(E)?.[0]??E}function L(E){const O=c=>b(c).padStart(20)+c;return(0,U.Am)(E).sort((c,f)=>O(c)<
O(f)?-1:1)}function y(E=""){return(0,S.ry)(E,/[; ]/)}function N(E,O){const c=y(E).map(O);return c.length>0&&c.every(f=>f!==void 0)?c:void 0}function _(E,O,c,{name:f,archs:l,spell:p}){const A=L(l);const g=A.
join(";");if(c.isRequested){if(g)O.set(f,g,"gpu-archs",g);return}O.setDetected(f,g,c.source);const $=E.variable(f)??"";const k=N($,p)?.map(b);const W=A.filter(C=>k?.includes(b(p(C)??C))===false);if(W.
length===0)return;E.warn(`The job's ${f}=${(0,w.TL)($)} is kept, but lacks ${(0,w.KE)(W)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),8532:(function(re,V,a){a.d(V,{$7:function(){return L},JJ:function(){
return E},Sk:function(){return b},Y6:function(){return y},sS:function(){return O},tD:function(){return N}});var U=a(4923);var w=a(2317);var S=a(7268);const b="cache.cmake";const L="gpus.json";const y="\
CMAKE_RIG_VARIABLES";function N({vendor:c,builtArchs:f},l){const p=[c?.name??"none",...f.flatMap(A=>[(0,w.GW)(A),A.replace(/-(?:real|virtual)$/,"")])];return new Map(p.flatMap(A=>[...l["cmake-variable\
s"].get(A)??[]]))}function _(c,f,l){const p=c.vendor?.switches(l)??[];return S.c.flatMap(A=>{const g=(0,w._C)(f.get(A.archVariable)).join(";");const $=g?[`CMAKE_${A.language}_ARCHITECTURES`,...A.moreArchEntries]:
[];return[...A.switches(l).map(k=>[k,p.includes(k)?"ON":"OFF"]),...$.map(k=>[k,g])]})}function E(c,f,l){const p=N(c,l);const A=[...new Map([..._(c,f,l),...p])].map(([g,$])=>{const k=/^(?:on|off|true|false)$/i.
test($)?"BOOL":"STRING";return`set(${g} ${(0,U.ce)($)} CACHE ${k} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${y}})
  unset(\${rig_name} CACHE)
endforeach()
${A.join("")}set(${y} "${[...p.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function O({gpus:c},f){const l=[{gpus:c.map(({id:p})=>({id:String(f.indexOf(p)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:l},void 0,2)}
`}}),3708:(function(re,V,a){a.d(V,{EH:function(){return L},HU:function(){return f},jF:function(){return c}});var U=a(3342);var w=a(968);var S=a(6092);var b=a(8390);const L=128*1024-1;const y="write A=\
x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const N="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong\
 to the runner, and cannot be set";function _(l){if(!S.nN.test(l.name)){return new U.HR(`it does not start with a variable name; ${y}`)}if((0,S.Bs)(l.name))return new U.HR(N);return l.value.includes("\
\0")?new U.HR("the value has a NUL character"):l}function E(l){const p=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(l);if(!p)return new U.HR(`it is not an edit; ${y}`);const[A,g="",$,k]=p;return _({
name:g,operator:k,delimiter:$,value:l.slice(A.length)})}function O(l){return/^[A-Za-z\d+/]+==?$/.test(l)&&/[a-z]/.test(l)&&/[A-Z\d]/.test(l)&&(l.length%4===0||l.length>16)}function c(l){const p=l.split(
/\r?\n/);const A=[];for(let g=0;g<p.length;g++){const[$,k]=[p[g]?.trim()??"",g+1];const[,W,C]=/^([^=<]*)<< *(\S+)$/.exec($)??[];if(W!==void 0){do g++;while(g<p.length&&p[g]?.trim()!==C);const x=p.slice(
k,g).join("\n");const H=new U.HR("it starts a value of several lines, but no later line has just the word that follows <<");A.push({line:k,edit:g<p.length?_({name:W,operator:"",delimiter:void 0,value:x}):
H})}else if(A.length>0&&O($)){A.push({line:k,edit:new U.HR(`it looks like the rest of the value above it; ${y}`)})}else if($)A.push({line:k,edit:E($)})}return A}function f(l,p,A){const{operator:g,value:$,
delimiter:k=A}=l;if(g==="")return $;if(g==="?")return p===void 0?$:void 0;const[W,C]=[(0,b.Mc)(p,k),(0,b.Mc)($,k)];if(p===void 0&&(g==="-"||C.length===0))return void 0;if(g==="^")return(0,w.Am)([...C,
...W]).join(k);if(g==="+")return(0,w.Am)([...W,...C]).join(k);const x=new Set(C);return W.filter(H=>!x.has(H)).join(k)}}),8390:(function(re,V,a){a.d(V,{Mc:function(){return N},TP:function(){return L},
hS:function(){return _},iC:function(){return E},q0:function(){return y}});var U=a(968);var w=a(6906);var S=a(6092);var b=a(9628);const L="CMAKE_RIG_DETECTED";const y="variables";function N(O,c){return(0,
U.Am)((O??"").split(c)).filter(Boolean)}function _(O){const c=new Map(Object.entries(O.variables).map(([l,p])=>[(0,S.Ew)(O,l),p]));const{delimiter:f}=(0,w.wG)(O);for(const[l,p]of new URLSearchParams(c.
get(L))){const A=(0,S.Ew)(O,l);if(A==="PATH"){c.set(A,N(c.get(A),f).filter(g=>g!==p).join(f))}else if(c.get(A)===p)c.delete(A)}c.delete(L);return Object.fromEntries(c)}class E{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(c,f,l){
this.machine=c;this.inherited=f;this.preserved=new Set(l.map(p=>(0,S.Ew)(c,p)))}get(c){const f=(0,S.Ew)(this.machine,c);const l=this.preserved.has(f)||f==="PATH";return this.byName.get(f)?.value??(l?this.
inherited[c]:void 0)??this.machine.variables[f]}isEdited(c){return this.byName.get((0,S.Ew)(this.machine,c))?.source===y}set(c,f,l,p){const A=(0,S.Ew)(this.machine,c);if(this.preserved.has(A))return;this.
byName.set(A,{name:c,value:f,source:l,shown:p});if(A!=="PATH")this.detected.delete(c)}setDetected(c,f,l){if(!f||this.get(c)||this.preserved.has((0,S.Ew)(this.machine,c)))return;this.set(c,f,l,f);this.
detected.set(c,f)}prepend(c,f,l){const{delimiter:p}=(0,w.wG)(this.machine);const A=N(this.get(c),p);const g=this.byName.get(c);const $=`${f}${p}${g?.shown??"\u2026"}`;this.set(c,(0,U.Am)([f,...A]).join(
p),g?`${l}; ${g.source}`:l,$)}putOnPath(c,f){const{machine:l}=this;if(!l.files.isFolder(c)||(0,b.mY)(l,c))return;const p=(0,w.wG)(l);const A=(k,W)=>l.files.isProgram(p.join(k,(0,w.kX)(l,W)));const g=N(
this.get("PATH"),p.delimiter);const $=g.find(k=>A(k,f))===c||A(c,"python3");if(g.includes(c)&&$)return;this.prepend("PATH",c,`the toolkit's ${f}`);if(!g.includes(c)&&!this.preserved.has("PATH")){this.
detected.append("PATH",c)}}list(){const c=new URLSearchParams(this.detected);for(const[p,A]of new URLSearchParams(this.inherited[L])){if(p==="PATH"?!c.has(p,A):!this.byName.has((0,S.Ew)(this.machine,p))){
c.append(p,A)}}const f=c.size>0||this.inherited[L]!==void 0;const l={name:L,value:c.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...f?[l]:[]]}outdated(){return Object.keys(
this.inherited).filter(c=>c!==L&&this.get(c)===void 0)}}}),2801:(function(re,V,a){a.d(V,{Rh:function(){return c},jD:function(){return N},rI:function(){return O}});var U=a(3342);var w=a(5324);var S=a(4903);
var b=a(351);var L=a(4813);const y=(f,l)=>(0,S.uK)(b.zM,false,f,{variable:l});const N={groups:{compile:{options:{opt_level:(0,S.uK)((0,b.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:y(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,S.uK)(b.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
S.uK)(b.Yj,"rocm","The compiler backend."),llvm_dir:(0,S.uK)(b.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:y("Write the assembly to a file."),dump_ir:y("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,S.uK)(b.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:y("Show how rewriting changes the syntax tree."),log_level:(0,S.uK)((0,
b.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,S.uK)(b.Yj,"","A file to log to."),log_to_console:y("Log to the console."),print_origin_ir:y("Sho\
w the IR before the first pass."),print_after_all:y("Show the IR after every MLIR pass."),enable_debug_info:y("Put debug information into compiled code."),enable_verifier:(0,S.uK)(b.zM,true,"Run the I\
R verifier."),show_stacktrace:y("Show the full stack trace of an error."),max_loc_depth:(0,S.uK)((0,b.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,S.uK)(b.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,S.uK)(b.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,S.uK)(b.zM,true,"Keep compiled kernels."),run_only:y(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,S.uK)(b.Yj,"","Where tuned configurations are kept.")}}}};const _=/^(?:gfx[\da-f]+\S*)?$/;function E({type:f,variable:l},p){
if(l==="ARCH")return _.test(p)?void 0:"takes it for the GPU architecture";const A=f.parse(p);if(f===b.zM){const $=/^(?:1|true|yes|on)$/i.test(p);return p===""||A===$?void 0:"reads it as false"}const g=A instanceof
U.HR||typeof A==="string"&&A!==p;return g?`rejects it (it takes ${f.label})`:void 0}function O(f,l){if(f.toLowerCase()!=="auto")return f;const p=l.filter(g=>L.T.spellArch(g));const[A]=p;if(A&&p.length===
1)return A;return new U.HR(`auto needs exactly one AMD architecture, but there ${A?`are ${(0,w.KE)(p)}`:"is none"}`)}function c(f,l){const[p,A]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(g=>l.
get(g)??"rocm");if(p?.toLowerCase()!==A?.toLowerCase()){f.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const g of(0,
S.Bq)({groups:{flydsl:N}})){const $=f.machine.variables[g.variable];const k=$!==void 0&&$===l.get(g.variable)?E(g,$):void 0;if(k){f.warn(`The job has ${g.variable}=${(0,w.TL)($??"")}, and FlyDSL ${k}.`,
`Set the option ${g.path}.`)}}}}),9628:(function(re,V,a){a.d(V,{Bz:function(){return _},EA:function(){return N},Zy:function(){return L},ll:function(){return y},mY:function(){return b}});var U=a(5324);
var w=a(6906);const S=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function b({files:E},O){return S.test(O)||S.test(E.realPath(O))}function L(E,O){const[c=[],f=[]]=[E,O].
map(p=>(p.match(/\d+/g)??[]).map(Number));const l=c.findIndex((p,A)=>p!==f[A]);return l<0?c.length-f.length:(c[l]??0)-(f[l]??-1)}function y(E,O,c){return E.files.list(O).filter(f=>c.test(f)).sort((f,l)=>L(
l,f)).map(f=>(0,w.wG)(E).join(O,f))}function N(E,O){const c=(0,w.wG)(E.machine);return O.flatMap(f=>{const l=E.variable(f);if(l===void 0)return[];if(c.isAbsolute(l)&&E.machine.files.isFolder(l)){return{
root:c.resolve(l),source:f}}const p=l.includes(c.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";E.fail(`${f}=${(0,U.TL)(l)} is not the full path of a folder that exist\
s.`,p);return[]})}function _(E,[O,...c]){const{files:f}=E.machine;const l=O&&c.find(({root:p})=>f.realPath(p)!==f.realPath(O.root));if(!l)return;E.warn(`${O.source} and ${l.source} name different tool\
kits, ${O.root} and ${l.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),4395:(function(re,V,a){a.d(V,{N:function(){return y}});var U=a(7975);var w=a.n(U);var S=a(2869);
var b=a(5324);var L=a(6092);class y{machine;diagnostics=[];driverFault;constructor(_){this.machine=_}variable(..._){return _.map(E=>this.machine.variables[(0,L.Ew)(this.machine,E)]).find(Boolean)}ask(_,...E){
return this.machine.probe(_,E,this.machine.variables)}fail(_,E){this.diagnostics.push((0,S.z3)("bad-environment",_,{hint:E}))}warn(_,E){this.diagnostics.push((0,S.$e)("doubtful-environment",_,{hint:E}))}note(_){
this.diagnostics.push((0,S.lm)("doubtful-environment",_))}describeFailure(_,{status:E,stdout:O,stderr:c}){const f=(0,U.stripVTControlCharacters)(`${c}
${O}`).trim().split("\n",2).join(" ");const l=E===void 0?c:`it ${E===0?"printed":`exited with ${E} and printed`} ${(0,b.TL)(f)}`;return`${_} gave no usable answer: ${l}.`}probeFailed(_,E){this.diagnostics.
push((0,S.$e)("probe-failed",this.describeFailure(_,E)))}driverFailed(_){this.driverFault=_}reportDriver(_,E){const O="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(E?(0,S.$e)("probe-failed",_):(0,S.z3)("probe-failed",_,{hint:O}))}}}),5512:(function(re,V,a){a.d(V,{BX:function(){return b},Ho:function(){return U},P$:function(){return S},
hR:function(){return w}});const U="-1";function w(L,y){const N=L.filter(({uuid:_})=>_?.toLowerCase().startsWith(y.toLowerCase()));return N.length===1?N[0]:void 0}function S(L,y){const N=[];for(const _ of L.
split(",")){const E=y(_);if(E===void 0)break;N.push(E)}return N}function b(L){return/^(?:|-1|none|void|NoDevFiles)$/i.test(L.trim())}}),3507:(function(re,V,a){a.d(V,{V:function(){return y},r:function(){
return b}});var U=a(968);var w=a(6906);const S=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function b(N){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(N)}function L(N,_){return N.match(new RegExp(`(?<=^cmake-rig ${_} ).+`,"gm"))??[]}class y{inspection;program;packages;answer=(0,
U.RZ)(async()=>{if(this.program===void 0)return"";const _=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(_.stdout)){this.inspection.probeFailed(this.program,_)}return _.stdout});anyTorchFolder=(0,
U.RZ)(async()=>{const{machine:_}=this.inspection;const E=this.program===void 0?(0,w.K7)(_,"python3")??(0,w.K7)(_,"python"):void 0;return L(E?(await this.ask(E)).stdout:await this.answer(),"torch")[0]});constructor(_,E,O){
this.inspection=_;this.program=E;this.packages=O}async foldersOf(..._){const E=await this.answer();return _.flatMap(O=>L(E,O))}async torch(){const{machine:_}=this.inspection;const E=(0,w.wG)(_);const O=(await this.
foldersOf("torch")).find(f=>_.files.isFolder(E.join(f,"lib")));if(!O)return void 0;const c=_.files.read(E.join(O,"version.py"))??"";return{libraries:E.join(O,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(c)?.[1]}}ask(_){const{machine:E}=this.inspection;const O=(0,w.wG)(E);const c=this.inspection.variable("PYTHONPATH")?.split(O.delimiter).filter(l=>O.isAbsolute(l));const f={...E.variables,PYTHONPATH:c?.
join(O.delimiter),PYTHONIOENCODING:"utf-8"};return E.probe(_,["-c",S,"torch",...this.packages],f)}}}),395:(function(re,V,a){a.d(V,{ib:function(){return A},"in":function(){return W},sb:function(){return k},
r2:function(){return g}});var U=a(2869);var w=a(3342);var S=a(5324);var b=a(6906);var L=a(3708);var y=a(3507);var N=a(6092);var _=a(4903);var E=a(2801);;const O=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function c({config:C,configFile:x}){const H=[{flydsl:E.jD},C["option-groups"]].flatMap(K=>(0,_.Bq)({groups:K}));const G=new Set;const J=H.flatMap(({path:K,variable:Y})=>{const z=[K,Y].find(te=>G.has(te));
G.add(K).add(Y);const Z=(0,N.Bs)(Y)||O.test(Y);const Q=z?`${z} is declared twice`:Z?`${Y} controls other programs, so it cannot be an option`:"";return Q?(0,U.z3)("bad-config",`option-groups: ${K}: ${Q}\
.`,{file:x}):[]});return{options:H,problems:J}}function f(C,x){const H=(z,Z="options",Q)=>(0,U.z3)("bad-usage",z.about(Z),{hint:Q});const G=C.indexOf("=");if(G<0)return H(new w.HR(`${(0,S.TL)(C)} is n\
ot name=value`));const J=C.slice(0,G).trim();const K=x.find(({path:z,variable:Z})=>J===z||J===Z);if(!K){const z=(0,S.kp)(J,x.flatMap(({path:Z,variable:Q})=>[Z,Q]));return H(new w.HR(`there is no optio\
n ${(0,S.TL)(J)}`,z),"options","`cmake-rig options` lists them.")}const Y=K.type.parse(C.slice(G+1).trim());return Y instanceof w.HR?H(Y,`options: ${K.path}`):{option:K,value:K.type.format(Y)}}function l(C,x){
const H=C.map(G=>f(G,x));return{settings:H.filter(G=>"option"in G),problems:H.filter(G=>"severity"in G)}}var p=a(7268);;function A(C){return C.length===1&&C[0]?.toLowerCase()==="native"}function g(C){
if(C.length===0||A(C))return void 0;const x=C.map(G=>p.c.find(J=>J.spellArch(G)??J.archSets.has(G.toLowerCase())));const[H]=x;if(!H||x.includes(void 0)){const G=(0,S.TL)(C[x.indexOf(void 0)]??"");return new w.
HR(`${G} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return x.every(G=>G===H)?H:new w.HR("it mixes the architectures of two vendors")}const $=(C,x)=>(0,U.z3)("bad-usage",x.about(
C));function k(C){const{settings:x}=C;const H=c(C);const G=l(x.options,H.options);const J=[...H.problems,...G.problems];const K=(te,ae)=>{if(!(ae instanceof w.HR))return ae;J.push($(te,ae));return void 0};
const Y=(0,L.jF)(x.variables).flatMap(({line:te,edit:ae})=>K(`variables, line ${te}`,ae)??[]);const z=x["gpu-archs"].map(te=>te.toLowerCase());const Z=K("gpu-archs",g(z));const Q=x["gpu-vendor"];if(Z&&
Q!=="auto"&&Q!==Z.name){K("gpu-archs",new w.HR(`they are ${Z.name}'s, but gpu-vendor is ${Q}`))}return{vendors:Z?[Z]:p.c.filter(({name:te})=>Q==="auto"||Q===te),archs:Z&&z,options:G.settings,edits:Y,problems:J}}
function W(C,x){const{settings:H,command:[G=""]=[]}=x;const{problems:J,...K}=k(x);const Y=(0,y.r)(G)?(0,b.Kp)(C,G):void 0;const z=H.python;const Z=z&&(0,b.Kp)(C,z);if(z&&!Z){J.push($("python",new w.HR(
`there is no program ${(0,S.TL)(z)}`)))}if(!z&&!Y&&H["library-path"].includes("torch")){const Q=new w.HR("torch needs the python input, to know whose torch is meant");J.push($("library-path",Q))}if(J.
length>0)return J;return{...x,...K,python:Y??Z,runsPython:Boolean(Y)}}}),3807:(function(re,V,a){a.d(V,{d:function(){return U}});function U(w){return w.flatMap(({arch:S})=>S??[])}}),7268:(function(re,V,a){
a.d(V,{c:function(){return u}});var U=a(682);var w=a(4813);var S=a(3515);;const b=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const L=new Map([["a",{arch:90,version:"12.0"}],[
"f",{arch:100,version:"12.9"}]]);const y=[32,53,62,72,87,88,101,110];const N=new Map([[101,110],[110,101]]);function _(e){const[,n="",t="",s="",r=""]=b.exec(e.toLowerCase())??[];const o=Number(n+t);if(o<
(L.get(s)?.arch??30))return void 0;return{number:o,variant:s,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function E({number:e,variant:n,code:t}){return`${e}${n}${t}`}function O(e){const n=_(e);return n&&
E(n)}function c({number:e,variant:n,hasPtx:t}){return`${Math.floor(e/10)}.${e%10}${n==="a"?"a":""}${t?"+PTX":""}`}const f=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function l(e){if(!(Number.parseFloat(e)<11.1))return void 0;const n=Number.parseInt(e,10);return f.filter(([,t,s])=>t<=n&&n<=s).map(([t])=>t)}function p(e,n){
const t=[n.number,N.get(n.number)].find(s=>s&&e.includes(s));return t?{...n,number:t}:void 0}function A(e,n){const t=Math.max(...e.filter(s=>s<n.number&&!y.includes(s)));return t>0?{number:t,variant:"",
code:"",hasPtx:true}:void 0}function g(e=[],n=false){const t=e.filter(s=>s%10===0||s===Math.min(...e));return(n?t:e).map(s=>`${s}${s===Math.max(...t)?"+ptx":"-real"}`)}function $(e,n){const[t,s]=[_(e),
Number(n)];if(!t||p([s],t))return true;if(t.number>s||t.variant==="a")return false;const r=t.variant==="f"||t.code==="-real";return!r||Math.floor(t.number/10)===Math.floor(s/10)}var k=a(968);var W=a(5324);
var C=a(6906);var x=a(5512);var H=a(3807);;const G=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const J=new Map([["36","87"],["38","110"]]);function K({machine:{
files:e}}){const n=e.read("/etc/nv_tegra_release");const t=/nvidia,tegra(\w+)/.exec(e.read("/proc/device-tree/compatible")??"")?.[1];const s=n!==void 0||e.exists("/dev/nvhost-ctrl-gpu");if(!s)return[];
const r=G.get(t??"")??J.get(/^# R(\d+)/.exec(n??"")?.[1]??"");const o=e.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:o,arch:r,uuid:void 0,instances:[]}]}
;function Y(e){return!/^\s*(?:GPU|MIG)-/.test(e)}function z(e,n,t){const s=Y(e);const r=(0,x.P$)(e,o=>{if(!s)return Y(o)?void 0:t(o.trim());return n[Number.parseInt(o,10)]});return new Set(r).size===r.
length?r:[]};const Z=["index","uuid","compute_cap","driver_version","memory.total","name"];const Q="it needs a reset";const te=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstat\
e",/requires reset/i,Q],["gpu_recovery_action",/reset|reboot/i,Q],["reset_status.reset_required",/^Yes$/i,Q],["fabric.state",/In Progress$/i,"the fabric manager has not finished setting it up"],["comp\
ute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const ae=["index",...new Set(te.map(([e])=>e)),"mig.mode.current","memory.used"];const me={badArgument:2,noDevices:6};async function fe(e,n,t,s){
const r=await e.ask(n,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits",...s);const o=/Field "(.+?)" is not a valid field/.exec(r.stdout+r.stderr)?.[1]??"";if(r.status===me.badArgument&&t.includes(
o)){return fe(e,n,t.filter(D=>D!==o),s)}const h=r.stdout.split("\n").flatMap(D=>{const I=D.split(",").map(P=>P.trim());if(I.length<t.length||!/^\d{1,4}$/.test(I[0]??""))return[];return new Map(t.map((P,T)=>[
P,I.slice(T,P==="name"?void 0:T+1).join(", ")]))});return{rows:h,answer:r}}function Ee(e){return new Map(e.split(/^(?=\S)/m).map(n=>[/^GPU (\d+):/.exec(n)?.[1]??"",[...n.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,t="",s=""])=>({profile:t,uuid:s}))]))}function ce(e,n,t){const s=(P,T)=>T.exec(e.get(P)??n?.get(P)??"")?.[0];const r=[...e.values()].some(P=>/GPU is lost/i.test(P));const o=s("memory.total",/^\d+/);
const h=s("memory.used",/^\d+/);const D={id:e.get("index")??"",name:e.get("name")??"",arch:s("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:r?"the driver cannot reach it":te.find(([P,T])=>s(
P,T))?.[2],isExclusive:s("compute_mode",/^Exclusive/i)!==void 0};const I=t.length===0&&s("mig.mode.current",/^Enabled$/i);return{...D,obstacle:D.obstacle??(I?"it is in MIG mode and has no instance":void 0),
uuid:s("uuid",/^GPU-[\w-]+$/),memoryMiB:o?Number(o):void 0,index:Number(D.id),usedMemory:o&&h?Number(h)/Number(o):void 0,driver:s("driver_version",/^\d+(?:\.\d+)+$/),instances:t.map(({profile:P,uuid:T})=>({
...D,name:`${D.name} MIG ${P}`,uuid:T,id:T,isSolitary:true}))}}function pe(e,n){const t=Math.max(e.length+n.length,...e.map(({id:r})=>Number(r)+1));const s=n.toReversed();return Array.from({length:t},
(r,o)=>{const h=String(o);const D=()=>({id:h,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${s.pop()?.trim()??"it is not listed"})`});return e.find(I=>I.
id===h)??D()})}function ue({stdout:e,stderr:n}){const t=`${e}
${n}`.match(/^Unable to determine the device handle for .*/gim);return(t??[]).filter(s=>!s.includes("Insufficient Permissions"))}async function de(e,n){const t=(...F)=>Promise.all([fe(e,n,Z,F),fe(e,n,
ae,F)]);const[s,r]=await Promise.all([t(),e.ask(n,"-L")]);const o=Ee(r.stdout);const h=[...o.keys()].filter(Boolean);const D=s[0].rows.length===0&&h.length>0&&ue(r).length>0;const[{rows:I,answer:P},T]=D?
await t("-i",h.join()):s;const X=I.map(F=>{const he=F.get("index")??"";const xe=T.rows.find(He=>He.get("index")===he);return ce(F,xe,o.get(he)??[])});const oe=ue(D?r:P);const ie=oe.length===0&&(P.status===
me.noDevices||P.status===0&&/^(?:No devices.*)?$/.test(P.stdout.trim()));if(X.length===0){if(!ie)e.driverFailed(e.describeFailure("nvidia-smi",P));return[]}if(P.status!==0&&oe.length===0){e.probeFailed(
"nvidia-smi",{...P,stdout:P.stdout.replace(/^\d+,.*\n?/gm,"")})}return oe.length>0?pe(X,oe):X};const ve="/usr/lib/wsl/lib/nvidia-smi";function _e(e,n){if(n===void 0){return e.flatMap(o=>o.instances.length>
0?o.instances:o)}const t=o=>o.instances[0]??o;const s=e.flatMap(o=>o.instances);const r=(0,k.x)(o=>{const h=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(o)?.[1];const D=(0,x.hR)(e,h??o);return(0,x.hR)(s,o)??(D&&
(h?{...t(D),uuid:o}:t(D)))});return z(n,e.map(t),r)}function Ae(e,n,t){const s=`CUDA_VISIBLE_DEVICES hides all ${(0,W.hS)(t,"NVIDIA GPU")}.`;if((0,x.BX)(n))e.note(s);else{e.warn(s,"CUDA stops at the f\
irst entry that names no GPU, and sees none if an entry repeats.")}}async function d(e){const{machine:n}=e;const t=(0,C.K7)(n,"nvidia-smi")??[ve].find(T=>n.files.isProgram(T));const s=t?await de(e,t):
K(e);if(s.length===0)return void 0;const r={source:t?"nvidia-smi":"Jetson",driver:s.find(({driver:T})=>T)?.driver};const o=n.variables.CUDA_VISIBLE_DEVICES;const h=_e(s,o);if(o!==void 0&&h.length===0)
Ae(e,o,s.length);const D=n.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,k.Am)(s.map(({name:T,arch:X})=>`${T} ${X??""}`)).length>1;const I=(0,k.Am)((0,H.d)(s));if(o!==void 0&&Y(o)&&D&&h.length>0&&h.length<
s.length){const T=o.split(",").map(ie=>ie.trim());const X=I.length>1;if(X){e.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of them. All their architectures are built for.`,
"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const oe=h.map((ie,F)=>({...ie,id:T[F]??ie.id,arch:X?void 0:ie.arch}));return{...r,visible:oe,archs:I}}const P=D||!Y(o??"")||s.some(({id:T},X)=>T!==
String(X))||s.some(({obstacle:T,instances:X})=>T??X.length>0);return{...r,visible:h.map(T=>({...T,id:(P?T.uuid:void 0)??T.id})),archs:(0,H.d)(h)}}var v=a(2317);var m=a(9628);;async function R({machine:e},{
python:n}){const t=await n.anyTorchFolder();const s=t&&(0,C.wG)(e).join(t,"utils","cpp_extension.py");const r=(s&&e.files.read(s))??"";const o=h=>h.exec(r)?.[1]??"";return{numbers:o(/supported_arches\s*=\s*\[([^\]]*)\]/).
match(/\d+\.\d\w?/g)??[],names:o(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??[]}}async function M(e,n,t){const{numbers:s}=await R(e,t);const r=s.flatMap(P=>_(P)??[]);const o=r.map(
({number:P})=>P).filter(P=>t.toolkit?.archs?.includes(P)??true);const h=({number:P,variant:T})=>r.length===0||r.some(X=>X.number===P&&X.variant===T);const D=P=>o.includes(P.number)?{...P,variant:""}:A(
o,P);const I=n.flatMap(P=>h(P)?P:D(P)??[]).map(c);return I.filter(P=>!I.includes(`${P}+PTX`))};function j({machine:e},n,{root:t,source:s,compiler:r}){for(const o of["CUDA_HOME","CUDA_PATH","CUDAToolki\
t_ROOT"]){n.setDetected(o,t,s)}n.setDetected("CUDACXX",r,s);if(r)n.putOnPath((0,C.wG)(e).dirname(r),"nvcc")}function B(e,n,t){if(!t?.archs)return n;const{archs:s,version:r,root:o}=t;const h=`CUDA ${r??
o} cannot compile for architecture ${n.number}${n.variant}`;const D=p(s,n);const I=L.get(n.variant)?.version;if(D&&I&&r&&(0,m.Zy)(r,I)<0){e.warn(`${h}, so ${D.number} stands in for it.`,`That suffix n\
eeds CUDA ${I} or later.`);return{...D,variant:""}}if(D)return D;const P=A(s,n);if(!P)e.warn(`${h}, so it is left out.`,"That GPU needs an older toolkit.");else{const T="The driver then compiles kerne\
ls at start-up. A newer toolkit avoids that.";e.warn(`${h}, so ${P.number} with PTX stands in for it.`,T)}return P}async function q(e,n,t){const s=t.source==="CUDAARCHS";const r=t.archs.flatMap(h=>_(h)??
[]).flatMap(h=>s?h:B(e,h,t.toolkit)??[]);if(t.isRequested&&r.length===0){e.fail(t.toolkit?.archs?"gpu-archs: the toolkit can compile for none of them.":"gpu-archs: there is no nvcc here that could tel\
l which architectures are meant.")}const o={CUDAARCHS:r.map(E),TORCH_CUDA_ARCH_LIST:await M(e,r,t)};for(const[h,D]of Object.entries(o)){(0,v.hn)(e,n,t,{name:h,archs:D,spell:O})}return o.CUDAARCHS};const ee=new Map(
[[11,450],[12,525],[13,580]]);const ne=["CMakeDetermineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesValidate.cmake"];function le({machine:e},n){const t=(0,C.wG)(e);const s=t.resolve(e.files.realPath(
n),"../../share");const[r=""]=(0,m.ll)(e,s,/^cmake(?:3|-[\d.]+)$/).concat(`${s}/cmake`);const o=ne.map(D=>e.files.read(t.join(r,"Modules",D)));const h=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(
o.join())?.[1];return h?new RegExp(h):void 0}function Re(e,n){const t=n.filter(h=>!/^\d+$/.test(h));const s=t.length>0&&(0,C.K7)(e.machine,"cmake");const r=s&&le(e,s);const o=r?t.filter(h=>!r.test(h)):
[];if(o.length===0)return;e.warn(`${String(s)} refuses ${(0,W.KE)(o)} as a CUDA architecture.`,"Write a number such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function we(e,n,{
toolkit:t}){const s=n.filter(r=>{const o=_(r);return o&&t?.archs?.includes(o.number)===false});if(s.length===0)return;e.warn(`CUDAARCHS has ${(0,W.KE)(s)}, which CUDA ${t?.version??""} cannot compile.`,
"Correct it, or give gpu-archs.")}async function $e(e,n,t){const{numbers:s,names:r}=await R(e,t);const o=(0,v._C)(n).filter(h=>!s.includes(h.replace(/\+PTX$/,""))&&!r.includes(h));if(s.length===0||o.length===
0||n==="native")return;e.warn(`TORCH_CUDA_ARCH_LIST has ${(0,W.KE)(o.map(h=>(0,W.TL)(h)))}, so the PyTorch here will refuse it.`,"Unset it, or give gpu-archs.")}function Le(e,{driver:n,toolkit:t}){const s=t?.
version??"";const r=ee.get(Number.parseInt(s,10))??0;if(!n||Number.parseInt(n,10)>=r)return;e.warn(`CUDA ${s} needs driver ${r} or later, but the driver is ${n}.`,"Its programs run only with a forward\
-compatibility package.")}async function Se(e,n,t){Le(e,t);const s=o=>n.isEdited(o)?"":n.get(o)??"";const r=(0,v._C)(s("CUDAARCHS"));Re(e,r);we(e,r,t);await $e(e,s("TORCH_CUDA_ARCH_LIST"),t)};const Ue="\
/usr/lib/nvidia-cuda-toolkit";function be({machine:e},n){const t=(0,C.wG)(e);const s=e.files.realPath(n);const r=t.dirname(s)===e.files.realPath(t.dirname(n));return r||t.basename(s)!==t.basename(n)?n:
s}function ge(e,n){const{machine:t}=e;const s=(0,C.wG)(t).join(n,"bin",(0,C.kX)(t,"nvcc"));return t.files.isProgram(s)?be(e,s):void 0}async function Ie(e,n){const t=(0,C.wG)(e.machine);const s=be(e,n);
const{stdout:r,stderr:o}=await e.ask(s,"-v","__cmake_rig__");const h=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${o}`)?.[1];const D=h&&t.resolve(h).replace(/[/\\]targets[/\\][^/\\]+$/,"");const I=D&&!D.startsWith(Ue)&&ge(e,D);return I?D:t.resolve(s,"..","..")}async function Ne(e){const n=(0,m.EA)(e,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const t=e.variable("CUDACXX");if(t){const s=(0,C.Kp)(e.machine,t)??(0,C.Kp)(e.machine,t.split(" -",1).join(""));if(!s){e.fail(`CUDACXX=${(0,W.TL)(t)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(s)){n.push({root:await Ie(e,s),source:"CUDACXX"})}}(0,m.Bz)(e,n);return[...n,...(0,m.EA)(e,["CUDA_PATH"])][0]}async function Pe(e,n){const{machine:t}=e;
const s=(0,C.wG)(t);const r=(0,C.K7)(t,"nvcc");if(r)return{root:await Ie(e,r),source:"nvcc on PATH"};const o=e.variable("CONDA_PREFIX");const h=e.variable("PROGRAMFILES")??"C:\\Program Files";const D=t.
platform==="win32"?(0,m.ll)(t,s.join(h,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,m.ll)(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(o?[o,s.join(o,"Library")]:[]).map(
I=>({root:I,source:"CONDA_PREFIX"})),...(await n.foldersOf("nvidia")).flatMap(I=>(0,m.ll)(t,I,/^cu\d+$/)).map(I=>({root:I,source:"pip"})),...D.map(I=>({root:I,source:"its usual folder"}))].find(({root:I})=>ge(
e,I))}function Ce({machine:e},n){const t=s=>e.files.read((0,C.wG)(e).join(n,s))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t(
"version.txt"))?.[1]}async function ye(e,n){const[t,s]=await Promise.all([e.ask(n,"--version"),e.ask(n,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!r)e.probeFailed(n,t);const o=s.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:o??l(r??"")}}function Oe({machine:e},n){const{files:t}=e;const s=(0,C.wG)(e);const r=[n,...(0,m.ll)(e,s.join(n,"targets"),/-linux$/)];
const o=(D,I)=>D.flatMap(P=>I.map(T=>s.join(P,T)));const h=e.platform==="win32"?o([n],["bin/x64","bin"]):[...o([n],["lib64"]),...o(r.toReversed(),["lib"])];return{include:o(r,["include"]).find(D=>t.isFile(
s.join(D,"cuda_runtime.h"))),libraries:h.find(D=>t.list(D).some(I=>/^(?:libcudart\.so|cudart64_)/.test(I)))}}function ke({machine:e},n){const[,t,s=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(n)??[];return[`${t??
""}/math_libs${s}/lib64`].filter(r=>t&&e.files.isFolder(r))}async function Be(e,n){if((0,C.K7)(e.machine,"nvidia-smi"))void n.anyTorchFolder();let t=await Ne(e)??await Pe(e,n);if(t&&!ge(e,t.root)&&(0,
C.K7)(e.machine,"nvcc")){e.warn(`${t.source} names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await Pe(e,n)}if(!t)return void 0;const s=ge(e,t.root);const r=s?
await ye(e,s):void 0;const o=r?.version??Ce(e,t.root);return{...t,compiler:s,version:o,archs:r?.archs,...Oe(e,t.root),moreLibraries:ke(e,t.root)}};const je={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:d,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Be,exportToolkit:j,openMpFolders:()=>[],spellArch:O,archSets:new Map([["all",e=>g(e?.archs)],["all-major",e=>g(e?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:q,checkExports:Se,
runsOn:$,switches:e=>["WITH_GPU",...(0,S.Jb)(e).cuda],moreArchEntries:[]};;const i={nvidia:je,amd:w.T};const u=U.M.map(e=>i[e])}),2915:(function(re,V,a){a.d(V,{F:function(){return y},N:function(){return L}});
var U=a(8390);var w=a(5324);var S=a(968);function b({exports:N}){return N.filter(({name:_,source:E})=>_!==U.TP&&E!==U.q0)}function L(N){const{target:_,toolkits:E,cluster:O}=N;const{vendor:c,gpus:f,source:l,
driver:p}=_;const A=b(N).map(g=>[g.name,{value:g.shown,source:g.source}]);return{gpu:{vendor:c?.name??"none",count:f.length,archs:_.archs.join(";"),driver:p,devices:f.map(({name:g,arch:$,uuid:k,memoryMiB:W})=>({
name:g,arch:$,uuid:k,memoryMiB:W})),leftOut:_.leftOut.map(({name:g,uuid:$,obstacle:k})=>({name:g,uuid:$,reason:k})),source:l},...Object.fromEntries([...E].map(([{toolkitName:g},$])=>[g.toLowerCase(),$])),
cluster:O,variables:Object.fromEntries(A)}}function y(N){const{target:_,toolkits:E,cluster:O}=N;const c=[...(0,S.Tr)(_.gpus.map(({name:A})=>A))].map(([A,g])=>`${g} \xD7 ${A}`);const f=O.hosts.length>0?
`, ${(0,w.hS)(O.hosts.length,"host")}: ${(0,w.KE)(O.hosts,4)}`:"";const l=N.exports.filter(({source:A})=>A===U.q0).length;const p=[["GPUs",c.join(", ")||"none",_.source??""],...[...E].map(([{toolkitName:A},
{version:g,root:$,source:k}])=>[A,`${g??"unknown version"} in ${$}`,k]),["Cluster",O.kind+f,""],...b(N).map(({name:A,shown:g,source:$})=>[A,g??"(not shown)",$]),...l>0?[[(0,w.hS)(l,"more variable"),"(\
not shown)",U.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:p}]}})};;
