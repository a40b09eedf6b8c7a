"use strict";exports.id=843;exports.ids=[843,857];exports.modules={5481:(function(x,y,t){t.d(y,{x:function(){return _}});var L=t(6760);var r=t.n(L);var p=t(1650);function _(m,R=/./){const P=p.aq.read(r().join(m,"C\
MakeCache.txt"))??"";const d=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(d.flatMap(([,u="",f="",l=""])=>R.test(f)?[[u,l]]:[]))}}),1843:(function(x,y,t){t.r(y);t.d(y,{pack:function(){
return Z}});var L=t(6760);var r=t.n(L);var p=t(6605);var _=t(5481);var m=t(4923);var R=t(2260);var P=t(968);var d=t(2869);var u=t(3342);var f=t(5324);;const l=["--build","--build-and-test"];const c=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function s(w,F){const $=[...(0,_.x)(w)].filter(([E,A])=>c.test(E)&&A).map(([,E])=>E);const H=([E="",...A])=>$.includes(E)||/(?:cmake|ctest)(?:\.exe)?$/.test(E)&&A.some(W=>l.includes(W));const h=F.filter(
E=>[...$,...l].some(A=>E.includes(A))).map(E=>(0,u.H2)(()=>[...(0,R.Gr)(E)])).flatMap(E=>E instanceof u.HR?[]:E).filter(({name:E})=>E==="add_test").map(({args:E})=>E.map(m._n)).flatMap(([E="",...A])=>H(
A)?[E]:[]);if(h.length===0)return[];const D=(0,P.Am)(h);const g=`The machine that unpacks this archive needs the compiler for ${(0,f.hS)(D.length,"test")}: ${(0,f.KE)(D,20)}.`;const v="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,d.$e)("bad-archive",g,{hint:v})]}var o=t(4173);var n=t(3382);var e=t(1650);
var i=t(3866);var a=t(8277);;const C=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const O=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const M=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const T=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function I(w){const F=[`**/${i.sX}`,"**/*.gcno",...C];const $=(0,n.globSync)(F,{cwd:w,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(H=>H.
endsWith(i.sX)).map(H=>e.aq.read(H)??""),linkFiles:$.filter(H=>/\.(?:txt|ninja)$/.test(H)),hasCoverage:$.some(H=>H.endsWith(".gcno"))}}function B({testFiles:w}){const F=w.flatMap($=>$.match(M)??[]);return new Set(
F.map($=>r().posix.normalize($)))}function K(w){const F=w.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return F!==w&&(e.aq.read(F)?.includes("IS_NEWER_THAN")??false)}function S(w,F,$){const H=B(
F);const h=D=>{const g=r().join(w,D);if(O.test(D)){return H.has(D.slice(D.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(g)}if(D==="Testing"||D==="junit"){return e.aq.list(g).some(E=>h(`${D}/${E}`))||e.aq.
isFile(g)}const v=D===a.TI||T.some(E=>E.test(D));return!v&&g!==$&&!K(g)};return h}var N=t(5275);var G=t(8850);var Y=t(6533);;function k(w,F){return(0,G.EI)({diagnostics:[(0,d.z3)(w,F)]})}async function Z(w){
const{root:F,cwd:$,settings:H}=w;const{archive:h,"junit-file":D}=H;if(!h)return k("bad-usage","pack needs archive, the file to write.");const g=await(0,i.w)($,H);if(g instanceof u.HR)return(0,G.EI)({diagnostics:g.
findings});const v=(0,p.oD)($,g.folder);const E=(0,i.NF)(v);const A=E instanceof u.HR?E:(0,p.ZD)(w,v);if(A)return k("bad-build",A.about(g.label));const W=I(v);const U=await(0,o.b$)(F,[v]);const z=(0,a.
KR)(F,v,U,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,p.oD)($,h);const J=await(0,Y.FJ)(j,{name:a.TI,text:`${JSON.stringify(z,void 0,2)}
`},v,S(v,W,D&&(0,p.oD)($,D)));return J instanceof u.HR?k("write-failed",J.about(`archive ${(0,f.TL)(h)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...s(v,W.testFiles)],notes:[`Packed ${r().relative($,
g.folder)} into ${j} (${(J/2**20).toFixed(1)} MiB).`]})}}),6605:(function(x,y,t){t.d(y,{X7:function(){return c},ZD:function(){return f},gR:function(){return u},oD:function(){return d},wu:function(){return s}});
var L=t(6760);var r=t.n(L);var p=t(5481);var _=t(3342);var m=t(1650);var R=t(1095);var P=t(8277);function d(o,n){const e=r().resolve(o,n);const i=r().dirname(e);return m.aq.exists(e)||i===e?m.aq.realPath(
e):r().join(d(o,i),r().basename(e))}function u(o,n){return!(0,m.dr)(r().relative(o,n))}function f({root:o,cwd:n},e){const i=[o,n,m.aq.realPath((0,p.x)(e).get("CMAKE_HOME_DIRECTORY")??o)];const a=i.some(
C=>u(e,C))||["CMakeLists.txt",".git"].some(C=>m.aq.exists(r().join(e,C)));return a?new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function l(o,n){
return m.aq.list(o).every(e=>{const i=r().join(o,e);const a=m.aq.isFolder(i)&&n.some(C=>u(i,C));return n.includes(i)||a&&l(i,n)})}function c(o,n,e,i){const a=f(o,n);if(a)return a;if(u(n,e)){return new _.
HR("it holds the archive. Move the archive out of it")}const[C]=(0,R.K)(n);if(C)return new _.HR(`${C} is a mount point. Name a folder that has none in it`);if(m.aq.exists(n)&&!m.aq.isFolder(n))return new _.
HR("it is not a folder");const O=["CMakeCache.txt",P.TI].some(M=>m.aq.isFile(r().join(n,M)));return O||l(n,i)?void 0:new _.HR("it is neither empty nor a CMake build folder")}function s(o,n,e){const[i,
a]=[(0,p.x)(n),(0,p.x)(e)];const C=i.get("CMAKE_HOME_DIRECTORY");const O=a.get("CMAKE_HOME_DIRECTORY")??o;if(!C||m.aq.realPath(C)===m.aq.realPath(O))return void 0;const M=u(o,n)&&i.get("CMAKE_PROJECT_\
NAME")===a.get("CMAKE_PROJECT_NAME");return M?void 0:new _.HR(`it would replace ${n}, which is the build of another project: ${C}`)}}),8277:(function(x,y,t){t.d(y,{KR:function(){return f},TI:function(){
return R},_Y:function(){return l},fN:function(){return d}});var L=t(6760);var r=t.n(L);var p=t(5481);var _=t(3342);var m=t(1650);const R=".cmake-rig-archive.json";const P=1;const d=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function u(c,s){if(m.aq.realPath(s)===c)return s;return r().dirname(s)===s?c:u(c,r().dirname(s))}function f(c,s,{commit:o,changes:n},e){const i=(0,p.x)(s);return{format:P,
commit:o,changes:n,root:(0,m.sq)(c),build:(0,m.sq)(s),rootInCmake:(0,m.sq)(u(c,i.get("CMAKE_HOME_DIRECTORY")??c)),buildInCmake:i.get("CMAKE_CACHEFILE_DIR")??(0,m.sq)(s),cmake:d.map(a=>i.get(a)??""),...e}}
function l(c){const s=new _.HR("its description of the build is damaged");let o;try{o={...JSON.parse(c)}}catch{return s}const{format:n,commit:e,root:i,build:a,rootInCmake:C,buildInCmake:O,cmake:M,libraryFolders:T}=o;
if(typeof n==="number"&&n>P){return new _.HR(`it has format ${n}, and this version reads format ${P}. Pack and test with the same version of cmake-rig`)}const I=[[e,i,a,C,O],M,T];const B=K=>Array.isArray(
K)&&K.every(S=>typeof S==="string");return n===P&&I.every(B)?o:s}}),5275:(function(x,y,t){t.d(y,{L:function(){return l},l:function(){return s}});var L=t(6760);var r=t.n(L);var p=t(481);var _=t.n(p);var m=t(
7075);var R=t.n(m);var P=t(968);var d=t(1650);const u=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const f=/\.(?:so(?:\.\d+)*|dylib)$/;async function l(o){const n=new Set;for(const e of o){for await(const i of(0,
p.createInterface)({input:m.Readable.from((0,d.w7)(e))})){for(const[,a,C]of i.matchAll(u)){for(const O of(a??C??"").split(":"))n.add(O)}}}return[...n].filter(e=>r().isAbsolute(e))}function c(o){const n=o.
flatMap(a=>d.aq.list(a).filter(C=>f.test(C)).map(C=>({folder:a,name:C})));const e=[...(0,P.$z)(n,({name:a})=>a).values()].filter(a=>a.length>1);const i=new Set(e.flat().map(({folder:a})=>a));return o.
filter(a=>!i.has(a))}function s(o,n){const e=c(n);if(e.length===0)return o;const i=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...o,[i]:[o[i],...e].filter(Boolean).join(":")}}}),
6533:(function(x,y,t){t.d(y,{nN:function(){return $},qT:function(){return H},T8:function(){return w},FJ:function(){return G}});var L=t(3024);var r=t.n(L);var p=t(6760);var _=t.n(p);var m=t(6466);var R=t(
8522);var P=t.n(R);var d=t(8697);var u=t(3342);var f=t(5324);var l=t(1650);var c=t(3059);var s=t(2905);var o=t(4573);;const n="\uF8F0";function e(h){return(0,o.isUtf8)(h)?h.toString():n+h.toString("la\
tin1")}function i(h){return h.startsWith(n)?Buffer.from(h.slice(1),"latin1"):Buffer.from(h)}function a(h,D){if(!D.includes(n))return _().join(h,D);const g=D.split("/").flatMap(v=>[Buffer.from("/"),i(v)]);
return Buffer.concat([Buffer.from(h),...g])}function C(h,D){for(const g of D.toReversed()){const[v,E]=[_().join(h,g),_().posix.basename(g)];if(E.startsWith(n))r().renameSync(v,a(_().dirname(v),E))}};const O=256*
1024;const M=Buffer.alloc(1024);const T=1024*1024;const I=h=>_().posix.normalize(h).replace(/\/$/,"");function B({name:h,text:D}){const g=Buffer.byteLength(D);const v=new d.lf(new d.Y9({path:h,type:"F\
ile",size:g,mode:420,mtime:new Date}));v.end(Buffer.from(D));return v}function K(h,D){const g=r().lstatSync(D);const v=g.isSymbolicLink()?r().readlinkSync(D):void 0;const E=g.isDirectory()?"Directory":
v?"SymbolicLink":"File";const[A,W]=[g.mode,new Date(g.mtimeMs)];const U=g.isFile()?g.size:0;const z=new d.lf(new d.Y9({path:h,type:E,size:U,mode:A,mtime:W,linkpath:v}));if(U===0)return z.end();r().createReadStream(
D).on("error",j=>z.destroy(j)).pipe(z);return z}function*S(h,D,g){yield D;const v={withFileTypes:true,encoding:"buffer"};for(const E of r().readdirSync(a(h,D),v)){const A=_().posix.join(D,e(E.name));if(!g(
A))continue;if(E.isDirectory())yield*S(h,A,g);else yield A}}async function*N(h,D,g){const v={cwd:D,linkCache:new Map,maxReadSize:O};yield*new d.jU(B(h));for(const E of S(D,".",g)){const A=a(D,E);yield*typeof A===
"string"?new d.EJ(E,v):new d.jU(K(E,A))}yield M}async function G(h,D,g,v){const E=s.y2.open((0,s.T0)(h));if(E instanceof u.HR)return E;const A=(0,c.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{E.close();A();
process.kill(process.pid,j)});const W=_().join(E.path,"archive");const U=j=>j===h||j.startsWith((0,s.T0)(h));const z=j=>!U(_().join(g,j))&&v(j);try{await(0,m.pipeline)(N(D,g,z),P().createGzip({level:P().
constants.Z_BEST_SPEED,chunkSize:O}),r().createWriteStream(W));r().renameSync(W,h);return r().statSync(h).size}catch(j){if((0,l.Or)(j))return new u.HR(j.message);throw j}finally{A();E.close()}}function Y(h){
return new u.HR(`it is damaged, cut short or not made by cmake-rig pack (${h})`)}function k(h){return String(h.code).startsWith("Z_")}async function Z(h,D,g){const v={};const E=U=>{v.failure??=(0,l.Or)(
U)?new u.HR(U.message):Y(U.message)};D.on("error",E).on("eof",()=>v.isWhole=true);const A=r().createReadStream(h,{highWaterMark:O});const W=P().createGunzip({chunkSize:O});A.on("error",U=>W.destroy(U)).
pipe(W);try{for await(const U of W){D.write(U);if(v.failure||g())return v.failure}D.end()}catch(U){if(!(0,l.Or)(U)&&!k(U))throw U;E(U)}finally{A.destroy()}return v.failure??(v.isWhole?void 0:Y("its en\
d is missing"))}async function w(h,D){const g=Y(`it does not start with ${D}`);const v=[];const E={};const A=new d.iX({strict:true});A.once("entry",W=>{if(W.path!==D||W.size>T)E.result=g;W.on("end",()=>E.
result??=Buffer.concat(v).toString());W.on("data",U=>v.push(U))});return await Z(h,A,()=>E.result!==void 0)??E.result??g}function F(h){return _().win32.isAbsolute(h)||h.split(/[/\\]/).includes("..")}async function $(h,D){
const g=[];const v={};const E=(U,z)=>{const{type:j,mode:J=420,mtime:Q=new Date,linkpath:X=""}=z;if(F(U)||j==="Link"&&F(X)){v.refusal??=new u.HR(`its entry ${(0,f.TL)(U)} leads out of the folder`)}g.push(
{name:I(U),type:j,mode:J,time:Q,target:X});return!v.refusal&&j!=="SymbolicLink"};const A=new d.U1({cwd:D,filter:E,strict:true,preserveOwner:false});const W=await Z(h,A,()=>v.refusal!==void 0);return v.
refusal??W??g}function H(h,D){for(const{name:g,target:v,time:E}of D.filter(({type:A})=>A==="SymbolicLink")){const A=_().join(h,g);if(l.aq.realPath(_().dirname(A))!==_().dirname(A)){return new u.HR(`it\
s entry ${(0,f.TL)(g)} lies behind a link`)}r().symlinkSync(v,A);r().lutimesSync(A,E,E)}for(const{name:g,type:v,mode:E,time:A}of D){if(v!=="File"&&v!=="Directory")continue;const W=_().join(h,g);r().chmodSync(
W,E&511|(v==="Directory"?448:0));r().utimesSync(W,A,A)}C(h,D.map(({name:g})=>g));return void 0}}),4173:(function(x,y,t){t.d(y,{Jj:function(){return a},QN:function(){return n},b$:function(){return e},q0:function(){
return O},wm:function(){return C}});var L=t(3024);var r=t.n(L);var p=t(6760);var _=t.n(p);var m=t(968);var R=t(5481);var P=t(2869);var d=t(3342);var u=t(4857);var f=t(3589);var l=t(1650);const c={bytes:1024*
1024,files:2e3};const s={commit:"",changes:"",files:"",diagnostics:[]};function o(M,T){const I=T.map(B=>{const K=_().resolve(M,B);const S=l.aq.isFile(K)?(0,l.CD)(()=>r().statSync(K)):void 0;if(!S)return"";
const N=S.size<=c.bytes&&T.length<=c.files;const G=N?(0,l.CD)(()=>r().readFileSync(K)):void 0;return`${B} ${G?(0,f.o)(G,16):`${S.size} ${S.mtimeMs}`}
`});return(0,f.o)(I.join(""),16)}function n(M){return(0,P.$e)("bad-report",M.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(M,T){
const I=N=>({...s,diagnostics:[n(N)]});const B=await(0,u.commitOf)(M);if(B instanceof d.HR)return I(B);if(B==="")return s;const K=T.map(N=>_().relative(M,N)).filter(N=>N&&!(0,l.dr)(N));const S=await(0,
u.uncommittedIn)(M,K);if(S instanceof d.HR)return I(S);return{commit:B,changes:S.diff.length>0?(0,f.o)(S.diff,16):"",files:o(M,S.untracked),diagnostics:[]}}function i({tests:M},T){const I=M.flatMap(({
command:B=[],properties:{WORKING_DIRECTORY:K=""}})=>B.filter(S=>!S.startsWith("-")).map(S=>_().resolve(T,K,S)));return o(T,(0,m.Am)(I).sort())}function a({commit:M,changes:T,files:I},B,K,{forTests:S,filterText:N},G){
const Y=[...(0,R.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:M,changes:T,files:M?I:i(K,B),configuration:K.configuration,options:(0,f.o)(JSON.stringify([Y,S,G]),16),
filters:N}}function C(M,T){const I=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",T.commit?"was made with other untracked files":"was made with other test programs"]];return I.find(([B])=>M[B]!==T[B])?.[1]}function O({
commit:M,changes:T,configuration:I,options:B,filters:K}){const S=B?"no filter":"filters that were not recorded";return[(M?`commit ${M.slice(0,12)}`:"an unknown commit")+(T&&" with uncommitted changes"),
...I?[`configuration ${I}`]:[],K?`the tests that ${K} selects`:S].join(", ")}}),3866:(function(x,y,t){t.d(y,{NF:function(){return o},sX:function(){return u},w:function(){return l}});var L=t(6760);var r=t.
n(L);var p=t(2869);var _=t(3342);var m=t(5324);var R=t(5552);var P=t(1650);var d=t(6906);const u="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function l(n,e){const i=e.preset===
void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,d.g8)(n),e.preset);if(i instanceof _.HR){return new _.g7([(0,p.z3)("bad-usage",i.about("preset"))])}const a=e["build-dir"]??(i?r().
relative(n,i.build)||".":R.PZ);return{folder:r().resolve(n,a),label:`build-dir ${(0,m.TL)(a)}`,preset:i}}const c=n=>P.aq.isFile(r().join(n,"CMakeCache.txt"));function s(n){if(P.aq.isFile(r().join(n,u)))
return[n];return P.aq.list(n).filter(e=>!f.includes(e)).sort().map(e=>r().join(n,e)).filter(e=>P.aq.realPath(e)===e&&!c(e)).flatMap(e=>s(e))}function o(n){if(!P.aq.isFolder(n)){return new _.HR("the fo\
lder does not exist. Configure and build first, or name another folder in build-dir")}if(P.aq.isFile(r().join(n,u)))return[n];const e=c(n)?s(P.aq.realPath(n)):[];return e.length>0?e:new _.HR("it has n\
o tests. Configure a project that calls enable_testing()")}}),4857:(function(x,y,t){t.r(y);t.d(y,{commitOf:function(){return P},hasStagedChanges:function(){return u},uncommittedIn:function(){return d}});
var L=t(6760);var r=t.n(L);var p=t(3342);var _=t(1650);var m=t(9784);async function R(f,l){const c=[`--git-dir=${r().join(f,".git")}`,`--work-tree=${f}`];const{status:s,stdout:o,stderr:n}=await(0,m.e)(
"git",[...c,...l],{cwd:f});if(s===0||s===1&&n==="")return o;return new p.HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function P(f){if(!_.aq.exists(r().join(f,".git")))return"";
const l=await R(f,["rev-parse","--verify","--quiet","HEAD"]);return l instanceof p.HR?l:l.toString().trim()}async function d(f,l){const c=["--",".",...l.map(n=>`:(exclude,literal)${(0,_.sq)(n)}`)];const[
s,o]=await Promise.all([R(f,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...c]),R(f,["ls-files","--others","--exclude-standard","-z",...c])]);if(s instanceof p.HR)return s;if(o instanceof
p.HR)return o;return{diff:s,untracked:o.toString().split("\0").filter(Boolean)}}async function u(f){const l=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,m.e)("git",l,{cwd:f,variables:process.
env})).status===1}}),3059:(function(x,y,t){t.d(y,{Pf:function(){return l},RY:function(){return f},mK:function(){return P}});var L=t(1421);var r=t.n(L);var p=t(8500);var _=t.n(p);var m=t(1650);var R=t(
7321);const P=process.platform!=="win32";const d=2e3;function u({code:c,message:s}){return{status:void 0,startError:c??s}}class f{exit;process;hasEnded=false;constructor(s,o,n){const{cwd:e,variables:i,
stdio:a,isForeground:C}=n;try{const O=(0,L.spawn)(s,o,{cwd:e,env:i,stdio:a,detached:P&&!C});this.process=O;this.exit=new Promise(M=>{O.on("error",T=>{M(u(T))});O.on("exit",(T,I)=>{M(I?{status:void 0,signal:I}:
{status:T??1})})})}catch(O){if(!(0,m.Or)(O))throw O;this.exit=Promise.resolve(u(O))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(P&&this.isRunning())this.signalGroup(
"SIGTERM");const s=Date.now()+(P?d:0);while(this.isRunning()&&Date.now()<s)await(0,p.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!P)(0,L.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const s=(0,R.Ap)(this.pid);this.signalGroup("SIGKILL");for(const o of s)(0,m.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const s of this.outputs)s.destroy();this.
process?.unref()}signalGroup(s){const{pid:o}=this;if(o===void 0)return false;return(0,m.CD)(()=>process.kill(P?-o:o,s))??false}}function l(c,s){for(const o of c)process.on(o,s);return()=>{for(const o of c)
process.off(o,s)}}}),3589:(function(x,y,t){t.d(y,{o:function(){return p}});var L=t(7598);var r=t.n(L);function p(_,m){return(0,L.createHash)("sha256").update(_).digest("hex").slice(0,m)}}),6906:(function(x,y,t){
t.d(y,{Kp:function(){return o},wG:function(){return l},kX:function(){return c},g8:function(){return f},K7:function(){return s}});var L=t(6760);var r=t.n(L);var p=t(1650);var _=t(968);var m=t(2127);;const R=20;
const P=4e6;const d=(0,_.RZ)(()=>new m.D);async function u(n,e,{cwd:i,variables:a,seconds:C=R}){const O=new AbortController;const M=setTimeout(()=>{O.abort(`it did not answer within ${C} seconds`)},C*
1e3);const T={cwd:i,variables:a,stopSignal:O.signal,mostCharacters:P};const I=await d().capture(n,e,T);clearTimeout(M);return I};function f(n){return{platform:process.platform,cwd:n,variables:process.
env,files:p.aq,probe:(e,i,a)=>u(e,i,{cwd:n,variables:a})}}function l({platform:n}){return n==="win32"?r().win32:r().posix}function c({platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}
function s(n,e){const i=l(n);return(n.variables.PATH??n.variables.Path??"").split(i.delimiter).filter(a=>i.isAbsolute(a)).map(a=>i.join(a,c(n,e))).find(a=>n.files.isProgram(a))}function o(n,e){const i=l(
n);if(i.basename(e)===e)return s(n,e);const a=i.resolve(n.cwd,e);return[a,c(n,a)].find(C=>n.files.isProgram(C))}}),1095:(function(x,y,t){t.d(y,{K:function(){return _}});var L=t(6760);var r=t.n(L);var p=t(
1650);function _(m){const R=p.aq.read("/proc/self/mountinfo")?.split("\n")??[];const P=d=>d.replace(/\\([0-7]{3})/g,(u,f)=>String.fromCharCode(parseInt(f,8)));return R.map(d=>P(d.split(" ")[4]??"")).filter(
d=>d===m||d.startsWith(m+r().sep))}}),7321:(function(x,y,t){t.d(y,{Ap:function(){return P},CN:function(){return d},Qn:function(){return m},Uj:function(){return p},Wv:function(){return _},aj:function(){
return R}});var L=t(968);var r=t(1650);function p(){return r.aq.list("/proc").map(Number).filter(Boolean)}function _(u){const f=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(r.aq.read(`/proc/${u}/stat`)??
"");if(!f)return void 0;const[,l="",c,s,o]=f;return{pid:u,name:l,parent:Number(s),session:Number(o),isAlive:c!=="Z"}}function m(u,f){const l=r.aq.read(`/proc/${u}/environ`)?.split("\0");return l?.find(
c=>c.startsWith(`${f}=`))?.slice(f.length+1)}function R(u){return/^Max file locks +(\S+)/m.exec(r.aq.read(`/proc/${u}/limits`)??"")?.[1]}function P(u){const f=p().flatMap(s=>_(s)??[]);const l=(0,L.$z)(
f,({parent:s})=>s);const c=new Set(f.filter(({session:s})=>s===u));for(const{pid:s}of c)for(const o of l.get(s)??[])c.add(o);return[...c].map(({pid:s})=>s)}function d(){const u=/^Cpus_allowed_list:(.*)/m.
exec(r.aq.read("/proc/self/status")??"")?.[1]??"";return[...u.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,f,l=f])=>Array.from({length:Number(l)-Number(f)+1},(c,s)=>Number(f)+s))}}),9784:(function(x,y,t){
t.d(y,{e:function(){return r}});var L=t(1260);async function r(p,_,{cwd:m,variables:R=process.env,input:P}={}){const d=[];const u=[];try{const f=await(0,L.m)(`"${p}"`,[..._],{cwd:m,env:R,input:P===void 0?
void 0:Buffer.from(P),silent:true,ignoreReturnCode:true,listeners:{stdout:l=>d.push(l),stderr:l=>u.push(l)}});return{status:f,stdout:Buffer.concat(d),stderr:Buffer.concat(u).toString()}}catch{return{status:void 0,
stdout:Buffer.alloc(0),stderr:`${p} cannot be started`}}}}),8655:(function(x,y,t){t.d(y,{DW:function(){return f},QD:function(){return n},WZ:function(){return e},hV:function(){return c},nM:function(){return o},
v$:function(){return s},zd:function(){return l}});var L=t(3024);var r=t.n(L);var p=t(8161);var _=t.n(p);var m=t(6760);var R=t.n(m);var P=t(3589);var d=t(1650);function u(){return[process.env.RUNNER_TEMP].
find(i=>i&&r().existsSync(i))??_().tmpdir()}function f(){return r().mkdtempSync(R().join(u(),"cmake-rig-"))}function l(i){const a=process.getuid?.();const C=(0,P.o)(JSON.stringify([a,i]),16);const O=R().
join(u(),`cmake-rig-${C}`);const M=f();c(M,i);(0,d.CD)(()=>{r().renameSync(M,O)});const T=r().lstatSync(O,{throwIfNoEntry:false});const I=T?.isDirectory()&&(a===void 0||T.uid===a);if(!I||Object.entries(
i).some(([B,K])=>d.aq.read(R().join(O,B))!==K)){return M}s(M);return O}function c(i,a,C=420){r().mkdirSync(i,{recursive:true});for(const[O,M]of Object.entries(a)){r().writeFileSync(R().join(i,O),M,{mode:C})}}
function s(i){r().rmSync(i,{recursive:true,force:true})}function o(i){(0,d.CD)(()=>{r().unlinkSync(i)})}function n(i,a){r().mkdirSync(i,{recursive:true});return r().mkdtempSync(R().join(i,a))}function e(i,a){
r().appendFileSync(i,a)}}),2127:(function(x,y,t){t.d(y,{D:function(){return f},c:function(){return u}});var L=t(7598);var r=t.n(L);var p=t(7030);var _=t.n(p);var m=t(3059);const R=`mark=$1 parent=$2 g\
roups=' '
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
`;const P=1e3;function d(l){return{status:void 0,stdout:"",stderr:l}}function u(){return new Set(Object.keys(process.env).flatMap(l=>/^CMAKE_RIG_RUN_(\d+)$/.exec(l)?.[1]??[]))}class f{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:c=false}={}){this.mark=c?String((0,L.randomInt)(2**30,2**31)):"";if(m.mK){const s=["-c",R,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new m.RY("/bin/sh",s,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof p.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const s of this.
lingering)this.forgetIfEnded(s)},P).unref()}static async ofDaemons(){const c=new f({findsDaemons:true});if(process.platform==="linux"){const s=`--locks=${c.mark}:`;await c.runSystemProgram("prlimit",[
"--pid",String(process.pid),s])}return c}start(c,s,o){const n=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const e=new m.RY(c,s,{...o,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(c,s,{cwd:o,variables:n,stopSignal:e,mostCharacters:i=Infinity}){if(e?.aborted)return Promise.resolve(d(String(e.
reason)));const a=this.start(c,s,{cwd:o,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(C=>{const O=I=>{a.kill();a.abandon();C(d(I))};const M=()=>{O(String(e?.reason))};const T=I=>new Promise(
B=>{let K="";I.setEncoding("utf8").on("data",S=>{K+=S;if(K.length>i)O("it does not stop printing")});I.on("close",()=>{B(K)})});e?.addEventListener("abort",M);void Promise.all([a.exit,...a.outputs.map(
T)]).then(([I,B="",K=""])=>{e?.removeEventListener("abort",M);if(I.startError)C(d(`it cannot be started (${I.startError})`));else if(I.signal)C(d(`it died of ${I.signal}`));else C({...I,stdout:B,stderr:K})})})}runSystemProgram(c,s){
const o=["-c",'command -p "$@"',"sh",c,...s];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(c){if(c.isRunning())return;this.lingering.delete(c);this.watchdog?.input?.write(`remove ${String(c.pid)}
`)}}}),2905:(function(x,y,t){t.d(y,{T0:function(){return C},tm:function(){return i},y2:function(){return a}});var L=t(3024);var r=t.n(L);var p=t(8161);var _=t.n(p);var m=t(6760);var R=t.n(m);var P=t(3342);
var d=t(1650);var u=t(1095);var f=t(8655);const l=5e3;const c=12e4;const s=encodeURIComponent(_().hostname());function o(O){const[M,T]=R().basename(O).split("@").slice(-3);const I=M===s&&(0,d.z3)(()=>process.
kill(Number(T),0));if(I instanceof P.HR&&I.reason.includes("ESRCH"))return false;return Date.now()-((0,d.L4)(O)??0)<c}function n(O){const M=d.aq.realPath(R().dirname(O));return d.aq.list(M).filter(T=>T.
startsWith(`${R().basename(O)}@`)).map(T=>R().join(M,T))}function e(O){if((0,u.K)(O).length>0)return;(0,d.CD)(()=>{(0,f.v$)(O)})}function i(O){return n(O).filter(o)}class a{path;timer;constructor(M){this.
path=M;const T=()=>{r().utimesSync(M,new Date,new Date)};this.timer=setInterval(d.CD,l,T).unref()}static open(M){for(const I of n(M))if(!o(I))e(I);const T=`${R().basename(M)}@${s}@${process.pid}@`;return(0,
d.z3)(()=>new a(d.aq.realPath((0,f.QD)(R().dirname(M),T))))}close(){clearInterval(this.timer);e(this.path)}}function C(O){return R().join(R().dirname(O),`.${R().basename(O)}.cmake-rig`)}})};;
