"use strict";exports.id=728;exports.ids=[728];exports.modules={4728:(function(x,$,a){a.d($,{z:function(){return jn},j:function(){return wn}});var p=a(2869);var _=a(6092);var b=a(968);var v=a(3342);var U=a(6906);var N=a(
578);var M=a(5324);;const l=new v.HR(`it names more than the limit of ${N.b.hosts} hosts`);const f=1024;function T(n){const[,t,s=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const o=Number(s)-Number(
t)+1;return t&&o>0?{first:Number(t),count:o,width:t.length}:new v.HR(`${(0,M.TL)(n)} is not a number or a rising range`)}function A(n){if(n.replace(/\[[^\]]*\]/g,"0").length>f){return new v.HR(`a name\
 is longer than ${f} characters`)}return(0,v.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],t=>t.startsWith("[")?(0,v.bg)(t.slice(1,-1).split(","),T):t)}function g(n){return typeof n==="string"?1:n.reduce((t,{count:s})=>t+
s,0)}function O(n){if(typeof n==="string")return[n];return n.flatMap(({first:t,count:s,width:o})=>Array.from({length:s},(e,r)=>String(t+r).padStart(o,"0")))}function I(n){const t=n.findLastIndex(s=>typeof s!==
"string");return n.map(O).reduce((s,o,e)=>e===t?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function h(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new v.HR("its brackets\
 are not in pairs, or are nested")}const t=(0,v.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],A);if(t instanceof v.HR)return t;const s=t.reduce((o,e)=>o+e.reduce((r,i)=>r*g(i),1),0);return s>N.b.hosts?
l:t.flatMap(I)};const E=(n,t)=>t.split(/\s+/).map(s=>n+s);const d=[...E("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...E("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DI\
R"),"SLURMD_NODENAME"];const m=[...d,...E("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...E("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TAS\
K_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function j(n,t){const s=Object.entries(n).flatMap(([r,i=""])=>(0,_.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=t.
toSorted(b.n6).flatMap(r=>{const i=n[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function B(n,t,s){const o=t.find(i=>n.variable(i))??"";const e=h(n.variable(o)??"");if(!(e instanceof
v.HR))return e;const r=e.about(`${o} is not a host list`);if(s)n.fail(r);else n.warn(r);return[]}function K(n,t,s){const{variables:o}=n.machine;const e=t["cluster-info"];const r=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?B(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const c=R=>!s.includes(R);const u=j(o,(e==="basic"?
d:m).filter(c));const S=Object.keys(o).filter(R=>!(R in u)&&c(R));return{kind:r,hosts:i,variables:u,otherNames:e==="all"?S.sort(b.n6):void 0}}var y=a(8532);var J=a(2317);var W=a(4395);var k=a(3336);var on=a(
5512);;const rn=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function an(n,t){const s=(0,U.K7)(n.machine,"scontrol");const o=s?await n.ask(s,"show","node",t):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(o?.stdout??"")}async function cn(n,{masks:{mask:t,innerMasks:s}},o){const e=n.variable("SLURMD_NODENAME");const r=n.variable(...rn,t,...s)!==void 0;if(!e||r||!await an(n,e))return o;const i="this\
 Slurm job has not asked for a GPU. Give it --gpus";return{...o,visible:o.visible.map(c=>({...c,obstacle:i})),masks:{[t]:on.Ho}}};async function un(n,t,s,o){const[e,r]=[new W.N(n),new W.N(n)];const i=t.
findToolkit(r,o);const c=async()=>s.vendors.length===1||await i!==void 0;const[u,S]=await Promise.all([t.findDevices(e,c),i]);return{vendor:t,devices:u,toolkit:S,ofDevices:e,ofToolkit:r}}function ln({
variables:n},{vendors:t}){const[s,...o]=t;const e=(0,J._C)(s&&n[s.archVariable]);return s&&o.length===0&&(0,k.r2)(e)===s?e:void 0}function dn(n,{settings:t,vendors:s,buildCache:o}){const[e,...r]=s;if((0,
k.ib)(t["gpu-archs"])){n.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(e&&r.length===0&&!o){n.warn(`gpu-vendor is ${e.name}, but this job has no such GPU, so \
the build is for the CPU.`,`To build for GPUs here, give gpu-archs or ${e.archVariable}.`)}}async function fn(n,t,s,o){const e=await Promise.all(s.vendors.map(R=>un(t,R,s,o)));const r=ln(t,s);const i=e.
find(({devices:R,ofDevices:C})=>(s.archs??r)!==void 0||C.driverFault!==void 0||(R?.visible.length??0)>0);const c=i?e.slice(0,e.indexOf(i)+1):e;const u=i?[i]:e;n.diagnostics.push(...c.flatMap(({ofDevices:R})=>R.
diagnostics),...u.flatMap(({ofToolkit:R})=>R.diagnostics));const S=i?.ofDevices.driverFault;if(S!==void 0)n.reportDriver(S,s.archs!==void 0);if(!i)dn(n,s);return{vendor:i?.vendor,devices:i?.devices&&await cn(
n,i.vendor,i.devices),archsOfJob:r,toolkits:new Map(u.flatMap(({vendor:R,toolkit:C})=>C?[[R,C]]:[]))}}var nn=a(3708);var w=a(8390);var tn=a(2801);var X=a(9628);var Y=a(7268);;const hn={toolkit:"no GPU\
 toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function En({platform:n}){return n==="win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":
"LD_LIBRARY_PATH"}function _n(n,t){const{machine:s}=n;return[...Y.c.flatMap(o=>o.openMpFolders(n,t.get(o))),...(0,X.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libo\
mptarget.so`))}function mn(n,t,s,o,e){const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:c=[]})=>[...c,i]),openmp:()=>[_n(n,o)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){
const c=r[i]().filter(u=>u!==void 0);if(c.length===0){n.warn(`library-path has ${i}, but ${hn[i]}.`)}for(const u of c.filter(S=>!(0,X.mY)(n.machine,S))){t.prepend(En(n.machine),u,`library-path: ${i}`)}}}
function Rn(n,t,s){const o=(0,w.Mc)(t.get("LD_LIBRARY_PATH"),":");for(const e of(0,w.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${n.machine.
files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_P\
ATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,X.Zy)(r,s.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with t\
he edit LD_LIBRARY_PATH-=${e}`)}}}var Sn=a(3507);;const On=15e3;const vn=29500;const An=65535;const gn=4294967280;function Dn(n,{hosts:t}){const s=(...c)=>n.variable(...c);const o=s("SLURM_STEP_ID","S\
LURM_STEPID");const e=o?Number(o)<gn:s("SLURM_STEP_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};const i=Number(s("SLURM_NTASKS_PER_NOD\
E"))*Number(s("SLURM_JOB_NUM_NODES","SLURM_NNODES"));return{address:B(n,["SLURM_STEP_NODELIST"],true)[0]??t[0],id:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS")??(i>0?String(i):
void 0),ranks:e?r:{}}}function Pn(n){const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable("NGC_GPUS_PER_NODE"));return{address:n.variable("NGC_MASTER_ADDR"),id:n.variable("NGC_JOB_ID"),size:t>
0?String(t):void 0,ranks:{NODE_RANK:n.variable("NGC_ARRAY_INDEX")}}}const pn=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Mn({id:n},{first:t,last:s}){const o=n?.replace(/\D/g,"").
slice(-4);const e=o?On+Number(o):vn;if(e<t||e>s)return e;const r=s+1+(e-t);return r<=An?r:Math.max(1,t-1-e%1e3)}function Tn(n,t,s,{isForOneProcess:o,pool:e,gpus:r}){const i={slurm:Dn,ngc:Pn,local:pn}[s.
kind](n,s);const c=o?i.ranks:{};const u={MASTER_ADDR:i.address,MASTER_PORT:String(Mn(i,e)),WORLD_SIZE:i.size,...c};for(const[S,R]of Object.entries(u)){t.setDetected(S,R,`rendezvous: ${s.kind}`)}if(!t.
get("MASTER_ADDR")){n.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(c.LOCAL_RANK)>=r){n.warn(`rendezvous: LOCAL_RANK is ${c.LOCAL_RANK??
""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function bn({vendor:n,devices:t,archsOfJob:s,
toolkits:o},e,r){const i=n&&o.get(n);const c=e.archs||t?.visible.length?void 0:s;const u=e.archs??c??t?.archs??[];return{archs:(0,J.I2)(u.flatMap(S=>n?.archSets.get(S)?.(i)??S)),isRequested:e.settings["\
gpu-archs"].length>0,source:(c&&n?.archVariable)??t?.source??"gpu-archs",driver:t?.driver,toolkit:i,python:r}}function Nn(n,t,{buildCache:s},o){const e=s?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(
n.archVariable);return(0,J.E5)(e,r=>n.spellArch(r))??[...o]}function In(n,{vendor:t,devices:s},o,e,{settings:r}){const i=(s?.visible??[]).map(D=>{const{arch:G,obstacle:F}=D;if(F||!G||e.some(P=>t?.runsOn(
P,G)))return D;const V=e.length>0?`, but for ${e.join(", ")}`:"";return{...D,obstacle:`the build is not for its architecture, ${G}${V}`}});const[c,u]=[i.filter(({obstacle:D})=>!D),i.filter(({obstacle:D})=>D)];
for(const{id:D,name:G,obstacle:F=""}of u){n.warn(`GPU ${D} (${G}) is left out: ${F}.`)}if(o.archs.length===0&&c.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-arch\
s.")}const{"min-gpus":S,"gpu-vendor":R}=r;if(c.length<S){const D=R==="auto"?"":` (gpu-vendor is ${R})`;n.diagnostics.push((0,p.z3)("too-few-gpus",`min-gpus is ${S}, but this job can use ${(0,M.hS)(c.length,
"GPU")}${D}.`))}const C=(0,J.I2)(o.archs.map(D=>t?.spellArch(D)??D));return{vendor:t,gpus:c,leftOut:u,archs:C,builtArchs:e,source:t&&o.source,driver:o.driver}};function en(n,t,s){for(const o of s){const e=(0,
nn.HU)(o,n.get(o.name),(0,U.wG)(t).delimiter);if(e!==void 0)n.set(o.name,e,w.q0,void 0)}}function Ln(n,{edits:t,settings:s}){const o=new w.iC(n,n.variables,s.preserve);en(o,n,t);const e=Y.c.flatMap(c=>[
...c.deviceVariables,c.archVariable]);const r=e.map(c=>[c,o.get(c)]);const i=t.filter(({name:c,operator:u})=>u===""&&Y.c.some(({rootVariables:S})=>S.includes(c))).map(({name:c})=>[(0,_.Ew)(n,c),[o.get(
c)].find(u=>u&&n.files.isFolder(u))]);return{...n,variables:{...n.variables,...Object.fromEntries([...r,...i])}}}function Un(n,t,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flyds\
l.compile.arch"?(0,tn.rI)(r,o):r;const c=`options: ${e.path}`;if(i instanceof v.HR){n.fail(i.about(c),"Name it, or give gpu-archs.")}else{t.set(e.variable,i,c,(0,_.n0)(e.variable)?void 0:i)}}}function Cn(n){
return n.filter(({name:t,value:s})=>Buffer.byteLength(`${t}=${s}`)>nn.EH).map(({name:t,source:s})=>{const o=s===w.q0?"variables: a value":t;return(0,p.z3)("bad-usage",`${o} would be larger than 128 Ki\
B, and no later program could start.`)})}function $n({machine:n,diagnostics:t},s,o){if(o instanceof v.HR){t.push((0,p.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[
e,r]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const i=(0,U.wG)(n).join(o,r);if(!s.isEdited(e))s.set(e,i,"cmake-rig",i)}}async function Bn(n,t,s){const o={...n,variables:(0,w.hS)(n)};
const e=(0,k["in"])(o,t);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:r,config:i,edits:c}=e;const u=new W.N(o);const S=new Sn.V(u,e.python,Y.c.flatMap(({pythonPackages:L})=>L));
const[R,C]=await Promise.all([fn(u,Ln(o,e),e,S),S.torch()]);const{vendor:D,devices:G,toolkits:F}=R;const V=K(u,r,c.map(({name:L})=>L));const P=new w.iC(o,n.variables,r.preserve);for(const[L,H]of F)L.exportToolkit(
u,P,H);for(const[L,H]of Object.entries(G?.masks??{})){P.set(L,H,"Slurm",H)}const z=bn(R,e,S);const Fn=await D?.exportArchs(u,P,z)??[];const Jn=(0,b.Am)([...e.runsPython&&C?["torch"]:[],...r["library-p\
ath"]]);mn(u,P,Jn,F,C);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(L=>P.outdated().includes(L))){const L=e.command!==void 0;Tn(u,P,V,{isForOneProcess:L,pool:i.ports,gpus:G?.visible.length??0})}
Un(u,P,e,z.archs);en(P,o,c);const q=In(u,R,z,D?Nn(D,P,e,Fn):[],e);await D?.checkExports?.(u,P,z);Rn(u,P,C);if(e.options.some(({option:L})=>L.path.startsWith("flydsl."))){(0,tn.Rh)(u,P)}const{diagnostics:Z}=u;
Z.push(...Cn(P.list()));if(!Z.some(p.bJ)){const L=G?.visible.map(({id:Wn})=>Wn)??[];const H={[y.Sk]:(0,y.JJ)(q,P,i),[y.$7]:(0,y.sS)(q,L)};$n(u,P,s(H))}const Hn=Z.some(p.bJ)?[]:P.list();return{environment:{
target:q,toolkits:F,cluster:V,exports:Hn,outdated:P.outdated()},diagnostics:Z}}var yn=a(2915);var sn=a(8850);var Gn=a(1650);var Q=a(8655);;function Kn(n){const t=(0,Q.DW)();(0,Q.hV)(t,n);return t}async function jn(n,t={}){
const s={};const o=c=>s.folder=(0,Gn.z3)(()=>(t.isForShell?Q.zd:Kn)(c));const{environment:e,diagnostics:r}=await Bn({...(0,U.g8)(n.cwd),variables:t.variables??process.env},{...n,...t},o);const{folder:i}=s;
if(!e||typeof i!=="string"||r.some(p.bJ)){return{report:(0,sn.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{report:(0,sn.EI)({diagnostics:r,listings:(0,yn.F)(e)}),found:e,ready:{
environment:e,folder:i}}}function wn({exports:n,outdated:t},s=process.env){const o=new Set([...t,...n.map(({name:r})=>r)].map(r=>(0,_.Ew)(process,r)));const e=Object.entries(s).filter(([r])=>!o.has((0,
_.Ew)(process,r)));return Object.fromEntries([...e,...n.map(({name:r,value:i})=>[r,i])])}}),8532:(function(x,$,a){a.d($,{$7:function(){return U},JJ:function(){return f},Sk:function(){return v},Y6:function(){
return N},sS:function(){return T},tD:function(){return M}});var p=a(4923);var _=a(2317);var b=a(7268);const v="cache.cmake";const U="gpus.json";const N="CMAKE_RIG_VARIABLES";function M({vendor:A,builtArchs:g},O){
const I=[A?.name??"none",...g.flatMap(h=>[(0,_.GW)(h),h.replace(/-(?:real|virtual)$/,"")])];return new Map(I.flatMap(h=>[...O["cmake-variables"].get(h)??[]]))}function l(A,g,O){const I=A.vendor?.switches(
O)??[];return b.c.flatMap(h=>{const E=(0,_._C)(g.get(h.archVariable)).join(";");const d=E?[`CMAKE_${h.language}_ARCHITECTURES`,...h.moreArchEntries]:[];return[...h.switches(O).map(m=>[m,I.includes(m)?
"ON":"OFF"]),...d.map(m=>[m,E])]})}function f(A,g,O){const I=M(A,O);const h=[...new Map([...l(A,g,O),...I])].map(([E,d])=>{const m=/^(?:on|off|true|false)$/i.test(d)?"BOOL":"STRING";return`set(${E} ${(0,
p.ce)(d)} CACHE ${m} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${N}})
  unset(\${rig_name} CACHE)
endforeach()
${h.join("")}set(${N} "${[...I.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function T({gpus:A},g){const O=[{gpus:A.map(({id:I})=>({id:String(g.indexOf(I)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:O},void 0,2)}
`}}),4395:(function(x,$,a){a.d($,{N:function(){return N}});var p=a(7975);var _=a.n(p);var b=a(2869);var v=a(5324);var U=a(6092);class N{machine;diagnostics=[];driverFault;constructor(l){this.machine=l}variable(...l){
return l.map(f=>this.machine.variables[(0,U.Ew)(this.machine,f)]).find(Boolean)}ask(l,...f){return this.machine.probe(l,f,this.machine.variables)}fail(l,f){this.diagnostics.push((0,b.z3)("bad-environm\
ent",l,{hint:f}))}warn(l,f){this.diagnostics.push((0,b.$e)("doubtful-environment",l,{hint:f}))}note(l){this.diagnostics.push((0,b.lm)("doubtful-environment",l))}describeFailure(l,{status:f,stdout:T,stderr:A}){
const g=(0,p.stripVTControlCharacters)(`${A}
${T}`).trim().split("\n",2).join(" ");const O=f===void 0?A:`it ${f===0?"printed":`exited with ${f} and printed`} ${(0,v.TL)(g)}`;return`${l} gave no usable answer: ${O}.`}probeFailed(l,f){this.diagnostics.
push((0,b.$e)("probe-failed",this.describeFailure(l,f)))}driverFailed(l){this.driverFault=l}reportDriver(l,f){const T="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(f?(0,b.$e)("probe-failed",l):(0,b.z3)("probe-failed",l,{hint:T}))}}}),2915:(function(x,$,a){a.d($,{F:function(){return N},N:function(){return U}});var p=a(8390);var _=a(
5324);var b=a(968);function v({exports:M}){return M.filter(({name:l,source:f})=>l!==p.TP&&f!==p.q0)}function U(M){const{target:l,toolkits:f,cluster:T}=M;const{vendor:A,gpus:g,source:O,driver:I}=l;const h=v(
M).map(E=>[E.name,{value:E.shown,source:E.source}]);return{gpu:{vendor:A?.name??"none",count:g.length,archs:l.archs.join(";"),driver:I,devices:g.map(({name:E,arch:d,uuid:m,memoryMiB:j})=>({name:E,arch:d,
uuid:m,memoryMiB:j})),leftOut:l.leftOut.map(({name:E,uuid:d,obstacle:m})=>({name:E,uuid:d,reason:m})),source:O},...Object.fromEntries([...f].map(([{toolkitName:E},d])=>[E.toLowerCase(),d])),cluster:T,
variables:Object.fromEntries(h)}}function N(M){const{target:l,toolkits:f,cluster:T}=M;const A=[...(0,b.Tr)(l.gpus.map(({name:h})=>h))].map(([h,E])=>`${E} \xD7 ${h}`);const g=T.hosts.length>0?`, ${(0,_.
hS)(T.hosts.length,"host")}: ${(0,_.KE)(T.hosts,4)}`:"";const O=M.exports.filter(({source:h})=>h===p.q0).length;const I=[["GPUs",A.join(", ")||"none",l.source??""],...[...f].map(([{toolkitName:h},{version:E,
root:d,source:m}])=>[h,`${E??"unknown version"} in ${d}`,m]),["Cluster",T.kind+g,""],...v(M).map(({name:h,shown:E,source:d})=>[h,E??"(not shown)",d]),...O>0?[[(0,_.hS)(O,"more variable"),"(not shown)",
p.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:I}]}}),8655:(function(x,$,a){a.d($,{DW:function(){return T},QD:function(){return h},WZ:function(){return E},hV:function(){return g},
nM:function(){return I},v$:function(){return O},zd:function(){return A}});var p=a(3024);var _=a.n(p);var b=a(8161);var v=a.n(b);var U=a(6760);var N=a.n(U);var M=a(3589);var l=a(1650);function f(){return[
process.env.RUNNER_TEMP].find(d=>d&&_().existsSync(d))??v().tmpdir()}function T(){return _().mkdtempSync(N().join(f(),"cmake-rig-"))}function A(d){const m=process.getuid?.();const j=(0,M.o)(JSON.stringify(
[m,d]),16);const B=N().join(f(),`cmake-rig-${j}`);const K=T();g(K,d);(0,l.CD)(()=>{_().renameSync(K,B)});const y=_().lstatSync(B,{throwIfNoEntry:false});const J=y?.isDirectory()&&(m===void 0||y.uid===
m);if(!J||Object.entries(d).some(([W,k])=>l.aq.read(N().join(B,W))!==k)){return K}O(K);return B}function g(d,m,j=420){_().mkdirSync(d,{recursive:true});for(const[B,K]of Object.entries(m)){_().writeFileSync(
N().join(d,B),K,{mode:j})}}function O(d){_().rmSync(d,{recursive:true,force:true})}function I(d){(0,l.CD)(()=>{_().unlinkSync(d)})}function h(d,m){_().mkdirSync(d,{recursive:true});return _().mkdtempSync(
N().join(d,m))}function E(d,m){_().appendFileSync(d,m)}})};;
