"use strict";exports.id=518;exports.ids=[518];exports.modules={4518:(function(ae,F,u){u.d(F,{prepareEnvironment:function(){return c},j:function(){return p}});var U=u(6092);var $=u(968);var I=u(2869);var P=u(3342);
var w=u(6906);var y=u(578);var N=u(5324);;const A=new P.HR(`it names more than the limit of ${y.b.hosts} hosts`);const v=1024;function S(e){const[,n,o=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(e)??[];const s=Number(
o)-Number(n)+1;return n&&s>0?{first:Number(n),count:s,width:n.length}:new P.HR(`${(0,N.TL)(e)} is not a number or a rising range`)}function l(e){if(e.replace(/\[[^\]]*\]/g,"0").length>v){return new P.
HR(`a name is longer than ${v} characters`)}return(0,P.bg)(e.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,P.bg)(n.slice(1,-1).split(","),S):n)}function m(e){return typeof e==="string"?1:e.reduce(
(n,{count:o})=>n+o,0)}function h(e){if(typeof e==="string")return[e];return e.flatMap(({first:n,count:o,width:s})=>Array.from({length:o},(a,d)=>String(n+d).padStart(s,"0")))}function g(e){const n=e.findLastIndex(
o=>typeof o!=="string");return e.map(h).reduce((o,s,a)=>a===n?o.flatMap(d=>s.map(D=>d+D)):s.flatMap(d=>o.map(D=>D+d)),[""])}function O(e){if(/[[\]]/.test(e.replace(/\[[^[\]]*\]/g,""))){return new P.HR(
"its brackets are not in pairs, or are nested")}const n=(0,P.bg)(e.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],l);if(n instanceof P.HR)return n;const o=n.reduce((s,a)=>s+a.reduce((d,D)=>d*m(D),1),0);return o>
y.b.hosts?A:n.flatMap(g)};const R=(e,n)=>n.split(/\s+/).map(o=>e+o);const L=[...R("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...R("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const j=[...L,...R("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...R("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function W(e,n){const o=Object.entries(e).flatMap(([d,D=""])=>(0,U.n0)(d)&&D.length>=6?D:[]);const s=d=>!/:\/\/[^/\s]*@/.test(d)&&!o.some(D=>d.includes(D));const a=n.
toSorted($.n6).flatMap(d=>{const D=e[d];return D!==void 0&&s(D)?[[d,D]]:[]});return Object.fromEntries(a)}function M(e,n,o){const s=n.find(D=>e.variable(D))??"";const a=O(e.variable(s)??"");if(!(a instanceof
P.HR))return a;const d=a.about(`${s} is not a host list`);if(o)e.fail(d);else e.warn(d);return[]}function H(e,n,o){const{variables:s}=e.machine;const a=n["cluster-info"];const d=e.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":e.variable("NGC_ARRAY_SIZE")?"ngc":"local";const D=d==="slurm"?M(e,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const C=Q=>!o.includes(Q);const k=W(s,(a==="basic"?
L:j).filter(C));const Z=Object.keys(s).filter(Q=>!(Q in k)&&C(Q));return{kind:d,hosts:D,variables:k,otherNames:a==="all"?Z.sort($.n6):void 0}}var G=u(8532);var K=u(2317);var z=u(4395);var V=u(395);var Y=u(
5512);;const X=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function J(e,n){const o=(0,w.K7)(e.machine,"scontrol");const s=o?await e.ask(o,"show","node",n):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(s?.stdout??"")}async function q(e,{masks:{mask:n,innerMasks:o}},s){const a=e.variable("SLURMD_NODENAME");const d=e.variable(...X,n,...o)!==void 0;if(!a||d||!await J(e,a))return s;const D="this Sl\
urm job has not asked for a GPU. Give it --gpus";return{...s,visible:s.visible.map(C=>({...C,obstacle:D})),masks:{[n]:Y.Ho}}};async function re(e,n,o,s){const[a,d]=[new z.N(e),new z.N(e)];const D=n.findToolkit(
d,s);const C=async()=>o.vendors.length===1||await D!==void 0;const[k,Z]=await Promise.all([n.findDevices(a,C),D]);return{vendor:n,devices:k,toolkit:Z,ofDevices:a,ofToolkit:d}}function ce({variables:e},{
vendors:n}){const[o,...s]=n;const a=(0,K._C)(o&&e[o.archVariable]);return o&&s.length===0&&(0,V.r2)(a)===o?a:void 0}function Ee(e,{settings:n,vendors:o,buildCache:s}){const[a,...d]=o;if((0,V.ib)(n["gp\
u-archs"])){e.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(a&&d.length===0&&!s){e.warn(`gpu-vendor is ${a.name}, but this job has no such GPU, so the build i\
s for the CPU.`,`To build for GPUs here, give gpu-archs or ${a.archVariable}.`)}}async function Re(e,n,o,s){const a=ce(n,o);const d=({devices:Q,ofDevices:de})=>(o.archs??a)!==void 0||de.driverFault!==
void 0||(Q?.visible.length??0)>0;const D=[];for(const Q of o.vendors){if(!D.some(d))D.push(await re(n,Q,o,s))}const C=D.find(d);const k=C?[C]:D;e.diagnostics.push(...D.flatMap(({ofDevices:Q})=>Q.diagnostics),
...k.flatMap(({ofToolkit:Q})=>Q.diagnostics));const Z=C?.ofDevices.driverFault;if(Z!==void 0)e.reportDriver(Z,o.archs!==void 0);if(!C)Ee(e,o);return{vendor:C?.vendor,devices:C?.devices&&await q(e,C.vendor,
C.devices),archsOfJob:a,toolkits:new Map(k.flatMap(({vendor:Q,toolkit:de})=>de?[[Q,de]]:[]))}}var ge=u(3708);var ue=u(8390);var pe=u(2801);var me=u(9628);var le=u(7268);;const _e={toolkit:"no GPU tool\
kit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Oe({platform:e}){return e==="win32"?"PATH":e==="darwin"?"DYLD_LIBRARY_PATH":"LD_L\
IBRARY_PATH"}function De(e,n){const{machine:o}=e;return[...le.c.flatMap(s=>s.openMpFolders(e,n.get(s))),...(0,me.ll)(o,"/usr/lib",/^llvm-\d+$/).map(s=>`${s}/lib`)].find(s=>o.files.isFile(`${s}/libompt\
arget.so`))}function f(e,n,o,s,a){const d={toolkit:()=>[...s.values()].flatMap(({libraries:D,moreLibraries:C=[]})=>[...C,D]),openmp:()=>[De(e,s)],torch:()=>[a?.libraries]};for(const D of o.toReversed()){
const C=d[D]().filter(k=>k!==void 0);if(C.length===0){e.warn(`library-path has ${D}, but ${_e[D]}.`)}for(const k of C.filter(Z=>!(0,me.mY)(e.machine,Z))){n.prepend(Oe(e.machine),k,`library-path: ${D}`)}}}
function E(e,n,o){const s=(0,ue.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const a of(0,ue.Mc)(e.variable("LD_LIBRARY_PATH"),":").filter(d=>s.includes(d))){const d=/\/cuda-(\d+\.\d+)\//.exec(`${a}/ ${e.machine.
files.realPath(a)}/`)?.[1];if(/\/stubs\/?$/.test(a)){e.warn(`LD_LIBRARY_PATH has ${a}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_P\
ATH-=${a}`)}else if(d&&o?.cudaVersion&&(0,me.Zy)(d,o.cudaVersion)<0){e.warn(`LD_LIBRARY_PATH has ${a}, which is older than torch's CUDA ${o.cudaVersion} and can break "import torch".`,`Remove it with \
the edit LD_LIBRARY_PATH-=${a}`)}}}var _=u(3507);;const b=15e3;const T=29500;const x=65535;const B=4294967280;function ee(e,{hosts:n}){const o=(...C)=>e.variable(...C);const s=o("SLURM_STEP_ID","SLURM\
_STEPID");const a=s?Number(s)<B:o("SLURM_STEP_NODELIST")!==void 0;const d={RANK:o("SLURM_PROCID"),LOCAL_RANK:o("SLURM_LOCALID"),NODE_RANK:o("SLURM_NODEID")};const D=Number(o("SLURM_NTASKS_PER_NODE"))*
Number(o("SLURM_JOB_NUM_NODES","SLURM_NNODES"));return{address:M(e,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:o("SLURM_JOB_ID","SLURM_JOBID"),size:o("SLURM_NTASKS","SLURM_NPROCS")??(D>0?String(D):void 0),
ranks:a?d:{}}}function se(e){const n=Number(e.variable("NGC_ARRAY_SIZE"))*Number(e.variable("NGC_GPUS_PER_NODE"));return{address:e.variable("NGC_MASTER_ADDR"),id:e.variable("NGC_JOB_ID"),size:n>0?String(
n):void 0,ranks:{NODE_RANK:e.variable("NGC_ARRAY_INDEX")}}}const oe=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function fe({id:e},{first:n,last:o}){const s=e?.replace(/\D/g,"").slice(-4);
const a=s?b+Number(s):T;if(a<n||a>o)return a;const d=o+1+(a-n);return d<=x?d:Math.max(1,n-1-a%1e3)}function Se(e,n,o,{isForOneProcess:s,pool:a,gpus:d}){const D={slurm:ee,ngc:se,local:oe}[o.kind](e,o);
const C=s?D.ranks:{};const k={MASTER_ADDR:D.address,MASTER_PORT:String(fe(D,a)),WORLD_SIZE:D.size,...C};for(const[Z,Q]of Object.entries(k)){n.setDetected(Z,Q,`rendezvous: ${o.kind}`)}if(!n.get("MASTER\
_ADDR")){e.warn(`rendezvous: this ${o.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(d>0&&Number(C.LOCAL_RANK)>=d){e.warn(`rendezvous: LOCAL_RANK is ${C.LOCAL_RANK??""}, but t\
he highest GPU number that this task sees is ${d-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function ke({vendor:e,devices:n,archsOfJob:o,
toolkits:s},a,d){const D=e&&s.get(e);const C=a.archs||n?.visible.length?void 0:o;const k=a.archs??C??n?.archs??[];return{archs:(0,K.I2)(k.flatMap(Z=>e?.archSets.get(Z)?.(D)??Z)),isRequested:a.settings["\
gpu-archs"].length>0,source:(C&&e?.archVariable)??n?.source??"gpu-archs",driver:n?.driver,toolkit:D,python:d}}function Be(e,n,{buildCache:o},s){const a=o?.get(`CMAKE_${e.language}_ARCHITECTURES`)??n.get(
e.archVariable);return(0,K.E5)(a,d=>e.spellArch(d))??[...s]}function xe(e,{vendor:n,devices:o},s,a,{settings:d}){const D=(o?.visible??[]).map(te=>{const{arch:he,obstacle:ve}=te;if(ve||!he||a.some(ne=>n?.
runsOn(ne,he)))return te;const Ue=a.length>0?`, but for ${a.join(", ")}`:"";return{...te,obstacle:`the build is not for its architecture, ${he}${Ue}`}});const[C,k]=[D.filter(({obstacle:te})=>!te),D.filter(
({obstacle:te})=>te)];for(const{id:te,name:he,obstacle:ve=""}of k){e.warn(`GPU ${te} (${he}) is left out: ${ve}.`)}if(s.archs.length===0&&C.length>0){e.warn("The driver does not tell the architecture \
of the GPUs.","Give gpu-archs.")}const{"min-gpus":Z,"gpu-vendor":Q}=d;if(C.length<Z){const te=Q==="auto"?"":` (gpu-vendor is ${Q})`;e.diagnostics.push((0,I.z3)("too-few-gpus",`min-gpus is ${Z}, but th\
is job can use ${(0,N.hS)(C.length,"GPU")}${te}.`))}const de=(0,K.I2)(s.archs.map(te=>n?.spellArch(te)??te));return{vendor:n,gpus:C,leftOut:k,archs:de,builtArchs:a,source:n&&s.source,driver:s.driver}}
;function Pe(e,n,o){for(const s of o){const a=(0,ge.HU)(s,e.get(s.name),(0,w.wG)(n).delimiter);if(a!==void 0)e.set(s.name,a,ue.q0,void 0)}}function Ce(e,{edits:n,settings:o}){const s=new ue.iC(e,e.variables,
o.preserve);Pe(s,e,n);const a=le.c.flatMap(C=>[...C.deviceVariables,C.archVariable]);const d=a.map(C=>[C,s.get(C)]);const D=n.filter(({name:C,operator:k})=>k===""&&le.c.some(({rootVariables:Z})=>Z.includes(
C))).map(({name:C})=>[(0,U.Ew)(e,C),[s.get(C)].find(k=>k&&e.files.isFolder(k))]);return{...e,variables:{...e.variables,...Object.fromEntries([...d,...D])}}}function Ae(e,n,{options:o},s){for(const{option:a,
value:d}of o){const D=a.path==="flydsl.compile.arch"?(0,pe.rI)(d,s):d;const C=`options: ${a.path}`;if(D instanceof P.HR){e.fail(D.about(C),"Name it, or give gpu-archs.")}else{n.set(a.variable,D,C,(0,U.
n0)(a.variable)?void 0:D)}}}function Me(e){return e.filter(({name:n,value:o})=>Buffer.byteLength(`${n}=${o}`)>ge.EH).map(({name:n,source:o})=>{const s=o===ue.q0?"variables: a value":n;return(0,I.z3)("\
bad-usage",`${s} would be larger than 128 KiB, and no later program could start.`)})}function He(e,n,o){for(const[s,a]of Object.entries({CMAKE_RIG_CACHE:G.Sk,CMAKE_RIG_GPUS:G.$7})){const d=(0,w.wG)(e).
join(o,a);if(!n.isEdited(s))n.set(s,d,"cmake-rig",d)}}async function Te(e,n,o){const s={...e,variables:(0,ue.hS)(e)};const a=(0,V["in"])(s,n);if(Array.isArray(a))return{environment:void 0,diagnostics:a};
const{settings:d,config:D,edits:C}=a;const k=new z.N(s);const Z=new _.V(k,a.python,le.c.flatMap(({pythonPackages:ie})=>ie));const[Q,de]=await Promise.all([Re(k,Ce(s,a),a,Z),Z.torch()]);const{vendor:te,
devices:he,toolkits:ve}=Q;const Ue=H(k,d,C.map(({name:ie})=>ie));const ne=new ue.iC(s,e.variables,d.preserve);for(const[ie,je]of ve)ie.exportToolkit(k,ne,je);for(const[ie,je]of Object.entries(he?.masks??
{})){ne.set(ie,je,"Slurm",je)}const Ne=ke(Q,a,Z);const ze=await te?.exportArchs(k,ne,Ne)??[];const Xe=(0,$.Am)([...a.runsPython&&de?["torch"]:[],...d["library-path"]]);f(k,ne,Xe,ve,de);if(d.rendezvous||
["MASTER_ADDR","MASTER_PORT"].some(ie=>ne.outdated().includes(ie))){const ie=a.command!==void 0;Se(k,ne,Ue,{isForOneProcess:ie,pool:D.ports,gpus:he?.visible.length??0})}Ae(k,ne,a,Ne.archs);Pe(ne,s,C);
const We=xe(k,Q,Ne,te?Be(te,ne,a,ze):[],a);await te?.checkExports?.(k,ne,Ne);E(k,ne,de);if(a.options.some(({option:ie})=>ie.path.startsWith("flydsl."))){(0,pe.Rh)(k,ne)}const{diagnostics:Ie}=k;Ie.push(
...Me(ne.list()));const Ye={target:We,toolkits:ve,cluster:Ue,outdated:ne.outdated()};const Je={environment:{...Ye,exports:[]},diagnostics:Ie};if(Ie.some(I.bJ))return Je;const ye=o({[G.Sk]:(0,G.JJ)(We,
ne,D),[G.$7]:(0,G.sS)(We,he?.visible.map(({id:ie})=>ie)??[])});if(ye instanceof P.HR){Ie.push((0,I.z3)("write-failed",ye.about("The temporary folder cannot be written")));return Je}He(s,ne,ye);return{
environment:{...Ye,exports:ne.list()},folder:ye,diagnostics:Ie}}var Ge=u(2915);var $e=u(8850);var be=u(1650);var Ke=u(3024);var Le=u.n(Ke);var Ve=u(6760);var we=u.n(Ve);var Fe=u(3589);var t=u(8655);;function i(e){
const n=process.getuid?.();const o=(0,Fe.o)(JSON.stringify([n,e]),16);const s=we().join((0,t.yy)(),`cmake-rig-${o}`);const a=(0,t.DW)();(0,t.hV)(a,e);(0,be.CD)(()=>{Le().renameSync(a,s)});const d=Le().
lstatSync(s,{throwIfNoEntry:false});const D=d?.isDirectory()&&(n===void 0||d.uid===n);if(!D||Object.entries(e).some(([C,k])=>be.aq.read(we().join(s,C))!==k)){return a}(0,t.v$)(a);return s};function r(e){
const n=(0,t.DW)();(0,t.hV)(n,e);return n}async function c(e,n={}){const o=D=>(0,be.z3)(()=>(n.isForShell?i:r)(D));const{environment:s,folder:a,diagnostics:d}=await Te({...(0,w.g8)(e.cwd),variables:n.
variables??process.env},{...e,...n},o);if(!s||a===void 0){return{report:(0,$e.EI)({diagnostics:d,notes:["Nothing was exported."]}),found:s}}return{report:(0,$e.EI)({diagnostics:d,listings:(0,Ge.F)(s)}),
found:s,ready:{environment:s,folder:a}}}function p({exports:e,outdated:n},o=process.env){const s=new Set([...n,...e.map(({name:d})=>d)].map(d=>(0,U.Ew)(process,d)));const a=Object.entries(o).filter(([
d])=>!s.has((0,U.Ew)(process,d)));return Object.fromEntries([...a,...e.map(({name:d,value:D})=>[d,D])])}}),4813:(function(ae,F,u){u.d(F,{T:function(){return De}});var U=u(3515);var $=u(2317);var I=u(5324);
var P=u(6906);var w=u(5512);var y=u(3807);;function N(f,E){const _=new Set;return(0,w.P$)(f,b=>{const T=b.trim();const x=/^\d+$/.test(T)?E[Number(T)]:/^GPU-./i.test(T)?(0,w.hR)(E,T):void 0;if(!x||_.has(
x))return void 0;_.add(x);return x})}function A(f,E){const _=b=>b.startsWith("GPU-")?(0,w.hR)(E,b):/^(?:0|[1-9]\d*)$/.test(b)?E[Number(b)]:void 0;return[...new Set((0,w.P$)(f,_))]};const v=["/sys/clas\
s/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const S="HSA_OVERRIDE_GFX_VERSION";function l({arch:f=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(f)}function m(f,E,_){
return`gfx${f}${E.toString(16)}${_.toString(16)}`}function h(f){const[E,_=0,b=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(f??"")?.slice(1).map(Number)??[];return E===void 0?void 0:m(E,_,b)}function g({machine:{files:f}},E){
const _=f.read(`${E}/properties`);const b=se=>new RegExp(`^${se} (\\d+)$`,"m").exec(_??"")?.[1]??"0";const T=Number(b("gfx_target_version"));if(T===0||b("simd_count")==="0"){return{gpu:void 0,canOpen:_!==
void 0}}const x=m(Math.floor(T/1e4),Math.floor(T/100)%100,T%100);const B=BigInt(b("unique_id"));const ee=se=>Number(f.read(`/sys/class/drm/renderD${b("drm_render_minor")}/device/mem_info_vram_${se}`));
return{gpu:{usedMemory:ee("used")/ee("total")||void 0,name:`AMD ${x}`,arch:x,uuid:B===0n?void 0:`GPU-${B.toString(16).padStart(16,"0")}`},canOpen:f.canOpen("/dev/kfd")&&f.canOpen(`/dev/dri/renderD${b(
"drm_render_minor")}`)}}function O(f,E){const _=`The kernel lists ${(0,I.hS)(E.length,"AMD GPU")}, but this user can open none.`;const b="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const T=f.machine.files.exists("/dev/kfd")&&!E.every(l);if(T)f.driverFailed(`${_} ${b}`);else f.warn(_,b)}function R(f){const{files:E}=f.machine;const _=v.find(B=>E.isFolder(B));if(!_)return void 0;
const b=E.list(_).filter(B=>/^\d+$/.test(B)).sort((B,ee)=>Number(B)-Number(ee)).map(B=>g(f,`${_}/${B}`));const T=b.flatMap(({gpu:B})=>B??[]);if(T.length===0)return void 0;const x=b.filter(({canOpen:B})=>B).
flatMap(({gpu:B},ee)=>{const se=f.variable(`${S}_${ee}`)??f.variable(S);return B?{...B,arch:h(se)??B.arch}:[]});if(x.length===0)O(f,T);return x}function L(f,E){for(const[_,b=""]of Object.entries(f.machine.
variables)){if(!_.startsWith(S))continue;const T=h(b);const x=E.find(B=>B.arch===T);if(!T){f.warn(`${_}=${(0,I.TL)(b)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(x){f.warn(
`${_}=${b} makes ROCm treat ${x.name} as ${T}, so that is what is built for.`)}}};const j="/sys/bus/pci/devices";function W(f){return f.split(/^Agent \d+/m).flatMap(E=>{const _=x=>new RegExp(`^ *${x}:\
 +(\\S.*)$`,"m").exec(E)?.[1]?.trim();const b=/^gfx[\da-f]+$/.exec(_("Name")??"")?.[0];const T=/^GPU-[\da-f]+$/.exec(_("Uuid")??"")?.[0];return b&&b!=="gfx000"?{name:_("Marketing Name")??`AMD ${b}`,arch:b,
uuid:T}:[]})}function M({files:f}){const E=(_,b)=>f.read(`${j}/${_}/${b}`)??"";return f.list(j).some(_=>E(_,"vendor").startsWith("0x1002")&&/^0x(?:0380|1200)/.test(E(_,"class")))}async function H(f){const{
machine:E}=f;const _=[f.variable("ROCM_HOME"),f.variable("ROCM_PATH"),"/opt/rocm"];const b=(0,P.K7)(E,"rocminfo")??_.flatMap(B=>B?(0,P.wG)(E).join(B,"bin/rocminfo"):[]).find(B=>E.files.isProgram(B));if(!b)
return[];const T=await E.probe(b,[],{...E.variables,ROCR_VISIBLE_DEVICES:void 0});if(T.status===0&&/^Agent \d/m.test(T.stdout))return W(T.stdout);const x=T.stdout.includes("ROCk module is NOT loaded")&&
!M(E);if(!x)f.driverFailed(f.describeFailure("rocminfo",T));return[]}function G(f){const E=f.variable("ROCR_VISIBLE_DEVICES")??"";if(!f.variable("SLURM_JOB_ID","SLURM_JOBID")||(0,w.BX)(E))return{};const _=[
...E.split(",").keys()].join();const b=["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"].filter(T=>f.variable(T)===E&&E!==_);return Object.fromEntries(b.map(T=>[T,_]))}function K(f,E,_){const b=E.HIP_VISIBLE_DEVICES===
void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[T,x]=[E.ROCR_VISIBLE_DEVICES,E[b]];const B=T===void 0?[..._]:N(T,_);const ee=x===void 0?B:A(x,B);if(ee.length===0){const[se,oe=""]=B.length===
0?["ROCR_VISIBLE_DEVICES",T]:[b,x];const fe=`${se} hides all ${(0,I.hS)(_.length,"AMD GPU")}.`;const Se=`${b} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,w.BX)(
oe))f.note(fe);else f.warn(fe,T!==void 0&&B.length>0?Se:void 0)}return ee}async function z(f,E){const _=R(f);const b=_??await H(f);if(b.length===0)return void 0;if(b.every(l)&&!await E()){const oe=`Th\
e processor's graphics (${(0,y.d)(b).join(", ")}) are not used, as ROCm was not found.`;f.warn(oe,"Set gpu-vendor to amd to use them, or to none.");return void 0}L(f,b);const T=G(f);const x=K(f,{...f.
machine.variables,...T},b.map((oe,fe)=>({...oe,index:fe,id:String(fe)})));const B=!x.every(l);const ee="it is the processor's graphics, and there is a card beside it";const se=x.map(oe=>B&&l(oe)?{...oe,
obstacle:ee}:oe);return{visible:se,archs:(0,y.d)(se.filter(oe=>!oe.obstacle)),source:_?"KFD topology":"rocminfo",masks:T}}var V=u(9628);;const Y=["_rocm_sdk_devel","_rocm_sdk_core"];const X="pip";function J({
machine:f}){return["ROCM_HOME","ROCM_PATH",...f.platform==="win32"?["HIP_PATH"]:[]]}function q({machine:f},E){const _=b=>f.files.read((0,P.wG)(f).join(E,".info",b));return/^\d+(?:\.\d+)+/.exec(_("vers\
ion-rocm")??_("version")??"")?.[0]}function re({machine:f},E){const _=(0,P.wG)(f);const b=_.resolve(f.files.realPath(E),"..","..");if(!f.files.read(E)?.includes("rocm_sdk")){return{root:b.replace(/[/\\]hip$/,
""),source:"hipcc on PATH"}}const T=[...(0,V.ll)(f,_.join(b,"lib"),/^python\d/),_.join(b,"Lib")];const x=Y.flatMap(B=>T.flatMap(ee=>["site-packages","dist-packages"].map(se=>_.join(ee,se,B)))).find(B=>f.
files.isFolder(B));return x?{root:x,source:X}:void 0}function ce(f){const{machine:E}=f;const _=(0,P.wG)(E);const b=f.variable("PROGRAMFILES")??"C:\\Program Files";const T=E.platform==="win32"?(0,V.ll)(
E,_.join(b,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,V.ll)(E,"/opt/rocm",/^core-\d/),...(0,V.ll)(E,"/opt",/^rocm-\d/)];const x=ee=>E.files.list(_.join(ee,"bin")).some(se=>se.startsWith(
"hipcc"));const B=T.find(ee=>q(f,ee)??x(ee));return B?{root:B,source:"its usual folder"}:void 0}async function Ee(f,E){const[_]=await E.foldersOf(...Y);if(_)return{root:_,source:X};const b=(0,P.K7)(f.
machine,"hipcc");return b?re(f,b):ce(f)}async function Re(f,E){const{machine:_}=f;const b=(0,V.EA)(f,J(f));(0,V.Bz)(f,b);const T=b[0]??await Ee(f,E);if(!T)return void 0;const x=(0,P.wG)(_).join(T.root,
_.platform==="win32"?"bin":"lib");return{...T,version:q(f,T.root),libraries:_.files.isFolder(x)?x:void 0}}function ge(f,E,{root:_,source:b}){const{machine:T}=f;for(const x of J(f))E.setDetected(x,_,b);
if(b!==X||!(0,P.K7)(T,"hipcc")){E.putOnPath((0,P.wG)(T).join(_,"bin"),"hipcc")}}function ue(f,E){const _=(b,...T)=>b?T.map(x=>(0,P.wG)(f.machine).join(b,x)):[];return[..._(f.variable("ROCmVersion_DIR"),
"llvm/lib","lib"),...[E?.root??f.variable("ROCM_PATH"),"/opt/rocm"].flatMap(b=>_(b,"llvm/lib","lib/llvm/lib"))]};const pe=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const me="\
amdgcnspirv";const le="PYTORCH_ROCM_ARCH";function _e(f){const E=f.toLowerCase();return E===me||pe.test(E)?E:void 0}function Oe(f,E){if(f===me)return true;const _=/^(gfx\d+)-.*generic/.exec(f)?.[1];return _?
E.slice(0,-2)===_:(0,$.GW)(f)===E}const De={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE\
_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:z,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:Y,findToolkit:Re,exportToolkit:ge,openMpFolders:ue,spellArch:_e,
archSets:new Map,archVariable:le,exportArchs(f,E,_){E.setDetected("HIP_PLATFORM","amd",_.source);(0,$.hn)(f,E,_,{name:le,archs:_.archs,spell:_e});return Promise.resolve([..._.archs])},runsOn:Oe,switches:f=>[
"WITH_ROCM",...(0,U.Jb)(f).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(ae,F,u){u.d(F,{E5:function(){return N},GW:function(){return P},I2:function(){return w},_C:function(){return y},hn:function(){
return A}});var U=u(968);var $=u(5324);var I=u(351);function P(v){return/^(?:[\d.]+|[^:]+)/.exec(v)?.[0]??v}function w(v){const S=l=>P(l).padStart(20)+l;return(0,U.Am)(v).sort((l,m)=>S(l)<S(m)?-1:1)}function y(v=""){
return(0,I.ry)(v,/[; ]/)}function N(v,S){const l=y(v).map(S);return l.length>0&&l.every(m=>m!==void 0)?l:void 0}function A(v,S,l,{name:m,archs:h,spell:g}){const O=w(h);const R=O.join(";");if(l.isRequested){
if(R)S.set(m,R,"gpu-archs",R);return}S.setDetected(m,R,l.source);const L=v.variable(m)??"";const j=N(L,g)?.map(P);const W=O.filter(M=>j?.includes(P(g(M)??M))===false);if(W.length===0)return;v.warn(`Th\
e job's ${m}=${(0,$.TL)(L)} is kept, but lacks ${(0,$.KE)(W)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),8532:(function(ae,F,u){u.d(F,{$7:function(){return w},JJ:function(){return v},Sk:function(){
return P},Y6:function(){return y},sS:function(){return S},tD:function(){return N}});var U=u(4923);var $=u(2317);var I=u(7268);const P="cache.cmake";const w="gpus.json";const y="CMAKE_RIG_VARIABLES";function N({
vendor:l,builtArchs:m},h){const g=[l?.name??"none",...m.flatMap(O=>[(0,$.GW)(O),O.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(O=>[...h["cmake-variables"].get(O)??[]]))}function A(l,m,h){
const g=l.vendor?.switches(h)??[];return I.c.flatMap(O=>{const R=(0,$._C)(m.get(O.archVariable)).join(";");const L=R?[`CMAKE_${O.language}_ARCHITECTURES`,...O.moreArchEntries]:[];return[...O.switches(
h).map(j=>[j,g.includes(j)?"ON":"OFF"]),...L.map(j=>[j,R])]})}function v(l,m,h){const g=N(l,h);const O=[...new Map([...A(l,m,h),...g])].map(([R,L])=>{const j=/^(?:on|off|true|false)$/i.test(L)?"BOOL":
"STRING";return`set(${R} ${(0,U.ce)(L)} CACHE ${j} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${y}})
  unset(\${rig_name} CACHE)
endforeach()
${O.join("")}set(${y} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function S({gpus:l},m){const h=[{gpus:l.map(({id:g})=>({id:String(m.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:h},void 0,2)}
`}}),3708:(function(ae,F,u){u.d(F,{EH:function(){return w},HU:function(){return m},jF:function(){return l}});var U=u(3342);var $=u(968);var I=u(6092);var P=u(8390);const w=128*1024-1;const y="write A=\
x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const N="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong\
 to the runner, and cannot be set";function A(h){if(!I.nN.test(h.name)){return new U.HR(`it does not start with a variable name; ${y}`)}if((0,I.Bs)(h.name))return new U.HR(N);return h.value.includes("\
\0")?new U.HR("the value has a NUL character"):h}function v(h){const g=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(h);if(!g)return new U.HR(`it is not an edit; ${y}`);const[O,R="",L,j]=g;return A({
name:R,operator:j,delimiter:L,value:h.slice(O.length)})}function S(h){return/^[A-Za-z\d+/]+==?$/.test(h)&&/[a-z]/.test(h)&&/[A-Z\d]/.test(h)&&(h.length%4===0||h.length>16)}function l(h){const g=h.split(
/\r?\n/);const O=[];for(let R=0;R<g.length;R++){const[L,j]=[g[R]?.trim()??"",R+1];const[,W,M]=/^([^=<]*)<< *(\S+)$/.exec(L)??[];if(W!==void 0){do R++;while(R<g.length&&g[R]?.trim()!==M);const H=g.slice(
j,R).join("\n");const G=new U.HR("it starts a value of several lines, but no later line has just the word that follows <<");O.push({line:j,edit:R<g.length?A({name:W,operator:"",delimiter:void 0,value:H}):
G})}else if(O.length>0&&S(L)){O.push({line:j,edit:new U.HR(`it looks like the rest of the value above it; ${y}`)})}else if(L)O.push({line:j,edit:v(L)})}return O}function m(h,g,O){const{operator:R,value:L,
delimiter:j=O}=h;if(R==="")return L;if(R==="?")return g===void 0?L:void 0;const[W,M]=[(0,P.Mc)(g,j),(0,P.Mc)(L,j)];if(g===void 0&&(R==="-"||M.length===0))return void 0;if(R==="^")return(0,$.Am)([...M,
...W]).join(j);if(R==="+")return(0,$.Am)([...W,...M]).join(j);const H=new Set(M);return W.filter(G=>!H.has(G)).join(j)}}),8390:(function(ae,F,u){u.d(F,{Mc:function(){return N},TP:function(){return w},
hS:function(){return A},iC:function(){return v},q0:function(){return y}});var U=u(968);var $=u(6906);var I=u(6092);var P=u(9628);const w="CMAKE_RIG_DETECTED";const y="variables";function N(S,l){return(0,
U.Am)((S??"").split(l)).filter(Boolean)}function A(S){const l=new Map(Object.entries(S.variables).map(([h,g])=>[(0,I.Ew)(S,h),g]));const{delimiter:m}=(0,$.wG)(S);for(const[h,g]of new URLSearchParams(l.
get(w))){const O=(0,I.Ew)(S,h);if(O==="PATH"){l.set(O,N(l.get(O),m).filter(R=>R!==g).join(m))}else if(l.get(O)===g)l.delete(O)}l.delete(w);return Object.fromEntries(l)}class v{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(l,m,h){
this.machine=l;this.inherited=m;this.preserved=new Set(h.map(g=>(0,I.Ew)(l,g)))}get(l){const m=(0,I.Ew)(this.machine,l);const h=this.preserved.has(m)||m==="PATH";return this.byName.get(m)?.value??(h?this.
inherited[l]:void 0)??this.machine.variables[m]}isEdited(l){return this.byName.get((0,I.Ew)(this.machine,l))?.source===y}set(l,m,h,g){const O=(0,I.Ew)(this.machine,l);if(this.preserved.has(O))return;this.
byName.set(O,{name:l,value:m,source:h,shown:g});if(O!=="PATH")this.detected.delete(l)}setDetected(l,m,h){if(!m||this.get(l)||this.preserved.has((0,I.Ew)(this.machine,l)))return;this.set(l,m,h,m);this.
detected.set(l,m)}prepend(l,m,h){const{delimiter:g}=(0,$.wG)(this.machine);const O=N(this.get(l),g);const R=this.byName.get(l);const L=`${m}${g}${R?.shown??"\u2026"}`;this.set(l,(0,U.Am)([m,...O]).join(
g),R?`${h}; ${R.source}`:h,L)}putOnPath(l,m){const{machine:h}=this;if(!h.files.isFolder(l)||(0,P.mY)(h,l))return;const g=(0,$.wG)(h);const O=(j,W)=>h.files.isProgram(g.join(j,(0,$.kX)(h,W)));const R=N(
this.get("PATH"),g.delimiter);const L=R.find(j=>O(j,m))===l||O(l,"python3");if(R.includes(l)&&L)return;this.prepend("PATH",l,`the toolkit's ${m}`);if(!R.includes(l)&&!this.preserved.has("PATH")){this.
detected.append("PATH",l)}}list(){const l=new URLSearchParams(this.detected);for(const[g,O]of new URLSearchParams(this.inherited[w])){if(g==="PATH"?!l.has(g,O):!this.byName.has((0,I.Ew)(this.machine,g))){
l.append(g,O)}}const m=l.size>0||this.inherited[w]!==void 0;const h={name:w,value:l.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...m?[h]:[]]}outdated(){return Object.keys(
this.inherited).filter(l=>l!==w&&this.get(l)===void 0)}}}),2801:(function(ae,F,u){u.d(F,{Rh:function(){return l},jD:function(){return N},rI:function(){return S}});var U=u(3342);var $=u(5324);var I=u(4903);
var P=u(351);var w=u(4813);const y=(m,h)=>(0,I.uK)(P.zM,false,m,{variable:h});const N={groups:{compile:{options:{opt_level:(0,I.uK)((0,P.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:y(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,I.uK)(P.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
I.uK)(P.Yj,"rocm","The compiler backend."),llvm_dir:(0,I.uK)(P.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:y("Write the assembly to a file."),dump_ir:y("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,I.uK)(P.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:y("Show how rewriting changes the syntax tree."),log_level:(0,I.uK)((0,
P.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,I.uK)(P.Yj,"","A file to log to."),log_to_console:y("Log to the console."),print_origin_ir:y("Sho\
w the IR before the first pass."),print_after_all:y("Show the IR after every MLIR pass."),enable_debug_info:y("Put debug information into compiled code."),enable_verifier:(0,I.uK)(P.zM,true,"Run the I\
R verifier."),show_stacktrace:y("Show the full stack trace of an error."),max_loc_depth:(0,I.uK)((0,P.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,I.uK)(P.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,I.uK)(P.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,I.uK)(P.zM,true,"Keep compiled kernels."),run_only:y(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,I.uK)(P.Yj,"","Where tuned configurations are kept.")}}}};const A=/^(?:gfx[\da-f]+\S*)?$/;function v({type:m,variable:h},g){
if(h==="ARCH")return A.test(g)?void 0:"takes it for the GPU architecture";const O=m.parse(g);if(m===P.zM){const L=/^(?:1|true|yes|on)$/i.test(g);return g===""||O===L?void 0:"reads it as false"}const R=O instanceof
U.HR||typeof O==="string"&&O!==g;return R?`rejects it (it takes ${m.label})`:void 0}function S(m,h){if(m.toLowerCase()!=="auto")return m;const g=h.filter(R=>w.T.spellArch(R));const[O]=g;if(O&&g.length===
1)return O;return new U.HR(`auto needs exactly one AMD architecture, but there ${O?`are ${(0,$.KE)(g)}`:"is none"}`)}function l(m,h){const[g,O]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(R=>h.
get(R)??"rocm");if(g?.toLowerCase()!==O?.toLowerCase()){m.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const R of(0,
I.Bq)({groups:{flydsl:N}})){const L=m.machine.variables[R.variable];const j=L!==void 0&&L===h.get(R.variable)?v(R,L):void 0;if(j){m.warn(`The job has ${R.variable}=${(0,$.TL)(L??"")}, and FlyDSL ${j}.`,
`Set the option ${R.path}.`)}}}}),9628:(function(ae,F,u){u.d(F,{Bz:function(){return A},EA:function(){return N},Zy:function(){return w},ll:function(){return y},mY:function(){return P}});var U=u(5324);
var $=u(6906);const I=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function P({files:v},S){return I.test(S)||I.test(v.realPath(S))}function w(v,S){const[l=[],m=[]]=[v,S].
map(g=>(g.match(/\d+/g)??[]).map(Number));const h=l.findIndex((g,O)=>g!==m[O]);return h<0?l.length-m.length:(l[h]??0)-(m[h]??-1)}function y(v,S,l){return v.files.list(S).filter(m=>l.test(m)).sort((m,h)=>w(
h,m)).map(m=>(0,$.wG)(v).join(S,m))}function N(v,S){const l=(0,$.wG)(v.machine);return S.flatMap(m=>{const h=v.variable(m);if(h===void 0)return[];if(l.isAbsolute(h)&&v.machine.files.isFolder(h)){return{
root:l.resolve(h),source:m}}const g=h.includes(l.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";v.fail(`${m}=${(0,U.TL)(h)} is not the full path of a folder that exist\
s.`,g);return[]})}function A(v,[S,...l]){const{files:m}=v.machine;const h=S&&l.find(({root:g})=>m.realPath(g)!==m.realPath(S.root));if(!h)return;v.warn(`${S.source} and ${h.source} name different tool\
kits, ${S.root} and ${h.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),4395:(function(ae,F,u){u.d(F,{N:function(){return y}});var U=u(7975);var $=u.n(U);var I=u(2869);
var P=u(5324);var w=u(6092);class y{machine;diagnostics=[];driverFault;constructor(A){this.machine=A}variable(...A){return A.map(v=>this.machine.variables[(0,w.Ew)(this.machine,v)]).find(Boolean)}ask(A,...v){
return this.machine.probe(A,v,this.machine.variables)}fail(A,v){this.diagnostics.push((0,I.z3)("bad-environment",A,{hint:v}))}warn(A,v){this.diagnostics.push((0,I.$e)("doubtful-environment",A,{hint:v}))}note(A){
this.diagnostics.push((0,I.lm)("doubtful-environment",A))}describeFailure(A,{status:v,stdout:S,stderr:l}){const m=(0,U.stripVTControlCharacters)(`${l}
${S}`).trim().split("\n",2).join(" ");const h=v===void 0?l:`it ${v===0?"printed":`exited with ${v} and printed`} ${(0,P.TL)(m)}`;return`${A} gave no usable answer: ${h}.`}probeFailed(A,v){this.diagnostics.
push((0,I.$e)("probe-failed",this.describeFailure(A,v)))}driverFailed(A){this.driverFault=A}reportDriver(A,v){const S="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(v?(0,I.$e)("probe-failed",A):(0,I.z3)("probe-failed",A,{hint:S}))}}}),5512:(function(ae,F,u){u.d(F,{BX:function(){return P},Ho:function(){return U},P$:function(){return I},
hR:function(){return $}});const U="-1";function $(w,y){const N=w.filter(({uuid:A})=>A?.toLowerCase().startsWith(y.toLowerCase()));return N.length===1?N[0]:void 0}function I(w,y){const N=[];for(const A of w.
split(",")){const v=y(A);if(v===void 0)break;N.push(v)}return N}function P(w){return/^(?:|-1|none|void|NoDevFiles)$/i.test(w.trim())}}),3507:(function(ae,F,u){u.d(F,{V:function(){return y},r:function(){
return P}});var U=u(968);var $=u(6906);const I=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function P(N){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(N)}function w(N,A){return N.match(new RegExp(`(?<=^cmake-rig ${A} ).+`,"gm"))??[]}class y{inspection;program;packages;answer=(0,
U.RZ)(async()=>{if(this.program===void 0)return"";const A=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(A.stdout)){this.inspection.probeFailed(this.program,A)}return A.stdout});torchExtensionCode=(0,
U.RZ)(async()=>{const{machine:A}=this.inspection;const v=this.program===void 0?(0,$.K7)(A,"python3")??(0,$.K7)(A,"python"):void 0;const[S]=w(v?(await this.ask(v)).stdout:await this.answer(),"torch");const l=S&&
(0,$.wG)(A).join(S,"utils","cpp_extension.py");return(l&&A.files.read(l))??""});constructor(A,v,S){this.inspection=A;this.program=v;this.packages=S}async foldersOf(...A){const v=await this.answer();return A.
flatMap(S=>w(v,S))}async torch(){const{machine:A}=this.inspection;const v=(0,$.wG)(A);const S=(await this.foldersOf("torch")).find(m=>A.files.isFolder(v.join(m,"lib")));if(!S)return void 0;const l=A.files.
read(v.join(S,"version.py"))??"";return{libraries:v.join(S,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.exec(l)?.[1]}}ask(A){const{machine:v}=this.inspection;const S=(0,$.wG)(v);const l=this.inspection.
variable("PYTHONPATH")?.split(S.delimiter).filter(h=>S.isAbsolute(h));const m={...v.variables,PYTHONPATH:l?.join(S.delimiter),PYTHONIOENCODING:"utf-8"};return v.probe(A,["-c",I,"torch",...this.packages],
m)}}}),395:(function(ae,F,u){u.d(F,{ib:function(){return O},"in":function(){return W},sb:function(){return j},r2:function(){return R}});var U=u(2869);var $=u(3342);var I=u(5324);var P=u(6906);var w=u(
3708);var y=u(3507);var N=u(6092);var A=u(4903);var v=u(2801);;const S=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function l({config:M,configFile:H}){const G=[{flydsl:v.jD},M["option-groups"]].flatMap(V=>(0,A.Bq)({groups:V}));const K=new Set;const z=G.flatMap(({path:V,variable:Y})=>{const X=[V,Y].find(re=>K.has(re));
K.add(V).add(Y);const J=(0,N.Bs)(Y)||S.test(Y);const q=X?`${X} is declared twice`:J?`${Y} controls other programs, so it cannot be an option`:"";return q?(0,U.z3)("bad-config",`option-groups: ${V}: ${q}\
.`,{file:H}):[]});return{options:G,problems:z}}function m(M,H){const G=(X,J="options",q)=>(0,U.z3)("bad-usage",X.about(J),{hint:q});const K=M.indexOf("=");if(K<0)return G(new $.HR(`${(0,I.TL)(M)} is n\
ot name=value`));const z=M.slice(0,K).trim();const V=H.find(({path:X,variable:J})=>z===X||z===J);if(!V){const X=(0,I.kp)(z,H.flatMap(({path:J,variable:q})=>[J,q]));return G(new $.HR(`there is no optio\
n ${(0,I.TL)(z)}`,X),"options","`cmake-rig options` lists them.")}const Y=V.type.parse(M.slice(K+1).trim());return Y instanceof $.HR?G(Y,`options: ${V.path}`):{option:V,value:V.type.format(Y)}}function h(M,H){
const G=M.map(K=>m(K,H));return{settings:G.filter(K=>"option"in K),problems:G.filter(K=>"severity"in K)}}var g=u(7268);;function O(M){return M.length===1&&M[0]?.toLowerCase()==="native"}function R(M){
if(M.length===0||O(M))return void 0;const H=M.map(K=>g.c.find(z=>z.spellArch(K)??z.archSets.has(K.toLowerCase())));const[G]=H;if(!G||H.includes(void 0)){const K=(0,I.TL)(M[H.indexOf(void 0)]??"");return new $.
HR(`${K} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`)}return H.every(K=>K===G)?G:new $.HR("it mixes the architectures of two vendors")}const L=(M,H)=>(0,U.z3)("bad-usage",H.about(
M));function j(M){const{settings:H}=M;const G=l(M);const K=h(H.options,G.options);const z=[...G.problems,...K.problems];const V=(re,ce)=>{if(!(ce instanceof $.HR))return ce;z.push(L(re,ce));return void 0};
const Y=(0,w.jF)(H.variables).flatMap(({line:re,edit:ce})=>V(`variables, line ${re}`,ce)??[]);const X=H["gpu-archs"].map(re=>re.toLowerCase());const J=V("gpu-archs",R(X));const q=H["gpu-vendor"];if(J&&
q!=="auto"&&q!==J.name){V("gpu-archs",new $.HR(`they are ${J.name}'s, but gpu-vendor is ${q}`))}return{vendors:J?[J]:g.c.filter(({name:re})=>q==="auto"||q===re),archs:J&&X,options:K.settings,edits:Y,problems:z}}
function W(M,H){const{settings:G,command:[K=""]=[]}=H;const{problems:z,...V}=j(H);const Y=(0,y.r)(K)?(0,P.Kp)(M,K):void 0;const X=G.python;const J=X&&(0,P.Kp)(M,X);if(X&&!J){z.push(L("python",new $.HR(
`there is no program ${(0,I.TL)(X)}`)))}if(!X&&!Y&&G["library-path"].includes("torch")){const q=new $.HR("torch needs the python input, to know whose torch is meant");z.push(L("library-path",q))}if(z.
length>0)return z;return{...H,...V,python:Y??J,runsPython:Boolean(Y)}}}),3807:(function(ae,F,u){u.d(F,{d:function(){return U}});function U($){return $.flatMap(({arch:I})=>I??[])}}),7268:(function(ae,F,u){
u.d(F,{c:function(){return Fe}});var U=u(682);var $=u(4813);var I=u(3515);;const P=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const w=new Map([["a",{arch:90,version:"12.0"}],
["f",{arch:100,version:"12.9"}]]);const y=[32,53,62,72,87,88,101,110];const N=new Map([[101,110],[110,101]]);function A(t){const[,i="",r="",c="",p=""]=P.exec(t.toLowerCase())??[];const e=Number(i+r);if(e<
(w.get(c)?.arch??30))return void 0;return{number:e,variant:c,code:p==="+ptx"?"":p,hasPtx:p!==""&&p!=="-real"}}function v({number:t,variant:i,code:r}){return`${t}${i}${r}`}function S(t){const i=A(t);return i&&
v(i)}function l({number:t,variant:i,hasPtx:r}){return`${Math.floor(t/10)}.${t%10}${i==="a"?"a":""}${r?"+PTX":""}`}const m=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],
[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function h(t){if(!(Number.parseFloat(t)<11.1))return void 0;const i=Number.parseInt(t,10);return m.filter(([,r,c])=>r<=i&&i<=c).map(([r])=>r)}function g(t,i){
const r=[i.number,N.get(i.number)].find(c=>c&&t.includes(c));return r?{...i,number:r}:void 0}function O(t,i){const r=Math.max(...t.filter(c=>c<i.number&&!y.includes(c)));return r>0?{number:r,variant:"",
code:"",hasPtx:true}:void 0}function R(t=[],i=false){const r=t.filter(c=>c%10===0||c===Math.min(...t));return(i?r:t).map(c=>`${c}${c===Math.max(...r)?"+ptx":"-real"}`)}function L(t,i){const[r,c]=[A(t),
Number(i)];if(!r||g([c],r))return true;if(r.number>c||r.variant==="a")return false;const p=r.variant==="f"||r.code==="-real";return!p||Math.floor(r.number/10)===Math.floor(c/10)}var j=u(968);var W=u(5324);
var M=u(6906);var H=u(5512);var G=u(3807);;const K=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const z=new Map([["36","87"],["38","110"]]);function V({machine:{
files:t}}){const i=t.read("/etc/nv_tegra_release");const r=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const c=i!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!c)return[];
const p=K.get(r??"")??z.get(/^# R(\d+)/.exec(i??"")?.[1]??"");const e=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:e,arch:p,uuid:void 0,instances:[]}]}
;function Y(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function X(t,i,r){const c=Y(t);const p=(0,H.P$)(t,e=>{if(!c)return Y(e)?void 0:r(e.trim());return i[Number.parseInt(e,10)]});return new Set(p).size===p.
length?p:[]};const J="it needs a reset";const q=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_statu\
s.reset_required",/^Yes$/i,J],["fabric.state",/In Progress$/i,"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const re=["index",
"uuid","compute_cap","driver_version","memory.total","memory.used","mig.mode.current",...new Set(q.map(([t])=>t)),"name"];const ce={badArgument:2,noDevices:6};async function Ee(t,i,r,c){const p=await t.
ask(i,`--query-gpu=${r.join(",")}`,"--format=csv,noheader,nounits",...c);const e=/Field "(.+?)" is not a valid field/.exec(p.stdout+p.stderr)?.[1]??"";if(p.status===ce.badArgument&&r.includes(e)){return Ee(
t,i,r.filter(o=>o!==e),c)}const n=p.stdout.split("\n").flatMap(o=>{const s=o.split(",").map(a=>a.trim());if(s.length<r.length||!/^\d{1,4}$/.test(s[0]??""))return[];return new Map(r.map((a,d)=>[a,s.slice(
d,a==="name"?void 0:d+1).join(", ")]))});return{rows:n,answer:p}}function Re(t){return new Map(t.split(/^(?=\S)/m).map(i=>[/^GPU (\d+):/.exec(i)?.[1]??"",[...i.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,r="",c=""])=>({profile:r,uuid:c}))]))}function ge(t,i){const r=(s,a)=>a.exec(t.get(s)??"")?.[0];const c=[...t.values()].some(s=>/GPU is lost/i.test(s));const p=r("memory.total",/^\d+/);const e=r(
"memory.used",/^\d+/);const n={id:t.get("index")??"",name:t.get("name")??"",arch:r("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:c?"the driver cannot reach it":q.find(([s,a])=>r(s,a))?.[2],
isExclusive:r("compute_mode",/^Exclusive/i)!==void 0};const o=i.length===0&&r("mig.mode.current",/^Enabled$/i);return{...n,obstacle:n.obstacle??(o?"it is in MIG mode and has no instance":void 0),uuid:r(
"uuid",/^GPU-[\w-]+$/),memoryMiB:p?Number(p):void 0,index:Number(n.id),usedMemory:p&&e?Number(e)/Number(p):void 0,driver:r("driver_version",/^\d+(?:\.\d+)+$/),instances:i.map(({profile:s,uuid:a})=>({...n,
name:`${n.name} MIG ${s}`,uuid:a,id:a,isSolitary:true}))}}function ue(t,i){const r=Math.max(t.length+i.length,...t.map(({id:p})=>Number(p)+1));const c=i.toReversed();return Array.from({length:r},(p,e)=>{
const n=String(e);const o=()=>({id:n,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${c.pop()?.trim()??"it is not listed"})`});return t.find(s=>s.id===n)??
o()})}function pe({stdout:t,stderr:i}){const r=`${t}
${i}`.match(/^Unable to determine the device handle for .*/gim);return(r??[]).filter(c=>!c.includes("Insufficient Permissions"))}async function me(t,i){const[r,c]=await Promise.all([Ee(t,i,re,[]),t.ask(
i,"-L")]);const p=Re(c.stdout);const e=[...p.keys()].filter(Boolean);const n=r.rows.length===0&&e.length>0&&pe(c).length>0;const{rows:o,answer:s}=n?await Ee(t,i,re,["-i",e.join()]):r;const a=o.map(C=>ge(
C,p.get(C.get("index")??"")??[]));const d=pe(n?c:s);const D=d.length===0&&(s.status===ce.noDevices||s.status===0&&/^(?:No devices.*)?$/.test(s.stdout.trim()));if(a.length===0){if(!D)t.driverFailed(t.describeFailure(
"nvidia-smi",s));return[]}if(s.status!==0&&d.length===0){t.probeFailed("nvidia-smi",{...s,stdout:s.stdout.replace(/^\d+,.*\n?/gm,"")})}return d.length>0?ue(a,d):a};const le="/usr/lib/wsl/lib/nvidia-sm\
i";function _e(t,i){if(i===void 0){return t.flatMap(e=>e.instances.length>0?e.instances:e)}const r=e=>e.instances[0]??e;const c=t.flatMap(e=>e.instances);const p=(0,j.x)(e=>{const n=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.
exec(e)?.[1];const o=(0,H.hR)(t,n??e);return(0,H.hR)(c,e)??(o&&(n?{...r(o),uuid:e}:r(o)))});return X(i,t.map(r),p)}function Oe(t,i,r){const c=`CUDA_VISIBLE_DEVICES hides all ${(0,W.hS)(r,"NVIDIA GPU")}\
.`;if((0,H.BX)(i))t.note(c);else{t.warn(c,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function De(t){const{machine:i}=t;const r=(0,M.K7)(i,"nvidia-smi")??
[le].find(d=>i.files.isProgram(d));const c=r?await me(t,r):V(t);if(c.length===0)return void 0;const p={source:r?"nvidia-smi":"Jetson",driver:c.find(({driver:d})=>d)?.driver};const e=i.variables.CUDA_VISIBLE_DEVICES;
const n=_e(c,e);if(e!==void 0&&n.length===0)Oe(t,e,c.length);const o=i.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,j.Am)(c.map(({name:d,arch:D})=>`${d} ${D??""}`)).length>1;const s=(0,j.Am)((0,G.d)(
c));if(e!==void 0&&Y(e)&&o&&n.length>0&&n.length<c.length){const d=e.split(",").map(k=>k.trim());const D=s.length>1;if(D){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any o\
f them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const C=n.map((k,Z)=>({...k,id:d[Z]??k.id,arch:D?void 0:k.arch}));return{...p,visible:C,archs:s}}
const a=o||!Y(e??"")||c.some(({id:d},D)=>d!==String(D))||c.some(({obstacle:d,instances:D})=>d??D.length>0);return{...p,visible:n.map(d=>({...d,id:(a?d.uuid:void 0)??d.id})),archs:(0,G.d)(n)}}var f=u(2317);
var E=u(9628);;async function _({python:t}){const i=await t.torchExtensionCode();const r=c=>c.exec(i)?.[1]??"";return{numbers:r(/supported_arches\s*=\s*\[([^\]]*)\]/).match(/\d+\.\d\w?/g)??[],names:r(
/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g)??[]}}async function b(t,i){const{numbers:r}=await _(i);const c=r.flatMap(s=>A(s)??[]);const p=c.map(({number:s})=>s).filter(s=>i.toolkit?.
archs?.includes(s)??true);const e=({number:s,variant:a})=>c.length===0||c.some(d=>d.number===s&&d.variant===a);const n=s=>p.includes(s.number)?{...s,variant:""}:O(p,s);const o=t.flatMap(s=>e(s)?s:n(s)??
[]).map(l);return o.filter(s=>!o.includes(`${s}+PTX`))};function T({machine:t},i,{root:r,source:c,compiler:p}){for(const e of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){i.setDetected(e,r,c)}i.setDetected(
"CUDACXX",p,c);if(p)i.putOnPath((0,M.wG)(t).dirname(p),"nvcc")}function x(t,i,r){if(!r?.archs)return i;const{archs:c,version:p,root:e}=r;const n=`CUDA ${p??e} cannot compile for architecture ${i.number}${i.
variant}`;const o=g(c,i);const s=w.get(i.variant)?.version;if(o&&s&&p&&(0,E.Zy)(p,s)<0){t.warn(`${n}, so ${o.number} stands in for it.`,`That suffix needs CUDA ${s} or later.`);return{...o,variant:""}}
if(o)return o;const a=O(c,i);if(!a)t.warn(`${n}, so it is left out.`,"That GPU needs an older toolkit.");else{const d="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(
`${n}, so ${a.number} with PTX stands in for it.`,d)}return a}async function B(t,i,r){const c=r.source==="CUDAARCHS";const p=r.archs.flatMap(n=>A(n)??[]).flatMap(n=>c?n:x(t,n,r.toolkit)??[]);if(r.isRequested&&
p.length===0){t.fail(r.toolkit?.archs?"gpu-archs: the toolkit can compile for none of them.":"gpu-archs: there is no nvcc here that could tell which architectures are meant.")}const e={CUDAARCHS:p.map(
v),TORCH_CUDA_ARCH_LIST:await b(p,r)};for(const[n,o]of Object.entries(e)){(0,f.hn)(t,i,r,{name:n,archs:o,spell:S})}return e.CUDAARCHS};const ee=new Map([[11,450],[12,525],[13,580]]);const se=["CMakeDe\
termineCUDACompiler.cmake","Internal/CMakeCUDAArchitecturesValidate.cmake"];function oe({machine:t},i){const r=(0,M.wG)(t);const c=r.resolve(t.files.realPath(i),"../../share");const[p=""]=(0,E.ll)(t,c,
/^cmake(?:3|-[\d.]+)$/).concat(`${c}/cmake`);const e=se.map(o=>t.files.read(r.join(p,"Modules",o)));const n=/ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(e.join())?.[1];return n?new RegExp(n):void 0}
function fe(t,i){const r=i.filter(n=>!/^\d+$/.test(n));const c=r.length>0&&(0,M.K7)(t.machine,"cmake");const p=c&&oe(t,c);const e=p?r.filter(n=>!p.test(n)):[];if(e.length===0)return;t.warn(`${String(c)}\
 refuses ${(0,W.KE)(e)} as a CUDA architecture.`,"Write a number such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.")}function Se(t,i,{toolkit:r}){const c=i.filter(p=>{const e=A(p);
return e&&r?.archs?.includes(e.number)===false});if(c.length===0)return;t.warn(`CUDAARCHS has ${(0,W.KE)(c)}, which CUDA ${r?.version??""} cannot compile.`,"Correct it, or give gpu-archs.")}async function ke(t,i,r){
const{numbers:c,names:p}=await _(r);const e=(0,f._C)(i).filter(n=>!c.includes(n.replace(/\+PTX$/,""))&&!p.includes(n));if(c.length===0||e.length===0||i==="native")return;t.warn(`TORCH_CUDA_ARCH_LIST h\
as ${(0,W.KE)(e.map(n=>(0,W.TL)(n)))}, so the PyTorch here will refuse it.`,"Unset it, or give gpu-archs.")}function Be(t,{driver:i,toolkit:r}){const c=r?.version??"";const p=ee.get(Number.parseInt(c,
10))??0;if(!i||Number.parseInt(i,10)>=p)return;t.warn(`CUDA ${c} needs driver ${p} or later, but the driver is ${i}.`,"Its programs run only with a forward-compatibility package.")}async function xe(t,i,r){
Be(t,r);const c=e=>i.isEdited(e)?"":i.get(e)??"";const p=(0,f._C)(c("CUDAARCHS"));fe(t,p);Se(t,p,r);await ke(t,c("TORCH_CUDA_ARCH_LIST"),r)};const Pe="/usr/lib/nvidia-cuda-toolkit";function Ce({machine:t},i){
const r=(0,M.wG)(t);const c=t.files.realPath(i);const p=r.dirname(c)===t.files.realPath(r.dirname(i));return p||r.basename(c)!==r.basename(i)?i:c}function Ae(t,i){const{machine:r}=t;const c=(0,M.wG)(r).
join(i,"bin",(0,M.kX)(r,"nvcc"));return r.files.isProgram(c)?Ce(t,c):void 0}async function Me(t,i){const r=(0,M.wG)(t.machine);const c=Ce(t,i);const{stdout:p,stderr:e}=await t.ask(c,"-v","__cmake_rig_\
_");const n=/^#\$ TOP=(.+?)\r?$/m.exec(`${p}
${e}`)?.[1];const o=n&&r.resolve(n).replace(/[/\\]targets[/\\][^/\\]+$/,"");const s=o&&!o.startsWith(Pe)&&Ae(t,o);return s?o:r.resolve(c,"..","..")}async function He(t){const i=(0,E.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const r=t.variable("CUDACXX");if(r){const c=(0,M.Kp)(t.machine,r)??(0,M.Kp)(t.machine,r.split(" -",1).join(""));if(!c){t.fail(`CUDACXX=${(0,W.TL)(r)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(c)){i.push({root:await Me(t,c),source:"CUDACXX"})}}(0,E.Bz)(t,i);return[...i,...(0,E.EA)(t,["CUDA_PATH"])][0]}async function Te(t,i){const{machine:r}=t;
const c=(0,M.wG)(r);const p=(0,M.K7)(r,"nvcc");if(p)return{root:await Me(t,p),source:"nvcc on PATH"};const e=t.variable("CONDA_PREFIX");const n=t.variable("PROGRAMFILES")??"C:\\Program Files";const o=r.
platform==="win32"?(0,E.ll)(r,c.join(n,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,E.ll)(r,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(e?[e,c.join(e,"Library")]:[]).map(
s=>({root:s,source:"CONDA_PREFIX"})),...(await i.foldersOf("nvidia")).flatMap(s=>(0,E.ll)(r,s,/^cu\d+$/)).map(s=>({root:s,source:"pip"})),...o.map(s=>({root:s,source:"its usual folder"}))].find(({root:s})=>Ae(
t,s))}function Ge({machine:t},i){const r=c=>t.files.read((0,M.wG)(t).join(i,c))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(r("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(r(
"version.txt"))?.[1]}async function $e(t,i){const[r,c]=await Promise.all([t.ask(i,"--version"),t.ask(i,"--list-gpu-arch")]);const p=/\bV(\d+\.\d+[\d.]*)/.exec(r.stdout)?.[1];if(!p)t.probeFailed(i,r);const e=c.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:p,archs:e??h(p??"")}}function be({machine:t},i){const{files:r}=t;const c=(0,M.wG)(t);const p=[i,...(0,E.ll)(t,c.join(i,"targets"),/-linux$/)];
const e=(o,s)=>o.flatMap(a=>s.map(d=>c.join(a,d)));const n=t.platform==="win32"?e([i],["bin/x64","bin"]):[...e([i],["lib64"]),...e(p.toReversed(),["lib"])];return{include:e(p,["include"]).find(o=>r.isFile(
c.join(o,"cuda_runtime.h"))),libraries:n.find(o=>r.list(o).some(s=>/^(?:libcudart\.so|cudart64_)/.test(s)))}}function Ke({machine:t},i){const[,r,c=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(i)??[];return[`${r??
""}/math_libs${c}/lib64`].filter(p=>r&&t.files.isFolder(p))}async function Le(t,i){if((0,M.K7)(t.machine,"nvidia-smi"))void i.torchExtensionCode();let r=await He(t)??await Te(t,i);if(r&&!Ae(t,r.root)&&
(0,M.K7)(t.machine,"nvcc")){t.warn(`${r.source} names ${r.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);r=await Te(t,i)}if(!r)return void 0;const c=Ae(t,r.root);const p=c?
await $e(t,c):void 0;const e=p?.version??Ge(t,r.root);return{...r,compiler:c,version:e,archs:p?.archs,...be(t,r.root),moreLibraries:Ke(t,r.root)}};const Ve={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:De,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Le,exportToolkit:T,openMpFolders:()=>[],spellArch:S,archSets:new Map([["all",t=>R(t?.archs)],["all-major",t=>R(t?.archs,true)]]),archVariable:"CUDAARCHS",exportArchs:B,checkExports:xe,
runsOn:L,switches:t=>["WITH_GPU",...(0,I.Jb)(t).cuda],moreArchEntries:[]};;const we={nvidia:Ve,amd:$.T};const Fe=U.M.map(t=>we[t])}),2915:(function(ae,F,u){u.d(F,{F:function(){return y},N:function(){return w}});
var U=u(8390);var $=u(5324);var I=u(968);function P({exports:N}){return N.filter(({name:A,source:v})=>A!==U.TP&&v!==U.q0)}function w(N){const{target:A,toolkits:v,cluster:S}=N;const{vendor:l,gpus:m,source:h,
driver:g}=A;const O=P(N).map(R=>[R.name,{value:R.shown,source:R.source}]);return{gpu:{vendor:l?.name??"none",count:m.length,archs:A.archs.join(";"),driver:g,devices:m.map(({name:R,arch:L,uuid:j,memoryMiB:W})=>({
name:R,arch:L,uuid:j,memoryMiB:W})),leftOut:A.leftOut.map(({name:R,uuid:L,obstacle:j})=>({name:R,uuid:L,reason:j})),source:h},...Object.fromEntries([...v].map(([{toolkitName:R},L])=>[R.toLowerCase(),L])),
cluster:S,variables:Object.fromEntries(O)}}function y(N){const{target:A,toolkits:v,cluster:S}=N;const l=[...(0,I.Tr)(A.gpus.map(({name:O})=>O))].map(([O,R])=>`${R} \xD7 ${O}`);const m=S.hosts.length>0?
`, ${(0,$.hS)(S.hosts.length,"host")}: ${(0,$.KE)(S.hosts,4)}`:"";const h=N.exports.filter(({source:O})=>O===U.q0).length;const g=[["GPUs",l.join(", ")||"none",A.source??""],...[...v].map(([{toolkitName:O},
{version:R,root:L,source:j}])=>[O,`${R??"unknown version"} in ${L}`,j]),["Cluster",S.kind+m,""],...P(N).map(({name:O,shown:R,source:L})=>[O,R??"(not shown)",L]),...h>0?[[(0,$.hS)(h,"more variable"),"(\
not shown)",U.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:g}]}})};;
