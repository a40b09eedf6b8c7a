"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(N,F,t){t.d(F,{E:function(){return $},x:function(){return U}});var b=t(3342);var O=t(5324);const U=31;function f(p){if(p.kind==="sequence")
return p.parts.every(f);if(p.kind==="choice")return p.parts.some(f);return p.kind!=="byte"&&p.kind!=="+"}function D(p){return p==="*"||p==="+"||p==="?"}class m{text;mostGroups;offset=0;groups=0;constructor(s,u){
this.text=s;this.mostGroups=u}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const u=this.peek();if(!D(u))return s;
if(u!=="?"&&f(s))this.fail(`${u} repeats something that can be empty`);this.offset++;if(D(this.peek()))this.fail(`${this.peek()} follows ${u}`);return{kind:u,part:s}}atom(){const s=this.next();if(D(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const u=s==="\\"?this.next():s;if(u==="")this.fail("it ends with a backslash");const c=u.charCodeAt(0);return{kind:"byte",accepts:P=>P===c}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const u=new Set;if(this.peek()==="]"||this.peek()==="\
-")u.add(this.next().charCodeAt(0));while(!this.skip("]")){const c=this.text.charCodeAt(this.offset-1);const P=this.next();if(P==="")this.fail("a [ is not closed");if(P==="-"&&this.peek()!=="]"&&this.
peek()!==""){const y=this.next().charCodeAt(0);if(y<c)this.fail("a range in [] runs backwards");for(let L=c+1;L<=y;L++)u.add(L)}else u.add(P.charCodeAt(0))}return{kind:"byte",accepts:c=>u.has(c)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const u=this.peek()===s;if(u)this.offset++;return u}fail(s){throw new b.mB(s,this.offset)}}function $(p,s=U){
const u=Buffer.from(p).toString("latin1");const c=(0,b.H2)(()=>new m(u,s).parse());return c instanceof b.HR?new b.HR(`${(0,O.TL)(p)} is not a regular expression of CMake, because ${c.reason}`):c}}),8605:(function(N,F,t){
t.r(F);t.d(F,{makeJunitFolder:function(){return ce},readTestRequest:function(){return te},withdrawOldReport:function(){return me}});var b=t(8161);var O=t.n(b);var U=t(6760);var f=t.n(U);var D=t(2869);
var m=t(3342);var $=t(6021);var p=t(5552);var s=t(1650);var u=t(8655);var c=t(6092);var P=t(2375);var y=t(3840);var L=t(7162);var i=t(3866);var a=t(8376);var M=t(977);var j=t(5324);;const I=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const k=24*3600*1e3;function d(e,n){const o=/^\d\d?:\d\d/.test(e)?Date.parse(`${n.toDateString()} ${e}`):NaN;return o-Math.floor((o-n.getTime())/k)*k}const E=e=>e;const v=(e,n)=>f().resolve(n,e);const l=e=>{
const n=(0,M.E)(e);return n instanceof m.HR?n:e.replace(/^-/,"\\-")};function T(e,n){return o=>e.test(o)?o:new m.HR(`${(0,j.TL)(o)} is not ${n}`)}const B=T(/^\d+$/,"a whole number");const W=(e,n)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(f().resolve(n,e))?T(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,n):v(e,n);const K=e=>Number.isNaN(d(e,new Date))?new m.HR(`${(0,j.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const w=[{names:["--tests-regex","-R"],value:l},{names:["--exclude-regex","-E"],value:l},{names:["--label-regex","-L"],value:l},{names:["--label-exclude","-LE"],value:l},
{names:["--fixture-exclude-any","-FA"],value:l},{names:["--fixture-exclude-setup","-FS"],value:l},{names:["--fixture-exclude-cleanup","-FC"],value:l},{names:["--tests-from-file"],value:v,since:"3.29"},
{names:["--exclude-from-file"],value:v,since:"3.29"},{names:["--tests-information","-I"],value:W},{names:["--union","-U"],value:E,bare:"ON"}];const A=[{names:["--build-config","-C"],value:E},{names:["\
--parallel","-j"],value:T(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:v},{names:["--timeout"],value:T(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:K},{names:["--test-load"],value:B},{names:["--repeat"],value:T(I,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:T(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:B},{names:["--interactive-debug-mode"],value:E},{names:["--overwrite"],value:T(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:T(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:v},{names:["--output-junit"],value:v}];const R=(e,n={})=>e.split(/\s+/).map(o=>({...n,names:[o]}));const z=[...R(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...R(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:E})];const X=[...R("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...R("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...R("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...R("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...R(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...R("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...w.map(e=>({...e,isFilter:true})),...A,...z,...X].flatMap(e=>e.names.map(n=>[n,e])));function Y(e,n,o){const[,r=e,_]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const h=G.get(r);if(!h){const Z=r.startsWith("--")?(0,j.kp)(r,G.keys()):void 0;return new m.HR(`${(0,j.TL)(e)} is not a flag of CTest that cmake-rig knows`,Z)}if(h.refusal)return new m.HR(
`${r} cannot be used, as ${h.refusal}`);const[g=r]=h.names;if(!h.value){return _===void 0?{...h,name:g,value:"",typed:[e],words:[g]}:new m.HR(`${r} takes no value`)}const x=h.bare!==void 0&&(n[0]?.startsWith(
"-")??true);const C=_??(x?h.bare:n.shift());if(C===void 0)return new m.HR(`${r} needs a value`);const H=h.value(C,o);if(H instanceof m.HR)return new m.HR(`${r}: ${H.reason}`);return{...h,name:g,value:H,
typed:[r,C],words:[g,H]}}function V(e,n){const o=[...e];const r=[];let _;for(let h=o.shift();h!==void 0&&h!=="--";h=o.shift()){const g=Y(h,o,n);if(g instanceof m.HR)_??=g;else r.push(g)}return{flags:r,
forTests:o,problem:_}};function J(e,n){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,n):Number(e)||Infinity}function S(e){const[,n,o]=I.exec(e??"")??[];return n?{mode:n,times:Number(
o)}:void 0}function oe(e){return e===void 0?void 0:Number(e)}function Q({flags:e},n){return e.findLast(o=>o.name===n)?.value}function ae(e,n){const o=_=>Q(e,_)!==void 0;if(o("--quiet"))return"quiet";if(o(
"--verbose"))return"verbose";const r=/^(?:1|on|yes|true|y)$/i.test(n.CTEST_PROGRESS_OUTPUT??"");return o("--progress")||r?"progress":"normal"}function ue(e,n,o){const r=C=>Q(e,C);const _=e.flags.filter(
({isFilter:C})=>C);const[h,g]=[r("--stop-time"),r("--repeat-until-fail")];const x=r("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:_,filterText:_.flatMap(({typed:C})=>C.
map(a.ZL)).join(" "),configuration:r("--build-config")||void 0,interactiveMode:r("--interactive-debug-mode"),jobs:J(r("--parallel"),o),inheritedJobs:J(n.CTEST_PARALLEL_LEVEL?.trim()||void 0,o),specFile:r(
"--resource-spec-file"),timeout:Number(r("--timeout")??0),stopTime:h===void 0?void 0:d(h,new Date),testLoad:oe(r("--test-load")),repeat:S(g===void 0?r("--repeat"):`until-fail:${g}`),stopsOnFailure:r("\
--stop-on-failure")!==void 0,randomSeed:r("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:C})=>C==="--overwrite").map(C=>C.value),forTests:e.forTests,verbosity:ae(e,n),needsEnabledTest:(r(
"--no-tests")??n.CTEST_NO_TESTS_ACTION)==="error",logFile:r("--output-log")}};const q=e=>new m.g7([(0,D.z3)("bad-usage",e)]);function le({folder:e,preset:n},o){const[r,_]=[V(n?.args??[],e),V(o["ctest-\
args"],e)];const h=(g,{problem:x})=>x&&q(x.about(g));return{flags:[...r.flags,..._.flags],forTests:[...n?.forTests??[],..._.forTests],problem:h("preset",r)??h("ctest-args",_)}}function de(e,n){if(e["d\
ry-run"]&&e.archive){return q("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(n)?q(`junit-file: ${n} is a folder. Name a file in it.`):void 0}function fe(e){
const n=f().dirname(e);const o=s.aq.list(n).filter(r=>r.endsWith(".xml"));return o.map(r=>f().join(n,r)).filter(y.vq)}function ce({junitFile:e}){const n=(0,s.z3)(()=>{(0,u.hV)(f().dirname(e),{})});return n instanceof
m.HR?new m.g7([(0,D.z3)("write-failed",n.about("junit-file"))]):void 0}async function te(e,n){const o=await(0,i.w)(e,n);const r=o instanceof m.HR?{folder:f().resolve(e,n["build-dir"]??p.PZ),label:""}:
o;const _=le(r,n);const h=f().join(r.folder,"junit",`${(0,P.Az)(n.shard)}.xml`);const g=f().resolve(e,n["junit-file"]??Q(_,"--output-junit")??h);const x=await(0,L.t)(e,n.timings);const C=n["rerun-fail\
ed"]?await(0,y.AB)(g):void 0;const H=n["rerun-failed"]||x.includes(g);const Z=n["dry-run"]?void 0:await(0,y.ne)(g,H);if(Z)return Z;if(o instanceof m.HR)return o;const ne=(0,c.VZ)({...process.env,...o.
preset?.variables});const se=_.problem??de(n,g);if(se)return se;const re=ue(_,ne,O().availableParallelism());const ie=n["dry-run"]?{...re,logFile:void 0}:re;const he=[g,ie.logFile,n.archive].flatMap(ee=>ee??
[]);const pe=[...[r.folder,f().join(r.folder,"Testing"),...he].map(ee=>f().resolve(e,ee)),...fe(g),...x];return{build:r,junitFile:g,args:ie,variables:ne,ownFiles:pe,earlier:C}}async function me(e){await te(
(0,$.r0)(e).cwd,e)}}),4254:(function(N,F,t){t.d(F,{U:function(){return k}});var b=t(3024);var O=t.n(b);var U=t(6760);var f=t.n(U);var D=t(2869);var m=t(3342);var $=t(5324);var p=t(1650);var s=t(2375);
var u=t(8406);var c=t(6877);const P=32e3;const y=500;function L(d,E){const v=d.filter(([,l])=>l!==void 0).map(([l,T])=>`${E}  <property${(0,c.$v)({name:s.H3+l,value:(0,$.ml)(String(T),P)})}/>
`);return v.length>0?`${E}<properties>
${v.join("")}${E}</properties>
`:""}const i=d=>`<system-out>${(0,c.X)(d)}</system-out>`;function a({outcome:d,reason:E,output:v}){const l=s.wK[d];if(!l)return[];const T=`<${l}${(0,c.$v)({message:E})}`;return[d==="skipped"?`${T}/>`:
`${T}>${(0,c.X)((0,u.pJ)(v))}</${l}>`]}function M(d){const{name:E,id:v,outcome:l,seconds:T,output:B,place:W,failedAttempts:K,cause:w,command:A,gpusNeeded:R}=d;const z=l==="passed"?"flakyFailure":"reru\
nFailure";const X=S=>`<${z}${(0,c.$v)({message:S.reason,time:S.seconds.toFixed(3)})}>${i(S.output)}</${z}>`;const G=[...a(d),...K.map(X),i(B)];const Y=(0,c.$v)({name:(0,$.ml)(E,P),classname:v,time:Number(
T.toFixed(3)),file:W?.file,line:W?.line});const V=A&&A.length<=P?A:void 0;const J=L([["cause",w],["command",V],["gpus-needed",R]],"    ");return`  <testcase${Y}>
${J}${G.map(S=>`    ${S}
`).join("")}  </testcase>
`}function j(d,E){const v=(0,c.$v)({name:`cmake-rig error ${E+1}`,classname:s.ZG,time:0});const l=(0,$.ml)(d,P);return`  <testcase${v}>
    <error${(0,c.$v)({message:l})}/>
  </testcase>
`}function I(d){const{provenance:E,shard:v,results:l,errors:T}=d;const B=A=>l.filter(R=>R.outcome===A).length;const W=(0,c.$v)({name:(0,s.Az)(v),tests:l.length+T.length,failures:B("failed"),errors:B("\
lost")+T.length,skipped:B("skipped"),time:l.reduce((A,R)=>A+R.seconds,0).toFixed(3)});const K=d.packedSplit.match(new RegExp(`.{1,${P}}`,"g"))??[];const w=[["split",d.split],...Object.entries(E),["sha\
rd",v.index],["shards",v.count],["merged",d.isMerged?"true":void 0],["tests",l.length],["gpus",d.gpus],["most-gpus",d.mostGpus],["seconds",d.seconds.toFixed(3)],...T.map(A=>["error",A]),...d.warnings.
map(({code:A,message:R})=>["warning",`${A}: ${R}`]),...K.map(A=>["packed-split",A])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${W}>
${L(w,"  ")}`}function k(d,E){const v=(0,p.z3)(()=>{O().mkdirSync(f().dirname(d),{recursive:true});O().writeFileSync(d,I(E));for(let l=0;l<E.results.length;l+=y){O().appendFileSync(d,E.results.slice(l,
l+y).map(M).join(""))}O().appendFileSync(d,`${E.errors.map(j).join("")}</testsuite>
`)});return v instanceof m.HR?(0,D.z3)("write-failed",v.about("junit-file")):void 0}}),3840:(function(N,F,t){t.d(F,{AB:function(){return u},ne:function(){return L},vq:function(){return c}});var b=t(3024);
var O=t.n(b);var U=t(2869);var f=t(3342);var D=t(1650);var m=t(5962);var $=t(4254);var p=t(2375);const s="This report is out of date. A later run began, and did not get as far as its own report.";async function u(i){
if(!D.aq.isFile(i))return new f.HR("there is no such file");const a=await(0,m.t)(i);if(a instanceof f.HR)return a;return{...a,errors:a.errors.filter(M=>M!==s)}}function c(i){const a=D.aq.isFile(i)?(0,
D.CD)(()=>P(i)):void 0;return a?.includes(`name="${p.H3}split"`)??false}function P(i){const[a,M]=[O().openSync(i,"r"),Buffer.alloc(1e3)];const j=O().readSync(a,M);O().closeSync(a);return M.toString("u\
tf8",0,j)}function y(i){const a=(0,D.z3)(()=>{O().unlinkSync(i)});return!(a instanceof f.HR)}async function L(i,a){if(!c(i)||!a&&y(i))return void 0;const M=await u(i);if(M instanceof f.HR)return void 0;
const j=(0,$.U)(i,{...M,errors:[...M.errors,s]});const I="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return j&&new f.g7([(0,U.z3)(j.code,j.message,{hint:I})])}}),
3866:(function(N,F,t){t.d(F,{NF:function(){return L},sX:function(){return s},w:function(){return c}});var b=t(6760);var O=t.n(b);var U=t(2869);var f=t(3342);var D=t(5324);var m=t(5552);var $=t(1650);var p=t(
6906);const s="CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function c(i,a){const M=a.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,p.g8)(i),a.
preset);if(M instanceof f.HR){return new f.g7([(0,U.z3)("bad-usage",M.about("preset"))])}const j=a["build-dir"]??(M?O().relative(i,M.build)||".":m.PZ);return{folder:O().resolve(i,j),label:`build-dir ${(0,
D.TL)(j)}`,preset:M}}const P=i=>$.aq.isFile(O().join(i,"CMakeCache.txt"));function y(i){if($.aq.isFile(O().join(i,s)))return[i];return $.aq.list(i).filter(a=>!u.includes(a)).sort().map(a=>O().join(i,a)).
filter(a=>$.aq.realPath(a)===a&&!P(a)).flatMap(a=>y(a))}function L(i){if(!$.aq.isFolder(i)){return new f.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}
if($.aq.isFile(O().join(i,s)))return[i];const a=P(i)?y($.aq.realPath(i)):[];return a.length>0?a:new f.HR("it has no tests. Configure a project that calls enable_testing()")}})};;
