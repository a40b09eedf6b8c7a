"use strict";exports.id=843;exports.ids=[843,906];exports.modules={7862:(function(H,y,t){t.d(y,{x:function(){return _}});var L=t(6760);var r=t.n(L);var P=t(1650);function _(m,C=/./){const g=P.aq.read(r().join(m,"C\
MakeCache.txt"))??"";const f=[...g.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(f.flatMap(([,l="",c="",E=""])=>C.test(c)?[[l,E]]:[]))}}),1843:(function(H,y,t){t.d(y,{pack:function(){
return Z}});var L=t(6760);var r=t.n(L);var P=t(6605);var _=t(7862);var m=t(4923);var C=t(2260);var g=t(968);var f=t(2869);var l=t(3342);var c=t(5324);;const E=["--build","--build-and-test"];const i=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function s(x,w){const W=[...(0,_.x)(x)].filter(([u,I])=>i.test(u)&&I).map(([,u])=>u);const F=([u="",...I])=>W.includes(u)||/(?:cmake|ctest)(?:\.exe)?$/.test(u)&&I.some($=>E.includes($));const h=w.filter(
u=>[...W,...E].some(I=>u.includes(I))).map(u=>(0,l.H2)(()=>[...(0,C.Gr)(u)])).flatMap(u=>u instanceof l.HR?[]:u).filter(({name:u})=>u==="add_test").map(({args:u})=>u.map(m._n)).flatMap(([u="",...I])=>F(
I)?[u]:[]);if(h.length===0)return[];const M=(0,g.Am)(h);const O=`The machine that unpacks this archive needs the compiler for ${(0,c.hS)(M.length,"test")}: ${(0,c.KE)(M,20)}.`;const D="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,f.$e)("bad-archive",O,{hint:D})]}var o=t(4173);var n=t(3382);var e=t(1650);
var d=t(3866);var a=t(8277);;const T=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const v=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const p=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const A=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function R(x){const w=[`**/${d.sX}`,"**/*.gcno",...T];const W=(0,n.globSync)(w,{cwd:x,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:W.filter(F=>F.
endsWith(d.sX)).map(F=>e.aq.read(F)??""),linkFiles:W.filter(F=>/\.(?:txt|ninja)$/.test(F)),hasCoverage:W.some(F=>F.endsWith(".gcno"))}}function B({testFiles:x}){const w=x.flatMap(W=>W.match(p)??[]);return new Set(
w.map(W=>r().posix.normalize(W)))}function S(x){const w=x.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return w!==x&&(e.aq.read(w)?.includes("IS_NEWER_THAN")??false)}function K(x,w,W){const F=B(
w);const h=M=>{const O=r().join(x,M);if(v.test(M)){return F.has(M.slice(M.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(O)}if(M==="Testing"||M==="junit"){return e.aq.list(O).some(u=>h(`${M}/${u}`))||e.aq.
isFile(O)}const D=M===a.TI||A.some(u=>u.test(M));return!D&&O!==W&&!S(O)};return h}var N=t(5275);var G=t(8850);var Y=t(6533);;function k(x,w){return(0,G.EI)({diagnostics:[(0,f.z3)(x,w)]})}async function Z(x){
const{root:w,cwd:W,settings:F}=x;const{archive:h,"junit-file":M}=F;if(!h)return k("bad-usage","pack needs archive, the file to write.");const O=await(0,d.w)(W,F);if(O instanceof l.HR)return(0,G.EI)({diagnostics:O.
findings});const D=(0,P.oD)(W,O.folder);const u=(0,d.NF)(D);const I=u instanceof l.HR?u:(0,P.ZD)(x,D);if(I)return k("bad-build",I.about(O.label));const $=R(D);const U=await(0,o.b$)(w,[D]);const z=(0,a.
KR)(w,D,U,{libraryFolders:await(0,N.L)($.linkFiles),hasCoverage:$.hasCoverage});const j=(0,P.oD)(W,h);const J=await(0,Y.FJ)(j,{name:a.TI,text:`${JSON.stringify(z,void 0,2)}
`},D,K(D,$,M&&(0,P.oD)(W,M)));return J instanceof l.HR?k("write-failed",J.about(`archive ${(0,c.TL)(h)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...s(D,$.testFiles)],notes:[`Packed ${r().relative(W,
O.folder)} into ${j} (${(J/2**20).toFixed(1)} MiB).`]})}}),6605:(function(H,y,t){t.d(y,{X7:function(){return i},ZD:function(){return c},gR:function(){return l},oD:function(){return f},wu:function(){return s}});
var L=t(6760);var r=t.n(L);var P=t(7862);var _=t(3342);var m=t(1650);var C=t(1095);var g=t(8277);function f(o,n){const e=r().resolve(o,n);const d=r().dirname(e);return m.aq.exists(e)||d===e?m.aq.realPath(
e):r().join(f(o,d),r().basename(e))}function l(o,n){return!(0,m.dr)(r().relative(o,n))}function c({root:o,cwd:n},e){const d=[o,n,m.aq.realPath((0,P.x)(e).get("CMAKE_HOME_DIRECTORY")??o)];const a=d.some(
T=>l(e,T))||["CMakeLists.txt",".git"].some(T=>m.aq.exists(r().join(e,T)));return a?new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function E(o,n){
return m.aq.list(o).every(e=>{const d=r().join(o,e);const a=m.aq.isFolder(d)&&n.some(T=>l(d,T));return n.includes(d)||a&&E(d,n)})}function i(o,n,e,d){const a=c(o,n);if(a)return a;if(l(n,e)){return new _.
HR("it holds the archive. Move the archive out of it")}const[T]=(0,C.K)(n);if(T)return new _.HR(`${T} is a mount point. Name a folder that has none in it`);if(m.aq.exists(n)&&!m.aq.isFolder(n))return new _.
HR("it is not a folder");const v=["CMakeCache.txt",g.TI].some(p=>m.aq.isFile(r().join(n,p)));return v||E(n,d)?void 0:new _.HR("it is neither empty nor a CMake build folder")}function s(o,n,e){const[d,
a]=[(0,P.x)(n),(0,P.x)(e)];const T=d.get("CMAKE_HOME_DIRECTORY");const v=a.get("CMAKE_HOME_DIRECTORY")??o;if(!T||m.aq.realPath(T)===m.aq.realPath(v))return void 0;const p=l(o,n)&&d.get("CMAKE_PROJECT_\
NAME")===a.get("CMAKE_PROJECT_NAME");return p?void 0:new _.HR(`it would replace ${n}, which is the build of another project: ${T}`)}}),8277:(function(H,y,t){t.d(y,{KR:function(){return c},TI:function(){
return C},_Y:function(){return E},fN:function(){return f}});var L=t(6760);var r=t.n(L);var P=t(7862);var _=t(3342);var m=t(1650);const C=".cmake-rig-archive.json";const g=1;const f=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function l(i,s){if(m.aq.realPath(s)===i)return s;return r().dirname(s)===s?i:l(i,r().dirname(s))}function c(i,s,{commit:o,changes:n},e){const d=(0,P.x)(s);return{format:g,
commit:o,changes:n,root:(0,m.sq)(i),build:(0,m.sq)(s),rootInCmake:(0,m.sq)(l(i,d.get("CMAKE_HOME_DIRECTORY")??i)),buildInCmake:d.get("CMAKE_CACHEFILE_DIR")??(0,m.sq)(s),cmake:f.map(a=>d.get(a)??""),...e}}
function E(i){const s=new _.HR("its description of the build is damaged");let o;try{o={...JSON.parse(i)}}catch{return s}const{format:n,commit:e,root:d,build:a,rootInCmake:T,buildInCmake:v,cmake:p,libraryFolders:A}=o;
if(typeof n==="number"&&n>g){return new _.HR(`it has format ${n}, and this version reads format ${g}. Pack and test with the same version of cmake-rig`)}const R=[[e,d,a,T,v],p,A];const B=S=>Array.isArray(
S)&&S.every(K=>typeof K==="string");return n===g&&R.every(B)?o:s}}),5275:(function(H,y,t){t.d(y,{L:function(){return E},l:function(){return s}});var L=t(6760);var r=t.n(L);var P=t(481);var _=t.n(P);var m=t(
7075);var C=t.n(m);var g=t(968);var f=t(1650);const l=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const c=/\.(?:so(?:\.\d+)*|dylib)$/;async function E(o){const n=new Set;for(const e of o){for await(const d of(0,
P.createInterface)({input:m.Readable.from((0,f.w7)(e))})){for(const[,a,T]of d.matchAll(l)){for(const v of(a??T??"").split(":"))n.add(v)}}}return[...n].filter(e=>r().isAbsolute(e))}function i(o){const n=o.
flatMap(a=>f.aq.list(a).filter(T=>c.test(T)).map(T=>({folder:a,name:T})));const e=[...(0,g.$z)(n,({name:a})=>a).values()].filter(a=>a.length>1);const d=new Set(e.flat().map(({folder:a})=>a));return o.
filter(a=>!d.has(a))}function s(o,n){const e=i(n);if(e.length===0)return o;const d=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...o,[d]:[o[d],...e].filter(Boolean).join(":")}}}),
6533:(function(H,y,t){t.d(y,{nN:function(){return W},qT:function(){return F},T8:function(){return x},FJ:function(){return G}});var L=t(3024);var r=t.n(L);var P=t(6760);var _=t.n(P);var m=t(6466);var C=t(
8522);var g=t.n(C);var f=t(8697);var l=t(3342);var c=t(5324);var E=t(1650);var i=t(3059);var s=t(2905);var o=t(4573);;const n="\uF8F0";function e(h){return(0,o.isUtf8)(h)?h.toString():n+h.toString("la\
tin1")}function d(h){return h.startsWith(n)?Buffer.from(h.slice(1),"latin1"):Buffer.from(h)}function a(h,M){if(!M.includes(n))return _().join(h,M);const O=M.split("/").flatMap(D=>[Buffer.from("/"),d(D)]);
return Buffer.concat([Buffer.from(h),...O])}function T(h,M){for(const O of M.toReversed()){const[D,u]=[_().join(h,O),_().posix.basename(O)];if(u.startsWith(n))r().renameSync(D,a(_().dirname(D),u))}};const v=256*
1024;const p=Buffer.alloc(1024);const A=1024*1024;const R=h=>_().posix.normalize(h).replace(/\/$/,"");function B({name:h,text:M}){const O=Buffer.byteLength(M);const D=new f.lf(new f.Y9({path:h,type:"F\
ile",size:O,mode:420,mtime:new Date}));D.end(Buffer.from(M));return D}function S(h,M){const O=r().lstatSync(M);const D=O.isSymbolicLink()?r().readlinkSync(M):void 0;const u=O.isDirectory()?"Directory":
D?"SymbolicLink":"File";const[I,$]=[O.mode,new Date(O.mtimeMs)];const U=O.isFile()?O.size:0;const z=new f.lf(new f.Y9({path:h,type:u,size:U,mode:I,mtime:$,linkpath:D}));if(U===0)return z.end();r().createReadStream(
M).on("error",j=>z.destroy(j)).pipe(z);return z}function*K(h,M,O){yield M;const D={withFileTypes:true,encoding:"buffer"};for(const u of r().readdirSync(a(h,M),D)){const I=_().posix.join(M,e(u.name));if(!O(
I))continue;if(u.isDirectory())yield*K(h,I,O);else yield I}}async function*N(h,M,O){const D={cwd:M,linkCache:new Map,maxReadSize:v};yield*new f.jU(B(h));for(const u of K(M,".",O)){const I=a(M,u);yield*typeof I===
"string"?new f.EJ(u,D):new f.jU(S(u,I))}yield p}async function G(h,M,O,D){const u=s.y2.open((0,s.T0)(h));if(u instanceof l.HR)return u;const I=(0,i.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{u.close();I();
process.kill(process.pid,j)});const $=_().join(u.path,"archive");const U=j=>j===h||j.startsWith((0,s.T0)(h));const z=j=>!U(_().join(O,j))&&D(j);try{await(0,m.pipeline)(N(M,O,z),g().createGzip({level:g().
constants.Z_BEST_SPEED,chunkSize:v}),r().createWriteStream($));r().renameSync($,h);return r().statSync(h).size}catch(j){if((0,E.Or)(j))return new l.HR(j.message);throw j}finally{I();u.close()}}function Y(h){
return new l.HR(`it is damaged, cut short or not made by cmake-rig pack (${h})`)}function k(h){return String(h.code).startsWith("Z_")}async function Z(h,M,O){const D={};const u=U=>{D.failure??=(0,E.Or)(
U)?new l.HR(U.message):Y(U.message)};M.on("error",u).on("eof",()=>D.isWhole=true);const I=r().createReadStream(h,{highWaterMark:v});const $=g().createGunzip({chunkSize:v});I.on("error",U=>$.destroy(U)).
pipe($);try{for await(const U of $){M.write(U);if(D.failure||O())return D.failure}M.end()}catch(U){if(!(0,E.Or)(U)&&!k(U))throw U;u(U)}finally{I.destroy()}return D.failure??(D.isWhole?void 0:Y("its en\
d is missing"))}async function x(h,M){const O=Y(`it does not start with ${M}`);const D=[];const u={};const I=new f.iX({strict:true});I.once("entry",$=>{if($.path!==M||$.size>A)u.result=O;$.on("end",()=>u.
result??=Buffer.concat(D).toString());$.on("data",U=>D.push(U))});return await Z(h,I,()=>u.result!==void 0)??u.result??O}function w(h){return _().win32.isAbsolute(h)||h.split(/[/\\]/).includes("..")}async function W(h,M){
const O=[];const D={};const u=(U,z)=>{const{type:j,mode:J=420,mtime:Q=new Date,linkpath:X=""}=z;if(w(U)||j==="Link"&&w(X)){D.refusal??=new l.HR(`its entry ${(0,c.TL)(U)} leads out of the folder`)}O.push(
{name:R(U),type:j,mode:J,time:Q,target:X});return!D.refusal&&j!=="SymbolicLink"};const I=new f.U1({cwd:M,filter:u,strict:true,preserveOwner:false});const $=await Z(h,I,()=>D.refusal!==void 0);return D.
refusal??$??O}function F(h,M){for(const{name:O,target:D,time:u}of M.filter(({type:I})=>I==="SymbolicLink")){const I=_().join(h,O);if(E.aq.realPath(_().dirname(I))!==_().dirname(I)){return new l.HR(`it\
s entry ${(0,c.TL)(O)} lies behind a link`)}r().symlinkSync(D,I);r().lutimesSync(I,u,u)}for(const{name:O,type:D,mode:u,time:I}of M){if(D!=="File"&&D!=="Directory")continue;const $=_().join(h,O);r().chmodSync(
$,u&511|(D==="Directory"?448:0));r().utimesSync($,I,I)}T(h,M.map(({name:O})=>O));return void 0}}),4173:(function(H,y,t){t.d(y,{Jj:function(){return a},QN:function(){return n},b$:function(){return e},q0:function(){
return v},wm:function(){return T}});var L=t(3024);var r=t.n(L);var P=t(6760);var _=t.n(P);var m=t(968);var C=t(7862);var g=t(2869);var f=t(3342);var l=t(4857);var c=t(3589);var E=t(1650);const i={bytes:1024*
1024,files:2e3};const s={commit:"",changes:"",files:"",diagnostics:[]};function o(p,A){const R=A.map(B=>{const S=_().resolve(p,B);const K=E.aq.isFile(S)?(0,E.CD)(()=>r().statSync(S)):void 0;if(!K)return"";
const N=K.size<=i.bytes&&A.length<=i.files;const G=N?(0,E.CD)(()=>r().readFileSync(S)):void 0;return`${B} ${G?(0,c.o)(G,16):`${K.size} ${K.mtimeMs}`}
`});return(0,c.o)(R.join(""),16)}function n(p){return(0,g.$e)("bad-report",p.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(p,A){
const R=N=>({...s,diagnostics:[n(N)]});const B=await(0,l.D3)(p);if(B instanceof f.HR)return R(B);if(B==="")return s;const S=A.map(N=>_().relative(p,N)).filter(N=>N&&!(0,E.dr)(N));const K=await(0,l.fS)(
p,S);if(K instanceof f.HR)return R(K);return{commit:B,changes:K.diff.length>0?(0,c.o)(K.diff,16):"",files:o(p,K.untracked),diagnostics:[]}}function d({tests:p},A){const R=p.flatMap(({command:B=[],properties:{
WORKING_DIRECTORY:S=""}})=>B.filter(K=>!K.startsWith("-")).map(K=>_().resolve(A,S,K)));return o(A,(0,m.Am)(R).sort())}function a({commit:p,changes:A,files:R},B,S,{forTests:K,filterText:N},G){const Y=[
...(0,C.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([k])=>k!=="SITE");return{commit:p,changes:A,files:p?R:d(S,B),configuration:S.configuration,options:(0,c.o)(JSON.stringify([Y,K,G]),16),filters:N}}
function T(p,A){const R=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",A.commit?"was made with other untracked files":"was made with other test programs"]];return R.find(([B])=>p[B]!==A[B])?.[1]}function v({commit:p,
changes:A,configuration:R,options:B,filters:S}){const K=B?"no filter":"filters that were not recorded";return[(p?`commit ${p.slice(0,12)}`:"an unknown commit")+(A&&" with uncommitted changes"),...R?[`\
configuration ${R}`]:[],S?`the tests that ${S} selects`:K].join(", ")}}),3866:(function(H,y,t){t.d(y,{NF:function(){return o},sX:function(){return l},w:function(){return E}});var L=t(6760);var r=t.n(L);
var P=t(2869);var _=t(3342);var m=t(5324);var C=t(5552);var g=t(1650);var f=t(6906);const l="CTestTestfile.cmake";const c=["CMakeFiles","Testing","_deps"];async function E(n,e){const d=e.preset===void 0?
void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,f.g8)(n),e.preset);if(d instanceof _.HR){return new _.g7([(0,P.z3)("bad-usage",d.about("preset"))])}const a=e["build-dir"]??(d?r().relative(
n,d.build)||".":C.PZ);return{folder:r().resolve(n,a),label:`build-dir ${(0,m.TL)(a)}`,preset:d}}const i=n=>g.aq.isFile(r().join(n,"CMakeCache.txt"));function s(n){if(g.aq.isFile(r().join(n,l)))return[
n];return g.aq.list(n).filter(e=>!c.includes(e)).sort().map(e=>r().join(n,e)).filter(e=>g.aq.realPath(e)===e&&!i(e)).flatMap(e=>s(e))}function o(n){if(!g.aq.isFolder(n)){return new _.HR("the folder do\
es not exist. Configure and build first, or name another folder in build-dir")}if(g.aq.isFile(r().join(n,l)))return[n];const e=i(n)?s(g.aq.realPath(n)):[];return e.length>0?e:new _.HR("it has no tests\
. Configure a project that calls enable_testing()")}}),4857:(function(H,y,t){t.d(y,{D3:function(){return g},fS:function(){return f}});var L=t(6760);var r=t.n(L);var P=t(3342);var _=t(1650);var m=t(9784);
async function C(c,E){const i=[`--git-dir=${r().join(c,".git")}`,`--work-tree=${c}`];const{status:s,stdout:o,stderr:n}=await(0,m.e)("git",[...i,...E],{cwd:c});if(s===0||s===1&&n==="")return o;return new P.
HR(n.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function g(c){if(!_.aq.exists(r().join(c,".git")))return"";const E=await C(c,["rev-parse","--verify","--quiet","HEAD"]);return E instanceof
P.HR?E:E.toString().trim()}async function f(c,E){const i=["--",".",...E.map(n=>`:(exclude,literal)${(0,_.sq)(n)}`)];const[s,o]=await Promise.all([C(c,["diff-index","--patch","--full-index","--submodul\
e=diff","HEAD",...i]),C(c,["ls-files","--others","--exclude-standard","-z",...i])]);if(s instanceof P.HR)return s;if(o instanceof P.HR)return o;return{diff:s,untracked:o.toString().split("\0").filter(
Boolean)}}async function l(c){const E=["diff-index","--cached","--quiet","HEAD","--"];return(await run("git",E,{cwd:c,variables:process.env})).status===1}}),3059:(function(H,y,t){t.d(y,{Pf:function(){
return E},RY:function(){return c},mK:function(){return g}});var L=t(1421);var r=t.n(L);var P=t(8500);var _=t.n(P);var m=t(1650);var C=t(7321);const g=process.platform!=="win32";const f=2e3;function l({
code:i,message:s}){return{status:void 0,startError:i??s}}class c{exit;process;hasEnded=false;constructor(s,o,n){const{cwd:e,variables:d,stdio:a,isForeground:T}=n;try{const v=(0,L.spawn)(s,o,{cwd:e,env:d,
stdio:a,detached:g&&!T});this.process=v;this.exit=new Promise(p=>{v.on("error",A=>{p(l(A))});v.on("exit",(A,R)=>{p(R?{status:void 0,signal:R}:{status:A??1})})})}catch(v){if(!(0,m.Or)(v))throw v;this.exit=
Promise.resolve(l(v))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.
process?.kill(s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(g&&this.isRunning())this.signalGroup("SIGTERM");const s=Date.now()+(g?f:0);while(this.isRunning()&&
Date.now()<s)await(0,P.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!g)(0,L.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const s=(0,C.Ap)(this.pid);
this.signalGroup("SIGKILL");for(const o of s)(0,m.CD)(()=>process.kill(o,"SIGKILL"))}abandon(){for(const s of this.outputs)s.destroy();this.process?.unref()}signalGroup(s){const{pid:o}=this;if(o===void 0)
return false;return(0,m.CD)(()=>process.kill(g?-o:o,s))??false}}function E(i,s){for(const o of i)process.on(o,s);return()=>{for(const o of i)process.off(o,s)}}}),6906:(function(H,y,t){t.d(y,{Kp:function(){
return o},wG:function(){return E},kX:function(){return i},g8:function(){return c},K7:function(){return s}});var L=t(6760);var r=t.n(L);var P=t(1650);var _=t(968);var m=t(2127);;const C=20;const g=4e6;
const f=(0,_.RZ)(()=>new m.D);async function l(n,e,{cwd:d,variables:a,seconds:T=C}){const v=new AbortController;const p=setTimeout(()=>{v.abort(`it did not answer within ${T} seconds`)},T*1e3);const A={
cwd:d,variables:a,stopSignal:v.signal,mostCharacters:g};const R=await f().capture(n,e,A);clearTimeout(p);return R};function c(n){return{platform:process.platform,cwd:n,variables:process.env,files:P.aq,
probe:(e,d,a)=>l(e,d,{cwd:n,variables:a})}}function E({platform:n}){return n==="win32"?r().win32:r().posix}function i({platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function s(n,e){
const d=E(n);return(n.variables.PATH??n.variables.Path??"").split(d.delimiter).filter(a=>d.isAbsolute(a)).map(a=>d.join(a,i(n,e))).find(a=>n.files.isProgram(a))}function o(n,e){const d=E(n);if(d.basename(
e)===e)return s(n,e);const a=d.resolve(n.cwd,e);return[a,i(n,a)].find(T=>n.files.isProgram(T))}}),1095:(function(H,y,t){t.d(y,{K:function(){return _}});var L=t(6760);var r=t.n(L);var P=t(1650);function _(m){
const C=P.aq.read("/proc/self/mountinfo")?.split("\n")??[];const g=f=>f.replace(/\\([0-7]{3})/g,(l,c)=>String.fromCharCode(parseInt(c,8)));return C.map(f=>g(f.split(" ")[4]??"")).filter(f=>f===m||f.startsWith(
m+r().sep))}}),7321:(function(H,y,t){t.d(y,{Ap:function(){return g},CN:function(){return f},Qn:function(){return m},Uj:function(){return P},Wv:function(){return _},aj:function(){return C}});var L=t(968);
var r=t(1650);function P(){return r.aq.list("/proc").map(Number).filter(Boolean)}function _(l){const c=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(r.aq.read(`/proc/${l}/stat`)??"");if(!c)return void 0;
const[,E="",i,s,o]=c;return{pid:l,name:E,parent:Number(s),session:Number(o),isAlive:i!=="Z"}}function m(l,c){const E=r.aq.read(`/proc/${l}/environ`)?.split("\0");return E?.find(i=>i.startsWith(`${c}=`))?.
slice(c.length+1)}function C(l){return/^Max file locks +(\S+)/m.exec(r.aq.read(`/proc/${l}/limits`)??"")?.[1]}function g(l){const c=P().flatMap(s=>_(s)??[]);const E=(0,L.$z)(c,({parent:s})=>s);const i=new Set(
c.filter(({session:s})=>s===l));for(const{pid:s}of i)for(const o of E.get(s)??[])i.add(o);return[...i].map(({pid:s})=>s)}function f(){const l=/^Cpus_allowed_list:(.*)/m.exec(r.aq.read("/proc/self/stat\
us")??"")?.[1]??"";return[...l.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,c,E=c])=>Array.from({length:Number(E)-Number(c)+1},(i,s)=>Number(c)+s))}}),9784:(function(H,y,t){t.d(y,{e:function(){return r}});
var L=t(2876);async function r(P,_,{cwd:m,variables:C=process.env,input:g}={}){const f=[];const l=[];try{const c=await(0,L.m)(`"${P}"`,[..._],{cwd:m,env:C,input:g===void 0?void 0:Buffer.from(g),silent:true,
ignoreReturnCode:true,listeners:{stdout:E=>f.push(E),stderr:E=>l.push(E)}});return{status:c,stdout:Buffer.concat(f),stderr:Buffer.concat(l).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),
stderr:`${P} cannot be started`}}}}),2127:(function(H,y,t){t.d(y,{D:function(){return c},c:function(){return l}});var L=t(7598);var r=t.n(L);var P=t(7030);var _=t.n(P);var m=t(3059);const C=`mark=$1 p\
arent=$2 groups=' '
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
`;const g=1e3;function f(E){return{status:void 0,stdout:"",stderr:E}}function l(){return new Set(Object.keys(process.env).flatMap(E=>/^CMAKE_RIG_RUN_(\d+)$/.exec(E)?.[1]??[]))}class c{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:i=false}={}){this.mark=i?String((0,L.randomInt)(2**30,2**31)):"";if(m.mK){const s=["-c",C,"cmake-rig-watchdog",this.mark,String(process.pid)];const o=["pipe","ignore","ignore"];this.watchdog=
new m.RY("/bin/sh",s,{cwd:"/",variables:{},stdio:o});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof P.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const s of this.
lingering)this.forgetIfEnded(s)},g).unref()}static async ofDaemons(){const i=new c({findsDaemons:true});if(process.platform==="linux"){const s=`--locks=${i.mark}:`;await i.runSystemProgram("prlimit",[
"--pid",String(process.pid),s])}return i}start(i,s,o){const n=this.mark?{...o.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:o.variables;const e=new m.RY(i,s,{...o,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(i,s,{cwd:o,variables:n,stopSignal:e,mostCharacters:d=Infinity}){if(e?.aborted)return Promise.resolve(f(String(e.
reason)));const a=this.start(i,s,{cwd:o,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(T=>{const v=R=>{a.kill();a.abandon();T(f(R))};const p=()=>{v(String(e?.reason))};const A=R=>new Promise(
B=>{let S="";R.setEncoding("utf8").on("data",K=>{S+=K;if(S.length>d)v("it does not stop printing")});R.on("close",()=>{B(S)})});e?.addEventListener("abort",p);void Promise.all([a.exit,...a.outputs.map(
A)]).then(([R,B="",S=""])=>{e?.removeEventListener("abort",p);if(R.startError)T(f(`it cannot be started (${R.startError})`));else if(R.signal)T(f(`it died of ${R.signal}`));else T({...R,stdout:B,stderr:S})})})}runSystemProgram(i,s){
const o=["-c",'command -p "$@"',"sh",i,...s];return this.capture("/bin/sh",o,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(i){if(i.isRunning())return;this.lingering.delete(i);this.watchdog?.input?.write(`remove ${String(i.pid)}
`)}}}),2905:(function(H,y,t){t.d(y,{T0:function(){return T},tm:function(){return d},y2:function(){return a}});var L=t(3024);var r=t.n(L);var P=t(8161);var _=t.n(P);var m=t(6760);var C=t.n(m);var g=t(3342);
var f=t(1650);var l=t(1095);var c=t(8655);const E=5e3;const i=12e4;const s=encodeURIComponent(_().hostname());function o(v){const[p,A]=C().basename(v).split("@").slice(-3);const R=p===s&&(0,f.z3)(()=>process.
kill(Number(A),0));if(R instanceof g.HR&&R.reason.includes("ESRCH"))return false;return Date.now()-((0,f.L4)(v)??0)<i}function n(v){const p=f.aq.realPath(C().dirname(v));return f.aq.list(p).filter(A=>A.
startsWith(`${C().basename(v)}@`)).map(A=>C().join(p,A))}function e(v){if((0,l.K)(v).length>0)return;(0,f.CD)(()=>{(0,c.v$)(v)})}function d(v){return n(v).filter(o)}class a{path;timer;constructor(p){this.
path=p;const A=()=>{r().utimesSync(p,new Date,new Date)};this.timer=setInterval(f.CD,E,A).unref()}static open(p){for(const R of n(p))if(!o(R))e(R);const A=`${C().basename(p)}@${s}@${process.pid}@`;return(0,
f.z3)(()=>new a(f.aq.realPath((0,c.QD)(C().dirname(p),A))))}close(){clearInterval(this.timer);e(this.path)}}function T(v){return C().join(C().dirname(v),`.${C().basename(v)}.cmake-rig`)}})};;
