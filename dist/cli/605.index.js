"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(B,y,t){t.d(y,{E:function(){return M},x:function(){return $}});var R=t(3342);var d=t(5324);const $=31;function l(a){if(a.kind==="sequence")
return a.parts.every(l);if(a.kind==="choice")return a.parts.some(l);return a.kind!=="byte"&&a.kind!=="+"}function v(a){return a==="*"||a==="+"||a==="?"}class c{text;mostGroups;offset=0;groups=0;constructor(s,f){
this.text=s;this.mostGroups=f}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const f=this.peek();if(!v(f))return s;
if(f!=="?"&&l(s))this.fail(`${f} repeats something that can be empty`);this.offset++;if(v(this.peek()))this.fail(`${this.peek()} follows ${f}`);return{kind:f,part:s}}atom(){const s=this.next();if(v(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const f=s==="\\"?this.next():s;if(f==="")this.fail("it ends with a backslash");const _=f.charCodeAt(0);return{kind:"byte",accepts:E=>E===_}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const f=new Set;if(this.peek()==="]"||this.peek()==="\
-")f.add(this.next().charCodeAt(0));while(!this.skip("]")){const _=this.text.charCodeAt(this.offset-1);const E=this.next();if(E==="")this.fail("a [ is not closed");if(E==="-"&&this.peek()!=="]"&&this.
peek()!==""){const T=this.next().charCodeAt(0);if(T<_)this.fail("a range in [] runs backwards");for(let A=_+1;A<=T;A++)f.add(A)}else f.add(E.charCodeAt(0))}return{kind:"byte",accepts:_=>f.has(_)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const f=this.peek()===s;if(f)this.offset++;return f}fail(s){throw new R.mB(s,this.offset)}}function M(a,s=$){
const f=Buffer.from(a).toString("latin1");const _=(0,R.H2)(()=>new c(f,s).parse());return _ instanceof R.HR?new R.HR(`${(0,d.TL)(a)} is not a regular expression of CMake, because ${_.reason}`):_}}),8605:(function(B,y,t){
t.r(y);t.d(y,{makeJunitFolder:function(){return lt},readTestRequest:function(){return et},withdrawOldReport:function(){return ct}});var R=t(8161);var d=t.n(R);var $=t(6760);var l=t.n($);var v=t(2869);
var c=t(3342);var M=t(4768);var a=t(5552);var s=t(1650);var f=t(8655);var _=t(6092);var E=t(4756);var T=t(3840);var A=t(7162);var r=t(3866);var o=t(5995);var n=t(977);var u=t(5324);;const P=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const U=24*3600*1e3;function m(e,i){const g=/^\d\d?:\d\d/.test(e)?Date.parse(`${i.toDateString()} ${e}`):NaN;return g-Math.floor((g-i.getTime())/U)*U}const O=e=>e;const D=(e,i)=>l().resolve(i,e);const p=e=>{
const i=(0,n.E)(e);return i instanceof c.HR?i:e.replace(/^-/,"\\-")};function L(e,i){return g=>e.test(g)?g:new c.HR(`${(0,u.TL)(g)} is not ${i}`)}const K=L(/^\d+$/,"a whole number");const w=(e,i)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(l().resolve(i,e))?L(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,i):D(e,i);const z=e=>Number.isNaN(m(e,new Date))?new c.HR(`${(0,u.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const k=[{names:["--tests-regex","-R"],value:p},{names:["--exclude-regex","-E"],value:p},{names:["--label-regex","-L"],value:p},{names:["--label-exclude","-LE"],value:p},
{names:["--fixture-exclude-any","-FA"],value:p},{names:["--fixture-exclude-setup","-FS"],value:p},{names:["--fixture-exclude-cleanup","-FC"],value:p},{names:["--tests-from-file"],value:D,since:"3.29"},
{names:["--exclude-from-file"],value:D,since:"3.29"},{names:["--tests-information","-I"],value:w},{names:["--union","-U"],value:O,bare:"ON"}];const S=[{names:["--build-config","-C"],value:O},{names:["\
--parallel","-j"],value:L(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:D},{names:["--timeout"],value:L(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:z},{names:["--test-load"],value:K},{names:["--repeat"],value:L(P,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:L(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:K},{names:["--interactive-debug-mode"],value:O},{names:["--overwrite"],value:L(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:L(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:D},{names:["--output-junit"],value:D}];const I=(e,i={})=>e.split(/\s+/).map(g=>({...i,names:[g]}));const G=[...I(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...I(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:O})];const Q=[...I("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...I("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...I("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...I("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...I(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...I("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const V=new Map([...k.map(e=>({...e,isFilter:true})),...S,...G,...Q].flatMap(e=>e.names.map(i=>[i,e])));function Y(e,i,g){const[,h=e,F]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const C=V.get(h);if(!C){const Z=h.startsWith("--")?(0,u.kp)(h,V.keys()):void 0;return new c.HR(`${(0,u.TL)(e)} is not a flag of CTest that cmake-rig knows`,Z)}if(C.refusal)return new c.HR(
`${h} cannot be used, as ${C.refusal}`);const[j=h]=C.names;if(!C.value){return F===void 0?{...C,name:j,value:"",typed:[e],words:[j]}:new c.HR(`${h} takes no value`)}const x=C.bare!==void 0&&(i[0]?.startsWith(
"-")??true);const W=F??(x?C.bare:i.shift());if(W===void 0)return new c.HR(`${h} needs a value`);const H=C.value(W,g);if(H instanceof c.HR)return new c.HR(`${h}: ${H.reason}`);return{...C,name:j,value:H,
typed:[h,W],words:[j,H]}}function J(e,i){const g=[...e];const h=[];let F;for(let C=g.shift();C!==void 0&&C!=="--";C=g.shift()){const j=Y(C,g,i);if(j instanceof c.HR)F??=j;else h.push(j)}return{flags:h,
forTests:g,problem:F}};function X(e,i){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,i):Number(e)||Infinity}function b(e){const[,i,g]=P.exec(e??"")??[];return i?{mode:i,times:Number(
g)}:void 0}function ot(e){return e===void 0?void 0:Number(e)}function q({flags:e},i){return e.findLast(g=>g.name===i)?.value}function it(e,i){const g=F=>q(e,F)!==void 0;if(g("--quiet"))return"quiet";if(g(
"--verbose"))return"verbose";const h=/^(?:1|on|yes|true|y)$/i.test(i.CTEST_PROGRESS_OUTPUT??"");return g("--progress")||h?"progress":"normal"}function at(e,i,g){const h=W=>q(e,W);const F=e.flags.filter(
({isFilter:W})=>W);const[C,j]=[h("--stop-time"),h("--repeat-until-fail")];const x=h("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:F,filterText:F.flatMap(({typed:W})=>W.
map(o.ZL)).join(" "),configuration:h("--build-config")||void 0,interactiveMode:h("--interactive-debug-mode"),jobs:X(h("--parallel"),g),inheritedJobs:X(i.CTEST_PARALLEL_LEVEL?.trim()||void 0,g),specFile:h(
"--resource-spec-file"),timeout:Number(h("--timeout")??0),stopTime:C===void 0?void 0:m(C,new Date),testLoad:ot(h("--test-load")),repeat:b(j===void 0?h("--repeat"):`until-fail:${j}`),stopsOnFailure:h("\
--stop-on-failure")!==void 0,randomSeed:h("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:W})=>W==="--overwrite").map(W=>W.value),forTests:e.forTests,verbosity:it(e,i),needsEnabledTest:(h(
"--no-tests")??i.CTEST_NO_TESTS_ACTION)==="error",logFile:h("--output-log")}};const tt=e=>new c.g7([(0,v.z3)("bad-usage",e)]);function ut({folder:e,preset:i},g){const[h,F]=[J(i?.args??[],e),J(g["ctest\
-args"],e)];const C=(j,{problem:x})=>x&&tt(x.about(j));return{flags:[...h.flags,...F.flags],forTests:[...i?.forTests??[],...F.forTests],problem:C("preset",h)??C("ctest-args",F)}}function dt(e,i){if(e["\
dry-run"]&&e.archive){return tt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(i)?tt(`junit-file: ${i} is a folder. Name a file in it.`):void 0}function lt({
junitFile:e}){const i=(0,s.z3)(()=>{(0,f.hV)(l().dirname(e),{})});return i instanceof c.HR?new c.g7([(0,v.z3)("write-failed",i.about("junit-file"))]):void 0}async function et(e,i){const g=await(0,r.w)(
e,i);const h=g instanceof c.HR?{folder:l().resolve(e,i["build-dir"]??a.PZ),label:""}:g;const F=ut(h,i);const C=l().join(h.folder,"junit",`${(0,E.Az)(i.shard)}.xml`);const j=l().resolve(e,i["junit-file"]??
q(F,"--output-junit")??C);const x=await(0,A.t)(e,i.timings);const W=i["rerun-failed"]?await(0,T.A)(j):void 0;const H=i["rerun-failed"]||x.includes(j);const Z=i["dry-run"]?void 0:await(0,T.n)(j,H);if(Z)
return Z;if(g instanceof c.HR)return g;const nt=(0,_.VZ)({...process.env,...g.preset?.variables});const st=F.problem??dt(i,j);if(st)return st;const rt=at(F,nt,d().availableParallelism());const ft=s.aq.
list(l().dirname(j)).filter(N=>N.endsWith(".xml")).map(N=>l().join(l().dirname(j),N));const mt=[h.folder,l().join(h.folder,"Testing"),j,rt.logFile,i.archive].flatMap(N=>N??[]);const pt=[...mt.map(N=>l().
resolve(e,N)),...ft,...x];return{build:h,junitFile:j,args:rt,variables:nt,ownFiles:pt,earlier:W}}async function ct(e){await et((0,M.r0)(e).cwd,e)}}),5962:(function(B,y,t){t.d(y,{f:function(){return E},
t:function(){return A}});var R=t(2869);var d=t(3342);var $=t(578);var l=t(4756);var v=t(6877);const c=["flakyFailure","rerunFailure"];const M=["disabled","notrun"];function a(r){return o=>r.flatMap(({
attributes:n})=>n.name===l.H3+o?n.value??"":[])}function s({attributes:{time:r=""}}){const o=r.trim()===""?NaN:Number(r);return o>=0&&o<Infinity?o:NaN}function f(r,o){return{reason:o?.attributes.message??
"",seconds:s(r),output:(0,v._z)(r,"system-out")?.text??""}}function _(r){const{name:o="",classname:n=o,status:u="",file:P,line:U}=r.attributes;const m=["failed","lost","skipped"].find(p=>(0,v._z)(r,l.
wK[p]));const O=r.children.filter(p=>c.includes(p.name));const D=a((0,v._z)(r,"properties")?.children??[]);return{...f(r,m&&(0,v._z)(r,l.wK[m])),name:o,id:n,outcome:m??(M.includes(u)?"skipped":"passed"),
failedAttempts:O.map(p=>f(p,p)),place:P===void 0?void 0:{file:P,line:Number(U)||void 0},cause:D("cause")[0],command:D("command")[0],gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function E(r,o){
const n=[];const u=await(0,v.cl)(r,["testcase","property"],P=>{if(P.name==="property")n.push(P);else if(P.attributes.classname!==l.ZG)o(_(P))});return u??a(n)}function T(r){const o=R.Lp.find(n=>r.startsWith(
`${n}: `));return o?{code:o,message:r.slice(o.length+2)}:{code:"bad-report",message:r}}async function A(r){const o=[];const n=await E(r,O=>o.push({...O,seconds:O.seconds||0}));if(n instanceof d.HR)return n;
const u=O=>n(O)[0]??"";const P=O=>Number(u(O))||0;const U={index:P("shard"),count:P("shards")};const m=U.index>=1&&U.index<=U.count&&U.count<=$.b.shards;if(!u("split")||n("split").length>1||!m){return new d.
HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(o.length!==P("tests")){return new d.HR(`it has ${o.length} of its ${P("tests")} results, so it was changed after the run`)}
return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("configuration"),options:u("options"),filters:u("filters")},split:u("split"),packedSplit:n("packed-split").join(
""),shard:U,isMerged:u("merged")==="true",gpus:P("gpus"),mostGpus:P("most-gpus"),seconds:P("seconds"),errors:n("error"),warnings:n("warning").map(T),results:o}}}),4254:(function(B,y,t){t.d(y,{U:function(){
return U}});var R=t(3024);var d=t.n(R);var $=t(6760);var l=t.n($);var v=t(2869);var c=t(3342);var M=t(5324);var a=t(1650);var s=t(4756);var f=t(8406);var _=t(6877);const E=32e3;const T=500;function A(m,O){
const D=m.filter(([,p])=>p!==void 0).map(([p,L])=>`${O}  <property${(0,_.$v)({name:s.H3+p,value:(0,M.ml)(String(L),E)})}/>
`);return D.length>0?`${O}<properties>
${D.join("")}${O}</properties>
`:""}const r=m=>`<system-out>${(0,_.X)(m)}</system-out>`;function o({outcome:m,reason:O,output:D}){const p=s.wK[m];if(!p)return[];const L=`<${p}${(0,_.$v)({message:O})}`;return[m==="skipped"?`${L}/>`:
`${L}>${(0,_.X)((0,f.pJ)(D))}</${p}>`]}function n(m){const{name:O,id:D,outcome:p,seconds:L,output:K,place:w,failedAttempts:z,cause:k,command:S,gpusNeeded:I}=m;const G=p==="passed"?"flakyFailure":"reru\
nFailure";const Q=b=>`<${G}${(0,_.$v)({message:b.reason,time:b.seconds.toFixed(3)})}>${r(b.output)}</${G}>`;const V=[...o(m),...z.map(Q),r(K)];const Y=(0,_.$v)({name:(0,M.ml)(O,E),classname:D,time:Number(
L.toFixed(3)),file:w?.file,line:w?.line});const J=S&&S.length<=E?S:void 0;const X=A([["cause",k],["command",J],["gpus-needed",I]],"    ");return`  <testcase${Y}>
${X}${V.map(b=>`    ${b}
`).join("")}  </testcase>
`}function u(m,O){const D=(0,_.$v)({name:`cmake-rig error ${O+1}`,classname:s.ZG,time:0});const p=(0,M.ml)(m,E);return`  <testcase${D}>
    <error${(0,_.$v)({message:p})}/>
  </testcase>
`}function P(m){const{provenance:O,shard:D,results:p,errors:L}=m;const K=S=>p.filter(I=>I.outcome===S).length;const w=(0,_.$v)({name:(0,s.Az)(D),tests:p.length+L.length,failures:K("failed"),errors:K("\
lost")+L.length,skipped:K("skipped"),time:p.reduce((S,I)=>S+I.seconds,0).toFixed(3)});const z=m.packedSplit.match(new RegExp(`.{1,${E}}`,"g"))??[];const k=[["split",m.split],...Object.entries(O),["sha\
rd",D.index],["shards",D.count],["merged",m.isMerged?"true":void 0],["tests",p.length],["gpus",m.gpus],["most-gpus",m.mostGpus],["seconds",m.seconds.toFixed(3)],...L.map(S=>["error",S]),...m.warnings.
map(({code:S,message:I})=>["warning",`${S}: ${I}`]),...z.map(S=>["packed-split",S])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${w}>
${A(k,"  ")}`}function U(m,O){const D=(0,a.z3)(()=>{d().mkdirSync(l().dirname(m),{recursive:true});d().writeFileSync(m,P(O));for(let p=0;p<O.results.length;p+=T){d().appendFileSync(m,O.results.slice(p,
p+T).map(n).join(""))}d().appendFileSync(m,`${O.errors.map(u).join("")}</testsuite>
`)});return D instanceof c.HR?(0,v.z3)("write-failed",D.about("junit-file")):void 0}}),4756:(function(B,y,t){t.d(y,{Az:function(){return l},H3:function(){return R},ZG:function(){return d},wK:function(){
return $}});const R="cmake-rig.";const d=`${R}run`;const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function l({index:v,count:c}){return`shard-${v}-of-${c}`}}),3840:(function(B,y,t){
t.d(y,{A:function(){return f},n:function(){return A}});var R=t(3024);var d=t.n(R);var $=t(2869);var l=t(3342);var v=t(1650);var c=t(5962);var M=t(4254);var a=t(4756);const s="This report is out of dat\
e. A later run began, and did not get as far as its own report.";async function f(r){if(!v.aq.isFile(r))return new l.HR("there is no such file");const o=await(0,c.t)(r);if(o instanceof l.HR)return o;return{
...o,errors:o.errors.filter(n=>n!==s)}}function _(r){const o=v.aq.isFile(r)?(0,v.CD)(()=>E(r)):void 0;return o?.includes(`name="${a.H3}split"`)??false}function E(r){const[o,n]=[d().openSync(r,"r"),Buffer.
alloc(1e3)];const u=d().readSync(o,n);d().closeSync(o);return n.toString("utf8",0,u)}function T(r){const o=(0,v.z3)(()=>{d().unlinkSync(r)});return!(o instanceof l.HR)}async function A(r,o){if(!_(r)||
!o&&T(r))return void 0;const n=await f(r);if(n instanceof l.HR)return void 0;const u=(0,M.U)(r,{...n,errors:[...n.errors,s]});const P="The report of an earlier run is still there. Remove it, so that i\
t cannot pass for this run.";return u&&new l.g7([(0,$.z3)(u.code,u.message,{hint:P})])}}),7162:(function(B,y,t){t.d(y,{I:function(){return l},t:function(){return v}});var R=t(6760);var d=t.n(R);var $=t(
1650);async function l(c,M){const a=d().resolve(c,M);if($.aq.isFile(a))return[a];const{globSync:s}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const f={absolute:true,dot:true,expandDirectories:false};
const _=$.aq.isFolder(a)?s("**/*.xml",{...f,cwd:a}):s((0,$.sq)(M),{...f,cwd:c});return _.map(E=>d().normalize(E)).sort()}async function v(c,M){return(await Promise.all(M.map(a=>l(c,a)))).flat()}}),8406:(function(B,y,t){
t.d(y,{$H:function(){return v},C2:function(){return c},Mr:function(){return d},iI:function(){return l},pJ:function(){return M},s8:function(){return $}});var R=t(968);function d({name:a,id:s},f,_){return{
name:a,id:s,outcome:f,reason:_,seconds:0,output:"",failedAttempts:[]}}function $({outcome:a,failedAttempts:s}){return a==="passed"&&s.length>0}function l({outcome:a}){return a==="failed"||a==="lost"}function v(a){
return(0,R.$z)(a,({id:s})=>s)}function c(a,s){return[...new Map([...v(a),...v(s)]).values()].flat()}function M(a){return a.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(B,y,t){
t.d(y,{$v:function(){return _},X:function(){return s},_z:function(){return a},cl:function(){return M}});var R=t(2560);var d=t.n(R);var $=t(3342);var l=t(1650);const v=2e5;class c extends Error{}async function M(E,T,A){
const r=[];const o=d().parser(true);o.onopentag=({name:n,attributes:u})=>{if(r.length===0&&!T.includes(n))return;const P={name:n,attributes:u,children:[],text:""};r.at(-1)?.children.push(P);r.push(P)};
o.onclosetag=()=>{const n=r.pop();if(n&&r.length===0)A(n)};o.ontext=o.oncdata=n=>{const u=r.at(-1);if(u)u.text=(u.text+n).slice(-v)};o.onerror=({message:n})=>{throw new c(`it is not XML in UTF-8, or i\
s cut short (${n.split("\n",1).join("")}, line ${o.line+1})`)};try{for await(const n of(0,l.w7)(E))o.write(n);o.close();return void 0}catch(n){if(n instanceof c||(0,l.Or)(n))return new $.HR(n.message);
throw n}}function a(E,T){return E?.children.find(A=>A.name===T)}function s(E){return E.replace(/[&<>"]/g,T=>`&#${T.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function f(E){
return s(E).replace(/[\t\n\r]/g,T=>`&#${T.charCodeAt(0)};`)}function _(E){return Object.entries(E).map(([T,A])=>A===void 0?"":` ${T}="${f(String(A))}"`).join("")}}),3866:(function(B,y,t){t.d(y,{NF:function(){
return A},sX:function(){return s},w:function(){return _}});var R=t(6760);var d=t.n(R);var $=t(2869);var l=t(3342);var v=t(5324);var c=t(5552);var M=t(1650);var a=t(6906);const s="CTestTestfile.cmake";
const f=["CMakeFiles","Testing","_deps"];async function _(r,o){const n=o.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,a.g8)(r),o.preset);if(n instanceof l.HR){return new l.
g7([(0,$.z3)("bad-usage",n.about("preset"))])}const u=o["build-dir"]??(n?d().relative(r,n.build)||".":c.PZ);return{folder:d().resolve(r,u),label:`build-dir ${(0,v.TL)(u)}`,preset:n}}const E=r=>M.aq.isFile(
d().join(r,"CMakeCache.txt"));function T(r){if(M.aq.isFile(d().join(r,s)))return[r];return M.aq.list(r).filter(o=>!f.includes(o)).sort().map(o=>d().join(r,o)).filter(o=>M.aq.realPath(o)===o&&!E(o)).flatMap(
o=>T(o))}function A(r){if(!M.aq.isFolder(r)){return new l.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(M.aq.isFile(d().join(r,s)))return[r];const o=E(
r)?T(M.aq.realPath(r)):[];return o.length>0?o:new l.HR("it has no tests. Configure a project that calls enable_testing()")}}),8655:(function(B,y,t){t.d(y,{DW:function(){return f},QD:function(){return r},
WZ:function(){return o},hV:function(){return E},nM:function(){return A},v$:function(){return T},zd:function(){return _}});var R=t(3024);var d=t.n(R);var $=t(8161);var l=t.n($);var v=t(6760);var c=t.n(
v);var M=t(3589);var a=t(1650);function s(){return[process.env.RUNNER_TEMP].find(n=>n&&d().existsSync(n))??l().tmpdir()}function f(){return d().mkdtempSync(c().join(s(),"cmake-rig-"))}function _(n){const u=process.
getuid?.();const P=(0,M.o)(JSON.stringify([u,n]),16);const U=c().join(s(),`cmake-rig-${P}`);const m=f();E(m,n);(0,a.CD)(()=>{d().renameSync(m,U)});const O=d().lstatSync(U,{throwIfNoEntry:false});const D=O?.
isDirectory()&&(u===void 0||O.uid===u);if(!D||Object.entries(n).some(([p,L])=>a.aq.read(c().join(U,p))!==L)){return m}T(m);return U}function E(n,u,P=420){d().mkdirSync(n,{recursive:true});for(const[U,
m]of Object.entries(u)){d().writeFileSync(c().join(n,U),m,{mode:P})}}function T(n){d().rmSync(n,{recursive:true,force:true})}function A(n){(0,a.CD)(()=>{d().unlinkSync(n)})}function r(n,u){d().mkdirSync(
n,{recursive:true});return d().mkdtempSync(c().join(n,u))}function o(n,u){d().appendFileSync(n,u)}})};;
