"use strict";exports.id=849;exports.ids=[849,906];exports.modules={7862:(function(U,R,t){t.d(R,{x:function(){return d}});var D=t(6760);var l=t.n(D);var M=t(1650);function d(u,h=/./){const E=M.aq.read(l().join(u,"C\
MakeCache.txt"))??"";const O=[...E.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(O.flatMap(([,f="",c="",a=""])=>h.test(c)?[[f,a]]:[]))}}),3849:(function(U,R,t){t.d(R,{pack:function(){
return o}});var D=t(6760);var l=t.n(D);var M=t(6605);var d=t(6472);var u=t(5275);var h=t(8277);var E=t(3866);var O=t(2869);var f=t(3342);var c=t(5324);var a=t(8850);var i=t(2207);function n(e,s){return(0,
a.EI)({diagnostics:[(0,O.z3)(e,s)]})}async function o(e){const{root:s,cwd:r,settings:_}=e;const{archive:p,"junit-file":m}=_;if(!p)return n("bad-usage","pack needs archive, the file to write.");const C=await(0,
E.w)(r,_);if(C instanceof f.HR)return(0,a.EI)({diagnostics:C.findings});const L=(0,M.oD)(r,C.folder);const I=(0,E.NF)(L);const W=I instanceof f.HR?I:(0,M.ZD)(e,L);if(W)return n("bad-build",W.about(C.label));
const j=await(0,h.KR)(s,L,await(0,u.L)(L));const S=(0,M.oD)(r,p);const $=await(0,i.FJ)(S,{name:h.TI,text:`${JSON.stringify(j,void 0,2)}
`},L,(0,d.A)(L,m&&(0,M.oD)(r,m)));return $ instanceof f.HR?n("write-failed",$.about(`archive ${(0,c.TL)(p)}`)):(0,a.EI)({notes:[`Packed ${l().relative(r,C.folder)} into ${S} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(U,R,t){t.d(R,{X7:function(){return a},ZD:function(){return f},gR:function(){return O},oD:function(){return E}});var D=t(6760);var l=t.n(D);var M=t(7862);var d=t(3342);var u=t(
1650);var h=t(8277);function E(i,n){const o=l().resolve(i,n);const e=l().dirname(o);return u.aq.exists(o)||e===o?u.aq.realPath(o):l().join(E(i,e),l().basename(o))}function O(i,n){return!(0,u.dr)(l().relative(
i,n))}function f({root:i,cwd:n},o){const e=[i,n,u.aq.realPath((0,M.x)(o).get("CMAKE_HOME_DIRECTORY")??i)];const s=e.some(r=>O(o,r))||["CMakeLists.txt",".git"].some(r=>u.aq.exists(l().join(o,r)));return s?
new d.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function c(i,n){return u.aq.list(i).every(o=>{const e=l().join(i,o);const s=u.aq.isFolder(e)&&n.some(
r=>O(e,r));return n.includes(e)||s&&c(e,n)})}function a(i,n,o,e){const s=f(i,n);if(s)return s;if(O(n,o)){return new d.HR("it holds the archive. Move the archive out of it")}if(u.aq.exists(n)&&!u.aq.isFolder(
n))return new d.HR("it is not a folder");const r=["CMakeCache.txt",h.TI].some(_=>u.aq.isFile(l().join(n,_)));return r||c(n,e)?void 0:new d.HR("it is neither empty nor a CMake build folder")}}),8277:(function(U,R,t){
t.d(R,{KR:function(){return a},TI:function(){return E},_Y:function(){return i},fN:function(){return f}});var D=t(6760);var l=t.n(D);var M=t(7862);var d=t(3342);var u=t(1650);var h=t(4857);const E=".cm\
ake-rig-archive.json";const O=1;const f=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function c(n,o){if(u.aq.realPath(o)===n)return o;return l().dirname(o)===o?n:c(n,l().dirname(o))}async function a(n,o,e){
const s=(0,M.x)(o);return{format:O,commit:await(0,h.mz)(n),root:(0,u.sq)(n),build:(0,u.sq)(o),rootInCmake:(0,u.sq)(c(n,s.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:s.get("CMAKE_CACHEFILE_DIR")??(0,
u.sq)(o),cmake:f.map(r=>s.get(r)??""),libraryFolders:e}}function i(n){const o=new d.HR("its description of the build is damaged");let e;try{e={...JSON.parse(n)}}catch{return o}const{format:s,commit:r,
root:_,build:p,rootInCmake:m,buildInCmake:C,cmake:L,libraryFolders:I}=e;if(typeof s==="number"&&s>O){return new d.HR(`it has format ${s}, and this version reads format ${O}. Pack and test with the sam\
e version of cmake-rig`)}const W=[[r,_,p,m,C],L,I];const j=S=>Array.isArray(S)&&S.every($=>typeof $==="string");return s===O&&W.every(j)?e:o}}),6472:(function(U,R,t){t.d(R,{A:function(){return i},z:function(){
return f}});var D=t(6760);var l=t.n(D);var M=t(3382);var d=t(1650);var u=t(8277);const h=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const E=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const O=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function f(n,o){return(0,M.globSync)(o,{cwd:n,absolute:true,followSymbolicLinks:false})}function c(n){const o=f(n,["**/CTestTestfile.cmake"]);const e=o.flatMap(s=>d.aq.
read(s)?.match(E)??[]);return new Set(e.map(s=>l().posix.normalize(s)))}function a(n){const o=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return o!==n&&(d.aq.read(o)?.includes("IS_NEWER_\
THAN")??false)}function i(n,o){const e=c(n);const s=r=>{const _=l().join(n,r);if(h.test(r)){return e.has(r.slice(r.lastIndexOf("CMakeFiles/")))||d.aq.isFolder(_)}if(r==="Testing"||r==="junit"){return d.
aq.list(_).some(m=>s(`${r}/${m}`))||d.aq.isFile(_)}const p=r===u.TI||O.some(m=>m.test(r));return!p&&_!==o&&!a(_)};return s}}),5275:(function(U,R,t){t.d(R,{L:function(){return n},l:function(){return e}});
var D=t(6760);var l=t.n(D);var M=t(481);var d=t.n(M);var u=t(7075);var h=t.n(u);var E=t(968);var O=t(1650);var f=t(6472);const c=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const a=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const i=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(s){const r=new Set;for(const _ of(0,f.z)(s,c).sort()){for await(const p of(0,M.createInterface)(
{input:u.Readable.from((0,O.w7)(_))})){for(const[,m,C]of p.matchAll(a)){for(const L of(m??C??"").split(":"))r.add(L)}}}return[...r].filter(_=>l().isAbsolute(_))}function o(s){const r=s.flatMap(m=>O.aq.
list(m).filter(C=>i.test(C)).map(C=>({folder:m,name:C})));const _=[...(0,E.$z)(r,({name:m})=>m).values()].filter(m=>m.length>1);const p=new Set(_.flat().map(({folder:m})=>m));return s.filter(m=>!p.has(
m))}function e(s,r){const _=o(r);if(_.length===0)return s;const p=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...s,[p]:[s[p],..._].filter(Boolean).join(":")}}}),2207:(function(U,R,t){
t.d(R,{FJ:function(){return I},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var D=t(7598);var l=t.n(D);var M=t(3024);var d=t.n(M);var u=t(6760);var h=t.n(u);var E=t(6466);
var O=t.n(E);var f=t(8522);var c=t.n(f);var a=t(8697);var i=t(3342);var n=t(5324);var o=t(1650);var e=t(8655);const s=256*1024;const r=Buffer.alloc(1024);const _=1024*1024;const p=P=>h().posix.normalize(
P).replace(/\/$/,"");function m({name:P,text:T}){const A=Buffer.byteLength(T);const g=new a.lf(new a.Y9({path:P,type:"File",size:A,mode:420,mtime:new Date}));g.end(Buffer.from(T));return g}function*C(P,T,A){
yield T;for(const g of d().readdirSync(h().join(P,T),{withFileTypes:true})){const v=h().posix.join(T,g.name);if(!A(v))continue;if(g.isDirectory())yield*C(P,v,A);else yield v}}async function*L(P,T,A){const g={
cwd:T,linkCache:new Map,maxReadSize:s};yield*new a.jU(m(P));for(const v of C(T,".",A))yield*new a.EJ(v,g);yield r}async function I(P,T,A,g){const v=`${P}.${(0,D.randomUUID)()}.tmp`;const K=B=>![P,v].includes(
h().join(A,B))&&g(B);try{d().mkdirSync(h().dirname(P),{recursive:true});await(0,E.pipeline)(L(T,A,K),c().createGzip({level:c().constants.Z_BEST_SPEED,chunkSize:s}),d().createWriteStream(v));d().renameSync(
v,P);return d().statSync(P).size}catch(B){if((0,o.Or)(B))return new i.HR(B.message);throw B}finally{(0,e.nM)(v)}}function W(P){return new i.HR(`it is damaged, cut short or not made by cmake-rig pack (${P}\
)`)}function j(P){return String(P.code).startsWith("Z_")}async function S(P,T,A){const g={};const v=y=>{g.failure??=(0,o.Or)(y)?new i.HR(y.message):W(y.message)};T.on("error",v).on("eof",()=>g.isWhole=
true);const K=d().createReadStream(P,{highWaterMark:s});const B=c().createGunzip({chunkSize:s});K.on("error",y=>B.destroy(y)).pipe(B);try{for await(const y of B){T.write(y);if(g.failure||A())return g.
failure}T.end()}catch(y){if(!(0,o.Or)(y)&&!j(y))throw y;v(y)}finally{K.destroy()}return g.failure??(g.isWhole?void 0:W("its end is missing"))}async function $(P,T){const A=W(`it does not start with ${T}`);
const g=[];const v={};const K=new a.iX({strict:true});K.once("entry",B=>{if(B.path!==T||B.size>_)v.result=A;B.on("end",()=>v.result??=Buffer.concat(g).toString());B.on("data",y=>g.push(y))});return await S(
P,K,()=>v.result!==void 0)??v.result??A}function F(P){return h().win32.isAbsolute(P)||P.split(/[/\\]/).includes("..")}async function H(P,T){const A=[];const g={};const v=(y,z)=>{const{type:x,mode:G=420,
mtime:Y=new Date,linkpath:w=""}=z;if(F(y)||x==="Link"&&F(w)){g.refusal??=new i.HR(`its entry ${(0,n.TL)(y)} leads out of the folder`)}A.push({name:p(y),type:x,mode:G,time:Y,target:w});return!g.refusal&&
x!=="SymbolicLink"};const K=new a.U1({cwd:T,filter:v,strict:true,preserveOwner:false});const B=await S(P,K,()=>g.refusal!==void 0);return g.refusal??B??A}function N(P,T){for(const{name:A,target:g,time:v}of T.
filter(({type:K})=>K==="SymbolicLink")){const K=h().join(P,A);if(o.aq.realPath(h().dirname(K))!==h().dirname(K)){return new i.HR(`its entry ${(0,n.TL)(A)} lies behind a link`)}d().symlinkSync(g,K);d().
lutimesSync(K,v,v)}for(const{name:A,type:g,mode:v,time:K}of T){if(g!=="File"&&g!=="Directory")continue;const B=h().join(P,A);d().chmodSync(B,v&511|(g==="Directory"?448:0));d().utimesSync(B,K,K)}return void 0}}),
3866:(function(U,R,t){t.d(R,{NF:function(){return o},sX:function(){return f},w:function(){return a}});var D=t(6760);var l=t.n(D);var M=t(2869);var d=t(3342);var u=t(5324);var h=t(5552);var E=t(1650);var O=t(
6906);const f="CTestTestfile.cmake";const c=["CMakeFiles","Testing","_deps"];async function a(e,s){const r=s.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,O.g8)(e),s.
preset);if(r instanceof d.HR){return new d.g7([(0,M.z3)("bad-usage",r.about("preset"))])}const _=s["build-dir"]??(r?l().relative(e,r.build)||".":h.PZ);return{folder:l().resolve(e,_),label:`build-dir ${(0,
u.TL)(_)}`,preset:r}}const i=e=>E.aq.isFile(l().join(e,"CMakeCache.txt"));function n(e){if(E.aq.isFile(l().join(e,f)))return[e];return E.aq.list(e).filter(s=>!c.includes(s)).sort().map(s=>l().join(e,s)).
filter(s=>E.aq.realPath(s)===s&&!i(s)).flatMap(s=>n(s))}function o(e){if(!E.aq.isFolder(e)){return new d.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(E.aq.isFile(l().join(e,f)))return[e];const s=i(e)?n(E.aq.realPath(e)):[];return s.length>0?s:new d.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(U,R,t){t.
d(R,{D3:function(){return E},fS:function(){return f},mz:function(){return O}});var D=t(6760);var l=t.n(D);var M=t(3342);var d=t(1650);var u=t(9784);async function h(c,a){const i=[`--git-dir=${l().join(
c,".git")}`,`--work-tree=${c}`];const{status:n,stdout:o,stderr:e}=await(0,u.e)("git",[...i,...a],{cwd:c});if(n===0||n===1&&e==="")return o;return new M.HR(e.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function E(c){if(!d.aq.exists(l().join(c,".git")))return"";const a=await h(c,["rev-parse","--verify","--quiet","HEAD"]);return a instanceof M.HR?a:a.toString().trim()}async function O(c){
const a=await E(c);return a instanceof M.HR?"":a}async function f(c,a){const i=["--",".",...a.map(e=>`:(exclude,literal)${(0,d.sq)(e)}`)];const[n,o]=await Promise.all([h(c,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...i]),h(c,["ls-files","--others","--exclude-standard","-z",...i])]);if(n instanceof M.HR)return n;if(o instanceof M.HR)return o;return{diff:n,untracked:o.toString().
split("\0").filter(Boolean)}}}),3059:(function(U,R,t){t.d(R,{Pf:function(){return a},RY:function(){return c},mK:function(){return E}});var D=t(1421);var l=t.n(D);var M=t(8500);var d=t.n(M);var u=t(1650);
var h=t(7321);const E=process.platform!=="win32";const O=2e3;function f({code:i,message:n}){return{status:void 0,startError:i??n}}class c{exit;process;hasEnded=false;constructor(n,o,e){const{cwd:s,variables:r,
stdio:_,isForeground:p}=e;try{const m=(0,D.spawn)(n,o,{cwd:s,env:r,stdio:_,detached:E&&!p});this.process=m;this.exit=new Promise(C=>{m.on("error",L=>{C(f(L))});m.on("exit",(L,I)=>{C(I?{status:void 0,signal:I}:
{status:L??1})})})}catch(m){if(!(0,u.Or)(m))throw m;this.exit=Promise.resolve(f(m))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(E&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(E?O:0);while(this.isRunning()&&Date.now()<n)await(0,M.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!E)(0,D.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,h.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of n)(0,u.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:o}=this;if(o===void 0)return false;return(0,u.CD)(()=>process.kill(E?-o:o,n))??false}}function a(i,n){for(const o of i)process.on(o,n);return()=>{for(const o of i)
process.off(o,n)}}}),6906:(function(U,R,t){t.d(R,{Kp:function(){return o},wG:function(){return a},kX:function(){return i},g8:function(){return c},K7:function(){return n}});var D=t(6760);var l=t.n(D);var M=t(
1650);var d=t(968);var u=t(2127);;const h=20;const E=4e6;const O=(0,d.RZ)(()=>new u.D);async function f(e,s,{cwd:r,variables:_,seconds:p=h}){const m=new AbortController;const C=setTimeout(()=>{m.abort(
`it did not answer within ${p} seconds`)},p*1e3);const L={cwd:r,variables:_,stopSignal:m.signal,mostCharacters:E};const I=await O().capture(e,s,L);clearTimeout(C);return I};function c(e){return{platform:process.
platform,cwd:e,variables:process.env,files:M.aq,probe:(s,r,_)=>f(s,r,{cwd:e,variables:_})}}function a({platform:e}){return e==="win32"?l().win32:l().posix}function i({platform:e},s){return e==="win32"&&
!/\.exe$/i.test(s)?`${s}.exe`:s}function n(e,s){const r=a(e);return(e.variables.PATH??e.variables.Path??"").split(r.delimiter).filter(_=>r.isAbsolute(_)).map(_=>r.join(_,i(e,s))).find(_=>e.files.isProgram(
_))}function o(e,s){const r=a(e);if(r.basename(s)===s)return n(e,s);const _=r.resolve(e.cwd,s);return[_,i(e,_)].find(p=>e.files.isProgram(p))}}),7321:(function(U,R,t){t.d(R,{Ap:function(){return E},CN:function(){
return O},Qn:function(){return u},Uj:function(){return M},Wv:function(){return d},aj:function(){return h}});var D=t(968);var l=t(1650);function M(){return l.aq.list("/proc").map(Number).filter(Boolean)}
function d(f){const c=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(l.aq.read(`/proc/${f}/stat`)??"");if(!c)return void 0;const[,a="",i,n,o]=c;return{pid:f,name:a,parent:Number(n),session:Number(o),isAlive:i!==
"Z"}}function u(f,c){const a=l.aq.read(`/proc/${f}/environ`)?.split("\0");return a?.find(i=>i.startsWith(`${c}=`))?.slice(c.length+1)}function h(f){return/^Max file locks +(\S+)/m.exec(l.aq.read(`/pro\
c/${f}/limits`)??"")?.[1]}function E(f){const c=M().flatMap(n=>d(n)??[]);const a=(0,D.$z)(c,({parent:n})=>n);const i=new Set(c.filter(({session:n})=>n===f));for(const{pid:n}of i)for(const o of a.get(n)??
[])i.add(o);return[...i].map(({pid:n})=>n)}function O(){const f=/^Cpus_allowed_list:(.*)/m.exec(l.aq.read("/proc/self/status")??"")?.[1]??"";return[...f.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,c,a=c])=>Array.
from({length:Number(a)-Number(c)+1},(i,n)=>Number(c)+n))}}),9784:(function(U,R,t){t.d(R,{e:function(){return l}});var D=t(2876);async function l(M,d,{cwd:u,variables:h=process.env,input:E}={}){const O=[];
const f=[];try{const c=await(0,D.m)(`"${M}"`,[...d],{cwd:u,env:h,input:E===void 0?void 0:Buffer.from(E),silent:true,ignoreReturnCode:true,listeners:{stdout:a=>O.push(a),stderr:a=>f.push(a)}});return{status:c,
stdout:Buffer.concat(O),stderr:Buffer.concat(f).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${M} cannot be started`}}}}),2127:(function(U,R,t){t.d(R,{D:function(){return c},c:function(){
return f}});var D=t(7598);var l=t.n(D);var M=t(7030);var d=t.n(M);var u=t(3059);const h=`mark=$1 parent=$2 groups=' '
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
`;const E=1e3;function O(a){return{status:void 0,stdout:"",stderr:a}}function f(){return new Set(Object.keys(process.env).flatMap(a=>/^CMAKE_RIG_RUN_(\d+)$/.exec(a)?.[1]??[]))}class c{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:i=false}={}){this.mark=i?String((0,D.randomInt)(2**30,2**31)):"";if(u.mK){const n=["-c",h,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new u.RY("/bin/sh",n,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:e}=this.watchdog;if(e instanceof M.Socket)e.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const n of this.
lingering)this.forgetIfEnded(n)},E).unref()}static async ofDaemons(){const i=new c({findsDaemons:true});if(process.platform==="linux"){const n=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",[
"--pid",String(process.pid),n])}return i}start(i,n,o){const e=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const s=new u.RY(i,n,{...o,variables:e});if(s.pid!==void 0){this.
watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(i,n,{cwd:o,variables:e,stopSignal:s,mostCharacters:r=Infinity}){if(s?.aborted)return Promise.resolve(O(String(s.
reason)));const _=this.start(i,n,{cwd:o,variables:e,stdio:["ignore","pipe","pipe"]});return new Promise(p=>{const m=I=>{_.kill();_.abandon();p(O(I))};const C=()=>{m(String(s?.reason))};const L=I=>new Promise(
W=>{let j="";I.setEncoding("utf8").on("data",S=>{j+=S;if(j.length>r)m("it does not stop printing")});I.on("close",()=>{W(j)})});s?.addEventListener("abort",C);void Promise.all([_.exit,..._.outputs.map(
L)]).then(([I,W="",j=""])=>{s?.removeEventListener("abort",C);if(I.startError)p(O(`it cannot be started (${I.startError})`));else if(I.signal)p(O(`it died of ${I.signal}`));else p({...I,stdout:W,stderr:j})})})}runSystemProgram(i,n){
const o=["-c",'command -p "$@"',"sh",i,...n];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;
