"use strict";exports.id=518;exports.ids=[518];exports.modules={4518:(function(it,W,u){u.d(W,{prepareEnvironment:function(){return o},j:function(){return a}});var w=u(6092);var T=u(968);var b=u(2869);var I=u(3342);
var L=u(6906);var y=u(578);var U=u(5324);;const A=new I.HR(`it names more than the limit of ${y.b.hosts} hosts`);const v=1024;function D(t){const[,e,s=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const i=Number(
s)-Number(e)+1;return e&&i>0?{first:Number(e),count:i,width:e.length}:new I.HR(`${(0,U.TL)(t)} is not a number or a rising range`)}function l(t){if(t.replace(/\[[^\]]*\]/g,"0").length>v){return new I.
HR(`a name is longer than ${v} characters`)}return(0,I.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,I.bg)(e.slice(1,-1).split(","),D):e)}function E(t){return typeof t==="string"?1:t.reduce(
(e,{count:s})=>e+s,0)}function m(t){if(typeof t==="string")return[t];return t.flatMap(({first:e,count:s,width:i})=>Array.from({length:s},(r,d)=>String(e+d).padStart(i,"0")))}function g(t){const e=t.findLastIndex(
s=>typeof s!=="string");return t.map(m).reduce((s,i,r)=>r===e?s.flatMap(d=>i.map(h=>d+h)):i.flatMap(d=>s.map(h=>h+d)),[""])}function O(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new I.HR(
"its brackets are not in pairs, or are nested")}const e=(0,I.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],l);if(e instanceof I.HR)return e;const s=e.reduce((i,r)=>i+r.reduce((d,h)=>d*E(h),1),0);return s>
y.b.hosts?A:e.flatMap(g)};const R=(t,e)=>e.split(/\s+/).map(s=>t+s);const $=[...R("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...R("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const N=[...$,...R("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...R("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function Y(t,e){const s=Object.entries(t).flatMap(([d,h=""])=>(0,w.n0)(d)&&h.length>=6?h:[]);const i=d=>!/:\/\/[^/\s]*@/.test(d)&&!s.some(h=>d.includes(h));const r=e.
toSorted(T.n6).flatMap(d=>{const h=t[d];return h!==void 0&&i(h)?[[d,h]]:[]});return Object.fromEntries(r)}function C(t,e,s){const i=e.find(h=>t.variable(h))??"";const r=O(t.variable(i)??"");if(!(r instanceof
I.HR))return r;const d=r.about(`${i} is not a host list`);if(s)t.fail(d);else t.warn(d);return[]}function B(t,e,s){const{variables:i}=t.machine;const r=e["cluster-info"];const d=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const h=d==="slurm"?C(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const P=K=>!s.includes(K);const j=Y(i,(r==="basic"?
$:N).filter(P));const F=Object.keys(i).filter(K=>!(K in j)&&P(K));return{kind:d,hosts:h,variables:j,otherNames:r==="all"?F.sort(T.n6):void 0}}var H=u(8532);var G=u(2317);var z=u(4395);var V=u(395);var J=u(
5512);;const X=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function Z(t,e){const s=(0,L.K7)(t.machine,"scontrol");const i=s?await t.ask(s,"show","node",e):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(i?.stdout??"")}async function Q(t,{masks:{mask:e,innerMasks:s}},i){const r=t.variable("SLURMD_NODENAME");const d=t.variable(...X,e,...s)!==void 0;if(!r||d||!await Z(t,r))return i;const h="this Sl\
urm job has not asked for a GPU. Give it --gpus";return{...i,visible:i.visible.map(P=>({...P,obstacle:h})),masks:{[e]:J.Ho}}};async function st(t,e,s,i){const[r,d]=[new z.N(t),new z.N(t)];const h=e.findToolkit(
d,i);const P=async()=>s.vendors.length===1||await h!==void 0;const[j,F]=await Promise.all([e.findDevices(r,P),h]);return{vendor:e,devices:j,toolkit:F,ofDevices:r,ofToolkit:d}}function ct({variables:t},{
vendors:e}){const[s,...i]=e;const r=(0,G._C)(s&&t[s.archVariable]);return s&&i.length===0&&(0,V.r2)(r)===s?r:void 0}function vt(t,{settings:e,vendors:s,buildCache:i}){const[r,...d]=s;if((0,V.ib)(e["gp\
u-archs"])){t.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(r&&d.length===0&&!i){t.warn(`gpu-vendor is ${r.name}, but this job has no such GPU, so the build i\
s for the CPU.`,`To build for GPUs here, give gpu-archs or ${r.archVariable}.`)}}async function Et(t,e,s,i){const r=ct(e,s);const d=({devices:K,ofDevices:at})=>(s.archs??r)!==void 0||at.driverFault!==
void 0||(K?.visible.length??0)>0;const h=[];for(const K of s.vendors){if(!h.some(d))h.push(await st(e,K,s,i))}const P=h.find(d);const j=P?[P]:h;t.diagnostics.push(...h.flatMap(({ofDevices:K})=>K.diagnostics),
...j.flatMap(({ofToolkit:K})=>K.diagnostics));const F=P?.ofDevices.driverFault;if(F!==void 0)t.reportDriver(F,s.archs!==void 0);if(!P)vt(t,s);return{vendor:P?.vendor,devices:P?.devices&&await Q(t,P.vendor,
P.devices),archsOfJob:r,toolkits:new Map(j.flatMap(({vendor:K,toolkit:at})=>at?[[K,at]]:[]))}}var gt=u(3708);var ut=u(8390);var _t=u(2801);var lt=u(9628);var ft=u(7268);;const At={toolkit:"no GPU tool\
kit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Ot({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_L\
IBRARY_PATH"}function Dt(t,e){const{machine:s}=t;return[...ft.c.flatMap(i=>i.openMpFolders(t,e.get(i))),...(0,lt.ll)(s,"/usr/lib",/^llvm-\d+$/).map(i=>`${i}/lib`)].find(i=>s.files.isFile(`${i}/libompt\
arget.so`))}function f(t,e,s,i,r){const d={toolkit:()=>[...i.values()].flatMap(({libraries:h,moreLibraries:P=[]})=>[...P,h]),openmp:()=>[Dt(t,i)],torch:()=>[r?.libraries]};for(const h of s.toReversed()){
const P=d[h]().filter(j=>j!==void 0);if(P.length===0){t.warn(`library-path has ${h}, but ${At[h]}.`)}for(const j of P.filter(F=>!(0,lt.mY)(t.machine,F))){e.prepend(Ot(t.machine),j,`library-path: ${h}`)}}}
function _(t,e,s){const i=(0,ut.Mc)(e.get("LD_LIBRARY_PATH"),":");for(const r of(0,ut.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(d=>i.includes(d))){const d=/\/cuda-(\d+\.\d+)\//.exec(`${r}/ ${t.machine.
files.realPath(r)}/`)?.[1];if(/\/stubs\/?$/.test(r)){t.warn(`LD_LIBRARY_PATH has ${r}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_P\
ATH-=${r}`)}else if(d&&s?.cudaVersion&&(0,lt.Zy)(d,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${r}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with \
the edit LD_LIBRARY_PATH-=${r}`)}}}var p=u(3507);;const S=15e3;const M=29500;const k=65535;const x=4294967280;function q(t,{hosts:e}){const s=(...P)=>t.variable(...P);const i=s("SLURM_STEP_ID","SLURM_\
STEPID");const r=i?Number(i)<x:s("SLURM_STEP_NODELIST")!==void 0;const d={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};const h=Number(s("SLURM_NTASKS_PER_NODE"))*Number(
s("SLURM_JOB_NUM_NODES","SLURM_NNODES"));return{address:C(t,["SLURM_STEP_NODELIST"],true)[0]??e[0],id:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS")??(h>0?String(h):void 0),ranks:r?
d:{}}}function nt(t){const e=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:e>0?String(e):void 0,
ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const rt=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function ht({id:t},{first:e,last:s}){const i=t?.replace(/\D/g,"").slice(-4);const r=i?
S+Number(i):M;if(r<e||r>s)return r;const d=s+1+(r-e);return d<=k?d:Math.max(1,e-1-r%1e3)}function St(t,e,s,{isForOneProcess:i,pool:r,gpus:d}){const h={slurm:q,ngc:nt,local:rt}[s.kind](t,s);const P=i?h.
ranks:{};const j={MASTER_ADDR:h.address,MASTER_PORT:String(ht(h,r)),WORLD_SIZE:h.size,...P};for(const[F,K]of Object.entries(j)){e.setDetected(F,K,`rendezvous: ${s.kind}`)}if(!e.get("MASTER_ADDR")){t.warn(
`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(d>0&&Number(P.LOCAL_RANK)>=d){t.warn(`rendezvous: LOCAL_RANK is ${P.LOCAL_RANK??""}, but the highest GPU n\
umber that this task sees is ${d-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function xt({vendor:t,devices:e,archsOfJob:s,toolkits:i},r,d){
const h=t&&i.get(t);const P=r.archs||e?.visible.length?void 0:s;const j=r.archs??P??e?.archs??[];return{archs:(0,G.I2)(j.flatMap(F=>t?.archSets.get(F)?.(h)??F)),isRequested:r.settings["gpu-archs"].length>
0,source:(P&&t?.archVariable)??e?.source??"gpu-archs",driver:e?.driver,toolkit:h,python:d}}function kt(t,e,{buildCache:s},i){const r=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??e.get(t.archVariable);
return(0,G.E5)(r,d=>t.spellArch(d))??[...i]}function Bt(t,{vendor:e,devices:s},i,r,{settings:d}){const h=(s?.visible??[]).map(tt=>{const{arch:dt,obstacle:pt}=tt;if(pt||!dt||r.some(et=>e?.runsOn(et,dt)))
return tt;const Ut=r.length>0?`, but for ${r.join(", ")}`:"";return{...tt,obstacle:`the build is not for its architecture, ${dt}${Ut}`}});const[P,j]=[h.filter(({obstacle:tt})=>!tt),h.filter(({obstacle:tt})=>tt)];
for(const{id:tt,name:dt,obstacle:pt=""}of j){t.warn(`GPU ${tt} (${dt}) is left out: ${pt}.`)}if(i.archs.length===0&&P.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gp\
u-archs.")}const{"min-gpus":F,"gpu-vendor":K}=d;if(P.length<F){const tt=K==="auto"?"":` (gpu-vendor is ${K})`;t.diagnostics.push((0,b.z3)("too-few-gpus",`min-gpus is ${F}, but this job can use ${(0,U.
hS)(P.length,"GPU")}${tt}.`))}const at=(0,G.I2)(i.archs.map(tt=>e?.spellArch(tt)??tt));return{vendor:e,gpus:P,leftOut:j,archs:at,builtArchs:r,source:e&&i.source,driver:i.driver}};function Pt(t,e,s){for(const i of s){
const r=(0,gt.HU)(i,t.get(i.name),(0,L.wG)(e).delimiter);if(r!==void 0)t.set(i.name,r,ut.q0,void 0)}}function Ht(t,{edits:e,settings:s}){const i=new ut.iC(t,t.variables,s.preserve);Pt(i,t,e);const r=ft.
c.flatMap(P=>[...P.deviceVariables,P.archVariable]);const d=r.map(P=>[P,i.get(P)]);const h=e.filter(({name:P,operator:j})=>j===""&&ft.c.some(({rootVariables:F})=>F.includes(P))).map(({name:P})=>[(0,w.
Ew)(t,P),[i.get(P)].find(j=>j&&t.files.isFolder(j))]);return{...t,variables:{...t.variables,...Object.fromEntries([...d,...h])}}}function Ct(t,e,{options:s},i){for(const{option:r,value:d}of s){const h=r.
path==="flydsl.compile.arch"?(0,_t.rI)(d,i):d;const P=`options: ${r.path}`;if(h instanceof I.HR){t.fail(h.about(P),"Name it, or give gpu-archs.")}else{e.set(r.variable,h,P,(0,w.n0)(r.variable)?void 0:
h)}}}function Rt(t){return t.filter(({name:e,value:s})=>Buffer.byteLength(`${e}=${s}`)>gt.EH).map(({name:e,source:s})=>{const i=s===ut.q0?"variables: a value":e;return(0,b.z3)("bad-usage",`${i} would \
be larger than 128 KiB, and no later program could start.`)})}function Mt(t,e,s){for(const[i,r]of Object.entries({CMAKE_RIG_CACHE:H.Sk,CMAKE_RIG_GPUS:H.$7})){const d=(0,L.wG)(t).join(s,r);if(!e.isEdited(
i))e.set(i,d,"cmake-rig",d)}}async function Gt(t,e,s){const i={...t,variables:(0,ut.hS)(t)};const r=(0,V["in"])(i,e);if(Array.isArray(r))return{environment:void 0,diagnostics:r};const{settings:d,config:h,
edits:P}=r;const j=new z.N(i);const F=new p.V(j,r.python,ft.c.flatMap(({pythonPackages:ot})=>ot));const[K,at]=await Promise.all([Et(j,Ht(i,r),r,F),F.torch()]);const{vendor:tt,devices:dt,toolkits:pt}=K;
const Ut=B(j,d,P.map(({name:ot})=>ot));const et=new ut.iC(i,t.variables,d.preserve);for(const[ot,jt]of pt)ot.exportToolkit(j,et,jt);for(const[ot,jt]of Object.entries(dt?.masks??{})){et.set(ot,jt,"Slur\
m",jt)}const yt=xt(K,r,F);const zt=await tt?.exportArchs(j,et,yt)??[];const Xt=(0,T.Am)([...r.runsPython&&at?["torch"]:[],...d["library-path"]]);f(j,et,Xt,pt,at);if(d.rendezvous||["MASTER_ADDR","MASTE\
R_PORT"].some(ot=>et.outdated().includes(ot))){const ot=r.command!==void 0;St(j,et,Ut,{isForOneProcess:ot,pool:h.ports,gpus:dt?.visible.length??0})}Ct(j,et,r,yt.archs);Pt(et,i,P);const Wt=Bt(j,K,yt,tt?
kt(tt,et,r,zt):[],r);await tt?.checkExports?.(j,et,yt);_(j,et,at);if(r.options.some(({option:ot})=>ot.path.startsWith("flydsl."))){(0,_t.Rh)(j,et)}const{diagnostics:It}=j;It.push(...Rt(et.list()));const Yt={
target:Wt,toolkits:pt,cluster:Ut,outdated:et.outdated()};const Jt={environment:{...Yt,exports:[]},diagnostics:It};if(It.some(b.bJ))return Jt;const Nt=s({[H.Sk]:(0,H.JJ)(Wt,et,h),[H.$7]:(0,H.sS)(Wt,dt?.
visible.map(({id:ot})=>ot)??[])});if(Nt instanceof I.HR){It.push((0,b.z3)("write-failed",Nt.about("The temporary folder cannot be written")));return Jt}Mt(i,et,Nt);return{environment:{...Yt,exports:et.
list()},folder:Nt,diagnostics:It}}var Tt=u(2915);var $t=u(8850);var bt=u(1650);var Kt=u(3024);var Lt=u.n(Kt);var Vt=u(6760);var wt=u.n(Vt);var Ft=u(3589);var mt=u(8655);;function n(t){const e=process.
getuid?.();const s=(0,Ft.o)(JSON.stringify([e,t]),16);const i=wt().join((0,mt.yy)(),`cmake-rig-${s}`);const r=(0,mt.DW)();(0,mt.hV)(r,t);(0,bt.CD)(()=>{Lt().renameSync(r,i)});const d=Lt().lstatSync(i,
{throwIfNoEntry:false});const h=d?.isDirectory()&&(e===void 0||d.uid===e);if(!h||Object.entries(t).some(([P,j])=>bt.aq.read(wt().join(i,P))!==j)){return r}(0,mt.v$)(r);return i};function c(t){const e=(0,
mt.DW)();(0,mt.hV)(e,t);return e}async function o(t,e={}){const s=h=>(0,bt.z3)(()=>(e.isForShell?n:c)(h));const{environment:i,folder:r,diagnostics:d}=await Gt({...(0,L.g8)(t.cwd),variables:e.variables??
process.env},{...t,...e},s);if(!i||r===void 0){return{report:(0,$t.EI)({diagnostics:d,notes:["Nothing was exported."]}),found:i}}return{report:(0,$t.EI)({diagnostics:d,listings:(0,Tt.F)(i)}),found:i,ready:{
environment:i,folder:r}}}function a({exports:t,outdated:e},s=process.env){const i=new Set([...e,...t.map(({name:d})=>d)].map(d=>(0,w.Ew)(process,d)));const r=Object.entries(s).filter(([d])=>!i.has((0,
w.Ew)(process,d)));return Object.fromEntries([...r,...t.map(({name:d,value:h})=>[d,h])])}}),4813:(function(it,W,u){u.d(W,{T:function(){return Dt}});var w=u(3515);var T=u(2317);var b=u(5324);var I=u(6906);
var L=u(5512);var y=u(3807);;function U(f,_){const p=new Set;return(0,L.P$)(f,S=>{const M=S.trim();const k=/^\d+$/.test(M)?_[Number(M)]:/^GPU-./i.test(M)?(0,L.hR)(_,M):void 0;if(!k||p.has(k))return void 0;
p.add(k);return k})}function A(f,_){const p=S=>S.startsWith("GPU-")?(0,L.hR)(_,S):/^(?:0|[1-9]\d*)$/.test(S)?_[Number(S)]:void 0;return[...new Set((0,L.P$)(f,p))]};const v=["/sys/class/kfd/kfd/topolog\
y/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const D="HSA_OVERRIDE_GFX_VERSION";function l({arch:f=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(f)}function E(f,_,p){return`gfx${f}${_.
toString(16)}${p.toString(16)}`}function m(f){const[_,p=0,S=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(f??"")?.slice(1).map(Number)??[];return _===void 0?void 0:E(_,p,S)}function g({machine:{files:f}},_){const p=f.
read(`${_}/properties`);const S=nt=>new RegExp(`^${nt} (\\d+)$`,"m").exec(p??"")?.[1]??"0";const M=Number(S("gfx_target_version"));if(M===0||S("simd_count")==="0"){return{gpu:void 0,canOpen:p!==void 0}}
const k=E(Math.floor(M/1e4),Math.floor(M/100)%100,M%100);const x=BigInt(S("unique_id"));const q=nt=>Number(f.read(`/sys/class/drm/renderD${S("drm_render_minor")}/device/mem_info_vram_${nt}`));return{gpu:{
usedMemory:q("used")/q("total")||void 0,name:`AMD ${k}`,arch:k,uuid:x===0n?void 0:`GPU-${x.toString(16).padStart(16,"0")}`},canOpen:f.canOpen("/dev/kfd")&&f.canOpen(`/dev/dri/renderD${S("drm_render_mi\
nor")}`)}}function O(f,_){const p=`The kernel lists ${(0,b.hS)(_.length,"AMD GPU")}, but this user can open none.`;const S="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";
const M=f.machine.files.exists("/dev/kfd")&&!_.every(l);if(M)f.driverFailed(`${p} ${S}`);else f.warn(p,S)}function R(f){const{files:_}=f.machine;const p=v.find(x=>_.isFolder(x));if(!p)return void 0;const S=_.
list(p).filter(x=>/^\d+$/.test(x)).sort((x,q)=>Number(x)-Number(q)).map(x=>g(f,`${p}/${x}`));const M=S.flatMap(({gpu:x})=>x??[]);if(M.length===0)return void 0;const k=S.filter(({canOpen:x})=>x).flatMap(
({gpu:x},q)=>{const nt=f.variable(`${D}_${q}`)??f.variable(D);return x?{...x,arch:m(nt)??x.arch}:[]});if(k.length===0)O(f,M);return k}function $(f,_){for(const[p,S=""]of Object.entries(f.machine.variables)){
if(!p.startsWith(D))continue;const M=m(S);const k=_.find(x=>x.arch===M);if(!M){f.warn(`${p}=${(0,b.TL)(S)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(k){f.warn(`${p}=${S} m\
akes ROCm treat ${k.name} as ${M}, so that is what is built for.`)}}};const N="/sys/bus/pci/devices";function Y(f){return f.split(/^Agent \d+/m).flatMap(_=>{const p=k=>new RegExp(`^ *${k}: +(\\S.*)$`,
"m").exec(_)?.[1]?.trim();const S=/^gfx[\da-f]+$/.exec(p("Name")??"")?.[0];const M=/^GPU-[\da-f]+$/.exec(p("Uuid")??"")?.[0];return S&&S!=="gfx000"?{name:p("Marketing Name")??`AMD ${S}`,arch:S,uuid:M}:
[]})}function C({files:f}){const _=(p,S)=>f.read(`${N}/${p}/${S}`)??"";return f.list(N).some(p=>_(p,"vendor").startsWith("0x1002")&&/^0x(?:0380|1200)/.test(_(p,"class")))}async function B(f){const{machine:_}=f;
const p=[f.variable("ROCM_HOME"),f.variable("ROCM_PATH"),"/opt/rocm"];const S=(0,I.K7)(_,"rocminfo")??p.flatMap(x=>x?(0,I.wG)(_).join(x,"bin/rocminfo"):[]).find(x=>_.files.isProgram(x));if(!S)return[];
const M=await _.probe(S,[],{..._.variables,ROCR_VISIBLE_DEVICES:void 0});if(M.status===0&&/^Agent \d/m.test(M.stdout))return Y(M.stdout);const k=M.stdout.includes("ROCk module is NOT loaded")&&!C(_);if(!k)
f.driverFailed(f.describeFailure("rocminfo",M));return[]}function H(f){const _=f.variable("ROCR_VISIBLE_DEVICES")??"";if(!f.variable("SLURM_JOB_ID","SLURM_JOBID")||(0,L.BX)(_))return{};const p=[..._.split(
",").keys()].join();const S=["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"].filter(M=>f.variable(M)===_&&_!==p);return Object.fromEntries(S.map(M=>[M,p]))}function G(f,_,p){const S=_.HIP_VISIBLE_DEVICES===
void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[M,k]=[_.ROCR_VISIBLE_DEVICES,_[S]];const x=M===void 0?[...p]:U(M,p);const q=k===void 0?x:A(k,x);if(q.length===0){const[nt,rt=""]=x.length===0?
["ROCR_VISIBLE_DEVICES",M]:[S,k];const ht=`${nt} hides all ${(0,b.hS)(p.length,"AMD GPU")}.`;const St=`${S} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,L.BX)(
rt))f.note(ht);else f.warn(ht,M!==void 0&&x.length>0?St:void 0)}return q}async function z(f,_){const p=R(f);const S=p??await B(f);if(S.length===0)return void 0;if(S.every(l)&&!await _()){const rt=`The\
 processor's graphics (${(0,y.d)(S).join(", ")}) are not used, as ROCm was not found.`;f.warn(rt,"Set gpu-vendor to amd to use them, or to none.");return void 0}$(f,S);const M=H(f);const k=G(f,{...f.machine.
variables,...M},S.map((rt,ht)=>({...rt,index:ht,id:String(ht)})));const x=!k.every(l);const q="it is the processor's graphics, and there is a card beside it";const nt=k.map(rt=>x&&l(rt)?{...rt,obstacle:q}:
rt);return{visible:nt,archs:(0,y.d)(nt.filter(rt=>!rt.obstacle)),source:p?"KFD topology":"rocminfo",masks:M}}var V=u(9628);;const J=["_rocm_sdk_devel","_rocm_sdk_core"];const X="pip";function Z({machine:f}){
return["ROCM_HOME","ROCM_PATH",...f.platform==="win32"?["HIP_PATH"]:[]]}function Q({machine:f},_){const p=S=>f.files.read((0,I.wG)(f).join(_,".info",S));return/^\d+(?:\.\d+)+/.exec(p("version-rocm")??
p("version")??"")?.[0]}function st({machine:f},_){const p=(0,I.wG)(f);const S=p.resolve(f.files.realPath(_),"..","..");if(!f.files.read(_)?.includes("rocm_sdk")){return{root:S.replace(/[/\\]hip$/,""),
source:"hipcc on PATH"}}const M=[...(0,V.ll)(f,p.join(S,"lib"),/^python\d/),p.join(S,"Lib")];const k=J.flatMap(x=>M.flatMap(q=>["site-packages","dist-packages"].map(nt=>p.join(q,nt,x)))).find(x=>f.files.
isFolder(x));return k?{root:k,source:X}:void 0}function ct(f){const{machine:_}=f;const p=(0,I.wG)(_);const S=f.variable("PROGRAMFILES")??"C:\\Program Files";const M=_.platform==="win32"?(0,V.ll)(_,p.join(
S,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,V.ll)(_,"/opt/rocm",/^core-\d/),...(0,V.ll)(_,"/opt",/^rocm-\d/)];const k=q=>_.files.list(p.join(q,"bin")).some(nt=>nt.startsWith("hipcc"));const x=M.
find(q=>Q(f,q)??k(q));return x?{root:x,source:"its usual folder"}:void 0}async function vt(f,_){const[p]=await _.foldersOf(...J);if(p)return{root:p,source:X};const S=(0,I.K7)(f.machine,"hipcc");return S?
st(f,S):ct(f)}async function Et(f,_){const{machine:p}=f;const S=(0,V.EA)(f,Z(f));(0,V.Bz)(f,S);const M=S[0]??await vt(f,_);if(!M)return void 0;const k=(0,I.wG)(p).join(M.root,p.platform==="win32"?"bin":
"lib");return{...M,version:Q(f,M.root),libraries:p.files.isFolder(k)?k:void 0}}function gt(f,_,{root:p,source:S}){const{machine:M}=f;for(const k of Z(f))_.setDetected(k,p,S);if(S!==X||!(0,I.K7)(M,"hip\
cc")){_.putOnPath((0,I.wG)(M).join(p,"bin"),"hipcc")}}function ut(f,_){const p=(S,...M)=>S?M.map(k=>(0,I.wG)(f.machine).join(S,k)):[];return[...p(f.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[_?.
root??f.variable("ROCM_PATH"),"/opt/rocm"].flatMap(S=>p(S,"llvm/lib","lib/llvm/lib"))]};const _t=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const lt="amdgcnspirv";const ft="\
PYTORCH_ROCM_ARCH";function At(f){const _=f.toLowerCase();return _===lt||_t.test(_)?_:void 0}function Ot(f,_){if(f===lt)return true;const p=/^(gfx\d+)-.*generic/.exec(f)?.[1];return p?_.slice(0,-2)===
p:(0,T.GW)(f)===_}const Dt={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:[
"HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:z,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:J,findToolkit:Et,exportToolkit:gt,openMpFolders:ut,spellArch:At,archSets:new Map,archVariable:ft,
exportArchs(f,_,p){_.setDetected("HIP_PLATFORM","amd",p.source);(0,T.hn)(f,_,p,{name:ft,archs:p.archs,spell:At});return Promise.resolve([...p.archs])},runsOn:Ot,switches:f=>["WITH_ROCM",...(0,w.Jb)(f).
rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(it,W,u){u.d(W,{E5:function(){return U},GW:function(){return I},I2:function(){return L},_C:function(){return y},hn:function(){return A}});var w=u(
968);var T=u(5324);var b=u(351);function I(v){return/^(?:[\d.]+|[^:]+)/.exec(v)?.[0]??v}function L(v){const D=l=>I(l).padStart(20)+l;return(0,w.Am)(v).sort((l,E)=>D(l)<D(E)?-1:1)}function y(v=""){return(0,
b.ry)(v,/[; ]/)}function U(v,D){const l=y(v).map(D);return l.length>0&&l.every(E=>E!==void 0)?l:void 0}function A(v,D,l,{name:E,archs:m,spell:g}){const O=L(m);const R=O.join(";");if(l.isRequested){if(R)
D.set(E,R,"gpu-archs",R);return}D.setDetected(E,R,l.source);const $=v.variable(E)??"";const N=U($,g)?.map(I);const Y=O.filter(C=>N?.includes(I(g(C)??C))===false);if(Y.length===0)return;v.warn(`The job\
's ${E}=${(0,T.TL)($)} is kept, but lacks ${(0,T.KE)(Y)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),8532:(function(it,W,u){u.d(W,{$7:function(){return L},JJ:function(){return v},Sk:function(){
return I},Y6:function(){return y},sS:function(){return D},tD:function(){return U}});var w=u(4923);var T=u(2317);var b=u(7268);const I="cache.cmake";const L="gpus.json";const y="CMAKE_RIG_VARIABLES";function U({
vendor:l,builtArchs:E},m){const g=[l?.name??"none",...E.flatMap(O=>[(0,T.GW)(O),O.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(O=>[...m["cmake-variables"].get(O)??[]]))}function A(l,E,m){
const g=l.vendor?.switches(m)??[];return b.c.flatMap(O=>{const R=(0,T._C)(E.get(O.archVariable)).join(";");const $=R?[`CMAKE_${O.language}_ARCHITECTURES`,...O.moreArchEntries]:[];return[...O.switches(
m).map(N=>[N,g.includes(N)?"ON":"OFF"]),...$.map(N=>[N,R])]})}function v(l,E,m){const g=U(l,m);const O=[...new Map([...A(l,E,m),...g])].map(([R,$])=>{const N=/^(?:on|off|true|false)$/i.test($)?"BOOL":
"STRING";return`set(${R} ${(0,w.ce)($)} CACHE ${N} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${y}})
  unset(\${rig_name} CACHE)
endforeach()
${O.join("")}set(${y} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function D({gpus:l},E){const m=[{gpus:l.map(({id:g})=>({id:String(E.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:m},void 0,2)}
`}}),3708:(function(it,W,u){u.d(W,{EH:function(){return L},HU:function(){return E},jF:function(){return l}});var w=u(3342);var T=u(968);var b=u(6092);var I=u(8390);const L=128*1024-1;const y="write A=\
x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const U="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong\
 to the runner, and cannot be set";function A(m){if(!b.nN.test(m.name)){return new w.HR(`it does not start with a variable name; ${y}`)}if((0,b.Bs)(m.name))return new w.HR(U);return m.value.includes("\
\0")?new w.HR("the value has a NUL character"):m}function v(m){const g=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(m);if(!g)return new w.HR(`it is not an edit; ${y}`);const[O,R="",$,N]=g;return A({
name:R,operator:N,delimiter:$,value:m.slice(O.length)})}function D(m){return/^[A-Za-z\d+/]+==?$/.test(m)&&/[a-z]/.test(m)&&/[A-Z\d]/.test(m)&&(m.length%4===0||m.length>16)}function l(m){const g=m.split(
/\r?\n/);const O=[];for(let R=0;R<g.length;R++){const[$,N]=[g[R]?.trim()??"",R+1];const[,Y,C]=/^([^=<]*)<< *(\S+)$/.exec($)??[];if(Y!==void 0){do R++;while(R<g.length&&g[R]?.trim()!==C);const B=g.slice(
N,R).join("\n");const H=new w.HR("it starts a value of several lines, but no later line has just the word that follows <<");O.push({line:N,edit:R<g.length?A({name:Y,operator:"",delimiter:void 0,value:B}):
H})}else if(O.length>0&&D($)){O.push({line:N,edit:new w.HR(`it looks like the rest of the value above it; ${y}`)})}else if($)O.push({line:N,edit:v($)})}return O}function E(m,g,O){const{operator:R,value:$,
delimiter:N=O}=m;if(R==="")return $;if(R==="?")return g===void 0?$:void 0;const[Y,C]=[(0,I.Mc)(g,N),(0,I.Mc)($,N)];if(g===void 0&&(R==="-"||C.length===0))return void 0;if(R==="^")return(0,T.Am)([...C,
...Y]).join(N);if(R==="+")return(0,T.Am)([...Y,...C]).join(N);const B=new Set(C);return Y.filter(H=>!B.has(H)).join(N)}}),8390:(function(it,W,u){u.d(W,{Mc:function(){return U},TP:function(){return L},
hS:function(){return A},iC:function(){return v},q0:function(){return y}});var w=u(968);var T=u(6906);var b=u(6092);var I=u(9628);const L="CMAKE_RIG_DETECTED";const y="variables";function U(D,l){return(0,
w.Am)((D??"").split(l)).filter(Boolean)}function A(D){const l=new Map(Object.entries(D.variables).map(([m,g])=>[(0,b.Ew)(D,m),g]));const{delimiter:E}=(0,T.wG)(D);for(const[m,g]of new URLSearchParams(l.
get(L))){const O=(0,b.Ew)(D,m);if(O==="PATH"){l.set(O,U(l.get(O),E).filter(R=>R!==g).join(E))}else if(l.get(O)===g)l.delete(O)}l.delete(L);return Object.fromEntries(l)}class v{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(l,E,m){
this.machine=l;this.inherited=E;this.preserved=new Set(m.map(g=>(0,b.Ew)(l,g)))}get(l){const E=(0,b.Ew)(this.machine,l);const m=this.preserved.has(E)||E==="PATH";return this.byName.get(E)?.value??(m?this.
inherited[l]:void 0)??this.machine.variables[E]}isEdited(l){return this.byName.get((0,b.Ew)(this.machine,l))?.source===y}set(l,E,m,g){const O=(0,b.Ew)(this.machine,l);if(this.preserved.has(O))return;this.
byName.set(O,{name:l,value:E,source:m,shown:g});if(O!=="PATH")this.detected.delete(l)}setDetected(l,E,m){if(!E||this.get(l)||this.preserved.has((0,b.Ew)(this.machine,l)))return;this.set(l,E,m,E);this.
detected.set(l,E)}prepend(l,E,m){const{delimiter:g}=(0,T.wG)(this.machine);const O=U(this.get(l),g);const R=this.byName.get(l);const $=`${E}${g}${R?.shown??"\u2026"}`;this.set(l,(0,w.Am)([E,...O]).join(
g),R?`${m}; ${R.source}`:m,$)}putOnPath(l,E){const{machine:m}=this;if(!m.files.isFolder(l)||(0,I.mY)(m,l))return;const g=(0,T.wG)(m);const O=(N,Y)=>m.files.isProgram(g.join(N,(0,T.kX)(m,Y)));const R=U(
this.get("PATH"),g.delimiter);const $=R.find(N=>O(N,E))===l||O(l,"python3");if(R.includes(l)&&$)return;this.prepend("PATH",l,`the toolkit's ${E}`);if(!R.includes(l)&&!this.preserved.has("PATH")){this.
detected.append("PATH",l)}}list(){const l=new URLSearchParams(this.detected);for(const[g,O]of new URLSearchParams(this.inherited[L])){if(g==="PATH"?!l.has(g,O):!this.byName.has((0,b.Ew)(this.machine,g))){
l.append(g,O)}}const E=l.size>0||this.inherited[L]!==void 0;const m={name:L,value:l.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...E?[m]:[]]}outdated(){return Object.keys(
this.inherited).filter(l=>l!==L&&this.get(l)===void 0)}}}),2801:(function(it,W,u){u.d(W,{Rh:function(){return l},jD:function(){return U},rI:function(){return D}});var w=u(3342);var T=u(5324);var b=u(4903);
var I=u(351);var L=u(4813);const y=(E,m)=>(0,b.uK)(I.zM,false,E,{variable:m});const U={groups:{compile:{options:{opt_level:(0,b.uK)((0,I.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:y(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,b.uK)(I.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
b.uK)(I.Yj,"rocm","The compiler backend."),llvm_dir:(0,b.uK)(I.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:y("Write the assembly to a file."),dump_ir:y("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,b.uK)(I.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:y("Show how rewriting changes the syntax tree."),log_level:(0,b.uK)((0,
I.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,b.uK)(I.Yj,"","A file to log to."),log_to_console:y("Log to the console."),print_origin_ir:y("Sho\
w the IR before the first pass."),print_after_all:y("Show the IR after every MLIR pass."),enable_debug_info:y("Put debug information into compiled code."),enable_verifier:(0,b.uK)(I.zM,true,"Run the I\
R verifier."),show_stacktrace:y("Show the full stack trace of an error."),max_loc_depth:(0,b.uK)((0,I.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,b.uK)(I.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,b.uK)(I.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,b.uK)(I.zM,true,"Keep compiled kernels."),run_only:y(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,b.uK)(I.Yj,"","Where tuned configurations are kept.")}}}};const A=/^(?:gfx[\da-f]+\S*)?$/;function v({type:E,variable:m},g){
if(m==="ARCH")return A.test(g)?void 0:"takes it for the GPU architecture";const O=E.parse(g);if(E===I.zM){const $=/^(?:1|true|yes|on)$/i.test(g);return g===""||O===$?void 0:"reads it as false"}const R=O instanceof
w.HR||typeof O==="string"&&O!==g;return R?`rejects it (it takes ${E.label})`:void 0}function D(E,m){if(E.toLowerCase()!=="auto")return E;const g=m.filter(R=>L.T.spellArch(R));const[O]=g;if(O&&g.length===
1)return O;return new w.HR(`auto needs exactly one AMD architecture, but there ${O?`are ${(0,T.KE)(g)}`:"is none"}`)}function l(E,m){const[g,O]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(R=>m.
get(R)??"rocm");if(g?.toLowerCase()!==O?.toLowerCase()){E.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const R of(0,
b.Bq)({groups:{flydsl:U}})){const $=E.machine.variables[R.variable];const N=$!==void 0&&$===m.get(R.variable)?v(R,$):void 0;if(N){E.warn(`The job has ${R.variable}=${(0,T.TL)($??"")}, and FlyDSL ${N}.`,
`Set the option ${R.path}.`)}}}}),9628:(function(it,W,u){u.d(W,{Bz:function(){return A},EA:function(){return U},Zy:function(){return L},ll:function(){return y},mY:function(){return I}});var w=u(5324);
var T=u(6906);const b=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function I({files:v},D){return b.test(D)||b.test(v.realPath(D))}function L(v,D){const[l=[],E=[]]=[v,D].
map(g=>(g.match(/\d+/g)??[]).map(Number));const m=l.findIndex((g,O)=>g!==E[O]);return m<0?l.length-E.length:(l[m]??0)-(E[m]??-1)}function y(v,D,l){return v.files.list(D).filter(E=>l.test(E)).sort((E,m)=>L(
m,E)).map(E=>(0,T.wG)(v).join(D,E))}function U(v,D){const l=(0,T.wG)(v.machine);return D.flatMap(E=>{const m=v.variable(E);if(m===void 0)return[];if(l.isAbsolute(m)&&v.machine.files.isFolder(m)){return{
root:l.resolve(m),source:E}}const g=m.includes(l.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";v.fail(`${E}=${(0,w.TL)(m)} is not the full path of a folder that exist\
s.`,g);return[]})}function A(v,[D,...l]){const{files:E}=v.machine;const m=D&&l.find(({root:g})=>E.realPath(g)!==E.realPath(D.root));if(!m)return;v.warn(`${D.source} and ${m.source} name different tool\
kits, ${D.root} and ${m.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),4395:(function(it,W,u){u.d(W,{N:function(){return y}});var w=u(7975);var T=u.n(w);var b=u(2869);
var I=u(5324);var L=u(6092);class y{machine;diagnostics=[];driverFault;constructor(A){this.machine=A}variable(...A){return A.map(v=>this.machine.variables[(0,L.Ew)(this.machine,v)]).find(Boolean)}ask(A,...v){
return this.machine.probe(A,v,this.machine.variables)}fail(A,v){this.diagnostics.push((0,b.z3)("bad-environment",A,{hint:v}))}warn(A,v){this.diagnostics.push((0,b.$e)("doubtful-environment",A,{hint:v}))}note(A){
this.diagnostics.push((0,b.lm)("doubtful-environment",A))}describeFailure(A,{status:v,stdout:D,stderr:l}){const E=(0,w.stripVTControlCharacters)(`${l}
${D}`).trim().split("\n",2).join(" ");const m=v===void 0?l:`it ${v===0?"printed":`exited with ${v} and printed`} ${(0,I.TL)(E)}`;return`${A} gave no usable answer: ${m}.`}probeFailed(A,v){this.diagnostics.
push((0,b.$e)("probe-failed",this.describeFailure(A,v)))}driverFailed(A){this.driverFault=A}reportDriver(A,v){const D="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(v?(0,b.$e)("probe-failed",A):(0,b.z3)("probe-failed",A,{hint:D}))}}}),5512:(function(it,W,u){u.d(W,{BX:function(){return I},Ho:function(){return w},P$:function(){return b},
hR:function(){return T}});const w="-1";function T(L,y){const U=L.filter(({uuid:A})=>A?.toLowerCase().startsWith(y.toLowerCase()));return U.length===1?U[0]:void 0}function b(L,y){const U=[];for(const A of L.
split(",")){const v=y(A);if(v===void 0)break;U.push(v)}return U}function I(L){return/^(?:|-1|none|void|NoDevFiles)$/i.test(L.trim())}}),3507:(function(it,W,u){u.d(W,{V:function(){return y},r:function(){
return I}});var w=u(968);var T=u(6906);const b=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function I(U){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(U)}function L(U,A){return U.match(new RegExp(`(?<=^cmake-rig ${A} ).+`,"gm"))??[]}class y{inspection;program;packages;answer=(0,
w.RZ)(async()=>{if(this.program===void 0)return"";const A=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(A.stdout)){this.inspection.probeFailed(this.program,A)}return A.stdout});torchExtensionCode=(0,
w.RZ)(async()=>{const{machine:A}=this.inspection;const v=this.program===void 0?(0,T.K7)(A,"python3")??(0,T.K7)(A,"python"):void 0;const[D]=L(v?(await this.ask(v)).stdout:await this.answer(),"torch");const l=D&&
(0,T.wG)(A).join(D,"utils","cpp_extension.py");return(l&&A.files.read(l))??""});constructor(A,v,D){this.inspection=A;this.program=v;this.packages=D}async foldersOf(...A){const v=await this.answer();return A.
flatMap(D=>L(v,D))}async torch(){const{machine:A}=this.inspection;const v=(0,T.wG)(A);const D=(await this.foldersOf("torch")).find(E=>A.files.isFolder(v.join(E,"lib")));if(!D)return void 0;const l=A.files.
read(v.join(D,"version.py"))??"";return{libraries:v.join(D,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.exec(l)?.[1]}}ask(A){const{machine:v}=this.inspection;const D=(0,T.wG)(v);const l=this.inspection.
variable("PYTHONPATH")?.split(D.delimiter).filter(m=>D.isAbsolute(m));const E={...v.variables,PYTHONPATH:l?.join(D.delimiter),PYTHONIOENCODING:"utf-8"};return v.probe(A,["-c",b,"torch",...this.packages],
E)}}}),395:(function(it,W,u){u.d(W,{ib:function(){return O},"in":function(){return Y},sb:function(){return N},r2:function(){return R}});var w=u(2869);var T=u(3342);var b=u(5324);var I=u(6906);var L=u(
3708);var y=u(3507);var U=u(6092);var A=u(4903);var v=u(2801);;const D=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function l({config:C,configFile:B}){const H=[{flydsl:v.jD},C["option-groups"]].flatMap(V=>(0,A.Bq)({groups:V}));const G=new Set;const z=H.flatMap(({path:V,variable:J})=>{const X=[V,J].find(st=>G.has(st));
G.add(V).add(J);const Z=(0,U.Bs)(J)||D.test(J);const Q=X?`${X} is declared twice`:Z?`${J} controls other programs, so it cannot be an option`:"";return Q?(0,w.z3)("bad-config",`option-groups: ${V}: ${Q}\
.`,{file:B}):[]});return{options:H,problems:z}}function E(C,B){const H=(X,Z="options",Q)=>(0,w.z3)("bad-usage",X.about(Z),{hint:Q});const G=C.indexOf("=");if(G<0)return H(new T.HR(`${(0,b.TL)(C)} is n\
ot name=value`));const z=C.slice(0,G).trim();const V=B.find(({path:X,variable:Z})=>z===X||z===Z);if(!V){const X=(0,b.kp)(z,B.flatMap(({path:Z,variable:Q})=>[Z,Q]));return H(new T.HR(`there is no optio\
n ${(0,b.TL)(z)}`,X),"options","`cmake-rig options` lists them.")}const J=V.type.parse(C.slice(G+1).trim());return J instanceof T.HR?H(J,`options: ${V.path}`):{option:V,value:V.type.format(J)}}function m(C,B){
const H=C.map(G=>E(G,B));return{settings:H.filter(G=>"option"in G),problems:H.filter(G=>"severity"in G)}}var g=u(7268);;function O(C){return C.length===1&&C[0]?.toLowerCase()==="native"}function R(C){
if(C.length===0||O(C))return void 0;const B=C.map(G=>g.c.find(z=>z.spellArch(G)??z.archSets.has(G.toLowerCase())));const[H]=B;if(!H||B.includes(void 0)){const G=(0,b.TL)(C[B.indexOf(void 0)]??"");return new T.
HR(`${G} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return B.every(G=>G===H)?H:new T.HR("it mixes the architectures of two vendors")}const $=(C,B)=>(0,w.z3)("bad-usage",B.about(
C));function N(C){const{settings:B}=C;const H=l(C);const G=m(B.options,H.options);const z=[...H.problems,...G.problems];const V=(st,ct)=>{if(!(ct instanceof T.HR))return ct;z.push($(st,ct));return void 0};
const J=(0,L.jF)(B.variables).flatMap(({line:st,edit:ct})=>V(`variables, line ${st}`,ct)??[]);const X=B["gpu-archs"].map(st=>st.toLowerCase());const Z=V("gpu-archs",R(X));const Q=B["gpu-vendor"];if(Z&&
Q!=="auto"&&Q!==Z.name){V("gpu-archs",new T.HR(`they are ${Z.name}'s, but gpu-vendor is ${Q}`))}return{vendors:Z?[Z]:g.c.filter(({name:st})=>Q==="auto"||Q===st),archs:Z&&X,options:G.settings,edits:J,problems:z}}
function Y(C,B){const{settings:H,command:[G=""]=[]}=B;const{problems:z,...V}=N(B);const J=(0,y.r)(G)?(0,I.Kp)(C,G):void 0;const X=H.python;const Z=X&&(0,I.Kp)(C,X);if(X&&!Z){z.push($("python",new T.HR(
`there is no program ${(0,b.TL)(X)}`)))}if(!X&&!J&&H["library-path"].includes("torch")){const Q=new T.HR("torch needs the python input, to know whose torch is meant");z.push($("library-path",Q))}if(z.
length>0)return z;return{...B,...V,python:J??Z,runsPython:Boolean(J)}}}),3807:(function(it,W,u){u.d(W,{d:function(){return w}});function w(T){return T.flatMap(({arch:b})=>b??[])}}),7268:(function(it,W,u){
u.d(W,{c:function(){return mt}});var w=u(682);var T=u(4813);var b=u(3515);;const I=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const L=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const y=[32,53,62,72,87,88,101,110];const U=new Map([[101,110],[110,101]]);function A(n){const[,c="",o="",a="",t=""]=I.exec(n.toLowerCase())??[];const e=Number(c+o);if(e<
(L.get(a)?.arch??30))return void 0;return{number:e,variant:a,code:t==="+ptx"?"":t,hasPtx:t!==""&&t!=="-real"}}function v({number:n,variant:c,code:o}){return`${n}${c}${o}`}function D(n){const c=A(n);return c&&
v(c)}function l({number:n,variant:c,hasPtx:o}){return`${Math.floor(n/10)}.${n%10}${c==="a"?"a":""}${o?"+PTX":""}`}const E=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function m(n){if(!(Number.parseFloat(n)<11.1))return void 0;const c=Number.parseInt(n,10);return E.filter(([,o,a])=>o<=c&&c<=a).map(([o])=>o)}function g(n,c){
const o=[c.number,U.get(c.number)].find(a=>a&&n.includes(a));return o?{...c,number:o}:void 0}function O(n,c){const o=Math.max(...n.filter(a=>a<c.number&&!y.includes(a)));return o>0?{number:o,variant:"",
code:"",hasPtx:true}:void 0}function R(n=[],c=false){const o=n.filter(a=>a%10===0||a===Math.min(...n));return(c?o:n).map(a=>`${a}${a===Math.max(...o)?"+ptx":"-real"}`)}function $(n,c){const[o,a]=[A(n),
Number(c)];if(!o||g([a],o))return true;if(o.number>a||o.variant==="a")return false;const t=o.variant==="f"||o.code==="-real";return!t||Math.floor(o.number/10)===Math.floor(a/10)}var N=u(968);var Y=u(5324);
var C=u(6906);var B=u(5512);var H=u(3807);;const G=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const z=new Map([["36","87"],["38","110"]]);function V({machine:{
files:n}}){const c=n.read("/etc/nv_tegra_release");const o=/nvidia,tegra(\w+)/.exec(n.read("/proc/device-tree/compatible")??"")?.[1];const a=c!==void 0||n.exists("/dev/nvhost-ctrl-gpu");if(!a)return[];
const t=G.get(o??"")??z.get(/^# R(\d+)/.exec(c??"")?.[1]??"");const e=n.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:e,arch:t,uuid:void 0,instances:[]}]}
;function J(n){return!/^\s*(?:GPU|MIG)-/.test(n)}function X(n,c,o){const a=J(n);const t=(0,B.P$)(n,e=>{if(!a)return J(e)?void 0:o(e.trim());return c[Number.parseInt(e,10)]});return new Set(t).size===t.
length?t:[]};const Z=["index","uuid","compute_cap","driver_version","memory.total","name"];const Q="it needs a reset";const st=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstat\
e",/requires reset/i,Q],["gpu_recovery_action",/reset|reboot/i,Q],["reset_status.reset_required",/^Yes$/i,Q],["fabric.state",/In Progress$/i,"the fabric manager has not finished setting it up"],["comp\
ute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const ct=["index",...new Set(st.map(([n])=>n)),"mig.mode.current","memory.used"];const vt={badArgument:2,noDevices:6};async function Et(n,c,o,a){
const t=await n.ask(c,`--query-gpu=${o.join(",")}`,"--format=csv,noheader,nounits",...a);const e=/Field "(.+?)" is not a valid field/.exec(t.stdout+t.stderr)?.[1]??"";if(t.status===vt.badArgument&&o.includes(
e)){return Et(n,c,o.filter(i=>i!==e),a)}const s=t.stdout.split("\n").flatMap(i=>{const r=i.split(",").map(d=>d.trim());if(r.length<o.length||!/^\d{1,4}$/.test(r[0]??""))return[];return new Map(o.map((d,h)=>[
d,r.slice(h,d==="name"?void 0:h+1).join(", ")]))});return{rows:s,answer:t}}function gt(n){return new Map(n.split(/^(?=\S)/m).map(c=>[/^GPU (\d+):/.exec(c)?.[1]??"",[...c.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,o="",a=""])=>({profile:o,uuid:a}))]))}function ut(n,c,o){const a=(d,h)=>h.exec(n.get(d)??c?.get(d)??"")?.[0];const t=[...n.values()].some(d=>/GPU is lost/i.test(d));const e=a("memory.total",/^\d+/);
const s=a("memory.used",/^\d+/);const i={id:n.get("index")??"",name:n.get("name")??"",arch:a("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:t?"the driver cannot reach it":st.find(([d,h])=>a(
d,h))?.[2],isExclusive:a("compute_mode",/^Exclusive/i)!==void 0};const r=o.length===0&&a("mig.mode.current",/^Enabled$/i);return{...i,obstacle:i.obstacle??(r?"it is in MIG mode and has no instance":void 0),
uuid:a("uuid",/^GPU-[\w-]+$/),memoryMiB:e?Number(e):void 0,index:Number(i.id),usedMemory:e&&s?Number(s)/Number(e):void 0,driver:a("driver_version",/^\d+(?:\.\d+)+$/),instances:o.map(({profile:d,uuid:h})=>({
...i,name:`${i.name} MIG ${d}`,uuid:h,id:h,isSolitary:true}))}}function _t(n,c){const o=Math.max(n.length+c.length,...n.map(({id:t})=>Number(t)+1));const a=c.toReversed();return Array.from({length:o},
(t,e)=>{const s=String(e);const i=()=>({id:s,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${a.pop()?.trim()??"it is not listed"})`});return n.find(r=>r.
id===s)??i()})}function lt({stdout:n,stderr:c}){const o=`${n}
${c}`.match(/^Unable to determine the device handle for .*/gim);return(o??[]).filter(a=>!a.includes("Insufficient Permissions"))}async function ft(n,c){const o=(...K)=>Promise.all([Et(n,c,Z,K),Et(n,c,
ct,K)]);const[a,t]=await Promise.all([o(),n.ask(c,"-L")]);const e=gt(t.stdout);const s=[...e.keys()].filter(Boolean);const i=a[0].rows.length===0&&s.length>0&&lt(t).length>0;const[{rows:r,answer:d},h]=i?
await o("-i",s.join()):a;const P=r.map(K=>{const at=K.get("index")??"";const tt=h.rows.find(dt=>dt.get("index")===at);return ut(K,tt,e.get(at)??[])});const j=lt(i?t:d);const F=j.length===0&&(d.status===
vt.noDevices||d.status===0&&/^(?:No devices.*)?$/.test(d.stdout.trim()));if(P.length===0){if(!F)n.driverFailed(n.describeFailure("nvidia-smi",d));return[]}if(d.status!==0&&j.length===0){n.probeFailed(
"nvidia-smi",{...d,stdout:d.stdout.replace(/^\d+,.*\n?/gm,"")})}return j.length>0?_t(P,j):P};const At="/usr/lib/wsl/lib/nvidia-smi";function Ot(n,c){if(c===void 0){return n.flatMap(e=>e.instances.length>
0?e.instances:e)}const o=e=>e.instances[0]??e;const a=n.flatMap(e=>e.instances);const t=(0,N.x)(e=>{const s=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(e)?.[1];const i=(0,B.hR)(n,s??e);return(0,B.hR)(a,e)??(i&&
(s?{...o(i),uuid:e}:o(i)))});return X(c,n.map(o),t)}function Dt(n,c,o){const a=`CUDA_VISIBLE_DEVICES hides all ${(0,Y.hS)(o,"NVIDIA GPU")}.`;if((0,B.BX)(c))n.note(a);else{n.warn(a,"CUDA stops at the f\
irst entry that names no GPU, and sees none if an entry repeats.")}}async function f(n){const{machine:c}=n;const o=(0,C.K7)(c,"nvidia-smi")??[At].find(h=>c.files.isProgram(h));const a=o?await ft(n,o):
V(n);if(a.length===0)return void 0;const t={source:o?"nvidia-smi":"Jetson",driver:a.find(({driver:h})=>h)?.driver};const e=c.variables.CUDA_VISIBLE_DEVICES;const s=Ot(a,e);if(e!==void 0&&s.length===0)
Dt(n,e,a.length);const i=c.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,N.Am)(a.map(({name:h,arch:P})=>`${h} ${P??""}`)).length>1;const r=(0,N.Am)((0,H.d)(a));if(e!==void 0&&J(e)&&i&&s.length>0&&s.length<
a.length){const h=e.split(",").map(F=>F.trim());const P=r.length>1;if(P){n.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of them. All their architectures are built for.`,"\
Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const j=s.map((F,K)=>({...F,id:h[K]??F.id,arch:P?void 0:F.arch}));return{...t,visible:j,archs:r}}const d=i||!J(e??"")||a.some(({id:h},P)=>h!==
String(P))||a.some(({obstacle:h,instances:P})=>h??P.length>0);return{...t,visible:s.map(h=>({...h,id:(d?h.uuid:void 0)??h.id})),archs:(0,H.d)(s)}}var _=u(2317);var p=u(9628);;async function S({python:n}){
const c=await n.torchExtensionCode();const o=a=>a.exec(c)?.[1]??"";return{numbers:o(/supported_arches\s*=\s*\[([^\]]*)\]/).match(/\d+\.\d\w?/g)??[],names:o(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??
[]}}async function M(n,c){const{numbers:o}=await S(c);const a=o.flatMap(r=>A(r)??[]);const t=a.map(({number:r})=>r).filter(r=>c.toolkit?.archs?.includes(r)??true);const e=({number:r,variant:d})=>a.length===
0||a.some(h=>h.number===r&&h.variant===d);const s=r=>t.includes(r.number)?{...r,variant:""}:O(t,r);const i=n.flatMap(r=>e(r)?r:s(r)??[]).map(l);return i.filter(r=>!i.includes(`${r}+PTX`))};function k({
machine:n},c,{root:o,source:a,compiler:t}){for(const e of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){c.setDetected(e,o,a)}c.setDetected("CUDACXX",t,a);if(t)c.putOnPath((0,C.wG)(n).dirname(t),"nvcc")}
function x(n,c,o){if(!o?.archs)return c;const{archs:a,version:t,root:e}=o;const s=`CUDA ${t??e} cannot compile for architecture ${c.number}${c.variant}`;const i=g(a,c);const r=L.get(c.variant)?.version;
if(i&&r&&t&&(0,p.Zy)(t,r)<0){n.warn(`${s}, so ${i.number} stands in for it.`,`That suffix needs CUDA ${r} or later.`);return{...i,variant:""}}if(i)return i;const d=O(a,c);if(!d)n.warn(`${s}, so it is \
left out.`,"That GPU needs an older toolkit.");else{const h="The driver then compiles kernels at start-up. A newer toolkit avoids that.";n.warn(`${s}, so ${d.number} with PTX stands in for it.`,h)}return d}
async function q(n,c,o){const a=o.source==="CUDAARCHS";const t=o.archs.flatMap(s=>A(s)??[]).flatMap(s=>a?s:x(n,s,o.toolkit)??[]);if(o.isRequested&&t.length===0){n.fail(o.toolkit?.archs?"gpu-archs: the\
 toolkit can compile for none of them.":"gpu-archs: there is no nvcc here that could tell which architectures are meant.")}const e={CUDAARCHS:t.map(v),TORCH_CUDA_ARCH_LIST:await M(t,o)};for(const[s,i]of Object.
entries(e)){(0,_.hn)(n,c,o,{name:s,archs:i,spell:D})}return e.CUDAARCHS};const nt=new Map([[11,450],[12,525],[13,580]]);const rt=["CMakeDetermineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesVal\
idate.cmake"];function ht({machine:n},c){const o=(0,C.wG)(n);const a=o.resolve(n.files.realPath(c),"../../share");const[t=""]=(0,p.ll)(n,a,/^cmake(?:3|-[\d.]+)$/).concat(`${a}/cmake`);const e=rt.map(i=>n.
files.read(o.join(t,"Modules",i)));const s=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(e.join())?.[1];return s?new RegExp(s):void 0}function St(n,c){const o=c.filter(s=>!/^\d+$/.test(s));const a=o.
length>0&&(0,C.K7)(n.machine,"cmake");const t=a&&ht(n,a);const e=t?o.filter(s=>!t.test(s)):[];if(e.length===0)return;n.warn(`${String(a)} refuses ${(0,Y.KE)(e)} as a CUDA architecture.`,"Write a numbe\
r such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function xt(n,c,{toolkit:o}){const a=c.filter(t=>{const e=A(t);return e&&o?.archs?.includes(e.number)===false});if(a.length===
0)return;n.warn(`CUDAARCHS has ${(0,Y.KE)(a)}, which CUDA ${o?.version??""} cannot compile.`,"Correct it, or give gpu-archs.")}async function kt(n,c,o){const{numbers:a,names:t}=await S(o);const e=(0,_.
_C)(c).filter(s=>!a.includes(s.replace(/\+PTX$/,""))&&!t.includes(s));if(a.length===0||e.length===0||c==="native")return;n.warn(`TORCH_CUDA_ARCH_LIST has ${(0,Y.KE)(e.map(s=>(0,Y.TL)(s)))}, so the PyT\
orch here will refuse it.`,"Unset it, or give gpu-archs.")}function Bt(n,{driver:c,toolkit:o}){const a=o?.version??"";const t=nt.get(Number.parseInt(a,10))??0;if(!c||Number.parseInt(c,10)>=t)return;n.
warn(`CUDA ${a} needs driver ${t} or later, but the driver is ${c}.`,"Its programs run only with a forward-compatibility package.")}async function Pt(n,c,o){Bt(n,o);const a=e=>c.isEdited(e)?"":c.get(e)??
"";const t=(0,_._C)(a("CUDAARCHS"));St(n,t);xt(n,t,o);await kt(n,a("TORCH_CUDA_ARCH_LIST"),o)};const Ht="/usr/lib/nvidia-cuda-toolkit";function Ct({machine:n},c){const o=(0,C.wG)(n);const a=n.files.realPath(
c);const t=o.dirname(a)===n.files.realPath(o.dirname(c));return t||o.basename(a)!==o.basename(c)?c:a}function Rt(n,c){const{machine:o}=n;const a=(0,C.wG)(o).join(c,"bin",(0,C.kX)(o,"nvcc"));return o.files.
isProgram(a)?Ct(n,a):void 0}async function Mt(n,c){const o=(0,C.wG)(n.machine);const a=Ct(n,c);const{stdout:t,stderr:e}=await n.ask(a,"-v","__cmake_rig__");const s=/^#\$ TOP=(.+?)\r?$/m.exec(`${t}
${e}`)?.[1];const i=s&&o.resolve(s).replace(/[/\\]targets[/\\][^/\\]+$/,"");const r=i&&!i.startsWith(Ht)&&Rt(n,i);return r?i:o.resolve(a,"..","..")}async function Gt(n){const c=(0,p.EA)(n,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const o=n.variable("CUDACXX");if(o){const a=(0,C.Kp)(n.machine,o)??(0,C.Kp)(n.machine,o.split(" -",1).join(""));if(!a){n.fail(`CUDACXX=${(0,Y.TL)(o)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(a)){c.push({root:await Mt(n,a),source:"CUDACXX"})}}(0,p.Bz)(n,c);return[...c,...(0,p.EA)(n,["CUDA_PATH"])][0]}async function Tt(n,c){const{machine:o}=n;
const a=(0,C.wG)(o);const t=(0,C.K7)(o,"nvcc");if(t)return{root:await Mt(n,t),source:"nvcc on PATH"};const e=n.variable("CONDA_PREFIX");const s=n.variable("PROGRAMFILES")??"C:\\Program Files";const i=o.
platform==="win32"?(0,p.ll)(o,a.join(s,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,p.ll)(o,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(e?[e,a.join(e,"Library")]:[]).map(
r=>({root:r,source:"CONDA_PREFIX"})),...(await c.foldersOf("nvidia")).flatMap(r=>(0,p.ll)(o,r,/^cu\d+$/)).map(r=>({root:r,source:"pip"})),...i.map(r=>({root:r,source:"its usual folder"}))].find(({root:r})=>Rt(
n,r))}function $t({machine:n},c){const o=a=>n.files.read((0,C.wG)(n).join(c,a))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(o("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(o(
"version.txt"))?.[1]}async function bt(n,c){const[o,a]=await Promise.all([n.ask(c,"--version"),n.ask(c,"--list-gpu-arch")]);const t=/\bV(\d+\.\d+[\d.]*)/.exec(o.stdout)?.[1];if(!t)n.probeFailed(c,o);const e=a.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:t,archs:e??m(t??"")}}function Kt({machine:n},c){const{files:o}=n;const a=(0,C.wG)(n);const t=[c,...(0,p.ll)(n,a.join(c,"targets"),/-linux$/)];
const e=(i,r)=>i.flatMap(d=>r.map(h=>a.join(d,h)));const s=n.platform==="win32"?e([c],["bin/x64","bin"]):[...e([c],["lib64"]),...e(t.toReversed(),["lib"])];return{include:e(t,["include"]).find(i=>o.isFile(
a.join(i,"cuda_runtime.h"))),libraries:s.find(i=>o.list(i).some(r=>/^(?:libcudart\.so|cudart64_)/.test(r)))}}function Lt({machine:n},c){const[,o,a=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(c)??[];return[`${o??
""}/math_libs${a}/lib64`].filter(t=>o&&n.files.isFolder(t))}async function Vt(n,c){if((0,C.K7)(n.machine,"nvidia-smi"))void c.torchExtensionCode();let o=await Gt(n)??await Tt(n,c);if(o&&!Rt(n,o.root)&&
(0,C.K7)(n.machine,"nvcc")){n.warn(`${o.source} names ${o.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);o=await Tt(n,c)}if(!o)return void 0;const a=Rt(n,o.root);const t=a?
await bt(n,a):void 0;const e=t?.version??$t(n,o.root);return{...o,compiler:a,version:e,archs:t?.archs,...Kt(n,o.root),moreLibraries:Lt(n,o.root)}};const wt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:f,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Vt,exportToolkit:k,openMpFolders:()=>[],spellArch:D,archSets:new Map([["all",n=>R(n?.archs)],["all-major",n=>R(n?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:q,checkExports:Pt,
runsOn:$,switches:n=>["WITH_GPU",...(0,b.Jb)(n).cuda],moreArchEntries:[]};;const Ft={nvidia:wt,amd:T.T};const mt=w.M.map(n=>Ft[n])}),2915:(function(it,W,u){u.d(W,{F:function(){return y},N:function(){return L}});
var w=u(8390);var T=u(5324);var b=u(968);function I({exports:U}){return U.filter(({name:A,source:v})=>A!==w.TP&&v!==w.q0)}function L(U){const{target:A,toolkits:v,cluster:D}=U;const{vendor:l,gpus:E,source:m,
driver:g}=A;const O=I(U).map(R=>[R.name,{value:R.shown,source:R.source}]);return{gpu:{vendor:l?.name??"none",count:E.length,archs:A.archs.join(";"),driver:g,devices:E.map(({name:R,arch:$,uuid:N,memoryMiB:Y})=>({
name:R,arch:$,uuid:N,memoryMiB:Y})),leftOut:A.leftOut.map(({name:R,uuid:$,obstacle:N})=>({name:R,uuid:$,reason:N})),source:m},...Object.fromEntries([...v].map(([{toolkitName:R},$])=>[R.toLowerCase(),$])),
cluster:D,variables:Object.fromEntries(O)}}function y(U){const{target:A,toolkits:v,cluster:D}=U;const l=[...(0,b.Tr)(A.gpus.map(({name:O})=>O))].map(([O,R])=>`${R} \xD7 ${O}`);const E=D.hosts.length>0?
`, ${(0,T.hS)(D.hosts.length,"host")}: ${(0,T.KE)(D.hosts,4)}`:"";const m=U.exports.filter(({source:O})=>O===w.q0).length;const g=[["GPUs",l.join(", ")||"none",A.source??""],...[...v].map(([{toolkitName:O},
{version:R,root:$,source:N}])=>[O,`${R??"unknown version"} in ${$}`,N]),["Cluster",D.kind+E,""],...I(U).map(({name:O,shown:R,source:$})=>[O,R??"(not shown)",$]),...m>0?[[(0,T.hS)(m,"more variable"),"(\
not shown)",w.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:g}]}})};;
