"use strict";exports.id=728;exports.ids=[728];exports.modules={4728:(function(x,B,c){c.d(B,{z:function(){return Jt},j:function(){return Ht}});var p=c(6092);var L=c(968);var b=c(2869);var _=c(3342);var I=c(6906);var U=c(
578);var D=c(5324);;const u=new _.HR(`it names more than the limit of ${U.b.hosts} hosts`);const d=1024;function T(t){const[,n,s=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const o=Number(s)-Number(
n)+1;return n&&o>0?{first:Number(n),count:o,width:n.length}:new _.HR(`${(0,D.TL)(t)} is not a number or a rising range`)}function O(t){if(t.replace(/\[[^\]]*\]/g,"0").length>d){return new _.HR(`a name\
 is longer than ${d} characters`)}return(0,_.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,_.bg)(n.slice(1,-1).split(","),T):n)}function g(t){return typeof t==="string"?1:t.reduce((n,{count:s})=>n+
s,0)}function v(t){if(typeof t==="string")return[t];return t.flatMap(({first:n,count:s,width:o})=>Array.from({length:s},(e,r)=>String(n+r).padStart(o,"0")))}function N(t){const n=t.findLastIndex(s=>typeof s!==
"string");return t.map(v).reduce((s,o,e)=>e===n?s.flatMap(r=>o.map(a=>r+a)):o.flatMap(r=>s.map(a=>a+r)),[""])}function f(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new _.HR("its brackets\
 are not in pairs, or are nested")}const n=(0,_.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],O);if(n instanceof _.HR)return n;const s=n.reduce((o,e)=>o+e.reduce((r,a)=>r*g(a),1),0);return s>U.b.hosts?
u:n.flatMap(N)};const h=(t,n)=>n.split(/\s+/).map(s=>t+s);const A=[...h("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...h("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DI\
R"),"SLURMD_NODENAME"];const M=[...A,...h("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...h("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TAS\
K_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function V(t,n){const s=Object.entries(t).flatMap(([r,a=""])=>(0,p.n0)(r)&&a.length>=6?a:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(a=>r.includes(a));const e=n.
toSorted(L.n6).flatMap(r=>{const a=t[r];return a!==void 0&&o(a)?[[r,a]]:[]});return Object.fromEntries(e)}function q(t,n,s){const o=n.find(a=>t.variable(a))??"";const e=f(t.variable(o)??"");if(!(e instanceof
_.HR))return e;const r=e.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function at(t,n,s){const{variables:o}=t.machine;const e=n["cluster-info"];const r=t.variable("SLURM_JOB\
_ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const a=r==="slurm"?q(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const i=E=>!s.includes(E);const l=V(o,(e==="basi\
c"?A:M).filter(i));const R=Object.keys(o).filter(E=>!(E in l)&&i(E));return{kind:r,hosts:a,variables:l,otherNames:e==="all"?R.sort(L.n6):void 0}}var y=c(8532);var j=c(2317);var z=c(4395);var W=c(3336);
var it=c(5512);;const ct=["SLURM_JOB_GPUS","SLURM_STEP_GPUS","SLURM_GPUS_ON_NODE"];async function lt(t,n){const s=(0,I.K7)(t.machine,"scontrol");const o=s?await t.ask(s,"show","node",n):void 0;return/\bGres=(?:\S*,)?gpu\b/.
test(o?.stdout??"")}async function ut(t,{masks:{mask:n,innerMasks:s}},o){const e=t.variable("SLURMD_NODENAME");const r=t.variable(...ct,n,...s)!==void 0;if(!e||r||!await lt(t,e))return o;const a="this\
 Slurm job has not asked for a GPU. Give it --gpus";return{...o,visible:o.visible.map(i=>({...i,obstacle:a})),masks:{[n]:it.Ho}}};async function dt(t,n,s,o){const[e,r]=[new z.N(t),new z.N(t)];const a=n.
findToolkit(r,o);const i=async()=>s.vendors.length===1||await a!==void 0;const[l,R]=await Promise.all([n.findDevices(e,i),a]);return{vendor:n,devices:l,toolkit:R,ofDevices:e,ofToolkit:r}}function ft({
variables:t},{vendors:n}){const[s,...o]=n;const e=(0,j._C)(s&&t[s.archVariable]);return s&&o.length===0&&(0,W.r2)(e)===s?e:void 0}function ht(t,{settings:n,vendors:s,buildCache:o}){const[e,...r]=s;if((0,
W.ib)(n["gpu-archs"])){t.fail("gpu-archs is native, but this job has no GPU.","Name the architectures.")}else if(e&&r.length===0&&!o){t.warn(`gpu-vendor is ${e.name}, but this job has no such GPU, so \
the build is for the CPU.`,`To build for GPUs here, give gpu-archs or ${e.archVariable}.`)}}async function Et(t,n,s,o){const e=await Promise.all(s.vendors.map(E=>dt(n,E,s,o)));const r=ft(n,s);const a=e.
find(({devices:E,ofDevices:C})=>(s.archs??r)!==void 0||C.driverFault!==void 0||(E?.visible.length??0)>0);const i=a?e.slice(0,e.indexOf(a)+1):e;const l=a?[a]:e;t.diagnostics.push(...i.flatMap(({ofDevices:E})=>E.
diagnostics),...l.flatMap(({ofToolkit:E})=>E.diagnostics));const R=a?.ofDevices.driverFault;if(R!==void 0)t.reportDriver(R,s.archs!==void 0);if(!a)ht(t,s);return{vendor:a?.vendor,devices:a?.devices&&await ut(
t,a.vendor,a.devices),archsOfJob:r,toolkits:new Map(l.flatMap(({vendor:E,toolkit:C})=>C?[[E,C]]:[]))}}var tt=c(3708);var G=c(8390);var nt=c(2801);var Z=c(9628);var J=c(7268);;const Rt={toolkit:"no GPU\
 toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function mt({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":
"LD_LIBRARY_PATH"}function St(t,n){const{machine:s}=t;return[...J.c.flatMap(o=>o.openMpFolders(t,n.get(o))),...(0,Z.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libo\
mptarget.so`))}function _t(t,n,s,o,e){const r={toolkit:()=>[...o.values()].flatMap(({libraries:a,moreLibraries:i=[]})=>[...i,a]),openmp:()=>[St(t,o)],torch:()=>[e?.libraries]};for(const a of s.toReversed()){
const i=r[a]().filter(l=>l!==void 0);if(i.length===0){t.warn(`library-path has ${a}, but ${Rt[a]}.`)}for(const l of i.filter(R=>!(0,Z.mY)(t.machine,R))){n.prepend(mt(t.machine),l,`library-path: ${a}`)}}}
function vt(t,n,s){const o=(0,G.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const e of(0,G.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${t.machine.
files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.test(e)){t.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_P\
ATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,Z.Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with t\
he edit LD_LIBRARY_PATH-=${e}`)}}}var Ot=c(3507);;const At=15e3;const gt=29500;const pt=65535;const bt=4294967280;function Dt(t,{hosts:n}){const s=(...i)=>t.variable(...i);const o=s("SLURM_STEP_ID","S\
LURM_STEPID");const e=o?Number(o)<bt:s("SLURM_STEP_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};const a=Number(s("SLURM_NTASKS_PER_NOD\
E"))*Number(s("SLURM_JOB_NUM_NODES","SLURM_NNODES"));return{address:q(t,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SLURM_NPROCS")??(a>0?String(a):
void 0),ranks:e?r:{}}}function Pt(t){const n=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:n>
0?String(n):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const Tt=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Nt({id:t},{first:n,last:s}){const o=t?.replace(/\D/g,"").
slice(-4);const e=o?At+Number(o):gt;if(e<n||e>s)return e;const r=s+1+(e-n);return r<=pt?r:Math.max(1,n-1-e%1e3)}function Mt(t,n,s,{isForOneProcess:o,pool:e,gpus:r}){const a={slurm:Dt,ngc:Pt,local:Tt}[s.
kind](t,s);const i=o?a.ranks:{};const l={MASTER_ADDR:a.address,MASTER_PORT:String(Nt(a,e)),WORLD_SIZE:a.size,...i};for(const[R,E]of Object.entries(l)){n.setDetected(R,E,`rendezvous: ${s.kind}`)}if(!n.
get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(i.LOCAL_RANK)>=r){t.warn(`rendezvous: LOCAL_RANK is ${i.LOCAL_RANK??
""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};function Lt({vendor:t,devices:n,archsOfJob:s,
toolkits:o},e,r){const a=t&&o.get(t);const i=e.archs||n?.visible.length?void 0:s;const l=e.archs??i??n?.archs??[];return{archs:(0,j.I2)(l.flatMap(R=>t?.archSets.get(R)?.(a)??R)),isRequested:e.settings["\
gpu-archs"].length>0,source:(i&&t?.archVariable)??n?.source??"gpu-archs",driver:n?.driver,toolkit:a,python:r}}function It(t,n,{buildCache:s},o){const e=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??n.get(
t.archVariable);return(0,j.E5)(e,r=>t.spellArch(r))??[...o]}function Ut(t,{vendor:n,devices:s},o,e,{settings:r}){const a=(s?.visible??[]).map(m=>{const{arch:$,obstacle:w}=m;if(w||!$||e.some(S=>n?.runsOn(
S,$)))return m;const H=e.length>0?`, but for ${e.join(", ")}`:"";return{...m,obstacle:`the build is not for its architecture, ${$}${H}`}});const[i,l]=[a.filter(({obstacle:m})=>!m),a.filter(({obstacle:m})=>m)];
for(const{id:m,name:$,obstacle:w=""}of l){t.warn(`GPU ${m} (${$}) is left out: ${w}.`)}if(o.archs.length===0&&i.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-arch\
s.")}const{"min-gpus":R,"gpu-vendor":E}=r;if(i.length<R){const m=E==="auto"?"":` (gpu-vendor is ${E})`;t.diagnostics.push((0,b.z3)("too-few-gpus",`min-gpus is ${R}, but this job can use ${(0,D.hS)(i.length,
"GPU")}${m}.`))}const C=(0,j.I2)(o.archs.map(m=>n?.spellArch(m)??m));return{vendor:n,gpus:i,leftOut:l,archs:C,builtArchs:e,source:n&&o.source,driver:o.driver}};function et(t,n,s){for(const o of s){const e=(0,
tt.HU)(o,t.get(o.name),(0,I.wG)(n).delimiter);if(e!==void 0)t.set(o.name,e,G.q0,void 0)}}function Ct(t,{edits:n,settings:s}){const o=new G.iC(t,t.variables,s.preserve);et(o,t,n);const e=J.c.flatMap(i=>[
...i.deviceVariables,i.archVariable]);const r=e.map(i=>[i,o.get(i)]);const a=n.filter(({name:i,operator:l})=>l===""&&J.c.some(({rootVariables:R})=>R.includes(i))).map(({name:i})=>[(0,p.Ew)(t,i),[o.get(
i)].find(l=>l&&t.files.isFolder(l))]);return{...t,variables:{...t.variables,...Object.fromEntries([...r,...a])}}}function $t(t,n,{options:s},o){for(const{option:e,value:r}of s){const a=e.path==="flyds\
l.compile.arch"?(0,nt.rI)(r,o):r;const i=`options: ${e.path}`;if(a instanceof _.HR){t.fail(a.about(i),"Name it, or give gpu-archs.")}else{n.set(e.variable,a,i,(0,p.n0)(e.variable)?void 0:a)}}}function Bt(t){
return t.filter(({name:n,value:s})=>Buffer.byteLength(`${n}=${s}`)>tt.EH).map(({name:n,source:s})=>{const o=s===G.q0?"variables: a value":n;return(0,b.z3)("bad-usage",`${o} would be larger than 128 Ki\
B, and no later program could start.`)})}function Gt(t,n,s){for(const[o,e]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const r=(0,I.wG)(t).join(s,e);if(!n.isEdited(o))n.set(o,r,"cmak\
e-rig",r)}}async function wt(t,n,s){const o={...t,variables:(0,G.hS)(t)};const e=(0,W["in"])(o,n);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:r,config:a,edits:i}=e;const l=new z.
N(o);const R=new Ot.V(l,e.python,J.c.flatMap(({pythonPackages:P})=>P));const[E,C]=await Promise.all([Et(l,Ct(o,e),e,R),R.torch()]);const{vendor:m,devices:$,toolkits:w}=E;const H=at(l,r,i.map(({name:P})=>P));
const S=new G.iC(o,t.variables,r.preserve);for(const[P,k]of w)P.exportToolkit(l,S,k);for(const[P,k]of Object.entries($?.masks??{})){S.set(P,k,"Slurm",k)}const F=Lt(E,e,R);const Ft=await m?.exportArchs(
l,S,F)??[];const Yt=(0,L.Am)([...e.runsPython&&C?["torch"]:[],...r["library-path"]]);_t(l,S,Yt,w,C);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(P=>S.outdated().includes(P))){const P=e.command!==
void 0;Mt(l,S,H,{isForOneProcess:P,pool:a.ports,gpus:$?.visible.length??0})}$t(l,S,e,F.archs);et(S,o,i);const Q=Ut(l,E,F,m?It(m,S,e,Ft):[],e);await m?.checkExports?.(l,S,F);vt(l,S,C);if(e.options.some(
({option:P})=>P.path.startsWith("flydsl."))){(0,nt.Rh)(l,S)}const{diagnostics:K}=l;K.push(...Bt(S.list()));const ot={target:Q,toolkits:w,cluster:H,outdated:S.outdated()};const rt={environment:{...ot,exports:[]},
diagnostics:K};if(K.some(b.bJ))return rt;const Y=s({[y.Sk]:(0,y.JJ)(Q,S,a),[y.$7]:(0,y.sS)(Q,$?.visible.map(({id:P})=>P)??[])});if(Y instanceof _.HR){K.push((0,b.z3)("write-failed",Y.about("The tempor\
ary folder cannot be written")));return rt}Gt(o,S,Y);return{environment:{...ot,exports:S.list()},folder:Y,diagnostics:K}}var yt=c(2915);var st=c(8850);var Kt=c(1650);var X=c(8655);;function jt(t){const n=(0,
X.DW)();(0,X.hV)(n,t);return n}async function Jt(t,n={}){const s=a=>(0,Kt.z3)(()=>(n.isForShell?X.zd:jt)(a));const{environment:o,folder:e,diagnostics:r}=await wt({...(0,I.g8)(t.cwd),variables:n.variables??
process.env},{...t,...n},s);if(!o||e===void 0){return{report:(0,st.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:o}}return{report:(0,st.EI)({diagnostics:r,listings:(0,yt.F)(o)}),found:o,ready:{
environment:o,folder:e}}}function Ht({exports:t,outdated:n},s=process.env){const o=new Set([...n,...t.map(({name:r})=>r)].map(r=>(0,p.Ew)(process,r)));const e=Object.entries(s).filter(([r])=>!o.has((0,
p.Ew)(process,r)));return Object.fromEntries([...e,...t.map(({name:r,value:a})=>[r,a])])}}),8532:(function(x,B,c){c.d(B,{$7:function(){return I},JJ:function(){return d},Sk:function(){return _},Y6:function(){
return U},sS:function(){return T},tD:function(){return D}});var p=c(4923);var L=c(2317);var b=c(7268);const _="cache.cmake";const I="gpus.json";const U="CMAKE_RIG_VARIABLES";function D({vendor:O,builtArchs:g},v){
const N=[O?.name??"none",...g.flatMap(f=>[(0,L.GW)(f),f.replace(/-(?:real|virtual)$/,"")])];return new Map(N.flatMap(f=>[...v["cmake-variables"].get(f)??[]]))}function u(O,g,v){const N=O.vendor?.switches(
v)??[];return b.c.flatMap(f=>{const h=(0,L._C)(g.get(f.archVariable)).join(";");const A=h?[`CMAKE_${f.language}_ARCHITECTURES`,...f.moreArchEntries]:[];return[...f.switches(v).map(M=>[M,N.includes(M)?
"ON":"OFF"]),...A.map(M=>[M,h])]})}function d(O,g,v){const N=D(O,v);const f=[...new Map([...u(O,g,v),...N])].map(([h,A])=>{const M=/^(?:on|off|true|false)$/i.test(A)?"BOOL":"STRING";return`set(${h} ${(0,
p.ce)(A)} CACHE ${M} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${U}})
  unset(\${rig_name} CACHE)
endforeach()
${f.join("")}set(${U} "${[...N.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function T({gpus:O},g){const v=[{gpus:O.map(({id:N})=>({id:String(g.indexOf(N)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:v},void 0,2)}
`}}),4395:(function(x,B,c){c.d(B,{N:function(){return U}});var p=c(7975);var L=c.n(p);var b=c(2869);var _=c(5324);var I=c(6092);class U{machine;diagnostics=[];driverFault;constructor(u){this.machine=u}variable(...u){
return u.map(d=>this.machine.variables[(0,I.Ew)(this.machine,d)]).find(Boolean)}ask(u,...d){return this.machine.probe(u,d,this.machine.variables)}fail(u,d){this.diagnostics.push((0,b.z3)("bad-environm\
ent",u,{hint:d}))}warn(u,d){this.diagnostics.push((0,b.$e)("doubtful-environment",u,{hint:d}))}note(u){this.diagnostics.push((0,b.lm)("doubtful-environment",u))}describeFailure(u,{status:d,stdout:T,stderr:O}){
const g=(0,p.stripVTControlCharacters)(`${O}
${T}`).trim().split("\n",2).join(" ");const v=d===void 0?O:`it ${d===0?"printed":`exited with ${d} and printed`} ${(0,_.TL)(g)}`;return`${u} gave no usable answer: ${v}.`}probeFailed(u,d){this.diagnostics.
push((0,b.$e)("probe-failed",this.describeFailure(u,d)))}driverFailed(u){this.driverFault=u}reportDriver(u,d){const T="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(d?(0,b.$e)("probe-failed",u):(0,b.z3)("probe-failed",u,{hint:T}))}}}),2915:(function(x,B,c){c.d(B,{F:function(){return U},N:function(){return I}});var p=c(8390);var L=c(
5324);var b=c(968);function _({exports:D}){return D.filter(({name:u,source:d})=>u!==p.TP&&d!==p.q0)}function I(D){const{target:u,toolkits:d,cluster:T}=D;const{vendor:O,gpus:g,source:v,driver:N}=u;const f=_(
D).map(h=>[h.name,{value:h.shown,source:h.source}]);return{gpu:{vendor:O?.name??"none",count:g.length,archs:u.archs.join(";"),driver:N,devices:g.map(({name:h,arch:A,uuid:M,memoryMiB:V})=>({name:h,arch:A,
uuid:M,memoryMiB:V})),leftOut:u.leftOut.map(({name:h,uuid:A,obstacle:M})=>({name:h,uuid:A,reason:M})),source:v},...Object.fromEntries([...d].map(([{toolkitName:h},A])=>[h.toLowerCase(),A])),cluster:T,
variables:Object.fromEntries(f)}}function U(D){const{target:u,toolkits:d,cluster:T}=D;const O=[...(0,b.Tr)(u.gpus.map(({name:f})=>f))].map(([f,h])=>`${h} \xD7 ${f}`);const g=T.hosts.length>0?`, ${(0,L.
hS)(T.hosts.length,"host")}: ${(0,L.KE)(T.hosts,4)}`:"";const v=D.exports.filter(({source:f})=>f===p.q0).length;const N=[["GPUs",O.join(", ")||"none",u.source??""],...[...d].map(([{toolkitName:f},{version:h,
root:A,source:M}])=>[f,`${h??"unknown version"} in ${A}`,M]),["Cluster",T.kind+g,""],..._(D).map(({name:f,shown:h,source:A})=>[f,h??"(not shown)",A]),...v>0?[[(0,L.hS)(v,"more variable"),"(not shown)",
p.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:N}]}})};;
