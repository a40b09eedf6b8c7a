"use strict";exports.id=843;exports.ids=[843,857];exports.modules={5481:(function(H,y,t){t.d(y,{x:function(){return _}});var L=t(6760);var c=t.n(L);var p=t(1650);function _(m,C=/./){const P=p.aq.read(c().join(m,"C\
MakeCache.txt"))??"";const d=[...P.matchAll(/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(d.flatMap(([,s="",f="",E=""])=>C.test(f)?[[s,E]]:[]))}}),1843:(function(H,y,t){t.r(y);t.d(y,{pack:function(){
return X}});var L=t(6760);var c=t.n(L);var p=t(6605);var _=t(5481);var m=t(4923);var C=t(2260);var P=t(968);var d=t(2869);var s=t(3342);var f=t(5324);;const E=["--build","--build-and-test"];const r=/^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/;
function o(x,w){const $=[...(0,_.x)(x)].filter(([l,T])=>r.test(l)&&T).map(([,l])=>l);const F=([l="",...T])=>$.includes(l)||/(?:cmake|ctest)(?:\.exe)?$/.test(l)&&T.some(W=>E.includes(W));const h=w.filter(
l=>[...$,...E].some(T=>l.includes(T))).map(l=>(0,s.H2)(()=>[...(0,C.Gr)(l)])).flatMap(l=>l instanceof s.HR?[]:l).filter(({name:l})=>l==="add_test").map(({args:l})=>l.map(m._n)).flatMap(([l="",...T])=>F(
T)?[l]:[]);if(h.length===0)return[];const M=(0,P.Am)(h);const O=`The machine that unpacks this archive needs the compiler for ${(0,f.hS)(M.length,"test")}: ${(0,f.KE)(M,20)}.`;const D="The archive has\
 no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.";return[(0,d.$e)("bad-archive",O,{hint:D})]}var i=t(4173);var n=t(3382);var e=t(1650);
var u=t(3866);var a=t(8277);;const I=["**/CMakeFiles/*.dir/link.txt","**/build.ninja","CMakeFiles/impl-*.ninja"];const A=/(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/;const g=/CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g;
const v=[/^\.ninja_(?:deps|log)$/,/^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,/(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,/^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
/^junit\/shard-\d+-of-\d+\.xml$/];function R(x){const w=[`**/${u.sX}`,"**/*.gcno",...I];const $=(0,n.globSync)(w,{cwd:x,absolute:true,followSymbolicLinks:false}).sort();return{testFiles:$.filter(F=>F.
endsWith(u.sX)).map(F=>e.aq.read(F)??""),linkFiles:$.filter(F=>/\.(?:txt|ninja)$/.test(F)),hasCoverage:$.some(F=>F.endsWith(".gcno"))}}function B({testFiles:x}){const w=x.flatMap($=>$.match(g)??[]);return new Set(
w.map($=>c().posix.normalize($)))}function K(x){const w=x.replace(/_tests(-[^/\\]*)?\.cmake$/,"_include$1.cmake");return w!==x&&(e.aq.read(w)?.includes("IS_NEWER_THAN")??false)}function S(x,w,$){const F=B(
w);const h=M=>{const O=c().join(x,M);if(A.test(M)){return F.has(M.slice(M.lastIndexOf("CMakeFiles/")))||e.aq.isFolder(O)}if(M==="Testing"||M==="junit"){return e.aq.list(O).some(l=>h(`${M}/${l}`))||e.aq.
isFile(O)}const D=M===a.TI||v.some(l=>l.test(M));return!D&&O!==$&&!K(O)};return h}var N=t(5275);var G=t(8850);var Y=t(6533);;function J(x,w){return(0,G.EI)({diagnostics:[(0,d.z3)(x,w)]})}async function X(x){
const{root:w,cwd:$,settings:F}=x;const{archive:h,"junit-file":M}=F;if(!h)return J("bad-usage","pack needs archive, the file to write.");const O=await(0,u.w)($,F);if(O instanceof s.HR)return(0,G.EI)({diagnostics:O.
findings});const D=(0,p.oD)($,O.folder);const l=(0,u.NF)(D);const T=l instanceof s.HR?l:(0,p.ZD)(x,D);if(T)return J("bad-build",T.about(O.label));const W=R(D);const U=await(0,i.b$)(w,[D]);const z=(0,a.
KR)(w,D,U,{libraryFolders:await(0,N.L)(W.linkFiles),hasCoverage:W.hasCoverage});const j=(0,p.oD)($,h);const Z=await(0,Y.FJ)(j,{name:a.TI,text:`${JSON.stringify(z,void 0,2)}
`},D,S(D,W,M&&(0,p.oD)($,M)));return Z instanceof s.HR?J("write-failed",Z.about(`archive ${(0,f.TL)(h)}`)):(0,G.EI)({diagnostics:[...U.diagnostics,...o(D,W.testFiles)],notes:[`Packed ${c().relative($,
O.folder)} into ${j} (${(Z/2**20).toFixed(1)} MiB).`]})}}),6605:(function(H,y,t){t.d(y,{X7:function(){return r},ZD:function(){return f},gR:function(){return s},oD:function(){return d},wu:function(){return o}});
var L=t(6760);var c=t.n(L);var p=t(5481);var _=t(3342);var m=t(1650);var C=t(1095);var P=t(8277);function d(i,n){const e=c().resolve(i,n);const u=c().dirname(e);return m.aq.exists(e)||u===e?m.aq.realPath(
e):c().join(d(i,u),c().basename(e))}function s(i,n){return!(0,m.dr)(c().relative(i,n))}function f({root:i,cwd:n},e){const u=[i,n,m.aq.realPath((0,p.x)(e).get("CMAKE_HOME_DIRECTORY")??i)];const a=u.some(
I=>s(e,I))||["CMakeLists.txt",".git"].some(I=>m.aq.exists(c().join(e,I)));return a?new _.HR("it holds the sources or the working directory. An archive needs a separate folder"):void 0}function E(i,n){
return m.aq.list(i).every(e=>{const u=c().join(i,e);const a=m.aq.isFolder(u)&&n.some(I=>s(u,I));return n.includes(u)||a&&E(u,n)})}function r(i,n,e,u){const a=f(i,n);if(a)return a;if(s(n,e)){return new _.
HR("it holds the archive. Move the archive out of it")}const[I]=(0,C.K)(n);if(I)return new _.HR(`${I} is a mount point. Name a folder that has none in it`);if(m.aq.exists(n)&&!m.aq.isFolder(n))return new _.
HR("it is not a folder");const A=["CMakeCache.txt",P.TI].some(g=>m.aq.isFile(c().join(n,g)));return A||E(n,u)?void 0:new _.HR("it is neither empty nor a CMake build folder")}function o(i,n,e){const[u,
a]=[(0,p.x)(n),(0,p.x)(e)];const I=u.get("CMAKE_HOME_DIRECTORY");const A=a.get("CMAKE_HOME_DIRECTORY")??i;if(!I||m.aq.realPath(I)===m.aq.realPath(A))return void 0;const g=s(i,n)&&u.get("CMAKE_PROJECT_\
NAME")===a.get("CMAKE_PROJECT_NAME");return g?void 0:new _.HR(`it would replace ${n}, which is the build of another project: ${I}`)}}),8277:(function(H,y,t){t.d(y,{KR:function(){return f},TI:function(){
return C},_Y:function(){return E},fN:function(){return d}});var L=t(6760);var c=t.n(L);var p=t(5481);var _=t(3342);var m=t(1650);const C=".cmake-rig-archive.json";const P=1;const d=["CMAKE_COMMAND","C\
MAKE_CTEST_COMMAND","CMAKE_ROOT"];function s(r,o){if(m.aq.realPath(o)===r)return o;return c().dirname(o)===o?r:s(r,c().dirname(o))}function f(r,o,{commit:i,changes:n},e){const u=(0,p.x)(o);return{format:P,
commit:i,changes:n,root:(0,m.sq)(r),build:(0,m.sq)(o),rootInCmake:(0,m.sq)(s(r,u.get("CMAKE_HOME_DIRECTORY")??r)),buildInCmake:u.get("CMAKE_CACHEFILE_DIR")??(0,m.sq)(o),cmake:d.map(a=>u.get(a)??""),...e}}
function E(r){const o=new _.HR("its description of the build is damaged");let i;try{i={...JSON.parse(r)}}catch{return o}const{format:n,commit:e,root:u,build:a,rootInCmake:I,buildInCmake:A,cmake:g,libraryFolders:v}=i;
if(typeof n==="number"&&n>P){return new _.HR(`it has format ${n}, and this version reads format ${P}. Pack and test with the same version of cmake-rig`)}const R=[[e,u,a,I,A],g,v];const B=K=>Array.isArray(
K)&&K.every(S=>typeof S==="string");return n===P&&R.every(B)?i:o}}),5275:(function(H,y,t){t.d(y,{L:function(){return E},l:function(){return o}});var L=t(6760);var c=t.n(L);var p=t(481);var _=t.n(p);var m=t(
7075);var C=t.n(m);var P=t(968);var d=t(1650);const s=/-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g;const f=/\.(?:so(?:\.\d+)*|dylib)$/;async function E(i){const n=new Set;for(const e of i){for await(const u of(0,
p.createInterface)({input:m.Readable.from((0,d.w7)(e))})){for(const[,a,I]of u.matchAll(s)){for(const A of(a??I??"").split(":"))n.add(A)}}}return[...n].filter(e=>c().isAbsolute(e))}function r(i){const n=i.
flatMap(a=>d.aq.list(a).filter(I=>f.test(I)).map(I=>({folder:a,name:I})));const e=[...(0,P.$z)(n,({name:a})=>a).values()].filter(a=>a.length>1);const u=new Set(e.flat().map(({folder:a})=>a));return i.
filter(a=>!u.has(a))}function o(i,n){const e=r(n);if(e.length===0)return i;const u=process.platform==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH";return{...i,[u]:[i[u],...e].filter(Boolean).join(":")}}}),
6533:(function(H,y,t){t.d(y,{nN:function(){return $},qT:function(){return F},T8:function(){return x},FJ:function(){return G}});var L=t(3024);var c=t.n(L);var p=t(6760);var _=t.n(p);var m=t(6466);var C=t(
8522);var P=t.n(C);var d=t(8697);var s=t(3342);var f=t(5324);var E=t(1650);var r=t(3059);var o=t(2905);var i=t(4573);;const n="\uF8F0";function e(h){return(0,i.isUtf8)(h)?h.toString():n+h.toString("la\
tin1")}function u(h){return h.startsWith(n)?Buffer.from(h.slice(1),"latin1"):Buffer.from(h)}function a(h,M){if(!M.includes(n))return _().join(h,M);const O=M.split("/").flatMap(D=>[Buffer.from("/"),u(D)]);
return Buffer.concat([Buffer.from(h),...O])}function I(h,M){for(const O of M.toReversed()){const[D,l]=[_().join(h,O),_().posix.basename(O)];if(l.startsWith(n))c().renameSync(D,a(_().dirname(D),l))}};const A=256*
1024;const g=Buffer.alloc(1024);const v=1024*1024;const R=h=>_().posix.normalize(h).replace(/\/$/,"");function B({name:h,text:M}){const O=Buffer.byteLength(M);const D=new d.lf(new d.Y9({path:h,type:"F\
ile",size:O,mode:420,mtime:new Date}));D.end(Buffer.from(M));return D}function K(h,M){const O=c().lstatSync(M);const D=O.isSymbolicLink()?c().readlinkSync(M):void 0;const l=O.isDirectory()?"Directory":
D?"SymbolicLink":"File";const[T,W]=[O.mode,new Date(O.mtimeMs)];const U=O.isFile()?O.size:0;const z=new d.lf(new d.Y9({path:h,type:l,size:U,mode:T,mtime:W,linkpath:D}));if(U===0)return z.end();c().createReadStream(
M).on("error",j=>z.destroy(j)).pipe(z);return z}function*S(h,M,O){yield M;const D={withFileTypes:true,encoding:"buffer"};for(const l of c().readdirSync(a(h,M),D)){const T=_().posix.join(M,e(l.name));if(!O(
T))continue;if(l.isDirectory())yield*S(h,T,O);else yield T}}async function*N(h,M,O){const D={cwd:M,linkCache:new Map,maxReadSize:A};yield*new d.jU(B(h));for(const l of S(M,".",O)){const T=a(M,l);yield*typeof T===
"string"?new d.EJ(l,D):new d.jU(K(l,T))}yield g}async function G(h,M,O,D){const l=o.y2.open((0,o.T0)(h));if(l instanceof s.HR)return l;const T=(0,r.Pf)(["SIGINT","SIGTERM","SIGHUP"],j=>{l.close();T();
process.kill(process.pid,j)});const W=_().join(l.path,"archive");const U=j=>j===h||j.startsWith((0,o.T0)(h));const z=j=>!U(_().join(O,j))&&D(j);try{await(0,m.pipeline)(N(M,O,z),P().createGzip({level:P().
constants.Z_BEST_SPEED,chunkSize:A}),c().createWriteStream(W));c().renameSync(W,h);return c().statSync(h).size}catch(j){if((0,E.Or)(j))return new s.HR(j.message);throw j}finally{T();l.close()}}function Y(h){
return new s.HR(`it is damaged, cut short or not made by cmake-rig pack (${h})`)}function J(h){return String(h.code).startsWith("Z_")}async function X(h,M,O){const D={};const l=U=>{D.failure??=(0,E.Or)(
U)?new s.HR(U.message):Y(U.message)};M.on("error",l).on("eof",()=>D.isWhole=true);const T=c().createReadStream(h,{highWaterMark:A});const W=P().createGunzip({chunkSize:A});T.on("error",U=>W.destroy(U)).
pipe(W);try{for await(const U of W){M.write(U);if(D.failure||O())return D.failure}M.end()}catch(U){if(!(0,E.Or)(U)&&!J(U))throw U;l(U)}finally{T.destroy()}return D.failure??(D.isWhole?void 0:Y("its en\
d is missing"))}async function x(h,M){const O=Y(`it does not start with ${M}`);const D=[];const l={};const T=new d.iX({strict:true});T.once("entry",W=>{if(W.path!==M||W.size>v)l.result=O;W.on("end",()=>l.
result??=Buffer.concat(D).toString());W.on("data",U=>D.push(U))});return await X(h,T,()=>l.result!==void 0)??l.result??O}function w(h){return _().win32.isAbsolute(h)||h.split(/[/\\]/).includes("..")}async function $(h,M){
const O=[];const D={};const l=(U,z)=>{const{type:j,mode:Z=420,mtime:Q=new Date,linkpath:k=""}=z;if(w(U)||j==="Link"&&w(k)){D.refusal??=new s.HR(`its entry ${(0,f.TL)(U)} leads out of the folder`)}O.push(
{name:R(U),type:j,mode:Z,time:Q,target:k});return!D.refusal&&j!=="SymbolicLink"};const T=new d.U1({cwd:M,filter:l,strict:true,preserveOwner:false});const W=await X(h,T,()=>D.refusal!==void 0);return D.
refusal??W??O}function F(h,M){for(const{name:O,target:D,time:l}of M.filter(({type:T})=>T==="SymbolicLink")){const T=_().join(h,O);if(E.aq.realPath(_().dirname(T))!==_().dirname(T)){return new s.HR(`it\
s entry ${(0,f.TL)(O)} lies behind a link`)}c().symlinkSync(D,T);c().lutimesSync(T,l,l)}for(const{name:O,type:D,mode:l,time:T}of M){if(D!=="File"&&D!=="Directory")continue;const W=_().join(h,O);c().chmodSync(
W,l&511|(D==="Directory"?448:0));c().utimesSync(W,T,T)}I(h,M.map(({name:O})=>O));return void 0}}),4173:(function(H,y,t){t.d(y,{Jj:function(){return a},QN:function(){return n},b$:function(){return e},q0:function(){
return A},wm:function(){return I}});var L=t(3024);var c=t.n(L);var p=t(6760);var _=t.n(p);var m=t(968);var C=t(5481);var P=t(2869);var d=t(3342);var s=t(4857);var f=t(3589);var E=t(1650);const r={bytes:1024*
1024,files:2e3};const o={commit:"",changes:"",files:"",diagnostics:[]};function i(g,v){const R=v.map(B=>{const K=_().resolve(g,B);const S=E.aq.isFile(K)?(0,E.CD)(()=>c().statSync(K)):void 0;if(!S)return"";
const N=S.size<=r.bytes&&v.length<=r.files;const G=N?(0,E.CD)(()=>c().readFileSync(K)):void 0;return`${B} ${G?(0,f.o)(G,16):`${S.size} ${S.mtimeMs}`}
`});return(0,f.o)(R.join(""),16)}function n(g){return(0,P.$e)("bad-report",g.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function e(g,v){
const R=N=>({...o,diagnostics:[n(N)]});const B=await(0,s.commitOf)(g);if(B instanceof d.HR)return R(B);if(B==="")return o;const K=v.map(N=>_().relative(g,N)).filter(N=>N&&!(0,E.dr)(N));const S=await(0,
s.uncommittedIn)(g,K);if(S instanceof d.HR)return R(S);return{commit:B,changes:S.diff.length>0?(0,f.o)(S.diff,16):"",files:i(g,S.untracked),diagnostics:[]}}function u({tests:g},v){const R=g.flatMap(({
command:B=[],properties:{WORKING_DIRECTORY:K=""}})=>B.filter(S=>!S.startsWith("-")).map(S=>_().resolve(v,K,S)));return i(v,(0,m.Am)(R).sort())}function a({commit:g,changes:v,files:R},B,K,{forTests:S,filterText:N},G){
const Y=[...(0,C.x)(B,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([J])=>J!=="SITE");return{commit:g,changes:v,files:g?R:u(K,B),configuration:K.configuration,options:(0,f.o)(JSON.stringify([Y,S,G]),16),
filters:N}}function I(g,v){const R=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with ot\
her build options, test arguments or another sanitizer"],["files",v.commit?"was made with other untracked files":"was made with other test programs"]];return R.find(([B])=>g[B]!==v[B])?.[1]}function A({
commit:g,changes:v,configuration:R,options:B,filters:K}){const S=B?"no filter":"filters that were not recorded";return[(g?`commit ${g.slice(0,12)}`:"an unknown commit")+(v&&" with uncommitted changes"),
...R?[`configuration ${R}`]:[],K?`the tests that ${K} selects`:S].join(", ")}}),3866:(function(H,y,t){t.d(y,{NF:function(){return i},sX:function(){return s},w:function(){return E}});var L=t(6760);var c=t.
n(L);var p=t(2869);var _=t(3342);var m=t(5324);var C=t(5552);var P=t(1650);var d=t(6906);const s="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function E(n,e){const u=e.preset===
void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,d.g8)(n),e.preset);if(u instanceof _.HR){return new _.g7([(0,p.z3)("bad-usage",u.about("preset"))])}const a=e["build-dir"]??(u?c().
relative(n,u.build)||".":C.PZ);return{folder:c().resolve(n,a),label:`build-dir ${(0,m.TL)(a)}`,preset:u}}const r=n=>P.aq.isFile(c().join(n,"CMakeCache.txt"));function o(n){if(P.aq.isFile(c().join(n,s)))
return[n];return P.aq.list(n).filter(e=>!f.includes(e)).sort().map(e=>c().join(n,e)).filter(e=>P.aq.realPath(e)===e&&!r(e)).flatMap(e=>o(e))}function i(n){if(!P.aq.isFolder(n)){return new _.HR("the fo\
lder does not exist. Configure and build first, or give another build-dir or a preset")}if(P.aq.isFile(c().join(n,s)))return[n];const e=r(n)?o(P.aq.realPath(n)):[];return e.length>0?e:new _.HR("it has\
 no tests. Configure a project that calls enable_testing()")}}),4857:(function(H,y,t){t.r(y);t.d(y,{commitOf:function(){return C},hasStagedChanges:function(){return d},uncommittedIn:function(){return P}});
var L=t(3342);var c=t(1650);var p=t(9784);var _=t(8902);async function m(s,f){const E=await(0,p.e)("git",[...(0,_.Bt)(s),...f],{cwd:s});const r=E.status===1&&E.stderr==="";return E.status===0||r?E.stdout:
(0,p.g)("git",E)}async function C(s){if(!(0,_.VI)(s))return"";const f=await m(s,["rev-parse","--verify","--quiet","HEAD"]);return f instanceof L.HR?f:f.toString().trim()}async function P(s,f){const E=[
"--",".",...f.map(i=>`:(exclude,literal)${(0,c.sq)(i)}`)];const[r,o]=await Promise.all([m(s,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...E]),m(s,["ls-files","--others","--exclud\
e-standard","-z",...E])]);if(r instanceof L.HR)return r;if(o instanceof L.HR)return o;return{diff:r,untracked:o.toString().split("\0").filter(Boolean)}}async function d(s){const f=["diff-index","--cac\
hed","--quiet","HEAD","--"];return(await(0,p.e)("git",f,{cwd:s,variables:process.env})).status===1}}),3059:(function(H,y,t){t.d(y,{Pf:function(){return o},RY:function(){return r},mK:function(){return s}});
var L=t(1421);var c=t.n(L);var p=t(8500);var _=t.n(p);var m=t(546);var C=t.n(m);var P=t(1650);var d=t(7321);const s=process.platform!=="win32";const f=2e3;function E({code:i,message:n}){return{status:void 0,
startError:i??n}}class r{exit;process;hasEnded=false;constructor(n,e,u){const{cwd:a,variables:I,stdio:A,isForeground:g}=u;try{const v=C()(n,e,{cwd:a,env:I,stdio:A,detached:s&&!g});this.process=v;this.
exit=new Promise(R=>{v.on("error",B=>{R(E(B))});v.on("exit",(B,K)=>{R(K?{status:void 0,signal:K}:{status:B??1})})})}catch(v){if(!(0,P.Or)(v))throw v;this.exit=Promise.resolve(E(v))}}get pid(){return this.
process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=
!this.signalGroup(0);return!this.hasEnded}async stop(){if(s&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+(s?f:0);while(this.isRunning()&&Date.now()<n)await(0,p.setTimeout)(20);this.
kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!s)(0,L.spawnSync)("taskkill",["/T","/F","/PID",String(this.pid)]);const n=(0,d.Ap)(this.pid);this.signalGroup("SIGKILL");for(const e of n)
(0,P.CD)(()=>process.kill(e,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){const{pid:e}=this;if(e===void 0)return false;return(0,P.CD)(()=>process.kill(
s?-e:e,n))??false}}function o(i,n){for(const e of i)process.on(e,n);return()=>{for(const e of i)process.off(e,n)}}}),6906:(function(H,y,t){t.d(y,{Kp:function(){return i},wG:function(){return E},kX:function(){
return r},g8:function(){return f},K7:function(){return o}});var L=t(6760);var c=t.n(L);var p=t(1650);var _=t(968);var m=t(2127);;const C=90;const P=4e6;const d=(0,_.RZ)(()=>new m.D);async function s(n,e,{
cwd:u,variables:a,seconds:I=C}){const A=new AbortController;const g=setTimeout(()=>{A.abort(`it did not answer within ${I} seconds`)},I*1e3);const v={cwd:u,variables:a,stopSignal:A.signal,mostCharacters:P};
const R=await d().capture(n,e,v);clearTimeout(g);return R};function f(n){return{platform:process.platform,cwd:n,variables:process.env,files:p.aq,probe:(e,u,a)=>s(e,u,{cwd:n,variables:a})}}function E({
platform:n}){return n==="win32"?c().win32:c().posix}function r({platform:n},e){return n==="win32"&&!/\.exe$/i.test(e)?`${e}.exe`:e}function o(n,e){const u=E(n);return(n.variables.PATH??n.variables.Path??
"").split(u.delimiter).filter(a=>u.isAbsolute(a)).map(a=>u.join(a,r(n,e))).find(a=>n.files.isProgram(a))}function i(n,e){const u=E(n);if(u.basename(e)===e)return o(n,e);const a=u.resolve(n.cwd,e);return[
a,r(n,a)].find(I=>n.files.isProgram(I))}}),1095:(function(H,y,t){t.d(y,{K:function(){return _}});var L=t(6760);var c=t.n(L);var p=t(1650);function _(m){const C=p.aq.read("/proc/self/mountinfo")?.split(
"\n")??[];const P=d=>d.replace(/\\([0-7]{3})/g,(s,f)=>String.fromCharCode(parseInt(f,8)));return C.map(d=>P(d.split(" ")[4]??"")).filter(d=>d===m||d.startsWith(m+c().sep))}}),7321:(function(H,y,t){t.d(
y,{Ap:function(){return P},CN:function(){return d},Qn:function(){return m},Uj:function(){return p},Wv:function(){return _},aj:function(){return C}});var L=t(968);var c=t(1650);function p(){return c.aq.
list("/proc").map(Number).filter(Boolean)}function _(s){const f=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(c.aq.read(`/proc/${s}/stat`)??"");if(!f)return void 0;const[,E="",r,o,i]=f;return{pid:s,name:E,
parent:Number(o),session:Number(i),isAlive:r!=="Z"}}function m(s,f){const E=c.aq.read(`/proc/${s}/environ`)?.split("\0");return E?.find(r=>r.startsWith(`${f}=`))?.slice(f.length+1)}function C(s){return/^Max file locks +(\S+)/m.
exec(c.aq.read(`/proc/${s}/limits`)??"")?.[1]}function P(s){const f=p().flatMap(o=>_(o)??[]);const E=(0,L.$z)(f,({parent:o})=>o);const r=new Set(f.filter(({session:o})=>o===s));for(const{pid:o}of r)for(const i of E.
get(o)??[])r.add(i);return[...r].map(({pid:o})=>o)}function d(){const s=/^Cpus_allowed_list:(.*)/m.exec(c.aq.read("/proc/self/status")??"")?.[1]??"";return[...s.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
([,f,E=f])=>Array.from({length:Number(E)-Number(f)+1},(r,o)=>Number(f)+o))}}),9784:(function(H,y,t){t.d(y,{e:function(){return _},g:function(){return p}});var L=t(1260);var c=t(3342);function p(m,{stderr:C}){
return new c.HR(C.trim().split("\n",1).join("").replace(/\.$/,"")||`${m} failed`)}async function _(m,C,{cwd:P,variables:d=process.env,input:s}={}){const f=[];const E=[];try{const r=await(0,L.m)(`"${m}\
"`,[...C],{cwd:P,env:d,input:s===void 0?void 0:Buffer.from(s),silent:true,ignoreReturnCode:true,listeners:{stdout:o=>f.push(o),stderr:o=>E.push(o)}});return{status:r,stdout:Buffer.concat(f),stderr:Buffer.
concat(E).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${m} cannot be started`}}}}),2127:(function(H,y,t){t.d(y,{D:function(){return f},c:function(){return s}});var L=t(7598);
var c=t.n(L);var p=t(7030);var _=t.n(p);var m=t(3059);const C=`mark=$1 parent=$2 groups=' '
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
`;const P=1e3;function d(E){return{status:void 0,stdout:"",stderr:E}}function s(){return new Set(Object.keys(process.env).flatMap(E=>/^CMAKE_RIG_RUN_(\d+)$/.exec(E)?.[1]??[]))}class f{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,L.randomInt)(2**30,2**31)):"";if(m.mK){const o=["-c",C,"cmake-rig-watchdog",this.mark,String(process.pid)];const i=["pipe","ignore","ignore"];this.watchdog=
new m.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:i});this.watchdog.abandon();const{input:n}=this.watchdog;if(n instanceof p.Socket)n.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.
lingering)this.forgetIfEnded(o)},P).unref()}static async ofDaemons(){const r=new f({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),o])}return r}start(r,o,i){const n=this.mark?{...i.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:i.variables;const e=new m.RY(r,o,{...i,variables:n});if(e.pid!==void 0){this.
watchdog?.input?.write(`add ${e.pid}
`);void e.exit.then(()=>{this.lingering.add(e);this.forgetIfEnded(e)})}return e}capture(r,o,{cwd:i,variables:n,stopSignal:e,mostCharacters:u=Infinity}){if(e?.aborted)return Promise.resolve(d(String(e.
reason)));const a=this.start(r,o,{cwd:i,variables:n,stdio:["ignore","pipe","pipe"]});return new Promise(I=>{const A=R=>{a.kill();a.abandon();I(d(R))};const g=()=>{A(String(e?.reason))};const v=R=>new Promise(
B=>{let K="";R.setEncoding("utf8").on("data",S=>{K+=S;if(K.length>u)A("it does not stop printing")});R.on("close",()=>{B(K)})});e?.addEventListener("abort",g);void Promise.all([a.exit,...a.outputs.map(
v)]).then(([R,B="",K=""])=>{e?.removeEventListener("abort",g);if(R.startError)I(d(`it cannot be started (${R.startError})`));else if(R.signal)I(d(`it died of ${R.signal}`));else I({...R,stdout:B,stderr:K})})})}runSystemProgram(r,o){
const i=["-c",'command -p "$@"',"sh",r,...o];return this.capture("/bin/sh",i,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}}),2905:(function(H,y,t){t.d(y,{T0:function(){return I},tm:function(){return u},y2:function(){return a}});var L=t(3024);var c=t.n(L);var p=t(8161);var _=t.n(p);var m=t(6760);var C=t.n(m);var P=t(3342);
var d=t(1650);var s=t(1095);var f=t(8655);const E=5e3;const r=12e4;const o=encodeURIComponent(_().hostname());function i(A){const[g,v]=C().basename(A).split("@").slice(-3);const R=g===o&&(0,d.z3)(()=>process.
kill(Number(v),0));if(R instanceof P.HR&&R.reason.includes("ESRCH"))return false;return Date.now()-((0,d.L4)(A)??0)<r}function n(A){const g=d.aq.realPath(C().dirname(A));return d.aq.list(g).filter(v=>v.
startsWith(`${C().basename(A)}@`)).map(v=>C().join(g,v))}function e(A){if((0,s.K)(A).length>0)return;(0,d.CD)(()=>{(0,f.v$)(A)})}function u(A){return n(A).filter(i)}class a{path;timer;constructor(g){this.
path=g;const v=()=>{c().utimesSync(g,new Date,new Date)};this.timer=setInterval(d.CD,E,v).unref()}static open(g){for(const R of n(g))if(!i(R))e(R);const v=`${C().basename(g)}@${o}@${process.pid}@`;return(0,
d.z3)(()=>new a(d.aq.realPath((0,f.QD)(C().dirname(g),v))))}close(){clearInterval(this.timer);e(this.path)}}function I(A){return C().join(C().dirname(A),`.${C().basename(A)}.cmake-rig`)}})};;
