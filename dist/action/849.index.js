"use strict";exports.id=849;exports.ids=[849,906];exports.modules={7862:(function(U,R,t){t.d(R,{x:function(){return c}});var D=t(6760);var f=t.n(D);var M=t(1650);function c(_,h=/./){const l=M.aq.read(f().join(_,"C\
MakeCache.txt"))??"";const O=[...l.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(O.flatMap(([,u="",E="",r=""])=>h.test(E)?[[u,r]]:[]))}}),3849:(function(U,R,t){t.d(R,{pack:function(){
return o}});var D=t(6760);var f=t.n(D);var M=t(6605);var c=t(6472);var _=t(5275);var h=t(8277);var l=t(3866);var O=t(2869);var u=t(3342);var E=t(5324);var r=t(8850);var i=t(2207);function n(e,s){return(0,
r.EI)({diagnostics:[(0,O.z3)(e,s)]})}async function o(e){const{root:s,cwd:a,settings:d}=e;const{archive:p,"junit-file":m}=d;if(!p)return n("bad-usage","pack needs archive, the file to write.");const C=await(0,
l.w)(a,d);if(C instanceof u.HR)return(0,r.EI)({diagnostics:C.findings});const L=(0,M.oD)(a,C.folder);const I=(0,l.NF)(L);const W=I instanceof u.HR?I:(0,M.ZD)(e,L);if(W)return n("bad-build",W.about(C.label));
const j=await(0,h.KR)(s,L,await(0,_.L)(L));const S=(0,M.oD)(a,p);const $=await(0,i.FJ)(S,{name:h.TI,text:`${JSON.stringify(j,void 0,2)}
`},L,(0,c.A)(L,m&&(0,M.oD)(a,m)));return $ instanceof u.HR?n("write-failed",$.about(`archive ${(0,E.TL)(p)}`)):(0,r.EI)({notes:[`Packed ${f().relative(a,C.folder)} into ${S} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(U,R,t){t.d(R,{X7:function(){return r},ZD:function(){return u},gR:function(){return O},oD:function(){return l}});var D=t(6760);var f=t.n(D);var M=t(7862);var c=t(3342);var _=t(
1650);var h=t(8277);function l(i,n){const o=f().resolve(i,n);const e=f().dirname(o);return _.aq.exists(o)||e===o?_.aq.realPath(o):f().join(l(i,e),f().basename(o))}function O(i,n){return!(0,_.dr)(f().relative(
i,n))}function u({root:i,cwd:n},o){const e=[i,n,_.aq.realPath((0,M.x)(o).get("CMAKE_HOME_DIRECTORY")??i)];const s=e.some(a=>O(o,a))||["CMakeLists.txt",".git"].some(a=>_.aq.exists(f().join(o,a)));return s?
new c.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function E(i,n){return _.aq.list(i).every(o=>{const e=f().join(i,o);const s=_.aq.isFolder(e)&&n.some(
a=>O(e,a));return n.includes(e)||s&&E(e,n)})}function r(i,n,o,e){const s=u(i,n);if(s)return s;if(O(n,o)){return new c.HR("it holds the archive. Move the archive out of it")}if(_.aq.exists(n)&&!_.aq.isFolder(
n))return new c.HR("it is not a folder");const a=["CMakeCache.txt",h.TI].some(d=>_.aq.isFile(f().join(n,d)));return a||E(n,e)?void 0:new c.HR("it is neither empty nor a CMake build folder")}}),8277:(function(U,R,t){
t.d(R,{KR:function(){return r},TI:function(){return l},_Y:function(){return i},fN:function(){return u}});var D=t(6760);var f=t.n(D);var M=t(7862);var c=t(3342);var _=t(1650);var h=t(4857);const l=".cm\
ake-rig-archive.json";const O=1;const u=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function E(n,o){if(_.aq.realPath(o)===n)return o;return f().dirname(o)===o?n:E(n,f().dirname(o))}async function r(n,o,e){
const s=(0,M.x)(o);return{format:O,commit:await(0,h.mz)(n),root:(0,_.sq)(n),build:(0,_.sq)(o),rootInCmake:(0,_.sq)(E(n,s.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:s.get("CMAKE_CACHEFILE_DIR")??(0,
_.sq)(o),cmake:u.map(a=>s.get(a)??""),libraryFolders:e}}function i(n){const o=new c.HR("its description of the build is damaged");let e;try{e={...JSON.parse(n)}}catch{return o}const{format:s,commit:a,
root:d,build:p,rootInCmake:m,buildInCmake:C,cmake:L,libraryFolders:I}=e;if(typeof s==="number"&&s>O){return new c.HR(`it has format ${s}, and this version reads format ${O}. Pack and test with the sam\
e version of cmake-rig`)}const W=[[a,d,p,m,C],L,I];const j=S=>Array.isArray(S)&&S.every($=>typeof $==="string");return s===O&&W.every(j)?e:o}}),6472:(function(U,R,t){t.d(R,{A:function(){return i},z:function(){
return u}});var D=t(6760);var f=t.n(D);var M=t(3382);var c=t(1650);var _=t(8277);const h=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const l=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const O=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function u(n,o){return(0,M.globSync)(o,{cwd:n,absolute:true,followSymbolicLinks:false})}function E(n){const o=u(n,["**/CTestTestfile.cmake"]);const e=o.flatMap(s=>c.aq.
read(s)?.match(l)??[]);return new Set(e.map(s=>f().posix.normalize(s)))}function r(n){const o=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return o!==n&&(c.aq.read(o)?.includes("IS_NEWER_\
THAN")??false)}function i(n,o){const e=E(n);const s=a=>{const d=f().join(n,a);if(h.test(a)){return e.has(a.slice(a.lastIndexOf("CMakeFiles/")))||c.aq.isFolder(d)}if(a==="Testing"||a==="junit"){return c.
aq.list(d).some(m=>s(`${a}/${m}`))||c.aq.isFile(d)}const p=a===_.TI||O.some(m=>m.test(a));return!p&&d!==o&&!r(d)};return s}}),5275:(function(U,R,t){t.d(R,{L:function(){return n},l:function(){return e}});
var D=t(6760);var f=t.n(D);var M=t(481);var c=t.n(M);var _=t(7075);var h=t.n(_);var l=t(968);var O=t(1650);var u=t(6472);const E=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const r=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const i=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(s){const a=new Set;for(const d of(0,u.z)(s,E).sort()){for await(const p of(0,M.createInterface)(
{input:_.Readable.from((0,O.w7)(d))})){for(const[,m,C]of p.matchAll(r)){for(const L of(m??C??"").split(":"))a.add(L)}}}return[...a].filter(d=>f().isAbsolute(d))}function o(s){const a=s.flatMap(m=>O.aq.
list(m).filter(C=>i.test(C)).map(C=>({folder:m,name:C})));const d=[...(0,l.$z)(a,({name:m})=>m).values()].filter(m=>m.length>1);const p=new Set(d.flat().map(({folder:m})=>m));return s.filter(m=>!p.has(
m))}function e(s,a){const d=o(a);if(d.length===0)return s;const p=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...s,[p]:[s[p],...d].filter(Boolean).join(":")}}}),2207:(function(U,R,t){
t.d(R,{FJ:function(){return I},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var D=t(7598);var f=t.n(D);var M=t(3024);var c=t.n(M);var _=t(6760);var h=t.n(_);var l=t(6466);
var O=t.n(l);var u=t(8522);var E=t.n(u);var r=t(8697);var i=t(3342);var n=t(5324);var o=t(1650);var e=t(8655);const s=256*1024;const a=Buffer.alloc(1024);const d=1024*1024;const p=P=>h().posix.normalize(
P).replace(/\/$/,"");function m({name:P,text:T}){const A=Buffer.byteLength(T);const g=new r.lf(new r.Y9({path:P,type:"File",size:A,mode:420,mtime:new Date}));g.end(Buffer.from(T));return g}function*C(P,T,A){
yield T;for(const g of c().readdirSync(h().join(P,T),{withFileTypes:true})){const v=h().posix.join(T,g.name);if(!A(v))continue;if(g.isDirectory())yield*C(P,v,A);else yield v}}async function*L(P,T,A){const g={
cwd:T,linkCache:new Map,maxReadSize:s};yield*new r.jU(m(P));for(const v of C(T,".",A))yield*new r.EJ(v,g);yield a}async function I(P,T,A,g){const v=`${P}.${(0,D.randomUUID)()}.tmp`;const K=B=>![P,v].includes(
h().join(A,B))&&g(B);try{c().mkdirSync(h().dirname(P),{recursive:true});await(0,l.pipeline)(L(T,A,K),E().createGzip({level:E().constants.Z_BEST_SPEED,chunkSize:s}),c().createWriteStream(v));c().renameSync(
v,P);return c().statSync(P).size}catch(B){if((0,o.Or)(B))return new i.HR(B.message);throw B}finally{(0,e.nM)(v)}}function W(P){return new i.HR(`it is damaged, cut short or not made by cmake-rig pack (${P}\
)`)}function j(P){return String(P.code).startsWith("Z_")}async function S(P,T,A){const g={};const v=y=>{g.failure??=(0,o.Or)(y)?new i.HR(y.message):W(y.message)};T.on("error",v).on("eof",()=>g.isWhole=
true);const K=c().createReadStream(P,{highWaterMark:s});const B=E().createGunzip({chunkSize:s});K.on("error",y=>B.destroy(y)).pipe(B);try{for await(const y of B){T.write(y);if(g.failure||A())return g.
failure}T.end()}catch(y){if(!(0,o.Or)(y)&&!j(y))throw y;v(y)}finally{K.destroy()}return g.failure??(g.isWhole?void 0:W("its end is missing"))}async function $(P,T){const A=W(`it does not start with ${T}`);
const g=[];const v={};const K=new r.iX({strict:true});K.once("entry",B=>{if(B.path!==T||B.size>d)v.result=A;B.on("end",()=>v.result??=Buffer.concat(g).toString());B.on("data",y=>g.push(y))});return await S(
P,K,()=>v.result!==void 0)??v.result??A}function w(P){return h().win32.isAbsolute(P)||P.split(/[/\\]/).includes("..")}async function H(P,T){const A=[];const g={};const v=(y,z)=>{const{type:x,mode:G=420,
mtime:Y=new Date,linkpath:F=""}=z;if(w(y)||x==="Link"&&w(F)){g.refusal??=new i.HR(`its entry ${(0,n.TL)(y)} leads out of the folder`)}A.push({name:p(y),type:x,mode:G,time:Y,target:F});return!g.refusal&&
x!=="SymbolicLink"};const K=new r.U1({cwd:T,filter:v,strict:true,preserveOwner:false});const B=await S(P,K,()=>g.refusal!==void 0);return g.refusal??B??A}function N(P,T){for(const{name:A,target:g,time:v}of T.
filter(({type:K})=>K==="SymbolicLink")){const K=h().join(P,A);if(o.aq.realPath(h().dirname(K))!==h().dirname(K)){return new i.HR(`its entry ${(0,n.TL)(A)} lies behind a link`)}c().symlinkSync(g,K);c().
lutimesSync(K,v,v)}for(const{name:A,type:g,mode:v,time:K}of T){if(g!=="File"&&g!=="Directory")continue;const B=h().join(P,A);c().chmodSync(B,v&511|(g==="Directory"?448:0));c().utimesSync(B,K,K)}return void 0}}),
3866:(function(U,R,t){t.d(R,{NF:function(){return o},sX:function(){return u},w:function(){return r}});var D=t(6760);var f=t.n(D);var M=t(2869);var c=t(3342);var _=t(5324);var h=t(5552);var l=t(1650);var O=t(
6906);const u="CTestTestfile.cmake";const E=["CMakeFiles","Testing","_deps"];async function r(e,s){const a=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,O.g8)(e),s.
preset);if(a instanceof c.HR){return new c.g7([(0,M.z3)("bad-usage",a.about("preset"))])}const d=s["build-dir"]??(a?f().relative(e,a.build)||".":h.PZ);return{folder:f().resolve(e,d),label:`build-dir ${(0,
_.TL)(d)}`,preset:a}}const i=e=>l.aq.isFile(f().join(e,"CMakeCache.txt"));function n(e){if(l.aq.isFile(f().join(e,u)))return[e];return l.aq.list(e).filter(s=>!E.includes(s)).sort().map(s=>f().join(e,s)).
filter(s=>l.aq.realPath(s)===s&&!i(s)).flatMap(s=>n(s))}function o(e){if(!l.aq.isFolder(e)){return new c.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(l.aq.isFile(f().join(e,u)))return[e];const s=i(e)?n(l.aq.realPath(e)):[];return s.length>0?s:new c.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(U,R,t){t.
d(R,{D3:function(){return l},fS:function(){return u},mz:function(){return O}});var D=t(6760);var f=t.n(D);var M=t(3342);var c=t(1650);var _=t(9784);async function h(r,i){const n=[`--git-dir=${f().join(
r,".git")}`,`--work-tree=${r}`];const{status:o,stdout:e,stderr:s}=await(0,_.e)("git",[...n,...i],{cwd:r});if(o===0||o===1&&s==="")return e;return new M.HR(s.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function l(r){if(!c.aq.exists(f().join(r,".git")))return"";const i=await h(r,["rev-parse","--verify","--quiet","HEAD"]);return i instanceof M.HR?i:i.toString().trim()}async function O(r){
const i=await l(r);return i instanceof M.HR?"":i}async function u(r,i){const n=["--",".",...i.map(s=>`:(exclude,literal)${(0,c.sq)(s)}`)];const[o,e]=await Promise.all([h(r,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...n]),h(r,["ls-files","--others","--exclude-standard","-z",...n])]);if(o instanceof M.HR)return o;if(e instanceof M.HR)return e;return{diff:o,untracked:e.toString().
split("\0").filter(Boolean)}}async function E(r){const i=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",i,{cwd:r,variables:process.env})).status===1}}),3059:(function(U,R,t){t.
d(R,{Pf:function(){return r},RY:function(){return E},mK:function(){return l}});var D=t(1421);var f=t.n(D);var M=t(8500);var c=t.n(M);var _=t(1650);var h=t(7321);const l=process.platform!=="win32";const O=2e3;
function u({code:i,message:n}){return{status:void 0,startError:i??n}}class E{exit;process;hasEnded=false;constructor(n,o,e){const{cwd:s,variables:a,stdio:d,isForeground:p}=e;try{const m=(0,D.spawn)(n,
o,{cwd:s,env:a,stdio:d,detached:l&&!p});this.process=m;this.exit=new Promise(C=>{m.on("error",L=>{C(u(L))});m.on("exit",(L,I)=>{C(I?{status:void 0,signal:I}:{status:L??1})})})}catch(m){if(!(0,_.Or)(m))
throw m;this.exit=Promise.resolve(u(m))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??
[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(l&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(l?O:0);while(this.
isRunning()&&Date.now()<n)await(0,M.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!l)(0,D.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,h.
Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of n)(0,_.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:o}=this;
if(o===void 0)return false;return(0,_.CD)(()=>process.kill(l?-o:o,n))??false}}function r(i,n){for(const o of i)process.on(o,n);return()=>{for(const o of i)process.off(o,n)}}}),6906:(function(U,R,t){t.
d(R,{Kp:function(){return o},wG:function(){return r},kX:function(){return i},g8:function(){return E},K7:function(){return n}});var D=t(6760);var f=t.n(D);var M=t(1650);var c=t(968);var _=t(2127);;const h=20;
const l=4e6;const O=(0,c.RZ)(()=>new _.D);async function u(e,s,{cwd:a,variables:d,seconds:p=h}){const m=new AbortController;const C=setTimeout(()=>{m.abort(`it did not answer within ${p} seconds`)},p*
1e3);const L={cwd:a,variables:d,stopSignal:m.signal,mostCharacters:l};const I=await O().capture(e,s,L);clearTimeout(C);return I};function E(e){return{platform:process.platform,cwd:e,variables:process.
env,files:M.aq,probe:(s,a,d)=>u(s,a,{cwd:e,variables:d})}}function r({platform:e}){return e==="win32"?f().win32:f().posix}function i({platform:e},s){return e==="win32"&&!/\.exe$/i.test(s)?`${s}.exe`:s}
function n(e,s){const a=r(e);return(e.variables.PATH??e.variables.Path??"").split(a.delimiter).filter(d=>a.isAbsolute(d)).map(d=>a.join(d,i(e,s))).find(d=>e.files.isProgram(d))}function o(e,s){const a=r(
e);if(a.basename(s)===s)return n(e,s);const d=a.resolve(e.cwd,s);return[d,i(e,d)].find(p=>e.files.isProgram(p))}}),7321:(function(U,R,t){t.d(R,{Ap:function(){return l},CN:function(){return O},Qn:function(){
return _},Uj:function(){return M},Wv:function(){return c},aj:function(){return h}});var D=t(968);var f=t(1650);function M(){return f.aq.list("/proc").map(Number).filter(Boolean)}function c(u){const E=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(f.aq.read(`/proc/${u}/stat`)??"");if(!E)return void 0;const[,r="",i,n,o]=E;return{pid:u,name:r,parent:Number(n),session:Number(o),isAlive:i!=="Z"}}function _(u,E){const r=f.aq.read(`/proc/${u}/en\
viron`)?.split("\0");return r?.find(i=>i.startsWith(`${E}=`))?.slice(E.length+1)}function h(u){return/^Max file locks +(\S+)/m.exec(f.aq.read(`/proc/${u}/limits`)??"")?.[1]}function l(u){const E=M().flatMap(
n=>c(n)??[]);const r=(0,D.$z)(E,({parent:n})=>n);const i=new Set(E.filter(({session:n})=>n===u));for(const{pid:n}of i)for(const o of r.get(n)??[])i.add(o);return[...i].map(({pid:n})=>n)}function O(){const u=/^Cpus_allowed_list:(.*)/m.
exec(f.aq.read("/proc/self/status")??"")?.[1]??"";return[...u.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,E,r=E])=>Array.from({length:Number(r)-Number(E)+1},(i,n)=>Number(E)+n))}}),9784:(function(U,R,t){
t.d(R,{e:function(){return f}});var D=t(2876);async function f(M,c,{cwd:_,variables:h=process.env,input:l}={}){const O=[];const u=[];try{const E=await(0,D.m)(`"${M}"`,[...c],{cwd:_,env:h,input:l===void 0?
void 0:Buffer.from(l),silent:true,ignoreReturnCode:true,listeners:{stdout:r=>O.push(r),stderr:r=>u.push(r)}});return{status:E,stdout:Buffer.concat(O),stderr:Buffer.concat(u).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${M} cannot be started`}}}}),2127:(function(U,R,t){t.d(R,{D:function(){return E},c:function(){return u}});var D=t(7598);var f=t.n(D);var M=t(7030);var c=t.n(M);var _=t(3059);
const h=`mark=$1 parent=$2 groups=' '
while read -r change group; do
  case $change in
    add) groups="$groups$group " ;;
    remove) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
[ -n "$mark" ] || exit 0
for file in $(command -p grep -lsaE "CMAKE_RIG_RUN_$mark=|^Max file locks +$mark " /proc/[0-9]*/environ /proc/[0-9]*/limits); do
  pid=\${file#/proc/} pid=\${pid%/*}
  [ "$pid" = "$parent" ] || kill -s KILL "$pid"
done
`;const l=1e3;function O(r){return{status:void 0,stdout:"",stderr:r}}function u(){return new Set(Object.keys(process.env).flatMap(r=>/^CMAKE_RIG_RUN_(\d+)$/.exec(r)?.[1]??[]))}class E{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:i=false}={}){this.mark=i?String((0,D.randomInt)(2**30,2**31)):"";if(_.mK){const n=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new _.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:e}=this.watchdog;if(e instanceof M.Socket)e.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},l).unref()}static async ofDaemons(){const i=new E({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return i}start(i,n,o){const e=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const s=new _.RY(i,n,{...o,variables:e});if(s.pid!==void 0){this.
watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(i,n,{cwd:o,variables:e,stopSignal:s,mostCharacters:a=Infinity}){if(s?.aborted)return Promise.resolve(O(String(s.
reason)));const d=this.start(i,n,{cwd:o,variables:e,stdio:["ignore","pipe","pipe"]});return new Promise(p=>{const m=I=>{d.kill();d.abandon();p(O(I))};const C=()=>{m(String(s?.reason))};const L=I=>new Promise(
W=>{let j="";I.setEncoding("utf8").on("data",S=>{j+=S;if(j.length>a)m("it does not stop printing")});I.on("close",()=>{W(j)})});s?.addEventListener("abort",C);void Promise.all([d.exit,...d.outputs.map(
L)]).then(([I,W="",j=""])=>{s?.removeEventListener("abort",C);if(I.startError)p(O(`it cannot be started (${I.startError})`));else if(I.signal)p(O(`it died of ${I.signal}`));else p({...I,stdout:W,stderr:j})})})}runSystemProgram(i,n){
const o=["-c",'command -p "$@"',"sh",i,...n];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;
