"use strict";exports.id=213;exports.ids=[213];exports.modules={9213:(function(tt,G,i){i.d(G,{prepareEnvironment:function(){return Tt},j:function(){return Ct}});var w=i(2869);var S=i(6092);var b=i(968);var A=i(3342);
var y=i(6906);var U=i(578);var x=i(5324);;const E=new A.HR(`it names more than the limit of ${U.b.hosts} hosts`);const f=1024;function p(t){const[,n,e=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const s=Number(
e)-Number(n)+1;return n&&s>0?{first:Number(n),count:s,width:n.length}:new A.HR(`${(0,x.TL)(t)} is not a number or a rising range`)}function c(t){if(t.replace(/\[[^\]]*\]/g,"0").length>f){return new A.
HR(`a name is longer than ${f} characters`)}return(0,A.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,A.bg)(n.slice(1,-1).split(","),p):n)}function l(t){return typeof t==="string"?1:t.reduce(
(n,{count:e})=>n+e,0)}function d(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:e,width:s})=>Array.from({length:e},(r,o)=>String(n+o).padStart(s,"0")))}function h(t){const n=t.findLastIndex(
e=>typeof e!=="string");return t.map(d).reduce((e,s,r)=>r===n?e.flatMap(o=>s.map(a=>o+a)):s.flatMap(o=>e.map(a=>a+o)),[""])}function R(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new A.HR(
"its brackets are not in pairs, or are nested")}const n=(0,A.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],c);if(n instanceof A.HR)return n;const e=n.reduce((s,r)=>s+r.reduce((o,a)=>o*l(a),1),0);return e>
U.b.hosts?E:n.flatMap(h)};const g=(t,n)=>n.split(/\s+/).map(e=>t+e);const M=[...g("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...g("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const T=[...M,...g("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...g("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function O(t,n){const e=Object.entries(t).flatMap(([o,a=""])=>(0,S.n0)(o)&&a.length>=6?a:[]);const s=o=>!/:\/\/[^/\s]*@/.test(o)&&!e.some(a=>o.includes(a));const r=n.
toSorted(b.n6).flatMap(o=>{const a=t[o];return a!==void 0&&s(a)?[[o,a]]:[]});return Object.fromEntries(r)}function N(t,n,e){const s=n.find(a=>t.variable(a))??"";const r=R(t.variable(s)??"");if(!(r instanceof
A.HR))return r;const o=r.about(`${s} is not a host list`);if(e)t.fail(o);else t.warn(o);return[]}function H(t,n,e){const{variables:s}=t.machine;const r=n["cluster-info"];const o=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const a=o==="slurm"?N(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const m=P=>!e.includes(P);const v=O(s,(r==="basic"?
M:T).filter(m));const L=Object.keys(s).filter(P=>!(P in v)&&m(P));return{kind:o,hosts:a,variables:v,otherNames:r==="all"?L.sort(b.n6):void 0}}var B=i(8532);var K=i(4395);;async function V(t,n,e,s){const[
r,o]=[new K.N(t),new K.N(t)];const a=n.findToolkit(o,s);const m=async()=>e.vendors.length===1||await a!==void 0;const[v,L]=await Promise.all([n.findDevices(r,m),a]);return{vendor:n,devices:v,toolkit:L,
ofDevices:r,ofToolkit:o}}async function W(t,n,e,s){const r=await Promise.all(e.vendors.map(L=>V(n,L,e,s)));const o=r.find(({devices:L,ofDevices:P})=>e.archs!==void 0||P.driverFault!==void 0||(L?.visible.
length??0)>0);const a=o?r.slice(0,r.indexOf(o)+1):r;const m=o?[o]:r;t.diagnostics.push(...a.flatMap(({ofDevices:L})=>L.diagnostics),...m.flatMap(({ofToolkit:L})=>L.diagnostics));const v=o?.ofDevices.driverFault;
if(v!==void 0)t.reportDriver(v,e.archs!==void 0);return{vendor:o?.vendor,devices:o?.devices,toolkits:new Map(m.flatMap(({vendor:L,toolkit:P})=>P?[[L,P]]:[]))}}var F=i(3708);var k=i(8390);var J=i(2801);
var Z=i(9628);var et=i(6495);;const at={toolkit:"no GPU toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function ft({platform:t}){return t===
"win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function it(t,n){const{machine:e}=t;return[...et.c.flatMap(s=>s.openMpFolders(t,n.get(s))),...(0,Z.ll)(e,"/usr/lib",/^llvm-\d+$/).map(
s=>`${s}/lib`)].find(s=>e.files.isFile(`${s}/libomptarget.so`))}function ct(t,n,e,s,r){const o={toolkit:()=>[...s.values()].flatMap(({libraries:a,moreLibraries:m=[]})=>[...m,a]),openmp:()=>[it(t,s)],torch:()=>[
r?.libraries]};for(const a of e.toReversed()){const m=o[a]().filter(v=>v!==void 0);if(m.length===0){t.warn(`library-path has ${a}, but ${at[a]}.`)}for(const v of m.filter(L=>!(0,Z.mY)(t.machine,L))){n.
prepend(ft(t.machine),v,`library-path: ${a}`)}}}function dt(t,n,e){const s=(0,k.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const r of(0,k.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(o=>s.includes(o))){const o=/\/cuda-(\d+\.\d+)\//.
exec(`${r}/ ${t.machine.files.realPath(r)}/`)?.[1];if(/\/stubs\/?$/.test(r)){t.warn(`LD_LIBRARY_PATH has ${r}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it wi\
th the edit LD_LIBRARY_PATH-=${r}`)}else if(o&&e?.cudaVersion&&(0,Z.Zy)(o,e.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${r}, which is older than torch's CUDA ${e.cudaVersion} and can break "import to\
rch".`,`Remove it with the edit LD_LIBRARY_PATH-=${r}`)}}}var ht=i(3507);;const mt=15e3;const u=29500;const I=65535;const _=4294967280;function D(t,{hosts:n}){const e=(...a)=>t.variable(...a);const s=e(
"SLURM_STEP_ID","SLURM_STEPID");const r=s?Number(s)<_:e("SLURM_STEP_NODELIST")!==void 0;const o={RANK:e("SLURM_PROCID"),LOCAL_RANK:e("SLURM_LOCALID"),NODE_RANK:e("SLURM_NODEID")};return{address:N(t,["\
SLURM_STEP_NODELIST"],true)[0]??n[0],id:e("SLURM_JOB_ID","SLURM_JOBID"),size:e("SLURM_NTASKS","SLURM_NPROCS"),ranks:r?o:{}}}function C(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable(
"NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const $=()=>({address:"127.0.0\
.1",id:void 0,size:void 0,ranks:{}});function j({id:t},{first:n,last:e}){const s=t?.replace(/\D/g,"").slice(-4);const r=s?mt+Number(s):u;if(r<n||r>e)return r;const o=e+1+(r-n);return o<=I?o:Math.max(1,
n-1-r%1e3)}function z(t,n,e,{isForOneProcess:s,pool:r,gpus:o}){const a={slurm:D,ngc:C,local:$}[e.kind](t,e);const m=s?a.ranks:{};const v={MASTER_ADDR:a.address,MASTER_PORT:String(j(a,r)),WORLD_SIZE:a.
size,...m};for(const[L,P]of Object.entries(v)){n.setDetected(L,P,`rendezvous: ${e.kind}`)}if(!n.get("MASTER_ADDR")){t.warn(`rendezvous: this ${e.kind} job does not name its first host, so MASTER_ADDR \
is not set.`)}if(o>0&&Number(m.LOCAL_RANK)>=o){t.warn(`rendezvous: LOCAL_RANK is ${m.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${o-1}.`,"If the program takes LOCAL_RANK for it\
s GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var Y=i(395);var rt=i(2317);;function ut({vendor:t,devices:n,toolkits:e},s,r){return{archs:(0,rt.I2)(s.archs??n?.archs??[]),isRequested:s.archs!==
void 0,source:n?.source??"gpu-archs",driver:n?.driver,toolkit:t&&e.get(t),python:r}}function pt(t,n,{buildCache:e},s){const r=e?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(t.archVariable);return(0,
rt.E5)(r,o=>t.spellArch(o))??[...s]}function Dt(t,{vendor:n,devices:e},s,r,{settings:o}){const a=(e?.visible??[]).map(X=>{const{arch:nt,obstacle:ot}=X;if(ot||!nt||r.some(q=>n?.runsOn(q,nt)))return X;const At=r.
length>0?`, but for ${r.join(", ")}`:"";return{...X,obstacle:`the build is not for its architecture, ${nt}${At}`}});const[m,v]=[a.filter(({obstacle:X})=>!X),a.filter(({obstacle:X})=>X)];for(const{id:X,
name:nt,obstacle:ot=""}of v){t.warn(`GPU ${X} (${nt}) is left out: ${ot}.`)}if(s.archs.length===0&&m.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{
"min-gpus":L,"gpu-vendor":P}=o;if(m.length<L){const X=P==="auto"?"":` (gpu-vendor is ${P})`;t.diagnostics.push((0,w.z3)("too-few-gpus",`min-gpus is ${L}, but this job can use ${(0,x.hS)(m.length,"GPU")}${X}\
.`))}const Q=(0,rt.I2)(s.archs.map(X=>n?.spellArch(X)??X));return{vendor:n,gpus:m,leftOut:v,archs:Q,builtArchs:r,source:n&&s.source,driver:s.driver}};function Et(t,n,e){for(const s of e){const r=(0,F.
HU)(s,t.get(s.name),(0,y.wG)(n).delimiter);if(r!==void 0)t.set(s.name,r,k.q0,void 0)}}function lt(t,{edits:n,settings:e}){const s=new k.iC(t,t.variables,e.preserve);Et(s,t,n);const r=et.c.flatMap(({deviceVariables:a})=>a).
map(a=>[a,s.get(a)]);const o=n.filter(({name:a,operator:m})=>m===""&&et.c.some(({rootVariables:v})=>v.includes(a))).map(({name:a})=>[(0,S.Ew)(t,a),[s.get(a)].find(m=>m&&t.files.isFolder(m))]);return{...t,
variables:{...t.variables,...Object.fromEntries([...r,...o])}}}function gt(t,n,{options:e},s){for(const{option:r,value:o}of e){const a=r.path==="flydsl.compile.arch"?(0,J.rI)(o,s):o;const m=`options: ${r.
path}`;if(a instanceof A.HR){t.fail(a.about(m),"Name it, or give gpu-archs.")}else{n.set(r.variable,a,m,(0,S.n0)(r.variable)?void 0:a)}}}function bt(t){return t.filter(({name:n,value:e})=>Buffer.byteLength(
`${n}=${e}`)>F.EH).map(({name:n,source:e})=>{const s=e===k.q0?"variables: a value":n;return(0,w.z3)("bad-usage",`${s} would be larger than 128 KiB, and no later program could start.`)})}function _t({machine:t,
diagnostics:n},e,s){if(s instanceof A.HR){n.push((0,w.z3)("write-failed",s.about("The temporary folder cannot be written")));return}for(const[r,o]of Object.entries({CMAKE_RIG_CACHE:B.Sk,CMAKE_RIG_GPUS:B.
$7})){const a=(0,y.wG)(t).join(s,o);if(!e.isEdited(r))e.set(r,a,"cmake-rig",a)}}async function It(t,n,e){const s={...t,variables:(0,k.hS)(t)};const r=(0,Y["in"])(s,n);if(Array.isArray(r))return{environment:void 0,
diagnostics:r};const{settings:o,config:a,edits:m}=r;const v=new K.N(s);const L=new ht.V(v,r.python,et.c.flatMap(({pythonPackages:st})=>st));const[P,Q]=await Promise.all([W(v,lt(s,r),r,L),L.torch()]);const{
vendor:X,devices:nt,toolkits:ot}=P;const At=H(v,o,m.map(({name:st})=>st));const q=new k.iC(s,t.variables,o.preserve);for(const[st,wt]of ot)st.exportToolkit(v,q,wt);const $t=ut(P,r,L);const yt=await X?.
exportArchs(v,q,$t)??[];const Ut=(0,b.Am)([...r.runsPython&&Q?["torch"]:[],...o["library-path"]]);ct(v,q,Ut,ot,Q);if(o.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(st=>q.outdated().includes(st))){const st=r.
command!==void 0;z(v,q,At,{isForOneProcess:st,pool:a.ports,gpus:nt?.visible.length??0})}gt(v,q,r,$t.archs);Et(q,s,m);const Lt=Dt(v,P,$t,X?pt(X,q,r,yt):[],r);dt(v,q,Q);if(r.options.some(({option:st})=>st.
path.startsWith("flydsl."))){(0,J.Rh)(v,q)}const{diagnostics:Ot}=v;Ot.push(...bt(q.list()));if(!Ot.some(w.bJ)){const st=nt?.visible.map(({id:Bt})=>Bt)??[];const wt={[B.Sk]:(0,B.JJ)(Lt,q,a),[B.$7]:(0,B.
sS)(Lt,st)};_t(v,q,e(wt))}const Nt=Ot.some(w.bJ)?[]:q.list();return{environment:{target:Lt,toolkits:ot,cluster:At,exports:Nt,outdated:q.outdated()},diagnostics:Ot}}var Pt=i(2915);var Rt=i(8850);var St=i(
1650);var vt=i(8655);;function Mt(t){const n=(0,vt.DW)();(0,vt.hV)(n,t);return n}async function Tt(t,n={}){const e={};const s=m=>e.folder=(0,St.z3)(()=>(n.isForShell?vt.zd:Mt)(m));const{environment:r,
diagnostics:o}=await It({...(0,y.g8)(t.cwd),variables:n.variables??process.env},{...t,...n},s);const{folder:a}=e;if(!r||typeof a!=="string"||o.some(w.bJ)){return{report:(0,Rt.EI)({diagnostics:o,notes:[
"Nothing was exported."]}),found:r}}return{report:(0,Rt.EI)({diagnostics:o,listings:(0,Pt.FJ)(r)}),found:r,ready:{environment:r,folder:a}}}function Ct({exports:t,outdated:n},e=process.env){const s=new Set(
[...n,...t.map(({name:o})=>o)].map(o=>(0,S.Ew)(process,o)));const r=Object.entries(e).filter(([o])=>!s.has((0,S.Ew)(process,o)));return Object.fromEntries([...r,...t.map(({name:o,value:a})=>[o,a])])}}),
4813:(function(tt,G,i){i.d(G,{T:function(){return mt}});var w=i(3515);var S=i(2317);var b=i(5324);var A=i(6906);var y=i(5512);var U=i(3807);;function x(u,I){const _=new Set;return(0,y.P$)(u,D=>{const C=D.
trim();const $=/^\d+$/.test(C)?I[Number(C)]:/^GPU-./i.test(C)?(0,y.hR)(I,C):void 0;if(!$||_.has($))return void 0;_.add($);return $})}function E(u,I){const _=D=>D.startsWith("GPU-")?(0,y.hR)(I,D):/^(?:0|[1-9]\d*)$/.
test(D)?I[Number(D)]:void 0;return[...new Set((0,y.P$)(u,_))]};const f=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const p="HSA_OVERRIDE_GFX_VERSION";function c({
arch:u=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(u)}function l(u,I,_){return`gfx${u}${I.toString(16)}${_.toString(16)}`}function d(u){const[I,_=0,D=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(u??"")?.
slice(1).map(Number)??[];return I===void 0?void 0:l(I,_,D)}function h({machine:{files:u}},I){const _=u.read(`${I}/properties`);const D=Y=>new RegExp(`^${Y} (\\d+)$`,"m").exec(_??"")?.[1]??"0";const C=Number(
D("gfx_target_version"));if(C===0||D("simd_count")==="0"){return{gpu:void 0,canOpen:_!==void 0}}const $=l(Math.floor(C/1e4),Math.floor(C/100)%100,C%100);const j=BigInt(D("unique_id"));const z=Y=>Number(
u.read(`/sys/class/drm/renderD${D("drm_render_minor")}/device/mem_info_vram_${Y}`));return{gpu:{usedMemory:z("used")/z("total")||void 0,name:`AMD ${$}`,arch:$,uuid:j===0n?void 0:`GPU-${j.toString(16).
padStart(16,"0")}`},canOpen:u.canOpen("/dev/kfd")&&u.canOpen(`/dev/dri/renderD${D("drm_render_minor")}`)}}function R(u,I){const _=`The kernel lists ${(0,b.hS)(I.length,"AMD GPU")}, but this user can o\
pen none.`;const D="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const C=u.machine.files.exists("/dev/kfd")&&!I.every(c);if(C)u.driverFailed(`${_} ${D}`);else u.warn(_,D)}
function g(u){const{files:I}=u.machine;const _=f.find(j=>I.isFolder(j));if(!_)return void 0;const D=I.list(_).filter(j=>/^\d+$/.test(j)).sort((j,z)=>Number(j)-Number(z)).map(j=>h(u,`${_}/${j}`));const C=D.
flatMap(({gpu:j})=>j??[]);if(C.length===0)return void 0;const $=D.filter(({canOpen:j})=>j).flatMap(({gpu:j},z)=>{const Y=u.variable(`${p}_${z}`)??u.variable(p);return j?{...j,arch:d(Y)??j.arch}:[]});if($.
length===0)R(u,C);return $}function M(u,I){for(const[_,D=""]of Object.entries(u.machine.variables)){if(!_.startsWith(p))continue;const C=d(D);const $=I.find(j=>j.arch===C);if(!C){u.warn(`${_}=${(0,b.TL)(
D)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if($){u.warn(`${_}=${D} makes ROCm treat ${$.name} as ${C}, so that is what is built for.`)}}};function T(u){return u.split(/^Agent \d+/m).
flatMap(I=>{const _=$=>new RegExp(`^ *${$}: +(\\S.*)$`,"m").exec(I)?.[1]?.trim();const D=/^gfx[\da-f]+$/.exec(_("Name")??"")?.[0];const C=/^GPU-[\da-f]+$/.exec(_("Uuid")??"")?.[0];return D&&D!=="gfx00\
0"?{name:_("Marketing Name")??`AMD ${D}`,arch:D,uuid:C}:[]})}async function O(u){const{machine:I}=u;const _=[u.variable("ROCM_HOME"),u.variable("ROCM_PATH"),"/opt/rocm"];const D=(0,A.K7)(I,"rocminfo")??
_.flatMap($=>$?(0,A.wG)(I).join($,"bin/rocminfo"):[]).find($=>I.files.isProgram($));if(!D)return[];const C=await I.probe(D,[],{...I.variables,ROCR_VISIBLE_DEVICES:void 0});if(C.status===0&&/^Agent \d/m.
test(C.stdout))return T(C.stdout);u.driverFailed(u.describeFailure("rocminfo",C));return[]}function N(u,I){const{variables:_}=u.machine;const D=_.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"H\
IP_VISIBLE_DEVICES";const[C,$]=[_.ROCR_VISIBLE_DEVICES,_[D]];const j=C===void 0?[...I]:x(C,I);const z=$===void 0?j:E($,j);if(z.length===0){const[Y,rt=""]=j.length===0?["ROCR_VISIBLE_DEVICES",C]:[D,$];
const ut=`${Y} hides all ${(0,b.hS)(I.length,"AMD GPU")}.`;const pt=`${D} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,y.BX)(rt))u.note(ut);else u.warn(ut,C!==
void 0&&j.length>0?pt:void 0)}return z}async function H(u,I){const _=g(u);const D=_??await O(u);if(D.length===0)return void 0;if(D.every(c)&&!await I()){const Y=`The processor's graphics (${(0,U.d)(D).
join(", ")}) are not used, as ROCm was not found.`;u.warn(Y,"Set gpu-vendor to amd to use them, or to none.");return void 0}M(u,D);const C=N(u,D.map((Y,rt)=>({...Y,index:rt,id:String(rt)})));const $=!C.
every(c);const j="it is the processor's graphics, and there is a card beside it";const z=C.map(Y=>$&&c(Y)?{...Y,obstacle:j}:Y);return{visible:z,archs:(0,U.d)(z.filter(Y=>!Y.obstacle)),source:_?"KFD to\
pology":"rocminfo"}}var B=i(9628);;const K=["_rocm_sdk_devel","_rocm_sdk_core"];const V="pip";function W({machine:u}){return["ROCM_HOME","ROCM_PATH",...u.platform==="win32"?["HIP_PATH"]:[]]}function F({
machine:u},I){const _=D=>u.files.read((0,A.wG)(u).join(I,".info",D));return/^\d+(?:\.\d+)+/.exec(_("version-rocm")??_("version")??"")?.[0]}function k({machine:u},I){const _=(0,A.wG)(u);const D=_.resolve(
u.files.realPath(I),"..","..");if(!u.files.read(I)?.includes("rocm_sdk")){return{root:D.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const C=[...(0,B.ll)(u,_.join(D,"lib"),/^python\d/),_.join(D,"Li\
b")];const $=K.flatMap(j=>C.flatMap(z=>["site-packages","dist-packages"].map(Y=>_.join(z,Y,j)))).find(j=>u.files.isFolder(j));return $?{root:$,source:V}:void 0}function J(u){const{machine:I}=u;const _=(0,
A.wG)(I);const D=u.variable("PROGRAMFILES")??"C:\\Program Files";const C=I.platform==="win32"?(0,B.ll)(I,_.join(D,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,B.ll)(I,"/opt/rocm",/^core-\d/),
...(0,B.ll)(I,"/opt",/^rocm-\d/)];const $=z=>I.files.list(_.join(z,"bin")).some(Y=>Y.startsWith("hipcc"));const j=C.find(z=>F(u,z)??$(z));return j?{root:j,source:"its usual folder"}:void 0}async function Z(u,I){
const[_]=await I.foldersOf(...K);if(_)return{root:_,source:V};const D=(0,A.K7)(u.machine,"hipcc");return D?k(u,D):J(u)}async function et(u,I){const{machine:_}=u;const D=(0,B.EA)(u,W(u));(0,B.Bz)(u,D);
const C=D[0]??await Z(u,I);if(!C)return void 0;const $=(0,A.wG)(_).join(C.root,_.platform==="win32"?"bin":"lib");return{...C,version:F(u,C.root),libraries:_.files.isFolder($)?$:void 0}}function at(u,I,{
root:_,source:D}){const{machine:C}=u;for(const $ of W(u))I.setDetected($,_,D);if(D!==V||!(0,A.K7)(C,"hipcc")){I.putOnPath((0,A.wG)(C).join(_,"bin"),"hipcc")}}function ft(u,I){const _=(D,...C)=>D?C.map(
$=>(0,A.wG)(u.machine).join(D,$)):[];return[..._(u.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[I?.root??u.variable("ROCM_PATH"),"/opt/rocm"].flatMap(D=>_(D,"llvm/lib","lib/llvm/lib"))]};const it=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;
const ct="PYTORCH_ROCM_ARCH";function dt(u){return it.exec(u.toLowerCase())?.[0]}function ht(u,I){const _=/^(gfx\d+)-.*generic/.exec(u)?.[1];return _?I.slice(0,-2)===_:(0,S.GW)(u)===I}const mt={name:"\
amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_\
VISIBLE_DEVICES"]},findDevices:H,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:K,findToolkit:et,exportToolkit:at,openMpFolders:ft,spellArch:dt,archVariable:ct,exportArchs(u,I,_){(0,S.hn)(u,I,
_,{name:ct,archs:_.archs,spell:dt});return Promise.resolve([..._.archs])},runsOn:ht,switches:u=>["WITH_ROCM",...(0,w.Jb)(u).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(tt,G,i){i.d(G,{E5:function(){
return U},GW:function(){return A},I2:function(){return y},hn:function(){return x}});var w=i(968);var S=i(5324);var b=i(351);function A(E){return/^(?:[\d.]+|[^:]+)/.exec(E)?.[0]??E}function y(E){const f=p=>A(
p).padStart(20)+p;return(0,w.Am)(E).sort((p,c)=>f(p)<f(c)?-1:1)}function U(E,f){const p=(0,b.ry)(E??"",/[; ]/).map(f);return p.length>0&&p.every(c=>c!==void 0)?p:void 0}function x(E,f,p,{name:c,archs:l,
spell:d}){const h=y(l);const R=h.join(";");if(p.isRequested){if(R)f.set(c,R,"gpu-archs",R);return}f.setDetected(c,R,p.source);const g=E.variable(c)??"";const M=U(g,d)?.map(A);const T=h.filter(O=>M?.includes(
A(d(O)??O))===false);if(T.length===0)return;E.warn(`The job's ${c}=${(0,S.TL)(g)} is kept, but lacks ${(0,S.KE)(T)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),8532:(function(tt,G,i){i.d(G,
{$7:function(){return U},JJ:function(){return p},Sk:function(){return y},Y6:function(){return x},sS:function(){return c},tD:function(){return E}});var w=i(4923);var S=i(351);var b=i(2317);var A=i(6495);
const y="cache.cmake";const U="gpus.json";const x="CMAKE_RIG_VARIABLES";function E({vendor:l,builtArchs:d},h){const R=[l?.name??"none",...d.flatMap(g=>[(0,b.GW)(g),g.replace(/-(?:real|virtual)$/,"")])];
return new Map(R.flatMap(g=>[...h["cmake-variables"].get(g)??[]]))}function f(l,d,h){const R=l.vendor?.switches(h)??[];return A.c.flatMap(g=>{const M=(0,S.ry)(d.get(g.archVariable)??"",/[; ]/).join(";");
const T=M?[`CMAKE_${g.language}_ARCHITECTURES`,...g.moreArchEntries]:[];return[...g.switches(h).map(O=>[O,R.includes(O)?"ON":"OFF"]),...T.map(O=>[O,M])]})}function p(l,d,h){const R=E(l,h);const g=[...new Map(
[...f(l,d,h),...R])].map(([M,T])=>{const O=/^(?:on|off|true|false)$/i.test(T)?"BOOL":"STRING";return`set(${M} ${(0,w.ce)(T)} CACHE ${O} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${x}})
  unset(\${rig_name} CACHE)
endforeach()
${g.join("")}set(${x} "${[...R.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function c({gpus:l},d){const h=[{gpus:l.map(({id:R})=>({id:String(d.indexOf(R)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:h},void 0,2)}
`}}),3708:(function(tt,G,i){i.d(G,{EH:function(){return y},HU:function(){return l},jF:function(){return c}});var w=i(3342);var S=i(968);var b=i(6092);var A=i(8390);const y=128*1024-1;const U="write A=\
x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const x="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong\
 to the runner, and cannot be set";function E(d){if(!b.nN.test(d.name)){return new w.HR(`it does not start with a variable name; ${U}`)}if((0,b.Bs)(d.name))return new w.HR(x);return d.value.includes("\
\0")?new w.HR("the value has a NUL character"):d}function f(d){const h=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(d);if(!h)return new w.HR(`it is not an edit; ${U}`);const[R,g="",M,T]=h;return E({
name:g,operator:T,delimiter:M,value:d.slice(R.length)})}function p(d){return/^[A-Za-z\d+/]+==?$/.test(d)&&/[a-z]/.test(d)&&/[A-Z\d]/.test(d)&&(d.length%4===0||d.length>16)}function c(d){const h=d.split(
/\r?\n/);const R=[];for(let g=0;g<h.length;g++){const[M,T]=[h[g]?.trim()??"",g+1];const[,O,N]=/^([^=<]*)<< *(\S+)$/.exec(M)??[];if(O!==void 0){do g++;while(g<h.length&&h[g]?.trim()!==N);const H=h.slice(
T,g).join("\n");const B=new w.HR("it starts a value of several lines, but no later line has just the word that follows <<");R.push({line:T,edit:g<h.length?E({name:O,operator:"",delimiter:void 0,value:H}):
B})}else if(R.length>0&&p(M)){R.push({line:T,edit:new w.HR(`it looks like the rest of the value above it; ${U}`)})}else if(M)R.push({line:T,edit:f(M)})}return R}function l(d,h,R){const{operator:g,value:M,
delimiter:T=R}=d;if(g==="")return M;if(g==="?")return h===void 0?M:void 0;const[O,N]=[(0,A.Mc)(h,T),(0,A.Mc)(M,T)];if(h===void 0&&(g==="-"||N.length===0))return void 0;if(g==="^")return(0,S.Am)([...N,
...O]).join(T);if(g==="+")return(0,S.Am)([...O,...N]).join(T);const H=new Set(N);return O.filter(B=>!H.has(B)).join(T)}}),8390:(function(tt,G,i){i.d(G,{Mc:function(){return x},TP:function(){return y},
hS:function(){return E},iC:function(){return f},q0:function(){return U}});var w=i(968);var S=i(6906);var b=i(6092);var A=i(9628);const y="CMAKE_RIG_DETECTED";const U="variables";function x(p,c){return(0,
w.Am)((p??"").split(c)).filter(Boolean)}function E(p){const c=new Map(Object.entries(p.variables).map(([d,h])=>[(0,b.Ew)(p,d),h]));const{delimiter:l}=(0,S.wG)(p);for(const[d,h]of new URLSearchParams(c.
get(y))){const R=(0,b.Ew)(p,d);if(R==="PATH"){c.set(R,x(c.get(R),l).filter(g=>g!==h).join(l))}else if(c.get(R)===h)c.delete(R)}c.delete(y);return Object.fromEntries(c)}class f{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(c,l,d){
this.machine=c;this.inherited=l;this.preserved=new Set(d.map(h=>(0,b.Ew)(c,h)))}get(c){const l=(0,b.Ew)(this.machine,c);const d=this.preserved.has(l)||l==="PATH";return this.byName.get(l)?.value??(d?this.
inherited[c]:void 0)??this.machine.variables[l]}isEdited(c){return this.byName.get((0,b.Ew)(this.machine,c))?.source===U}set(c,l,d,h){const R=(0,b.Ew)(this.machine,c);if(this.preserved.has(R))return;this.
byName.set(R,{name:c,value:l,source:d,shown:h});if(R!=="PATH")this.detected.delete(c)}setDetected(c,l,d){if(!l||this.get(c)||this.preserved.has((0,b.Ew)(this.machine,c)))return;this.set(c,l,d,l);this.
detected.set(c,l)}prepend(c,l,d){const{delimiter:h}=(0,S.wG)(this.machine);const R=x(this.get(c),h);const g=this.byName.get(c);const M=`${l}${h}${g?.shown??"\u2026"}`;this.set(c,(0,w.Am)([l,...R]).join(
h),g?`${d}; ${g.source}`:d,M)}putOnPath(c,l){const{machine:d}=this;if(!d.files.isFolder(c)||(0,A.mY)(d,c))return;const h=(0,S.wG)(d);const R=(T,O)=>d.files.isProgram(h.join(T,(0,S.kX)(d,O)));const g=x(
this.get("PATH"),h.delimiter);const M=g.find(T=>R(T,l))===c||R(c,"python3");if(g.includes(c)&&M)return;this.prepend("PATH",c,`the toolkit's ${l}`);if(!g.includes(c)&&!this.preserved.has("PATH")){this.
detected.append("PATH",c)}}list(){const c=new URLSearchParams(this.detected);for(const[h,R]of new URLSearchParams(this.inherited[y])){if(h==="PATH"?!c.has(h,R):!this.byName.has((0,b.Ew)(this.machine,h))){
c.append(h,R)}}const l=c.size>0||this.inherited[y]!==void 0;const d={name:y,value:c.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...l?[d]:[]]}outdated(){return Object.keys(
this.inherited).filter(c=>c!==y&&this.get(c)===void 0)}}}),2801:(function(tt,G,i){i.d(G,{Rh:function(){return c},jD:function(){return x},rI:function(){return p}});var w=i(3342);var S=i(5324);var b=i(4903);
var A=i(351);var y=i(4813);const U=(l,d)=>(0,b.uK)(A.zM,false,l,{variable:d});const x={groups:{compile:{options:{opt_level:(0,b.uK)((0,A.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:U(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,b.uK)(A.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
b.uK)(A.Yj,"rocm","The compiler backend."),llvm_dir:(0,b.uK)(A.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:U("Write the assembly to a file."),dump_ir:U("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,b.uK)(A.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:U("Show how rewriting changes the syntax tree."),log_level:(0,b.uK)((0,
A.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,b.uK)(A.Yj,"","A file to log to."),log_to_console:U("Log to the console."),print_origin_ir:U("Sho\
w the IR before the first pass."),print_after_all:U("Show the IR after every MLIR pass."),enable_debug_info:U("Put debug information into compiled code."),enable_verifier:(0,b.uK)(A.zM,true,"Run the I\
R verifier."),show_stacktrace:U("Show the full stack trace of an error."),max_loc_depth:(0,b.uK)((0,A.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,b.uK)(A.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,b.uK)(A.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,b.uK)(A.zM,true,"Keep compiled kernels."),run_only:U(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,b.uK)(A.Yj,"","Where tuned configurations are kept.")}}}};const E=/^(?:gfx[\da-f]+\S*)?$/;function f({type:l,variable:d},h){
if(d==="ARCH")return E.test(h)?void 0:"takes it for the GPU architecture";const R=l.parse(h);if(l===A.zM){const M=/^(?:1|true|yes|on)$/i.test(h);return h===""||R===M?void 0:"reads it as false"}const g=R instanceof
w.HR||typeof R==="string"&&R!==h;return g?`rejects it (it takes ${l.label})`:void 0}function p(l,d){if(l.toLowerCase()!=="auto")return l;const h=d.filter(g=>y.T.spellArch(g));const[R]=h;if(R&&h.length===
1)return R;return new w.HR(`auto needs exactly one AMD architecture, but there ${R?`are ${(0,S.KE)(h)}`:"is none"}`)}function c(l,d){const[h,R]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(g=>d.
get(g)??"rocm");if(h?.toLowerCase()!==R?.toLowerCase()){l.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const g of(0,
b.Bq)({groups:{flydsl:x}})){const M=l.machine.variables[g.variable];const T=M!==void 0&&M===d.get(g.variable)?f(g,M):void 0;if(T){l.warn(`The job has ${g.variable}=${(0,S.TL)(M??"")}, and FlyDSL ${T}.`,
`Set the option ${g.path}.`)}}}}),9628:(function(tt,G,i){i.d(G,{Bz:function(){return E},EA:function(){return x},Zy:function(){return y},ll:function(){return U},mY:function(){return A}});var w=i(5324);
var S=i(6906);const b=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function A({files:f},p){return b.test(p)||b.test(f.realPath(p))}function y(f,p){const[c=[],l=[]]=[f,p].
map(h=>(h.match(/\d+/g)??[]).map(Number));const d=c.findIndex((h,R)=>h!==l[R]);return d<0?c.length-l.length:(c[d]??0)-(l[d]??-1)}function U(f,p,c){return f.files.list(p).filter(l=>c.test(l)).sort((l,d)=>y(
d,l)).map(l=>(0,S.wG)(f).join(p,l))}function x(f,p){const c=(0,S.wG)(f.machine);return p.flatMap(l=>{const d=f.variable(l);if(d===void 0)return[];if(c.isAbsolute(d)&&f.machine.files.isFolder(d)){return{
root:c.resolve(d),source:l}}const h=d.includes(c.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";f.fail(`${l}=${(0,w.TL)(d)} is not the full path of a folder that exist\
s.`,h);return[]})}function E(f,[p,...c]){const{files:l}=f.machine;const d=p&&c.find(({root:h})=>l.realPath(h)!==l.realPath(p.root));if(!d)return;f.warn(`${p.source} and ${d.source} name different tool\
kits, ${p.root} and ${d.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),4395:(function(tt,G,i){i.d(G,{N:function(){return U}});var w=i(7975);var S=i.n(w);var b=i(2869);
var A=i(5324);var y=i(6092);class U{machine;diagnostics=[];driverFault;constructor(E){this.machine=E}variable(...E){return E.map(f=>this.machine.variables[(0,y.Ew)(this.machine,f)]).find(Boolean)}ask(E,...f){
return this.machine.probe(E,f,this.machine.variables)}fail(E,f){this.diagnostics.push((0,b.z3)("bad-environment",E,{hint:f}))}warn(E,f){this.diagnostics.push((0,b.$e)("doubtful-environment",E,{hint:f}))}note(E){
this.diagnostics.push((0,b.lm)("doubtful-environment",E))}describeFailure(E,{status:f,stdout:p,stderr:c}){const l=(0,w.stripVTControlCharacters)(`${c}
${p}`).trim().split("\n",2).join(" ");const d=f===void 0?c:`it ${f===0?"printed":`exited with ${f} and printed`} ${(0,A.TL)(l)}`;return`${E} gave no usable answer: ${d}.`}probeFailed(E,f){this.diagnostics.
push((0,b.$e)("probe-failed",this.describeFailure(E,f)))}driverFailed(E){this.driverFault=E}reportDriver(E,f){const p="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(f?(0,b.$e)("probe-failed",E):(0,b.z3)("probe-failed",E,{hint:p}))}}}),5512:(function(tt,G,i){i.d(G,{BX:function(){return b},P$:function(){return S},hR:function(){return w}});
function w(A,y){const U=A.filter(({uuid:x})=>x?.toLowerCase().startsWith(y.toLowerCase()));return U.length===1?U[0]:void 0}function S(A,y){const U=[];for(const x of A.split(",")){const E=y(x);if(E===void 0)
break;U.push(E)}return U}function b(A){return/^(?:|-1|none|void|NoDevFiles)$/i.test(A.trim())}}),3507:(function(tt,G,i){i.d(G,{V:function(){return U},r:function(){return A}});var w=i(968);var S=i(6906);
const b=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function A(x){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(x)}function y(x,E){return x.match(new RegExp(`(?<=^cmake-rig ${E} ).+`,"gm"))??[]}class U{inspection;program;packages;answer=(0,
w.RZ)(async()=>{if(this.program===void 0)return"";const E=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(E.stdout)){this.inspection.probeFailed(this.program,E)}return E.stdout});anyTorchFolder=(0,
w.RZ)(async()=>{const{machine:E}=this.inspection;const f=this.program===void 0?(0,S.K7)(E,"python3")??(0,S.K7)(E,"python"):void 0;return y(f?(await this.ask(f)).stdout:await this.answer(),"torch")[0]});constructor(E,f,p){
this.inspection=E;this.program=f;this.packages=p}async foldersOf(...E){const f=await this.answer();return E.flatMap(p=>y(f,p))}async torch(){const{machine:E}=this.inspection;const f=(0,S.wG)(E);const p=(await this.
foldersOf("torch")).find(l=>E.files.isFolder(f.join(l,"lib")));if(!p)return void 0;const c=E.files.read(f.join(p,"version.py"))??"";return{libraries:f.join(p,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(c)?.[1]}}ask(E){const{machine:f}=this.inspection;const p=(0,S.wG)(f);const c=this.inspection.variable("PYTHONPATH")?.split(p.delimiter).filter(d=>p.isAbsolute(d));const l={...f.variables,PYTHONPATH:c?.
join(p.delimiter),PYTHONIOENCODING:"utf-8"};return f.probe(E,["-c",b,"torch",...this.packages],l)}}}),395:(function(tt,G,i){i.d(G,{"in":function(){return T},sb:function(){return M},r2:function(){return R}});
var w=i(2869);var S=i(3342);var b=i(5324);var A=i(6906);var y=i(3708);var U=i(3507);var x=i(6092);var E=i(4903);var f=i(2801);;const p=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function c({config:O,configFile:N}){const H=[{flydsl:f.jD},O["option-groups"]].flatMap(V=>(0,E.Bq)({groups:V}));const B=new Set;const K=H.flatMap(({path:V,variable:W})=>{const F=[V,W].find(Z=>B.has(Z));
B.add(V).add(W);const k=(0,x.Bs)(W)||p.test(W);const J=F?`${F} is declared twice`:k?`${W} controls other programs, so it cannot be an option`:"";return J?(0,w.z3)("bad-config",`option-groups: ${V}: ${J}\
.`,{file:N}):[]});return{options:H,problems:K}}function l(O,N){const H=(F,k="options",J)=>(0,w.z3)("bad-usage",F.about(k),{hint:J});const B=O.indexOf("=");if(B<0)return H(new S.HR(`${(0,b.TL)(O)} is n\
ot name=value`));const K=O.slice(0,B).trim();const V=N.find(({path:F,variable:k})=>K===F||K===k);if(!V){const F=(0,b.kp)(K,N.flatMap(({path:k,variable:J})=>[k,J]));return H(new S.HR(`there is no optio\
n ${(0,b.TL)(K)}`,F),"options","`cmake-rig options` lists them.")}const W=V.type.parse(O.slice(B+1).trim());return W instanceof S.HR?H(W,`options: ${V.path}`):{option:V,value:V.type.format(W)}}function d(O,N){
const H=O.map(B=>l(B,N));return{settings:H.filter(B=>"option"in B),problems:H.filter(B=>"severity"in B)}}var h=i(6495);;function R(O){const N=O.map(B=>h.c.find(K=>K.spellArch(B)));const[H]=N;if(!H||N.
includes(void 0)){const B=(0,b.TL)(O[N.indexOf(void 0)]??"");return new S.HR(`${B} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return N.every(B=>B===H)?H:new S.HR("it mixes the a\
rchitectures of two vendors")}const g=(O,N)=>(0,w.z3)("bad-usage",N.about(O));function M(O){const{settings:N}=O;const H=c(O);const B=d(N.options,H.options);const K=[...H.problems,...B.problems];const V=(Z,et)=>{
if(!(et instanceof S.HR))return et;K.push(g(Z,et));return void 0};const W=(0,y.jF)(N.variables).flatMap(({line:Z,edit:et})=>V(`variables, line ${Z}`,et)??[]);const F=N["gpu-archs"].map(Z=>Z.toLowerCase());
const k=F.length>0?V("gpu-archs",R(F)):void 0;const J=N["gpu-vendor"];if(k&&J!=="auto"&&J!==k.name){V("gpu-archs",new S.HR(`they are ${k.name}'s, but gpu-vendor is ${J}`))}return{vendors:k?[k]:h.c.filter(
({name:Z})=>J==="auto"||J===Z),archs:k&&F,options:B.settings,edits:W,problems:K}}function T(O,N){const{settings:H,command:[B=""]=[]}=N;const{problems:K,...V}=M(N);const W=(0,U.r)(B)?(0,A.Kp)(O,B):void 0;
const F=H.python;const k=F&&(0,A.Kp)(O,F);if(F&&!k){K.push(g("python",new S.HR(`there is no program ${(0,b.TL)(F)}`)))}if(!F&&!W&&H["library-path"].includes("torch")){const J=new S.HR("torch needs the\
 python input, to know whose torch is meant");K.push(g("library-path",J))}if(K.length>0)return K;return{...N,...V,python:W??k,runsPython:Boolean(W)}}}),3807:(function(tt,G,i){i.d(G,{d:function(){return w}});
function w(S){return S.flatMap(({arch:b})=>b??[])}}),6495:(function(tt,G,i){i.d(G,{c:function(){return Ct}});var w=i(682);var S=i(4813);var b=i(3515);;const A=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;
const y=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const U=[32,53,62,72,87,88,101,110];const x=new Map([[101,110],[110,101]]);function E(t){const[,n="",e="",s="",r=""]=A.
exec(t.toLowerCase())??[];const o=Number(n+e);if(o<(y.get(s)?.arch??30))return void 0;return{number:o,variant:s,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function f({number:t,variant:n,code:e}){
return`${t}${n}${e}`}function p(t){const n=E(t);return n&&f(n)}function c({number:t,variant:n,hasPtx:e}){return`${Math.floor(t/10)}.${t%10}${n==="a"?"a":""}${e?"+PTX":""}`}const l=[[30,0,10],[35,0,11],
[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function d(t){if(!(Number.parseFloat(t)<11.1))return void 0;const n=Number.parseInt(t,10);
return l.filter(([,e,s])=>e<=n&&n<=s).map(([e])=>e)}function h(t,n){const e=[n.number,x.get(n.number)].find(s=>s&&t.includes(s));return e?{...n,number:e}:void 0}function R(t,n){const e=Math.max(...t.filter(
s=>s<n.number&&!U.includes(s)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function g(t,n){const[e,s]=[E(t),Number(n)];if(!e||h([s],e))return true;if(e.number>s||e.variant==="a")return false;
const r=e.variant==="f"||e.code==="-real";return!r||Math.floor(e.number/10)===Math.floor(s/10)}var M=i(968);var T=i(5324);var O=i(6906);var N=i(5512);var H=i(3807);;const B=new Map([["210","53"],["186",
"62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const K=new Map([["36","87"],["38","110"]]);function V({machine:{files:t}}){const n=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.
exec(t.read("/proc/device-tree/compatible")??"")?.[1];const s=n!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!s)return[];const r=B.get(e??"")??K.get(/^# R(\d+)/.exec(n??"")?.[1]??"");const o=t.read("\
/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:o,arch:r,uuid:void 0,instances:[]}]};function W(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function F(t,n,e){const s=W(
t);const r=(0,N.P$)(t,o=>{if(!s)return W(o)?void 0:e(o.trim());return n[Number.parseInt(o,10)]});return new Set(r).size===r.length?r:[]};const k=["index","uuid","compute_cap","driver_version","memory.\
total","name"];const J="it needs a reset";const Z=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_sta\
tus.reset_required",/^Yes$/i,J],["fabric.state",/^In Progress$/i,"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const et=["inde\
x",...new Set(Z.map(([t])=>t)),"mig.mode.current","memory.used"];const at={badArgument:2,noDevices:6};const ft=/^Unable to determine the device handle for .*/gim;async function it(t,n,e){const s=await t.
ask(n,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const r=/Field "(.+?)" is not a valid field/.exec(s.stdout+s.stderr)?.[1]??"";if(s.status===at.badArgument&&e.includes(r)){return it(
t,n,e.filter(a=>a!==r))}const o=s.stdout.split("\n").flatMap(a=>{const m=a.split(",").map(v=>v.trim());if(m.length<e.length||!/^\d{1,4}$/.test(m[0]??""))return[];return new Map(e.map((v,L)=>[v,m.slice(
L,v==="name"?void 0:L+1).join(", ")]))});return{rows:o,answer:s}}function ct(t){return new Map(t.split(/^(?=\S)/m).map(n=>[/^GPU (\d+):/.exec(n)?.[1]??"",[...n.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,e="",s=""])=>({profile:e,uuid:s}))]))}function dt(t,n,e){const s=(L,P)=>P.exec(t.get(L)??n?.get(L)??"")?.[0];const r=[...t.values()].some(L=>/GPU is lost/i.test(L));const o=s("memory.total",/^\d+/);
const a=s("memory.used",/^\d+/);const m={id:t.get("index")??"",name:t.get("name")??"",arch:s("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:r?"the driver cannot reach it":Z.find(([L,P])=>s(L,
P))?.[2],isExclusive:s("compute_mode",/^Exclusive/i)!==void 0};const v=e.length===0&&s("mig.mode.current",/^Enabled$/i);return{...m,obstacle:m.obstacle??(v?"it is in MIG mode and has no instance":void 0),
uuid:s("uuid",/^GPU-[\w-]+$/),memoryMiB:o?Number(o):void 0,index:Number(m.id),usedMemory:o&&a?Number(a)/Number(o):void 0,driver:s("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:L,uuid:P})=>({
...m,name:`${m.name} MIG ${L}`,uuid:P,id:P,isSolitary:true}))}}function ht(t,n){const e=Math.max(t.length+n.length,...t.map(({id:r})=>Number(r)+1));const s=n.toReversed();return Array.from({length:e},
(r,o)=>{const a=String(o);const m=()=>({id:a,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${s.pop()?.trim()??"it is not listed"})`});return t.find(v=>v.
id===a)??m()})}async function mt(t,n){const[{rows:e,answer:s},r,o]=await Promise.all([it(t,n,k),it(t,n,et),t.ask(n,"-L")]);const a=ct(o.stdout);const m=e.map(P=>{const Q=P.get("index")??"";return dt(P,
r.rows.find(X=>X.get("index")===Q),a.get(Q)??[])});const v=`${s.stdout}
${s.stderr}`.match(ft)??[];const L=v.length===0&&(s.status===at.noDevices||s.status===0&&/^(?:No devices.*)?$/.test(s.stdout.trim()));if(m.length===0){if(!L)t.driverFailed(t.describeFailure("nvidia-sm\
i",s));return[]}if(s.status!==0&&v.length===0){t.probeFailed("nvidia-smi",{...s,stdout:s.stdout.replace(/^\d+,.*\n?/gm,"")})}return v.length>0?ht(m,v):m};const u="/usr/lib/wsl/lib/nvidia-smi";function I(t,n){
if(n===void 0){return t.flatMap(o=>o.instances.length>0?o.instances:o)}const e=o=>o.instances[0]??o;const s=t.flatMap(o=>o.instances);const r=(0,M.x)(o=>{const a=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(o)?.[1];
const m=(0,N.hR)(t,a??o);return(0,N.hR)(s,o)??(m&&(a?{...e(m),uuid:o}:e(m)))});return F(n,t.map(e),r)}function _(t,n,e){const s=`CUDA_VISIBLE_DEVICES hides all ${(0,T.hS)(e,"NVIDIA GPU")}.`;if((0,N.BX)(
n))t.note(s);else{t.warn(s,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function D(t){const{machine:n}=t;const e=(0,O.K7)(n,"nvidia-smi")??[u].find(P=>n.
files.isProgram(P));const s=e?await mt(t,e):V(t);if(s.length===0)return void 0;const r={source:e?"nvidia-smi":"Jetson",driver:s.find(({driver:P})=>P)?.driver};const o=n.variables.CUDA_VISIBLE_DEVICES;
const a=I(s,o);if(o!==void 0&&a.length===0)_(t,o,s.length);const m=n.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,M.Am)(s.map(({name:P,arch:Q})=>`${P} ${Q??""}`)).length>1;const v=(0,M.Am)((0,H.d)(s));
if(o!==void 0&&W(o)&&m&&a.length>0&&a.length<s.length){const P=o.split(",").map(nt=>nt.trim());const Q=v.length>1;if(Q){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of \
them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const X=a.map((nt,ot)=>({...nt,id:P[ot]??nt.id,arch:Q?void 0:nt.arch}));return{...r,visible:X,
archs:v}}const L=m||!W(o??"")||s.some(({obstacle:P,instances:Q})=>P??Q.length>0);return{...r,visible:a.map(P=>({...P,id:(L?P.uuid:void 0)??P.id})),archs:(0,H.d)(a)}}var C=i(2317);var $=i(9628);;const j=new Map(
[[11,450],[12,525],[13,580]]);function z({machine:t},n,{root:e,source:s,compiler:r}){for(const o of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){n.setDetected(o,e,s)}n.setDetected("CUDACXX",r,s);if(r)
n.putOnPath((0,O.wG)(t).dirname(r),"nvcc")}function Y(t,n,e){if(!e?.archs)return n;const{archs:s,version:r,root:o}=e;const a=`CUDA ${r??o} cannot compile for architecture ${n.number}${n.variant}`;const m=h(
s,n);const v=y.get(n.variant)?.version;if(m&&v&&r&&(0,$.Zy)(r,v)<0){t.warn(`${a}, so ${m.number} stands in for it.`,`That suffix needs CUDA ${v} or later.`);return{...m,variant:""}}if(m)return m;const L=R(
s,n);if(!L)t.warn(`${a}, so it is left out.`,"That GPU needs an older toolkit.");else{const P="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${a}, so ${L.number} \
with PTX stands in for it.`,P)}return L}async function rt({machine:t},n,{python:e,toolkit:s}){const r=await e.anyTorchFolder();const o=r&&t.files.read((0,O.wG)(t).join(r,"utils","cpp_extension.py"));const a=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(o??"")?.[1]?.match(/\d+\.\d\w?/g);const m=(a??[]).flatMap(P=>E(P)??[]);const v=m.map(({number:P})=>P).filter(P=>s?.archs?.includes(P)??true);const L=n.flatMap(P=>{if(m.length===0||m.some(Q=>Q.number===
P.number&&Q.variant===P.variant)){return P}return v.includes(P.number)?{...P,variant:""}:R(v,P)??[]}).map(c);return L.filter(P=>!L.includes(`${P}+PTX`))}function ut(t,{driver:n,toolkit:e}){const s=e?.
version??"";const r=j.get(Number.parseInt(s,10))??0;if(!n||Number.parseInt(n,10)>=r)return;t.warn(`CUDA ${s} needs driver ${r} or later, but the driver is ${n}.`,"Its programs run only with a forward-\
compatibility package.")}async function pt(t,n,e){const s=e.archs.flatMap(o=>E(o)??[]).flatMap(o=>Y(t,o,e.toolkit)??[]);if(e.isRequested&&s.length===0){t.fail("gpu-archs: the toolkit can compile for n\
one of them.")}const r={CUDAARCHS:s.map(f),TORCH_CUDA_ARCH_LIST:await rt(t,s,e)};for(const[o,a]of Object.entries(r)){(0,C.hn)(t,n,e,{name:o,archs:a,spell:p})}ut(t,e);return r.CUDAARCHS};const Dt="/usr\
/lib/nvidia-cuda-toolkit";function Et({machine:t},n){const e=(0,O.wG)(t);const s=t.files.realPath(n);const r=e.dirname(s)===t.files.realPath(e.dirname(n));return r||e.basename(s)!==e.basename(n)?n:s}function lt(t,n){
const{machine:e}=t;const s=(0,O.wG)(e).join(n,"bin",(0,O.kX)(e,"nvcc"));return e.files.isProgram(s)?Et(t,s):void 0}async function gt(t,n){const e=(0,O.wG)(t.machine);const s=Et(t,n);const{stdout:r,stderr:o}=await t.
ask(s,"-v","__cmake_rig__");const a=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${o}`)?.[1];const m=a&&e.resolve(a).replace(/[/\\]targets[/\\][^/\\]+$/,"");const v=m&&!m.startsWith(Dt)&&lt(t,m);return v?m:e.resolve(s,"..","..")}async function bt(t){const n=(0,$.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const s=(0,O.Kp)(t.machine,e)??(0,O.Kp)(t.machine,e.split(" -",1).join(""));if(!s){t.fail(`CUDACXX=${(0,T.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(s)){n.push({root:await gt(t,s),source:"CUDACXX"})}}(0,$.Bz)(t,n);return[...n,...(0,$.EA)(t,["CUDA_PATH"])][0]}async function _t(t,n){const{machine:e}=t;
const s=(0,O.wG)(e);const r=(0,O.K7)(e,"nvcc");if(r)return{root:await gt(t,r),source:"nvcc on PATH"};const o=t.variable("CONDA_PREFIX");const a=t.variable("PROGRAMFILES")??"C:\\Program Files";const m=e.
platform==="win32"?(0,$.ll)(e,s.join(a,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,$.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(o?[o,s.join(o,"Library")]:[]).map(
v=>({root:v,source:"CONDA_PREFIX"})),...(await n.foldersOf("nvidia")).flatMap(v=>(0,$.ll)(e,v,/^cu\d+$/)).map(v=>({root:v,source:"pip"})),...m.map(v=>({root:v,source:"its usual folder"}))].find(({root:v})=>lt(
t,v))}function It({machine:t},n){const e=s=>t.files.read((0,O.wG)(t).join(n,s))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function Pt(t,n){const[e,s]=await Promise.all([t.ask(n,"--version"),t.ask(n,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!r)t.probeFailed(n,e);const o=s.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:o??d(r??"")}}function Rt({machine:t},n){const{files:e}=t;const s=(0,O.wG)(t);const r=[n,...(0,$.ll)(t,s.join(n,"targets"),/-linux$/)];
const o=(m,v)=>m.flatMap(L=>v.map(P=>s.join(L,P)));const a=t.platform==="win32"?o([n],["bin/x64","bin"]):[...o([n],["lib64"]),...o(r.toReversed(),["lib"])];return{include:o(r,["include"]).find(m=>e.isFile(
s.join(m,"cuda_runtime.h"))),libraries:a.find(m=>e.list(m).some(v=>/^(?:libcudart\.so|cudart64_)/.test(v)))}}function St({machine:t},n){const[,e,s=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(n)??[];return[`${e??
""}/math_libs${s}/lib64`].filter(r=>e&&t.files.isFolder(r))}async function vt(t,n){if((0,O.K7)(t.machine,"nvidia-smi"))void n.anyTorchFolder();let e=await bt(t)??await _t(t,n);if(e&&!lt(t,e.root)&&(0,
O.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await _t(t,n)}if(!e)return void 0;const s=lt(t,e.root);const r=s?
await Pt(t,s):void 0;const o=r?.version??It(t,e.root);return{...e,compiler:s,version:o,archs:r?.archs,...Rt(t,e.root),moreLibraries:St(t,e.root)}};const Mt={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:D,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:vt,exportToolkit:z,openMpFolders:()=>[],spellArch:p,archVariable:"CUDAARCHS",exportArchs:pt,runsOn:g,switches:t=>["WITH_GPU",...(0,b.Jb)(t).cuda],moreArchEntries:[]};;const Tt={nvidia:Mt,
amd:S.T};const Ct=w.M.map(t=>Tt[t])}),2915:(function(tt,G,i){i.d(G,{FJ:function(){return x},NE:function(){return U}});var w=i(8390);var S=i(5324);var b=i(968);var A=i(8376);function y({exports:f}){return f.
filter(({name:p,source:c})=>p!==w.TP&&c!==w.q0)}function U(f){const{target:p,toolkits:c,cluster:l}=f;const{vendor:d,gpus:h,source:R,driver:g}=p;const M=y(f).map(T=>[T.name,{value:T.shown,source:T.source}]);
return{gpu:{vendor:d?.name??"none",count:h.length,archs:p.archs.join(";"),driver:g,devices:h.map(({name:T,arch:O,uuid:N,memoryMiB:H})=>({name:T,arch:O,uuid:N,memoryMiB:H})),leftOut:p.leftOut.map(({name:T,
uuid:O,obstacle:N})=>({name:T,uuid:O,reason:N})),source:R},...Object.fromEntries([...c].map(([{toolkitName:T},O])=>[T.toLowerCase(),O])),cluster:l,variables:Object.fromEntries(M)}}function x(f){const{
target:p,toolkits:c,cluster:l}=f;const d=[...(0,b.Tr)(p.gpus.map(({name:M})=>M))].map(([M,T])=>`${T} \xD7 ${M}`);const h=l.hosts.length>0?`, ${(0,S.hS)(l.hosts.length,"host")}: ${(0,S.KE)(l.hosts,4)}`:
"";const R=f.exports.filter(({source:M})=>M===w.q0).length;const g=[["GPUs",d.join(", ")||"none",p.source??""],...[...c].map(([{toolkitName:M},{version:T,root:O,source:N}])=>[M,`${T??"unknown version"}\
 in ${O}`,N]),["Cluster",l.kind+h,""],...y(f).map(({name:M,shown:T,source:O})=>[M,T??"(not shown)",O]),...R>0?[[(0,S.hS)(R,"more variable"),"(not shown)",w.q0]]:[]];return[{title:"Environment",columns:[
"What","Value","From"],rows:g}]}function E({exports:f,outdated:p}){return[...p.map(c=>`unset ${shellQuote(c)}
`),...f.map(({name:c,value:l})=>`export ${c}=${shellQuote(l)}
`)].join("")}})};;
