"use strict";exports.id=518;exports.ids=[518];exports.modules={4923:(function(V,B,l){l.d(B,{DZ:function(){return A},MJ:function(){return g},MV:function(){return P},Su:function(){return h},Vp:function(){return E},_n:function(){
return v},b9:function(){return L},ce:function(){return d},de:function(){return M},hD:function(){return f}});var m=l(3342);var b=l(5324);const T={"\\":"\\\\",'"':'\\"',"\n":"\\n","\r":"\\r"};const O={n:"\
\n",r:"\r",t:"	","\n":"",";":"\\;"};const C=/[\\"\n\r]/g;const U=/^[^\s()#"\\;[\]]+$/;const N=/\$[\w/.+-]*\{|[^\w/.+-]/g;function f(a){return`"${a.replace(C,R=>T[R]??R)}"`}function d(a){return f(a).replaceAll(
"$","\\$")}function M(a){return U.test(a)?a:f(a)}function v(a){if(a.startsWith("[")){const I=/^\[(=*)\[\n?(.*)\]\1\]$/s.exec(a)?.[2];if(I!==void 0)return I}const R=a.startsWith('"')?a.slice(1,-1):a;return R.
includes("\\")?R.replace(/\\(.)/gs,(I,K)=>O[K]??K):R}function P(a){if(!a.includes("$"))return false;return/^\[=*\[/.test(a)?/\$\w*\{/.test(a):/\\\$\w*\{|\$\w*\\\{/.test(a.replaceAll("\\\\",""))}function A(a){
if(!/^\$(?:ENV|CACHE)?\{/.test(a))return false;let R=0;for(const{0:I,index:K}of a.matchAll(/[{}]/g)){R+=I==="{"?1:-1;if(R===0)return K===a.length-1}return false}function L(a){return a.split(/(?<!\\);/).
map(R=>R.replaceAll("\\;",";"))}function E(a){return a.map(R=>R.replaceAll(";","\\;")).join(";")}function h(a){if(!a.includes("$"))return a;let R=0;for(const[I]of a.matchAll(N)){if(/^\$(?:ENV|CACHE)?\{$/.
test(I))R++;else if(I.length>1){return new m.HR(`${(0,b.TL)(a)} has ${I}, but CMake knows only \${ and $ENV{`)}else if(R>0&&I==="}")R--;else if(R>0&&I!=="$"){return new m.HR(`${(0,b.TL)(a)} has ${(0,b.
TL)(I)} inside \${...}, which CMake rejects`)}}return R===0?a:new m.HR(`${(0,b.TL)(a)} has a \${ that is never closed`)}function g(a){if(a.endsWith("\\")){return new m.HR(`${(0,b.TL)(a)} ends with a b\
ackslash, which a CMake list cannot carry`)}if(a.split("[").length!==a.split("]").length){return new m.HR(`${(0,b.TL)(a)} has an unbalanced bracket, which a CMake list cannot carry`)}return h(a)}}),4518:(function(V,B,l){
l.d(B,{z:function(){return Wn},j:function(){return zn}});var m=l(6092);var b=l(968);var T=l(2869);var O=l(3342);var C=l(6906);var U=l(578);var N=l(5324);;const f=new O.HR(`it names more than the limit\
 of ${U.b.hosts} hosts`);const d=1024;function M(n){const[,t,r=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const s=Number(r)-Number(t)+1;return t&&s>0?{first:Number(t),count:s,width:t.length}:new O.
HR(`${(0,N.TL)(n)} is not a number or a rising range`)}function v(n){if(n.replace(/\[[^\]]*\]/g,"0").length>d){return new O.HR(`a name is longer than ${d} characters`)}return(0,O.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??
[],t=>t.startsWith("[")?(0,O.bg)(t.slice(1,-1).split(","),M):t)}function P(n){return typeof n==="string"?1:n.reduce((t,{count:r})=>t+r,0)}function A(n){if(typeof n==="string")return[n];return n.flatMap(
({first:t,count:r,width:s})=>Array.from({length:r},(e,o)=>String(t+o).padStart(s,"0")))}function L(n){const t=n.findLastIndex(r=>typeof r!=="string");return n.map(A).reduce((r,s,e)=>e===t?r.flatMap(o=>s.
map(i=>o+i)):s.flatMap(o=>r.map(i=>i+o)),[""])}function E(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new O.HR("its brackets are not in pairs, or are nested")}const t=(0,O.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??
[],v);if(t instanceof O.HR)return t;const r=t.reduce((s,e)=>s+e.reduce((o,i)=>o*P(i),1),0);return r>U.b.hosts?f:t.flatMap(L)};const h=(n,t)=>t.split(/\s+/).map(r=>n+r);const g=[...h("NGC_","JOB_ID ARR\
AY_SIZE GPUS_PER_NODE"),...h("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DIR"),"SLURMD_NODENAME"];const a=[...g,...h("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR R\
EPLICA_ID"),...h("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function R(n,t){const r=Object.entries(n).flatMap(([o,i=""])=>(0,m.n0)(o)&&i.length>=6?i:[]);const s=o=>!/:\/\/[^/\s]*@/.test(o)&&!r.some(i=>o.includes(i));const e=t.
toSorted(b.n6).flatMap(o=>{const i=n[o];return i!==void 0&&s(i)?[[o,i]]:[]});return Object.fromEntries(e)}function I(n,t,r){const s=t.find(i=>n.variable(i))??"";const e=E(n.variable(s)??"");if(!(e instanceof
O.HR))return e;const o=e.about(`${s} is not a host list`);if(r)n.fail(o);else n.warn(o);return[]}function K(n,t,r){const{variables:s}=n.machine;const e=t["cluster-info"];const o=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=o==="slurm"?I(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const c=S=>!r.includes(S);const u=R(s,(e==="basic"?
g:a).filter(c));const _=Object.keys(s).filter(S=>!(S in u)&&c(S));return{kind:o,hosts:i,variables:u,otherNames:e==="all"?_.sort(b.n6):void 0}}var J=l(8532);var k=l(2317);var X=l(4395);var Q=l(3336);var fn=l(
5512);;const dn=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function hn(n,t){const r=(0,C.K7)(n.machine,"scontrol");const s=r?await n.ask(r,"show","node",t):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(s?.stdout??"")}async function En(n,{masks:{mask:t,innerMasks:r}},s){const e=n.variable("SLURMD_NODENAME");const o=n.variable(...dn,t,...r)!==void 0;if(!e||o||!await hn(n,e))return s;const i="this\
 Slurm job has not asked for a GPU. Give it --gpus";return{...s,visible:s.visible.map(c=>({...c,obstacle:i})),masks:{[t]:fn.Ho}}};async function Rn(n,t,r,s){const[e,o]=[new X.N(n),new X.N(n)];const i=t.
findToolkit(o,s);const c=async()=>r.vendors.length===1||await i!==void 0;const[u,_]=await Promise.all([t.findDevices(e,c),i]);return{vendor:t,devices:u,toolkit:_,ofDevices:e,ofToolkit:o}}function Sn({
variables:n},{vendors:t}){const[r,...s]=t;const e=(0,k._C)(r&&n[r.archVariable]);return r&&s.length===0&&(0,Q.r2)(e)===r?e:void 0}function _n(n,{settings:t,vendors:r,buildCache:s}){const[e,...o]=r;if((0,
Q.ib)(t["gpu-archs"])){n.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(e&&o.length===0&&!s){n.warn(`gpu-vendor is ${e.name}, but this job has no such GPU, so \
the build is for the CPU.`,`To build for GPUs here, give gpu-archs or ${e.archVariable}.`)}}async function mn(n,t,r,s){const e=Sn(t,r);const o=({devices:S,ofDevices:w})=>(r.archs??e)!==void 0||w.driverFault!==
void 0||(S?.visible.length??0)>0;const i=[];for(const S of r.vendors){if(!i.some(o))i.push(await Rn(t,S,r,s))}const c=i.find(o);const u=c?[c]:i;n.diagnostics.push(...i.flatMap(({ofDevices:S})=>S.diagnostics),
...u.flatMap(({ofToolkit:S})=>S.diagnostics));const _=c?.ofDevices.driverFault;if(_!==void 0)n.reportDriver(_,r.archs!==void 0);if(!c)_n(n,r);return{vendor:c?.vendor,devices:c?.devices&&await En(n,c.vendor,
c.devices),archsOfJob:e,toolkits:new Map(u.flatMap(({vendor:S,toolkit:w})=>w?[[S,w]]:[]))}}var en=l(3708);var G=l(8390);var sn=l(2801);var q=l(9628);var x=l(7268);;const On={toolkit:"no GPU toolkit wi\
th shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function An({platform:n}){return n==="win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY\
_PATH"}function vn(n,t){const{machine:r}=n;return[...x.c.flatMap(s=>s.openMpFolders(n,t.get(s))),...(0,q.ll)(r,"/usr/lib",/^llvm-\d+$/).map(s=>`${s}/lib`)].find(s=>r.files.isFile(`${s}/libomptarget.so`))}
function gn(n,t,r,s,e){const o={toolkit:()=>[...s.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[vn(n,s)],torch:()=>[e?.libraries]};for(const i of r.toReversed()){const c=o[i]().
filter(u=>u!==void 0);if(c.length===0){n.warn(`library-path has ${i}, but ${On[i]}.`)}for(const u of c.filter(_=>!(0,q.mY)(n.machine,_))){t.prepend(An(n.machine),u,`library-path: ${i}`)}}}function pn(n,t,r){
const s=(0,G.Mc)(t.get("LD_LIBRARY_PATH"),":");for(const e of(0,G.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(o=>s.includes(o))){const o=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${n.machine.files.realPath(
e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(o&&
r?.cudaVersion&&(0,q.Zy)(o,r.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${r.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH\
-=${e}`)}}}var Dn=l(3507);;const bn=15e3;const Pn=29500;const Tn=65535;const Nn=4294967280;function Mn(n,{hosts:t}){const r=(...c)=>n.variable(...c);const s=r("SLURM_STEP_ID","SLURM_STEPID");const e=s?
Number(s)<Nn:r("SLURM_STEP_NODELIST")!==void 0;const o={RANK:r("SLURM_PROCID"),LOCAL_RANK:r("SLURM_LOCALID"),NODE_RANK:r("SLURM_NODEID")};const i=Number(r("SLURM_NTASKS_PER_NODE"))*Number(r("SLURM_JOB\
_NUM_NODES","SLURM_NNODES"));return{address:I(n,["SLURM_STEP_NODELIST"],true)[0]??t[0],id:r("SLURM_JOB_ID","SLURM_JOBID"),size:r("SLURM_NTASKS","SLURM_NPROCS")??(i>0?String(i):void 0),ranks:e?o:{}}}function Ln(n){
const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable("NGC_GPUS_PER_NODE"));return{address:n.variable("NGC_MASTER_ADDR"),id:n.variable("NGC_JOB_ID"),size:t>0?String(t):void 0,ranks:{NODE_RANK:n.
variable("NGC_ARRAY_INDEX")}}}const In=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function $n({id:n},{first:t,last:r}){const s=n?.replace(/\D/g,"").slice(-4);const e=s?bn+Number(s):Pn;
if(e<t||e>r)return e;const o=r+1+(e-t);return o<=Tn?o:Math.max(1,t-1-e%1e3)}function Cn(n,t,r,{isForOneProcess:s,pool:e,gpus:o}){const i={slurm:Mn,ngc:Ln,local:In}[r.kind](n,r);const c=s?i.ranks:{};const u={
MASTER_ADDR:i.address,MASTER_PORT:String($n(i,e)),WORLD_SIZE:i.size,...c};for(const[_,S]of Object.entries(u)){t.setDetected(_,S,`rendezvous: ${r.kind}`)}if(!t.get("MASTER_ADDR")){n.warn(`rendezvous: t\
his ${r.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(o>0&&Number(c.LOCAL_RANK)>=o){n.warn(`rendezvous: LOCAL_RANK is ${c.LOCAL_RANK??""}, but the highest GPU number that thi\
s task sees is ${o-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function Un({vendor:n,devices:t,archsOfJob:r,toolkits:s},e,o){const i=n&&s.
get(n);const c=e.archs||t?.visible.length?void 0:r;const u=e.archs??c??t?.archs??[];return{archs:(0,k.I2)(u.flatMap(_=>n?.archSets.get(_)?.(i)??_)),isRequested:e.settings["gpu-archs"].length>0,source:(c&&
n?.archVariable)??t?.source??"gpu-archs",driver:t?.driver,toolkit:i,python:o}}function wn(n,t,{buildCache:r},s){const e=r?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(n.archVariable);return(0,k.E5)(
e,o=>n.spellArch(o))??[...s]}function Bn(n,{vendor:t,devices:r},s,e,{settings:o}){const i=(r?.visible??[]).map(p=>{const{arch:y,obstacle:j}=p;if(j||!y||e.some(D=>t?.runsOn(D,y)))return p;const Y=e.length>
0?`, but for ${e.join(", ")}`:"";return{...p,obstacle:`the build is not for its architecture, ${y}${Y}`}});const[c,u]=[i.filter(({obstacle:p})=>!p),i.filter(({obstacle:p})=>p)];for(const{id:p,name:y,obstacle:j=""}of u){
n.warn(`GPU ${p} (${y}) is left out: ${j}.`)}if(s.archs.length===0&&c.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":_,"gpu-vendor":S}=o;
if(c.length<_){const p=S==="auto"?"":` (gpu-vendor is ${S})`;n.diagnostics.push((0,T.z3)("too-few-gpus",`min-gpus is ${_}, but this job can use ${(0,N.hS)(c.length,"GPU")}${p}.`))}const w=(0,k.I2)(s.archs.
map(p=>t?.spellArch(p)??p));return{vendor:t,gpus:c,leftOut:u,archs:w,builtArchs:e,source:t&&s.source,driver:s.driver}};function rn(n,t,r){for(const s of r){const e=(0,en.HU)(s,n.get(s.name),(0,C.wG)(t).
delimiter);if(e!==void 0)n.set(s.name,e,G.q0,void 0)}}function yn(n,{edits:t,settings:r}){const s=new G.iC(n,n.variables,r.preserve);rn(s,n,t);const e=x.c.flatMap(c=>[...c.deviceVariables,c.archVariable]);
const o=e.map(c=>[c,s.get(c)]);const i=t.filter(({name:c,operator:u})=>u===""&&x.c.some(({rootVariables:_})=>_.includes(c))).map(({name:c})=>[(0,m.Ew)(n,c),[s.get(c)].find(u=>u&&n.files.isFolder(u))]);
return{...n,variables:{...n.variables,...Object.fromEntries([...o,...i])}}}function Gn(n,t,{options:r},s){for(const{option:e,value:o}of r){const i=e.path==="flydsl.compile.arch"?(0,sn.rI)(o,s):o;const c=`\
options: ${e.path}`;if(i instanceof O.HR){n.fail(i.about(c),"Name it, or give gpu-archs.")}else{t.set(e.variable,i,c,(0,m.n0)(e.variable)?void 0:i)}}}function jn(n){return n.filter(({name:t,value:r})=>Buffer.
byteLength(`${t}=${r}`)>en.EH).map(({name:t,source:r})=>{const s=r===G.q0?"variables: a value":t;return(0,T.z3)("bad-usage",`${s} would be larger than 128 KiB, and no later program could start.`)})}function Kn(n,t,r){
for(const[s,e]of Object.entries({CMAKE_RIG_CACHE:J.Sk,CMAKE_RIG_GPUS:J.$7})){const o=(0,C.wG)(n).join(r,e);if(!t.isEdited(s))t.set(s,o,"cmake-rig",o)}}async function Jn(n,t,r){const s={...n,variables:(0,
G.hS)(n)};const e=(0,Q["in"])(s,t);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:o,config:i,edits:c}=e;const u=new X.N(s);const _=new Dn.V(u,e.python,x.c.flatMap(({pythonPackages:$})=>$));
const[S,w]=await Promise.all([mn(u,yn(s,e),e,_),_.torch()]);const{vendor:p,devices:y,toolkits:j}=S;const Y=K(u,o,c.map(({name:$})=>$));const D=new G.iC(s,n.variables,o.preserve);for(const[$,Z]of j)$.exportToolkit(
u,D,Z);for(const[$,Z]of Object.entries(y?.masks??{})){D.set($,Z,"Slurm",Z)}const W=Un(S,e,_);const Zn=await p?.exportArchs(u,D,W)??[];const Xn=(0,b.Am)([...e.runsPython&&w?["torch"]:[],...o["library-p\
ath"]]);gn(u,D,Xn,j,w);if(o.rendezvous||["MASTER_ADDR","MASTER_PORT"].some($=>D.outdated().includes($))){const $=e.command!==void 0;Cn(u,D,Y,{isForOneProcess:$,pool:i.ports,gpus:y?.visible.length??0})}
Gn(u,D,e,W.archs);rn(D,s,c);const tn=Bn(u,S,W,p?wn(p,D,e,Zn):[],e);await p?.checkExports?.(u,D,W);pn(u,D,w);if(e.options.some(({option:$})=>$.path.startsWith("flydsl."))){(0,sn.Rh)(u,D)}const{diagnostics:F}=u;
F.push(...jn(D.list()));const ln={target:tn,toolkits:j,cluster:Y,outdated:D.outdated()};const un={environment:{...ln,exports:[]},diagnostics:F};if(F.some(T.bJ))return un;const z=r({[J.Sk]:(0,J.JJ)(tn,
D,i),[J.$7]:(0,J.sS)(tn,y?.visible.map(({id:$})=>$)??[])});if(z instanceof O.HR){F.push((0,T.z3)("write-failed",z.about("The temporary folder cannot be written")));return un}Kn(s,D,z);return{environment:{
...ln,exports:D.list()},folder:z,diagnostics:F}}var Hn=l(2915);var on=l(8850);var nn=l(1650);var Fn=l(3024);var an=l.n(Fn);var Vn=l(6760);var cn=l.n(Vn);var kn=l(3589);var H=l(8655);;function xn(n){const t=process.
getuid?.();const r=(0,kn.o)(JSON.stringify([t,n]),16);const s=cn().join((0,H.yy)(),`cmake-rig-${r}`);const e=(0,H.DW)();(0,H.hV)(e,n);(0,nn.CD)(()=>{an().renameSync(e,s)});const o=an().lstatSync(s,{throwIfNoEntry:false});
const i=o?.isDirectory()&&(t===void 0||o.uid===t);if(!i||Object.entries(n).some(([c,u])=>nn.aq.read(cn().join(s,c))!==u)){return e}(0,H.v$)(e);return s};function Yn(n){const t=(0,H.DW)();(0,H.hV)(t,n);
return t}async function Wn(n,t={}){const r=i=>(0,nn.z3)(()=>(t.isForShell?xn:Yn)(i));const{environment:s,folder:e,diagnostics:o}=await Jn({...(0,C.g8)(n.cwd),variables:t.variables??process.env},{...n,
...t},r);if(!s||e===void 0){return{report:(0,on.EI)({diagnostics:o,notes:["Nothing was exported."]}),found:s}}return{report:(0,on.EI)({diagnostics:o,listings:(0,Hn.F)(s)}),found:s,ready:{environment:s,
folder:e}}}function zn({exports:n,outdated:t},r=process.env){const s=new Set([...t,...n.map(({name:o})=>o)].map(o=>(0,m.Ew)(process,o)));const e=Object.entries(r).filter(([o])=>!s.has((0,m.Ew)(process,
o)));return Object.fromEntries([...e,...n.map(({name:o,value:i})=>[o,i])])}}),8532:(function(V,B,l){l.d(B,{$7:function(){return C},JJ:function(){return d},Sk:function(){return O},Y6:function(){return U},
sS:function(){return M},tD:function(){return N}});var m=l(4923);var b=l(2317);var T=l(7268);const O="cache.cmake";const C="gpus.json";const U="CMAKE_RIG_VARIABLES";function N({vendor:v,builtArchs:P},A){
const L=[v?.name??"none",...P.flatMap(E=>[(0,b.GW)(E),E.replace(/-(?:real|virtual)$/,"")])];return new Map(L.flatMap(E=>[...A["cmake-variables"].get(E)??[]]))}function f(v,P,A){const L=v.vendor?.switches(
A)??[];return T.c.flatMap(E=>{const h=(0,b._C)(P.get(E.archVariable)).join(";");const g=h?[`CMAKE_${E.language}_ARCHITECTURES`,...E.moreArchEntries]:[];return[...E.switches(A).map(a=>[a,L.includes(a)?
"ON":"OFF"]),...g.map(a=>[a,h])]})}function d(v,P,A){const L=N(v,A);const E=[...new Map([...f(v,P,A),...L])].map(([h,g])=>{const a=/^(?:on|off|true|false)$/i.test(g)?"BOOL":"STRING";return`set(${h} ${(0,
m.ce)(g)} CACHE ${a} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${U}})
  unset(\${rig_name} CACHE)
endforeach()
${E.join("")}set(${U} "${[...L.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function M({gpus:v},P){const A=[{gpus:v.map(({id:L})=>({id:String(P.indexOf(L)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:A},void 0,2)}
`}}),4395:(function(V,B,l){l.d(B,{N:function(){return U}});var m=l(7975);var b=l.n(m);var T=l(2869);var O=l(5324);var C=l(6092);class U{machine;diagnostics=[];driverFault;constructor(f){this.machine=f}variable(...f){
return f.map(d=>this.machine.variables[(0,C.Ew)(this.machine,d)]).find(Boolean)}ask(f,...d){return this.machine.probe(f,d,this.machine.variables)}fail(f,d){this.diagnostics.push((0,T.z3)("bad-environm\
ent",f,{hint:d}))}warn(f,d){this.diagnostics.push((0,T.$e)("doubtful-environment",f,{hint:d}))}note(f){this.diagnostics.push((0,T.lm)("doubtful-environment",f))}describeFailure(f,{status:d,stdout:M,stderr:v}){
const P=(0,m.stripVTControlCharacters)(`${v}
${M}`).trim().split("\n",2).join(" ");const A=d===void 0?v:`it ${d===0?"printed":`exited with ${d} and printed`} ${(0,O.TL)(P)}`;return`${f} gave no usable answer: ${A}.`}probeFailed(f,d){this.diagnostics.
push((0,T.$e)("probe-failed",this.describeFailure(f,d)))}driverFailed(f){this.driverFault=f}reportDriver(f,d){const M="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(d?(0,T.$e)("probe-failed",f):(0,T.z3)("probe-failed",f,{hint:M}))}}}),2915:(function(V,B,l){l.d(B,{F:function(){return U},N:function(){return C}});var m=l(8390);var b=l(
5324);var T=l(968);function O({exports:N}){return N.filter(({name:f,source:d})=>f!==m.TP&&d!==m.q0)}function C(N){const{target:f,toolkits:d,cluster:M}=N;const{vendor:v,gpus:P,source:A,driver:L}=f;const E=O(
N).map(h=>[h.name,{value:h.shown,source:h.source}]);return{gpu:{vendor:v?.name??"none",count:P.length,archs:f.archs.join(";"),driver:L,devices:P.map(({name:h,arch:g,uuid:a,memoryMiB:R})=>({name:h,arch:g,
uuid:a,memoryMiB:R})),leftOut:f.leftOut.map(({name:h,uuid:g,obstacle:a})=>({name:h,uuid:g,reason:a})),source:A},...Object.fromEntries([...d].map(([{toolkitName:h},g])=>[h.toLowerCase(),g])),cluster:M,
variables:Object.fromEntries(E)}}function U(N){const{target:f,toolkits:d,cluster:M}=N;const v=[...(0,T.Tr)(f.gpus.map(({name:E})=>E))].map(([E,h])=>`${h} \xD7 ${E}`);const P=M.hosts.length>0?`, ${(0,b.
hS)(M.hosts.length,"host")}: ${(0,b.KE)(M.hosts,4)}`:"";const A=N.exports.filter(({source:E})=>E===m.q0).length;const L=[["GPUs",v.join(", ")||"none",f.source??""],...[...d].map(([{toolkitName:E},{version:h,
root:g,source:a}])=>[E,`${h??"unknown version"} in ${g}`,a]),["Cluster",M.kind+P,""],...O(N).map(({name:E,shown:h,source:g})=>[E,h??"(not shown)",g]),...A>0?[[(0,b.hS)(A,"more variable"),"(not shown)",
m.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:L}]}})};;
