"use strict";exports.id=849;exports.ids=[849,906];exports.modules={7862:(function(W,p,t){t.d(p,{x:function(){return u}});var P=t(6760);var M=t.n(P);var O=t(1650);function u(f,l=/./){const c=O.aq.read(M().join(f,"C\
MakeCache.txt"))??"";const h=[...c.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(h.flatMap(([,E="",d="",i=""])=>l.test(d)?[[E,i]]:[]))}}),3849:(function(W,p,t){t.d(p,{pack:function(){
return o}});var P=t(6760);var M=t.n(P);var O=t(6605);var u=t(6472);var f=t(5275);var l=t(8277);var c=t(3866);var h=t(2869);var E=t(3342);var d=t(5324);var i=t(8850);var a=t(2207);function n(s,e){return(0,
i.EI)({diagnostics:[(0,h.z3)(s,e)]})}async function o(s){const{root:e,cwd:r,settings:_}=s;const{archive:C,"junit-file":D}=_;if(!C)return n("bad-usage","pack needs archive, the file to write.");const v=await(0,
c.w)(r,_);if(v instanceof E.HR)return(0,i.EI)({diagnostics:v.findings});const R=(0,O.oD)(r,v.folder);const y=(0,c.NF)(R);const U=y instanceof E.HR?y:(0,O.ZD)(s,R);if(U)return n("bad-build",U.about(v.label));
const S=await(0,l.KR)(e,R,await(0,f.L)(R));const j=(0,O.oD)(r,C);const $=await(0,a.FJ)(j,{name:l.TI,text:`${JSON.stringify(S,void 0,2)}
`},R,(0,u.A)(R,D&&(0,O.oD)(r,D)));return $ instanceof E.HR?n("write-failed",$.about(`archive ${(0,d.TL)(C)}`)):(0,i.EI)({notes:[`Packed ${M().relative(r,v.folder)} into ${j} (${($/2**20).toFixed(1)} M\
iB).`]})}}),6605:(function(W,p,t){t.d(p,{X7:function(){return i},ZD:function(){return E},gR:function(){return h},oD:function(){return c}});var P=t(6760);var M=t.n(P);var O=t(7862);var u=t(3342);var f=t(
1650);var l=t(8277);function c(a,n){const o=M().resolve(a,n);const s=M().dirname(o);return f.aq.exists(o)||s===o?f.aq.realPath(o):M().join(c(a,s),M().basename(o))}function h(a,n){return!(0,f.dr)(M().relative(
a,n))}function E({root:a,cwd:n},o){const s=[a,n,f.aq.realPath((0,O.x)(o).get("CMAKE_HOME_DIRECTORY")??a)];const e=s.some(r=>h(o,r))||["CMakeLists.txt",".git"].some(r=>f.aq.exists(M().join(o,r)));return e?
new u.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function d(a,n){return f.aq.list(a).every(o=>{const s=M().join(a,o);const e=f.aq.isFolder(s)&&n.some(
r=>h(s,r));return n.includes(s)||e&&d(s,n)})}function i(a,n,o,s){const e=E(a,n);if(e)return e;if(h(n,o)){return new u.HR("it holds the archive. Move the archive out of it")}if(f.aq.exists(n)&&!f.aq.isFolder(
n))return new u.HR("it is not a folder");const r=["CMakeCache.txt",l.TI].some(_=>f.aq.isFile(M().join(n,_)));return r||d(n,s)?void 0:new u.HR("it is neither empty nor a CMake build folder")}}),8277:(function(W,p,t){
t.d(p,{KR:function(){return i},TI:function(){return c},_Y:function(){return a},fN:function(){return E}});var P=t(6760);var M=t.n(P);var O=t(7862);var u=t(3342);var f=t(1650);var l=t(4857);const c=".cm\
ake-rig-archive.json";const h=1;const E=["CMAKE_COMMAND","CMAKE_CTEST_COMMAND","CMAKE_ROOT"];function d(n,o){if(f.aq.realPath(o)===n)return o;return M().dirname(o)===o?n:d(n,M().dirname(o))}async function i(n,o,s){
const e=(0,O.x)(o);return{format:h,commit:await(0,l.mz)(n),root:(0,f.sq)(n),build:(0,f.sq)(o),rootInCmake:(0,f.sq)(d(n,e.get("CMAKE_HOME_DIRECTORY")??n)),buildInCmake:e.get("CMAKE_CACHEFILE_DIR")??(0,
f.sq)(o),cmake:E.map(r=>e.get(r)??""),libraryFolders:s}}function a(n){const o=new u.HR("its description of the build is damaged");let s;try{s={...JSON.parse(n)}}catch{return o}const{format:e,commit:r,
root:_,build:C,rootInCmake:D,buildInCmake:v,cmake:R,libraryFolders:y}=s;if(typeof e==="number"&&e>h){return new u.HR(`it has format ${e}, and this version reads format ${h}. Pack and test with the sam\
e version of cmake-rig`)}const U=[[r,_,C,D,v],R,y];const S=j=>Array.isArray(j)&&j.every($=>typeof $==="string");return e===h&&U.every(S)?s:o}}),6472:(function(W,p,t){t.d(p,{A:function(){return a},z:function(){
return E}});var P=t(6760);var M=t.n(P);var O=t(3382);var u=t(1650);var f=t(8277);const l=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const c=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const h=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function E(n,o){return(0,O.globSync)(o,{cwd:n,absolute:true,followSymbolicLinks:false})}function d(n){const o=E(n,["**/CTestTestfile.cmake"]);const s=o.flatMap(e=>u.aq.
read(e)?.match(c)??[]);return new Set(s.map(e=>M().posix.normalize(e)))}function i(n){const o=n.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return o!==n&&(u.aq.read(o)?.includes("IS_NEWER_\
THAN")??false)}function a(n,o){const s=d(n);const e=r=>{const _=M().join(n,r);if(l.test(r)){return s.has(r.slice(r.lastIndexOf("CMakeFiles/")))||u.aq.isFolder(_)}if(r==="Testing"||r==="junit"){return u.
aq.list(_).some(D=>e(`${r}/${D}`))||u.aq.isFile(_)}const C=r===f.TI||h.some(D=>D.test(r));return!C&&_!==o&&!i(_)};return e}}),5275:(function(W,p,t){t.d(p,{L:function(){return n},l:function(){return s}});
var P=t(6760);var M=t.n(P);var O=t(481);var u=t.n(O);var f=t(7075);var l=t.n(f);var c=t(968);var h=t(1650);var E=t(6472);const d=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.nin\
ja"];const i=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const a=/\.(?:so(?:\.\d+)*|dylib)$/;async function n(e){const r=new Set;for(const _ of(0,E.z)(e,d).sort()){for await(const C of(0,O.createInterface)(
{input:f.Readable.from((0,h.w7)(_))})){for(const[,D,v]of C.matchAll(i)){for(const R of(D??v??"").split(":"))r.add(R)}}}return[...r].filter(_=>M().isAbsolute(_))}function o(e){const r=e.flatMap(D=>h.aq.
list(D).filter(v=>a.test(v)).map(v=>({folder:D,name:v})));const _=[...(0,c.$z)(r,({name:D})=>D).values()].filter(D=>D.length>1);const C=new Set(_.flat().map(({folder:D})=>D));return e.filter(D=>!C.has(
D))}function s(e,r){const _=o(r);if(_.length===0)return e;const C=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...e,[C]:[e[C],..._].filter(Boolean).join(":")}}}),2207:(function(W,p,t){
t.d(p,{FJ:function(){return y},T8:function(){return $},nN:function(){return H},qT:function(){return N}});var P=t(7598);var M=t.n(P);var O=t(3024);var u=t.n(O);var f=t(6760);var l=t.n(f);var c=t(6466);
var h=t.n(c);var E=t(8522);var d=t.n(E);var i=t(8697);var a=t(3342);var n=t(5324);var o=t(1650);var s=t(8655);const e=256*1024;const r=Buffer.alloc(1024);const _=1024*1024;const C=m=>l().posix.normalize(
m).replace(/\/$/,"");function D({name:m,text:I}){const A=Buffer.byteLength(I);const g=new i.lf(new i.Y9({path:m,type:"File",size:A,mode:420,mtime:new Date}));g.end(Buffer.from(I));return g}function*v(m,I,A){
yield I;for(const g of u().readdirSync(l().join(m,I),{withFileTypes:true})){const T=l().posix.join(I,g.name);if(!A(T))continue;if(g.isDirectory())yield*v(m,T,A);else yield T}}async function*R(m,I,A){const g={
cwd:I,linkCache:new Map,maxReadSize:e};yield*new i.jU(D(m));for(const T of v(I,".",A))yield*new i.EJ(T,g);yield r}async function y(m,I,A,g){const T=`${m}.${(0,P.randomUUID)()}.tmp`;const B=L=>![m,T].includes(
l().join(A,L))&&g(L);try{u().mkdirSync(l().dirname(m),{recursive:true});await(0,c.pipeline)(R(I,A,B),d().createGzip({level:d().constants.Z_BEST_SPEED,chunkSize:e}),u().createWriteStream(T));u().renameSync(
T,m);return u().statSync(m).size}catch(L){if((0,o.Or)(L))return new a.HR(L.message);throw L}finally{(0,s.nM)(T)}}function U(m){return new a.HR(`it is damaged, cut short or not made by cmake-rig pack (${m}\
)`)}function S(m){return String(m.code).startsWith("Z_")}async function j(m,I,A){const g={};const T=K=>{g.failure??=(0,o.Or)(K)?new a.HR(K.message):U(K.message)};I.on("error",T).on("eof",()=>g.isWhole=
true);const B=u().createReadStream(m,{highWaterMark:e});const L=d().createGunzip({chunkSize:e});B.on("error",K=>L.destroy(K)).pipe(L);try{for await(const K of L){I.write(K);if(g.failure||A())return g.
failure}I.end()}catch(K){if(!(0,o.Or)(K)&&!S(K))throw K;T(K)}finally{B.destroy()}return g.failure??(g.isWhole?void 0:U("its end is missing"))}async function $(m,I){const A=U(`it does not start with ${I}`);
const g=[];const T={};const B=new i.iX({strict:true});B.once("entry",L=>{if(L.path!==I||L.size>_)T.result=A;L.on("end",()=>T.result??=Buffer.concat(g).toString());L.on("data",K=>g.push(K))});return await j(
m,B,()=>T.result!==void 0)??T.result??A}function w(m){return l().win32.isAbsolute(m)||m.split(/[/\\]/).includes("..")}async function H(m,I){const A=[];const g={};const T=(K,z)=>{const{type:F,mode:G=420,
mtime:Y=new Date,linkpath:x=""}=z;if(w(K)||F==="Link"&&w(x)){g.refusal??=new a.HR(`its entry ${(0,n.TL)(K)} leads out of the folder`)}A.push({name:C(K),type:F,mode:G,time:Y,target:x});return!g.refusal&&
F!=="SymbolicLink"};const B=new i.U1({cwd:I,filter:T,strict:true,preserveOwner:false});const L=await j(m,B,()=>g.refusal!==void 0);return g.refusal??L??A}function N(m,I){for(const{name:A,target:g,time:T}of I.
filter(({type:B})=>B==="SymbolicLink")){const B=l().join(m,A);if(o.aq.realPath(l().dirname(B))!==l().dirname(B)){return new a.HR(`its entry ${(0,n.TL)(A)} lies behind a link`)}u().symlinkSync(g,B);u().
lutimesSync(B,T,T)}for(const{name:A,type:g,mode:T,time:B}of I){if(g!=="File"&&g!=="Directory")continue;const L=l().join(m,A);u().chmodSync(L,T&511|(g==="Directory"?448:0));u().utimesSync(L,B,B)}return void 0}}),
3866:(function(W,p,t){t.d(p,{NF:function(){return o},sX:function(){return E},w:function(){return i}});var P=t(6760);var M=t.n(P);var O=t(2869);var u=t(3342);var f=t(5324);var l=t(5552);var c=t(1650);var h=t(
6906);const E="CTestTestfile.cmake";const d=["CMakeFiles","Testing","_deps"];async function i(s,e){const r=e.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,h.g8)(s),e.
preset);if(r instanceof u.HR){return new u.g7([(0,O.z3)("bad-usage",r.about("preset"))])}const _=e["build-dir"]??(r?M().relative(s,r.build)||".":l.PZ);return{folder:M().resolve(s,_),label:`build-dir ${(0,
f.TL)(_)}`,preset:r}}const a=s=>c.aq.isFile(M().join(s,"CMakeCache.txt"));function n(s){if(c.aq.isFile(M().join(s,E)))return[s];return c.aq.list(s).filter(e=>!d.includes(e)).sort().map(e=>M().join(s,e)).
filter(e=>c.aq.realPath(e)===e&&!a(e)).flatMap(e=>n(e))}function o(s){if(!c.aq.isFolder(s)){return new u.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if(c.aq.isFile(M().join(s,E)))return[s];const e=a(s)?n(c.aq.realPath(s)):[];return e.length>0?e:new u.HR("it has no tests. Configure a project that calls enable_testing()")}}),4857:(function(W,p,t){t.
d(p,{D3:function(){return c},fS:function(){return E},mz:function(){return h}});var P=t(6760);var M=t.n(P);var O=t(3342);var u=t(1650);var f=t(9784);async function l(d,i){const a=[`--git-dir=${M().join(
d,".git")}`,`--work-tree=${d}`];const{status:n,stdout:o,stderr:s}=await(0,f.e)("git",[...a,...i],{cwd:d});if(n===0||n===1&&s==="")return o;return new O.HR(s.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}async function c(d){if(!u.aq.exists(M().join(d,".git")))return"";const i=await l(d,["rev-parse","--verify","--quiet","HEAD"]);return i instanceof O.HR?i:i.toString().trim()}async function h(d){
const i=await c(d);return i instanceof O.HR?"":i}async function E(d,i){const a=["--",".",...i.map(s=>`:(exclude,literal)${(0,u.sq)(s)}`)];const[n,o]=await Promise.all([l(d,["diff-index","--patch","--f\
ull-index","--submodule=diff","HEAD",...a]),l(d,["ls-files","--others","--exclude-standard","-z",...a])]);if(n instanceof O.HR)return n;if(o instanceof O.HR)return o;return{diff:n,untracked:o.toString().
split("\0").filter(Boolean)}}}),3059:(function(W,p,t){t.d(p,{Pf:function(){return i},RY:function(){return d},mK:function(){return c}});var P=t(1421);var M=t.n(P);var O=t(8500);var u=t.n(O);var f=t(1650);
var l=t(7321);const c=process.platform!=="win32";const h=2e3;function E({code:a,message:n}){return{status:void 0,startError:a??n}}class d{exit;process;hasEnded=false;constructor(n,o,s){const{cwd:e,variables:r,
stdio:_,isForeground:C}=s;try{const D=(0,P.spawn)(n,o,{cwd:e,env:r,stdio:_,detached:c&&!C});this.process=D;this.exit=new Promise(v=>{D.on("error",R=>{v(E(R))});D.on("exit",(R,y)=>{v(y?{status:void 0,signal:y}:
{status:R??1})})})}catch(D){if(!(0,f.Or)(D))throw D;this.exit=Promise.resolve(E(D))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(c&&this.isRunning())this.signalGroup(
"SIGTERM");const n=Date.now()+(c?h:0);while(this.isRunning()&&Date.now()<n)await(0,O.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!c)(0,P.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const n=(0,l.A)(this.pid);this.signalGroup("SIGKILL");for(const o of n)(0,f.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.
process?.unref()}signalGroup(n){const{pid:o}=this;if(o===void 0)return false;return(0,f.CD)(()=>process.kill(c?-o:o,n))??false}}function i(a,n){for(const o of a)process.on(o,n);return()=>{for(const o of a)
process.off(o,n)}}}),6906:(function(W,p,t){t.d(p,{Kp:function(){return o},wG:function(){return i},kX:function(){return a},g8:function(){return d},K7:function(){return n}});var P=t(6760);var M=t.n(P);var O=t(
1650);var u=t(968);var f=t(2127);;const l=20;const c=4e6;const h=(0,u.RZ)(()=>new f.D);async function E(s,e,{cwd:r,variables:_,seconds:C=l}){const D=new AbortController;const v=setTimeout(()=>{D.abort(
`it did not answer within ${C} seconds`)},C*1e3);const R={cwd:r,variables:_,stopSignal:D.signal,mostCharacters:c};const y=await h().capture(s,e,R);clearTimeout(v);return y};function d(s){return{platform:process.
platform,cwd:s,variables:process.env,files:O.aq,probe:(e,r,_)=>E(e,r,{cwd:s,variables:_})}}function i({platform:s}){return s==="win32"?M().win32:M().posix}function a({platform:s},e){return s==="win32"&&
!/\.exe$/i.test(e)?`${e}.exe`:e}function n(s,e){const r=i(s);return(s.variables.PATH??s.variables.Path??"").split(r.delimiter).filter(_=>r.isAbsolute(_)).map(_=>r.join(_,a(s,e))).find(_=>s.files.isProgram(
_))}function o(s,e){const r=i(s);if(r.basename(e)===e)return n(s,e);const _=r.resolve(s.cwd,e);return[_,a(s,_)].find(C=>s.files.isProgram(C))}}),7321:(function(W,p,t){t.d(p,{A:function(){return u},C:function(){
return f}});var P=t(968);var M=t(1650);function O(){return M.aq.list("/proc").filter(l=>/^\d+$/.test(l)).map(l=>{const c=M.aq.read(`/proc/${l}/stat`)??"";const[,h,,E]=c.slice(c.lastIndexOf(")")+2).split(
" ");return{pid:Number(l),parent:Number(h),session:Number(E)}})}function u(l){const c=O();const h=(0,P.$z)(c,({parent:d})=>d);const E=new Set(c.filter(({session:d})=>d===l));for(const{pid:d}of E)for(const i of h.
get(d)??[])E.add(i);return[...E].map(({pid:d})=>d)}function f(){const l=/^Cpus_allowed_list:(.*)/m.exec(M.aq.read("/proc/self/status")??"")?.[1]??"";return[...l.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,c,h=c])=>Array.from({length:Number(h)-Number(c)+1},(E,d)=>Number(c)+d))}}),9784:(function(W,p,t){t.d(p,{e:function(){return M}});var P=t(2876);async function M(O,u,{cwd:f,variables:l=process.env,input:c}={}){
const h=[];const E=[];try{const d=await(0,P.m)(`"${O}"`,[...u],{cwd:f,env:l,input:c===void 0?void 0:Buffer.from(c),silent:true,ignoreReturnCode:true,listeners:{stdout:i=>h.push(i),stderr:i=>E.push(i)}});
return{status:d,stdout:Buffer.concat(h),stderr:Buffer.concat(E).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${O} cannot be started`}}}}),2127:(function(W,p,t){t.d(p,{D:function(){
return E}});var P=t(7598);var M=t.n(P);var O=t(7030);var u=t.n(O);var f=t(3059);const l=`mark=$1 parent=$2 groups=' '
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
`;const c=1e3;function h(d){return{status:void 0,stdout:"",stderr:d}}class E{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:i=false}={}){this.mark=i?String((0,P.randomInt)(2**30,2**31)):
"";if(f.mK){const a=["-c",l,"cmake-rig-watchdog",this.mark,String(process.pid)];const n=["pipe","ignore","ignore"];this.watchdog=new f.RY("/bin/sh",a,{cwd:"/",variables:{},stdio:n});this.watchdog.abandon();
const{input:o}=this.watchdog;if(o instanceof O.Socket)o.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const a of this.lingering)this.forgetIfEnded(a)},c).unref()}static async ofDaemons(){
const i=new E({findsDaemons:true});if(process.platform==="linux"){const a=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",["--pid",String(process.pid),a])}return i}start(i,a,n){const o=this.mark?
{...n.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:n.variables;const s=new f.RY(i,a,{...n,variables:o});if(s.pid!==void 0){this.watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(i,a,{cwd:n,variables:o,stopSignal:s,mostCharacters:e=Infinity}){if(s?.aborted)return Promise.resolve(h(String(s.
reason)));const r=this.start(i,a,{cwd:n,variables:o,stdio:["ignore","pipe","pipe"]});return new Promise(_=>{const C=R=>{r.kill();r.abandon();_(h(R))};const D=()=>{C(String(s?.reason))};const v=R=>new Promise(
y=>{let U="";R.setEncoding("utf8").on("data",S=>{U+=S;if(U.length>e)C("it does not stop printing")});R.on("close",()=>{y(U)})});s?.addEventListener("abort",D);void Promise.all([r.exit,...r.outputs.map(
v)]).then(([R,y="",U=""])=>{s?.removeEventListener("abort",D);if(R.startError)_(h(`it cannot be started (${R.startError})`));else if(R.signal)_(h(`it died of ${R.signal}`));else _({...R,stdout:y,stderr:U})})})}runSystemProgram(i,a){
const n=["-c",'command -p "$@"',"sh",i,...a];return this.capture("/bin/sh",n,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}})};;
