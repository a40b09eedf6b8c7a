"use strict";exports.id=849;exports.ids=[849,94];exports.modules={5481:(function(W,h,t){t.d(h,{x:function(){return l}});var m=t(6760);var d=t.n(m);var P=t(1650);function l(E,f=/./){const _=P.aq.read(d().join(E,"CM\
akeCache.txt"))??"";const O=[..._.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(O.flatMap(([,M="",u="",i=""])=>f.test(u)?[[M,i]]:[]))}}),3849:(function(W,h,t){t.r(h);t.d(h,{pack:function(){
return r}});var m=t(6760);var d=t.n(m);var P=t(6605);var l=t(6472);var E=t(5275);var f=t(8277);var _=t(3866);var O=t(2869);var M=t(3342);var u=t(5324);var i=t(8850);var a=t(2207);function n(s,o){return(0,
i.EI)({diagnostics:[(0,O.z3)(s,o)]})}async function r(s){const{root:o,cwd:e,settings:c}=s;const{archive:R,"junit-file":D}=c;if(!R)return n("bad-usage","pack needs archive, the file to write.");const v=await(0,
_.w)(e,c);if(v instanceof M.HR)return(0,i.EI)({diagnostics:v.findings});const g=(0,P.oD)(e,v.folder);const K=(0,_.NF)(g);const U=K instanceof M.HR?K:(0,P.ZD)(s,g);if(U)return n("bad-build",U.about(v.label));
const j=await(0,f.KR)(o,g,await(0,E.L)(g));const S=(0,P.oD)(e,R);const $=await(0,a.FJ)(S,{name:f.TI,text:`${JSON.stringify(j,void 0,2)}
`},g,(0,l.A)(g,D&&(0,P.oD)(e,D)));return $ instanceof M.HR?n("write-failed",$.about(`archive ${(0,u.TL)(R)}`)):(0,i.EI)({notes:[`Packed ${d().relative(e,v.folder)} into ${S} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(W,h,t){t.d(h,{X7:function(){return i},ZD:function(){return M},gR:function(){return O},oD:function(){return _}});var m=t(6760);var d=t.n(m);var P=t(5481);var l=t(3342);var E=t(
1650);var f=t(8277);function _(a,n){const r=d().resolve(a,n);const s=d().dirname(r);return E.aq.exists(r)||s===r?E.aq.realPath(r):d().join(_(a,s),d().basename(r))}function O(a,n){return!(0,E.dr)(d().relative(
a,n))}function M({root:a,cwd:n},r){const s=[a,n,E.aq.realPath((0,P.x)(r).get("CMAKE_HOME_DIRECTORY")??a)];const o=s.some(e=>O(r,e))||["CMakeLists.txt",".git"].some(e=>E.aq.exists(d().join(r,e)));return o?
new l.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function u(a,n){return E.aq.list(a).every(r=>{const s=d().join(a,r);const o=E.aq.isFolder(s)&&n.some(
e=>O(s,e));return n.includes(s)||o&&u(s,n)})}function i(a,n,r,s){const o=M(a,n);if(o)return o;if(O(n,r)){return new l.HR("it holds the archive. Move the archive out of it")}if(E.aq.exists(n)&&!E.aq.isFolder(
n))return new l.HR("it is not a folder");const e=["CMakeCache.txt",f.TI].some(c=>E.aq.isFile(d().join(n,c)));return e||u(n,s)?void 0:new l.HR("it is neither empty nor a CMake build folder")}}),8277:(function(W,h,t){
t.d(h,{KR:function(){return i},TI:function(){return _},_Y:function(){return a},fN:function(){return M}});var m=t(6760);var d=t.n(m);var P=t(5481);var l=t(3342);var E=t(1650);var f=t(4857);const _=".cm\
ake-rig-archive.json";const O=1;const M=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function u(n,r){if(E.aq.realPath(r)===n)return r;return d().dirname(r)===r?n:u(n,d().dirname(r))}async function i(n,r,s){
const o=(0,P.x)(r);return{format:O,commit:await(0,f.mz)(n),root:(0,E.sq)(n),build:(0,E.sq)(r),rootInCmake:(0,E.sq)(u(n,o.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:o.get("CMAKE_CACHEFILE_DIR")??(0,
E.sq)(r),cmake:M.map(e=>o.get(e)??""),libraryFolders:s}}function a(n){const r=new l.HR("its description of the build is damaged");let s;try{s={...JSON.parse(n)}}catch{return r}const{format:o,commit:e,
root:c,build:R,rootInCmake:D,buildInCmake:v,cmake:g,libraryFolders:K}=s;if(typeof o==="number"&&o>O){return new l.HR(`it has format ${o}, and this version reads format ${O}. Pack and test with the sam\
e version of cmake-rig`)}const U=[[e,c,R,D,v],g,K];const j=S=>Array.isArray(S)&&S.every($=>typeof $==="string");return o===O&&U.every(j)?s:r}}),6472:(function(W,h,t){t.d(h,{A:function(){return a},z:function(){
return M}});var m=t(6760);var d=t.n(m);var P=t(3382);var l=t(1650);var E=t(8277);const f=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const _=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const O=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function M(n,r){return(0,P.globSync)(r,{cwd:n,absolute:true,followSymbolicLinks:false})}function u(n){const r=M(n,["**/CTestTestfile.cmake"]);const s=r.flatMap(o=>l.aq.
read(o)?.match(_)??[]);return new Set(s.map(o=>d().posix.normalize(o)))}function i(n){const r=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return r!==n&&(l.aq.read(r)?.includes("IS_NEWER_\
THAN")??false)}function a(n,r){const s=u(n);const o=e=>{const c=d().join(n,e);if(f.test(e)){return s.has(e.slice(e.lastIndexOf("CMakeFiles/")))||l.aq.isFolder(c)}if(e==="Testing"||e==="junit"){return l.
aq.list(c).some(D=>o(`${e}/${D}`))||l.aq.isFile(c)}const R=e===E.TI||O.some(D=>D.test(e));return!R&&c!==r&&!i(c)};return o}}),5275:(function(W,h,t){t.d(h,{L:function(){return n},l:function(){return s}});
var m=t(6760);var d=t.n(m);var P=t(481);var l=t.n(P);var E=t(7075);var f=t.n(E);var _=t(968);var O=t(1650);var M=t(6472);const u=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const i=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const a=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(o){const e=new Set;for(const c of(0,M.z)(o,u).sort()){for await(const R of(0,P.createInterface)(
{input:E.Readable.from((0,O.w7)(c))})){for(const[,D,v]of R.matchAll(i)){for(const g of(D??v??"").split(":"))e.add(g)}}}return[...e].filter(c=>d().isAbsolute(c))}function r(o){const e=o.flatMap(D=>O.aq.
list(D).filter(v=>a.test(v)).map(v=>({folder:D,name:v})));const c=[...(0,_.$z)(e,({name:D})=>D).values()].filter(D=>D.length>1);const R=new Set(c.flat().map(({folder:D})=>D));return o.filter(D=>!R.has(
D))}function s(o,e){const c=r(e);if(c.length===0)return o;const R=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...o,[R]:[o[R],...c].filter(Boolean).join(":")}}}),2207:(function(W,h,t){
t.d(h,{FJ:function(){return K},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var m=t(7598);var d=t.n(m);var P=t(3024);var l=t.n(P);var E=t(6760);var f=t.n(E);var _=t(6466);
var O=t.n(_);var M=t(8522);var u=t.n(M);var i=t(8697);var a=t(3342);var n=t(5324);var r=t(1650);var s=t(8655);const o=256*1024;const e=Buffer.alloc(1024);const c=1024*1024;const R=C=>f().posix.normalize(
C).replace(/\/$/,"");function D({name:C,text:p}){const A=Buffer.byteLength(p);const T=new i.lf(new i.Y9({path:C,type:"File",size:A,mode:420,mtime:new Date}));T.end(Buffer.from(p));return T}function*v(C,p,A){
yield p;for(const T of l().readdirSync(f().join(C,p),{withFileTypes:true})){const I=f().posix.join(p,T.name);if(!A(I))continue;if(T.isDirectory())yield*v(C,I,A);else yield I}}async function*g(C,p,A){const T={
cwd:p,linkCache:new Map,maxReadSize:o};yield*new i.jU(D(C));for(const I of v(p,".",A))yield*new i.EJ(I,T);yield e}async function K(C,p,A,T){const I=`${C}.${(0,m.randomUUID)()}.tmp`;const y=L=>![C,I].includes(
f().join(A,L))&&T(L);try{l().mkdirSync(f().dirname(C),{recursive:true});await(0,_.pipeline)(g(p,A,y),u().createGzip({level:u().constants.Z_BEST_SPEED,chunkSize:o}),l().createWriteStream(I));l().renameSync(
I,C);return l().statSync(C).size}catch(L){if((0,r.Or)(L))return new a.HR(L.message);throw L}finally{(0,s.nM)(I)}}function U(C){return new a.HR(`it is damaged, cut short or not made by cmake-rig pack (${C}\
)`)}function j(C){return String(C.code).startsWith("Z_")}async function S(C,p,A){const T={};const I=B=>{T.failure??=(0,r.Or)(B)?new a.HR(B.message):U(B.message)};p.on("error",I).on("eof",()=>T.isWhole=
true);const y=l().createReadStream(C,{highWaterMark:o});const L=u().createGunzip({chunkSize:o});y.on("error",B=>L.destroy(B)).pipe(L);try{for await(const B of L){p.write(B);if(T.failure||A())return T.
failure}p.end()}catch(B){if(!(0,r.Or)(B)&&!j(B))throw B;I(B)}finally{y.destroy()}return T.failure??(T.isWhole?void 0:U("its end is missing"))}async function $(C,p){const A=U(`it does not start with ${p}`);
const T=[];const I={};const y=new i.iX({strict:true});y.once("entry",L=>{if(L.path!==p||L.size>c)I.result=A;L.on("end",()=>I.result??=Buffer.concat(T).toString());L.on("data",B=>T.push(B))});return await S(
C,y,()=>I.result!==void 0)??I.result??A}function x(C){return f().win32.isAbsolute(C)||C.split(/[/\\]/).includes("..")}async function H(C,p){const A=[];const T={};const I=(B,z)=>{const{type:F,mode:G=420,
mtime:Y=new Date,linkpath:w=""}=z;if(x(B)||F==="Link"&&x(w)){T.refusal??=new a.HR(`its entry ${(0,n.TL)(B)} leads out of the folder`)}A.push({name:R(B),type:F,mode:G,time:Y,target:w});return!T.refusal&&
F!=="SymbolicLink"};const y=new i.U1({cwd:p,filter:I,strict:true,preserveOwner:false});const L=await S(C,y,()=>T.refusal!==void 0);return T.refusal??L??A}function N(C,p){for(const{name:A,target:T,time:I}of p.
filter(({type:y})=>y==="SymbolicLink")){const y=f().join(C,A);if(r.aq.realPath(f().dirname(y))!==f().dirname(y)){return new a.HR(`its entry ${(0,n.TL)(A)} lies behind a link`)}l().symlinkSync(T,y);l().
lutimesSync(y,I,I)}for(const{name:A,type:T,mode:I,time:y}of p){if(T!=="File"&&T!=="Directory")continue;const L=f().join(C,A);l().chmodSync(L,I&511|(T==="Directory"?448:0));l().utimesSync(L,y,y)}return void 0}}),
3866:(function(W,h,t){t.d(h,{NF:function(){return r},sX:function(){return M},w:function(){return i}});var m=t(6760);var d=t.n(m);var P=t(2869);var l=t(3342);var E=t(5324);var f=t(5552);var _=t(1650);var O=t(
6906);const M="CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function i(s,o){const e=o.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,O.g8)(s),o.
preset);if(e instanceof l.HR){return new l.g7([(0,P.z3)("bad-usage",e.about("preset"))])}const c=o["build-dir"]??(e?d().relative(s,e.build)||".":f.PZ);return{folder:d().resolve(s,c),label:`build-dir ${(0,
E.TL)(c)}`,preset:e}}const a=s=>_.aq.isFile(d().join(s,"CMakeCache.txt"));function n(s){if(_.aq.isFile(d().join(s,M)))return[s];return _.aq.list(s).filter(o=>!u.includes(o)).sort().map(o=>d().join(s,o)).
filter(o=>_.aq.realPath(o)===o&&!a(o)).flatMap(o=>n(o))}function r(s){if(!_.aq.isFolder(s)){return new l.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(_.aq.isFile(d().join(s,M)))return[s];const o=a(s)?n(_.aq.realPath(s)):[];return o.length>0?o:new l.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,h,t){t.
d(h,{D3:function(){return _},fS:function(){return M},mz:function(){return O}});var m=t(6760);var d=t.n(m);var P=t(3342);var l=t(1650);var E=t(9784);async function f(u,i){const a=[`--git-dir=${d().join(
u,".git")}`,`--work-tree=${u}`];const{status:n,stdout:r,stderr:s}=await(0,E.e)("git",[...a,...i],{cwd:u});if(n===0||n===1&&s==="")return r;return new P.HR(s.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function _(u){if(!l.aq.exists(d().join(u,".git")))return"";const i=await f(u,["rev-parse","--verify","--quiet","HEAD"]);return i instanceof P.HR?i:i.toString().trim()}async function O(u){
const i=await _(u);return i instanceof P.HR?"":i}async function M(u,i){const a=["--",".",...i.map(s=>`:(exclude,literal)${(0,l.sq)(s)}`)];const[n,r]=await Promise.all([f(u,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...a]),f(u,["ls-files","--others","--exclude-standard","-z",...a])]);if(n instanceof P.HR)return n;if(r instanceof P.HR)return r;return{diff:n,untracked:r.toString().
split("\0").filter(Boolean)}}}),3059:(function(W,h,t){t.d(h,{Pf:function(){return i},RY:function(){return u},mK:function(){return _}});var m=t(1421);var d=t.n(m);var P=t(8500);var l=t.n(P);var E=t(1650);
var f=t(7321);const _=process.platform!=="win32";const O=2e3;function M({code:a,message:n}){return{status:void 0,startError:a??n}}class u{exit;process;hasEnded=false;constructor(n,r,s){const{cwd:o,variables:e,
stdio:c,isForeground:R}=s;try{const D=(0,m.spawn)(n,r,{cwd:o,env:e,stdio:c,detached:_&&!R});this.process=D;this.exit=new Promise(v=>{D.on("error",g=>{v(M(g))});D.on("exit",(g,K)=>{v(K?{status:void 0,signal:K}:
{status:g??1})})})}catch(D){if(!(0,E.Or)(D))throw D;this.exit=Promise.resolve(M(D))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(_&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(_?O:0);while(this.isRunning()&&Date.now()<n)await(0,P.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!_)(0,m.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,f.A)(this.pid);this.signalGroup("SIGKILL");for(const r of n)(0,E.CD)(()=>process.kill(r,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:r}=this;if(r===void 0)return false;return(0,E.CD)(()=>process.kill(_?-r:r,n))??false}}function i(a,n){for(const r of a)process.on(r,n);return()=>{for(const r of a)
process.off(r,n)}}}),3589:(function(W,h,t){t.d(h,{o:function(){return P}});var m=t(7598);var d=t.n(m);function P(l,E){return(0,m.createHash)("sha256").update(l).digest("hex").slice(0,E)}}),6906:(function(W,h,t){
t.d(h,{Kp:function(){return r},wG:function(){return i},kX:function(){return a},g8:function(){return u},K7:function(){return n}});var m=t(6760);var d=t.n(m);var P=t(1650);var l=t(968);var E=t(2127);;const f=20;
const _=4e6;const O=(0,l.RZ)(()=>new E.D);async function M(s,o,{cwd:e,variables:c,seconds:R=f}){const D=new AbortController;const v=setTimeout(()=>{D.abort(`it did not answer within ${R} seconds`)},R*
1e3);const g={cwd:e,variables:c,stopSignal:D.signal,mostCharacters:_};const K=await O().capture(s,o,g);clearTimeout(v);return K};function u(s){return{platform:process.platform,cwd:s,variables:process.
env,files:P.aq,probe:(o,e,c)=>M(o,e,{cwd:s,variables:c})}}function i({platform:s}){return s==="win32"?d().win32:d().posix}function a({platform:s},o){return s==="win32"&&!/\.exe$/i.test(o)?`${o}.exe`:o}
function n(s,o){const e=i(s);return(s.variables.PATH??s.variables.Path??"").split(e.delimiter).filter(c=>e.isAbsolute(c)).map(c=>e.join(c,a(s,o))).find(c=>s.files.isProgram(c))}function r(s,o){const e=i(
s);if(e.basename(o)===o)return n(s,o);const c=e.resolve(s.cwd,o);return[c,a(s,c)].find(R=>s.files.isProgram(R))}}),7321:(function(W,h,t){t.d(h,{A:function(){return l},C:function(){return E}});var m=t(
968);var d=t(1650);function P(){return d.aq.list("/proc").filter(f=>/^\d+$/.test(f)).map(f=>{const _=d.aq.read(`/proc/${f}/stat`)??"";const[,O,,M]=_.slice(_.lastIndexOf(")")+2).split(" ");return{pid:Number(
f),parent:Number(O),session:Number(M)}})}function l(f){const _=P();const O=(0,m.$z)(_,({parent:u})=>u);const M=new Set(_.filter(({session:u})=>u===f));for(const{pid:u}of M)for(const i of O.get(u)??[])
M.add(i);return[...M].map(({pid:u})=>u)}function E(){const f=/^Cpus_allowed_list:(.*)/m.exec(d.aq.read("/proc/self/status")??"")?.[1]??"";return[...f.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,_,O=_])=>Array.
from({length:Number(O)-Number(_)+1},(M,u)=>Number(_)+u))}}),9784:(function(W,h,t){t.d(h,{e:function(){return d}});var m=t(1260);async function d(P,l,{cwd:E,variables:f=process.env,input:_}={}){const O=[];
const M=[];try{const u=await(0,m.m)(`"${P}"`,[...l],{cwd:E,env:f,input:_===void 0?void 0:Buffer.from(_),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>O.push(i),stderr:i=>M.push(i)}});return{status:u,
stdout:Buffer.concat(O),stderr:Buffer.concat(M).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${P} cannot be started`}}}}),8655:(function(W,h,t){t.d(h,{DW:function(){return u},
QD:function(){return s},WZ:function(){return o},hV:function(){return a},nM:function(){return r},v$:function(){return n},zd:function(){return i}});var m=t(3024);var d=t.n(m);var P=t(8161);var l=t.n(P);
var E=t(6760);var f=t.n(E);var _=t(3589);var O=t(1650);function M(){return[process.env.RUNNER_TEMP].find(e=>e&&d().existsSync(e))??l().tmpdir()}function u(){return d().mkdtempSync(f().join(M(),"cmake-\
rig-"))}function i(e){const c=process.getuid?.();const R=(0,_.o)(JSON.stringify([c,e]),16);const D=f().join(M(),`cmake-rig-${R}`);const v=u();a(v,e);(0,O.CD)(()=>{d().renameSync(v,D)});const g=d().lstatSync(
D,{throwIfNoEntry:false});const K=g?.isDirectory()&&(c===void 0||g.uid===c);if(!K||Object.entries(e).some(([U,j])=>O.aq.read(f().join(D,U))!==j)){return v}n(v);return D}function a(e,c,R=420){d().mkdirSync(
e,{recursive:true});for(const[D,v]of Object.entries(c)){d().writeFileSync(f().join(e,D),v,{mode:R})}}function n(e){d().rmSync(e,{recursive:true,force:true})}function r(e){(0,O.CD)(()=>{d().unlinkSync(
e)})}function s(e,c){d().mkdirSync(e,{recursive:true});return d().mkdtempSync(f().join(e,c))}function o(e,c){d().appendFileSync(e,c)}}),2127:(function(W,h,t){t.d(h,{D:function(){return M}});var m=t(7598);
var d=t.n(m);var P=t(7030);var l=t.n(P);var E=t(3059);const f=`mark=$1 parent=$2 groups=' '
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
`;const _=1e3;function O(u){return{status:void 0,stdout:"",stderr:u}}class M{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:i=false}={}){this.mark=i?String((0,m.randomInt)(2**30,2**31)):
"";if(E.mK){const a=["-c",f,"cmake-rig-watchdog",this.mark,String(process.pid)];const n=["pipe","ignore","ignore"];this.watchdog=new E.RY("/bin/sh",a,{cwd:"/",variables:{},stdio:n});this.watchdog.abandon();
const{input:r}=this.watchdog;if(r instanceof P.Socket)r.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const a of this.lingering)this.forgetIfEnded(a)},_).unref()}static async ofDaemons(){
const i=new M({findsDaemons:true});if(process.platform==="linux"){const a=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",["--pid",String(process.pid),a])}return i}start(i,a,n){const r=this.mark?
{...n.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:n.variables;const s=new E.RY(i,a,{...n,variables:r});if(s.pid!==void 0){this.watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(i,a,{cwd:n,variables:r,stopSignal:s,mostCharacters:o=Infinity}){if(s?.aborted)return Promise.resolve(O(String(s.
reason)));const e=this.start(i,a,{cwd:n,variables:r,stdio:["ignore","pipe","pipe"]});return new Promise(c=>{const R=g=>{e.kill();e.abandon();c(O(g))};const D=()=>{R(String(s?.reason))};const v=g=>new Promise(
K=>{let U="";g.setEncoding("utf8").on("data",j=>{U+=j;if(U.length>o)R("it does not stop printing")});g.on("close",()=>{K(U)})});s?.addEventListener("abort",D);void Promise.all([e.exit,...e.outputs.map(
v)]).then(([g,K="",U=""])=>{s?.removeEventListener("abort",D);if(g.startError)c(O(`it cannot be started (${g.startError})`));else if(g.signal)c(O(`it died of ${g.signal}`));else c({...g,stdout:K,stderr:U})})})}runSystemProgram(i,a){
const n=["-c",'command -p "$@"',"sh",i,...a];return this.capture("/bin/sh",n,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;
