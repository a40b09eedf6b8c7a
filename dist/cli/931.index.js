"use strict";exports.id=931;exports.ids=[931];exports.modules={4931:(function(ot,V,l){l.r(V);l.d(V,{runTest:function(){return _s}});var C=l(8655);var x=l(8211);var H=l(6760);var p=l.n(H);var f=l(3342);var d=l(1650);
;const P=10;const N=16384;function F(s){let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,N-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let o=n.indexOf(P);o>=0;o=
n.indexOf(P,i)){const r=e(n.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;s(r.endsWith("\r")?r.slice(0,-1):r)}t=e(n.subarray(i))}}var L=l(4923);;const B=["CTestCustom.cmake","CTestCustom.ctest"];function X(s,t){
return`if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
else()
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${(0,L.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,L.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()

file(LOCK ${(0,L.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var O=l(8137);;const R=[];function D({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function K(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function b(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new f.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:o=[]})=>{
const r={};for(const a of o)r[a.name]=a.value;const c=r;return{name:e,program:n?.[0],directory:c.WORKING_DIRECTORY,labels:c.LABELS??R,environment:c.ENVIRONMENT??R,timeout:c.TIMEOUT===0?void 0:c.TIMEOUT,
isDisabled:c.DISABLED??false,processors:c.PROCESSORS??1,hasAffinity:c.PROCESSOR_AFFINITY??false,rowGpus:c.MEASUREMENT?.find(({measurement:a})=>a===O.$)?.value,resourceGroups:(c.RESOURCE_GROUPS??[]).map(
({requirements:a})=>a.map(u=>({type:u[".type"],slots:u.slots}))),depends:c.DEPENDS??R,setsUp:c.FIXTURES_SETUP??R,cleansUp:c.FIXTURES_CLEANUP??R,requires:c.FIXTURES_REQUIRED??R,declaration:()=>[...K(c.
DEF_SOURCE_LINE),...D(t,i)]}})};const I=s=>(0,L.ce)((0,d.sq)(s));const J=s=>Buffer.from(s).toString("hex");const nt=`function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(code "_add_test(\\"\\\${ARGV0}\\" \${rig_launcher_\${key}}")
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
  if(rig_isolates_others AND NOT DEFINED rig_launcher_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`;const Rt=`function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  set(code "_set_tests_properties(")
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE \${last})
    if(index GREATER 1 AND ARGV\${index} STREQUAL "RESOURCE_GROUPS")
      set(ARGV\${index} IGNORED)
    endif()
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
endfunction()
`;function E({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${I(t)} RESULT_VARIABLE rig_ignored)
subdirs(${I(s)})
file(LOCK ${I(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${I(s)})
  file(TOUCH ${I(e)})
endif()
`}function T(s){return E(s,"")}function M(s){return E(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${I(s.ownSpecMark)})
  endif()
endfunction()
`)}function A(s,{bookings:t,leftOut:e,replacesGroups:n,isolatesOthers:i}){const o=[`set(rig_isolates_others ${i?"ON":"OFF"})
`,...e.map(u=>`set(rig_out_${J(u)} 1)
`),...t.map(({name:u,launcher:m,program:$})=>{const y=`set(rig_launcher_${J(u)} ${(0,L.ce)(m.map(L.ce).join(" "))})
`;return $===void 0?y:`${y}set(rig_program_${J(u)} ${(0,L.ce)($)})
`})];const r=n?"_set_tests_properties":"set_tests_properties";const c=t.flatMap(({name:u,properties:m})=>{const $=Object.entries(m).map(([y,v])=>`${y} "${v}"`);return $.length>0?`${r}(${(0,L.ce)(u)} P\
ROPERTIES ${$.join(" ")})
`:[]});const a=o.join("")+nt+(n?Rt:"");return E(s,a)+c.join("")};const w="CTestTestfile.cmake";const h="hooks.cmake";class U{ctest;build;folder;supervisor;paths;constructor(t,e,n,i){this.ctest=t;this.
build=e;this.folder=n;this.supervisor=i;this.paths={build:e,lockFile:p().join(p().dirname(n),"lock"),ownSpecMark:p().join(n,"has-own-spec")}}static create(t,e,n){const i=r=>p().join(e,r);const o=d.aq.
read(i("CTestConfiguration.ini"))??d.aq.read(i("DartConfiguration.tcl"));return(0,d.z3)(()=>{(0,C.hV)(i("Testing/Temporary"),{});const r=(0,C.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,C.hV)(
r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,d.sq)(r)}
`})}return new U(t,e,r,n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,d.z3)(()=>{(0,C.hV)(this.folder,t);return void 0})}async runHook(t,e){if(!B.some(u=>d.aq.isFile(
p().join(this.build,u))))return void 0;const n=(0,d.sq)(p().join(this.folder,"CTestCustom.cmake"));const i=this.write({[h]:X(n,(0,d.sq)(this.paths.lockFile))});if(i)return i;const o=p().join(p().dirname(
d.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",p().join(this.folder,h)];const c={cwd:this.build,onStdout:F(e),onStderr:F(e)};const{status:a}=await this.supervisor.run(o,r,c);return a===
0?void 0:new f.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(T(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;if(!t.some(({resourceGroups:i})=>i.
length>0))return false;if(!d.aq.exists(n))await this.listWith(M(this.paths),e);return d.aq.exists(n)}async run(t,e,n,i){const o={cwd:this.folder,onStdout:F(n),onStderr:F(i)};return this.write({[w]:A(this.
paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=p().join(p().dirname(this.folder),t);(0,d.CD)(()=>{(0,C.v$)(e);(0,C.W)(this.folder,e)});(0,C.v$)(this.folder)}async listWith(t,e){const n=this.
write({[w]:t});if(n)return n;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:a=>i.push(a),onStderr:a=>o.push(a)});if(r.status===0)
return b(Buffer.concat(i).toString());const c=(Buffer.concat(o).toString()||r.stderr).trim().replace(/\s+/g," ");return new f.HR(`ctest cannot list the tests: ${c.replace(/\.$/,"")}`)}}var S=l(5324);;
function it(s){if(!d.aq.isFolder(s)){return new f.HR("the folder does not exist. Configure and build first")}if(d.aq.isFile(p().join(s,"CTestTestfile.cmake")))return void 0;return new f.HR("it has no \
tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function rt(s){const t=d.aq.read(p().join(s,"CMakeCache.txt"))??"";const e=/^CMAKE_GENERATOR:\w+=(?:.*Multi-Config|Visual Studio|Xcode)/m.
test(t);return(e?/^CMAKE_CONFIGURATION_TYPES:\w+=(.+)/m.exec(t)?.[1]?.split(";"):void 0)??[]}async function z(s,t){const e=t.hasConfiguration?[]:rt(s.build);const n=new Map;for(const c of e){const a=await s.
list([...t.passed,"-C",c]);n.set(c,a instanceof f.HR?Infinity:a.filter(({program:u})=>!u).length)}const i=Math.min(...n.values());const[o,...r]=e.filter(c=>n.get(c)===i);if(o===void 0)return[];if(r.length===
0)return["-C",o];return new f.HR(`it is not clear which of ${(0,S.KE)([o,...r])} to test. Name one in ctest-args, as in "-C ${o}"`)}async function Y(s,t){const e=await z(s,t);if(e instanceof f.HR)return e;
const n=[...t.passed,...e];const i=await s.list(n);if(i instanceof f.HR)return i;if(i.length===0){return new f.HR(`it has no tests${t.hasFilter?" that ctest-args selects":""}`)}if(t.needsEnabledTest&&
i.every(({isDisabled:o})=>o)){return new f.HR("all its tests are disabled")}return{tests:i,args:n,isFiltered:t.hasFilter,hasOwnSpec:t.hasSpec||await s.hasOwnSpec(i,n)}}var G=l(2869);var W=l(8850);var St=l(
6906);var At=l(7598);var Ut=l(3059);;const ut=process.platform!=="win32";const It=["SIGINT","SIGTERM","SIGHUP"];const yt=2e3;function lt(s,t){(0,d.CD)(()=>process.kill(s,t))}class oe{variables;cancelledBy;mark=`\
CMAKE_RIG_RUN_${(0,At.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of It)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:o}){
if(this.cancelledBy)return(0,Ut.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:c,finished:a}=(0,Ut.n)(t,e,{cwd:n,env:r,stdio:["ignore","pipe","pipe"],detached:ut});
if(c?.pid===void 0)return a;c.stdout?.on("data",i);c.stderr?.on("data",o);const u=ut?-c.pid:c.pid;let m;this.stopCurrent=()=>{lt(u,"SIGTERM");m??=setTimeout(()=>{lt(u,"SIGKILL");c.stdout?.destroy();c.
stderr?.destroy()},yt)};const $=await a;this.stopCurrent=void 0;if(m&&ut)await re(u);clearTimeout(m);if(ut)lt(u,"SIGKILL");return $}close(){for(const t of It)process.off(t,this.cancel);for(const t of d.
aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(d.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){lt(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function re(s){
const t=Date.now()+yt;while(Date.now()<t&&(0,d.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var Pt=l(9424);var ae=l(5465);var ce=l(8161);var ue=l.n(ce);var Q=l(968);;const ft="-\
1";var Nt=l(8376);var le=l(6092);;const bt="gpus.log";function fe({ids:s,mask:t,innerMasks:e},n){const i=s.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Nt.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 r\
ig_program=$3
shift 3
rig_positions= rig_mask= rig_inner= rig_count=0
while [ $rig_count -lt "\${CTEST_RESOURCE_GROUP_COUNT:-0}" ]; do
  rig_group=CTEST_RESOURCE_GROUP_$rig_count
  eval "rig_position=\\\${\${rig_group}_GPUS#id:}"
  unset $rig_group \${rig_group}_GPUS \${rig_group}_CPUS
  [ -n "$rig_position" ] || break
  rig_position=\${rig_position%%,*}
  case $rig_position in
${i.join("\n")}
  esac
  case $rig_use in *:*)
    rig_rest=\${rig_use#*:}
    export "$rig_group=\${rig_use%%:*}" "\${rig_group}_\${rig_rest%:*}=id:$rig_position,slots:\${rig_rest#*:}" ;;
  esac
  rig_positions=$rig_positions,$rig_position rig_inner=$rig_inner,$rig_count rig_count=$((rig_count + 1))
done
case $rig_use in *:*) ;; *) unset CTEST_RESOURCE_GROUP_COUNT ;; esac
if [ "$rig_use" = mask ]; then
  rig_mask=\${rig_mask:-,${ft}} rig_inner=\${rig_inner:-,${ft}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Nt.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function de({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([s,t,e,n])}
const [test, use, program, ...args] = process.argv.slice(2)
const [type, upperType, slots] = use.split(':')
const { env } = process
const positions = []
for (let count = 0; count < Number(env.CTEST_RESOURCE_GROUP_COUNT); count++) {
  const group = 'CTEST_RESOURCE_GROUP_' + count
  const position = /\\d+/.exec(env[group + '_GPUS'] ?? '')?.[0]
  for (const ending of ['', '_GPUS', '_CPUS']) delete env[group + ending]
  if (!position) break
  positions.push(position)
  if (slots) Object.assign(env, { [group]: type, [group + '_' + upperType]: 'id:' + position + ',slots:' + slots })
}
if (!slots) delete env.CTEST_RESOURCE_GROUP_COUNT
if (use === 'mask') {
  env[mask] = positions.map((position) => ids[position]).join() || '${ft}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${ft}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function pe(s,t){if(s.platform!=="linux")return void 0;const e=o=>!le.nN.test(o);const n=Object.keys(s.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,St.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function he(s,t,e,n){const i=pe(t,n);const[o,r]=i?["launch.sh",fe]:["launch.cjs",de];return{files:{[o]:r(e,p().join(s,bt))},command:[...i??
[process.execPath],p().join(s,o)]}}function ge(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var Lt=l(7975);;class me{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const at={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Ee=/^(\d+): /;const $e=/^ +Start +(\d+): ([^]*)$/;
const Re=/^[\d /]*Test +#(\d+): ([^]*)$/;const Tt=/ +(\d+\.\d+) sec$/;const Se=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const xt="Not Run";const Te=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const dt=()=>performance.now()/1e3;function Oe(s){const[,t="",e,n=s]=Se.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class _e{verbosity;print;finished=[];running=new Map;obstacles=[];latest;unfinishedResult="";room=at.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Ee.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Lt.stripVTControlCharacters)(t))};onError=t=>{if(Te.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===xt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},dt()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??xt}:o);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test timeout computed to be:"))n.hasRun=true}readOwnLine(t){const[e,n]=[$e.exec(t),Re.exec(t)];if(e){this.latest={name:e[2]??"",start:dt(),output:new me(at.ofFailure),
hasRun:false};this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Tt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:c}=Oe(o.replace(Tt,""));const a=Number(
Tt.exec(e)?.[1]);const u=this.executionOf(t,i,{outcome:r,reason:i.obstacle??c},a);this.finished.push(u);this.show(r==="failed"&&u.output?`${n}
${u.output}`:n)}executionOf(t,e,n,i){const o=n.outcome==="failed"||n.outcome==="lost";const r=o?this.room>0?at.ofFailure:at.afterThat:at.ofOthers;const c=(0,Lt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=c.length;const{name:a,start:u,hasRun:m}=e;return{number:t,name:a,...n,seconds:i,output:c,hasRun:m,start:u,end:dt()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var et=l(415);;const Ce=1e5;function we(s){const t=[...(0,Q.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:o,seconds:r,output:c})=>{
const a=e.slice(0,-1).filter(u=>u.outcome==="failed");return{name:n,outcome:i,reason:o,seconds:r,output:c,failedAttempts:a}}))}function ve(s,t){const e=(0,et.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,et.Mr)(n,"lost","it never started")))}function Me({status:s,stderr:t},e){if(s===void 0)return new f.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new f.HR(`it ended with status ${s}`)}class Ae{setup;began=dt();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=Ce){const{stage:i,all:o,schedule:r,verbosity:c,print:a}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const u={...r,bookings:o.flatMap((_,k)=>e.has(_)?this.book(_,k):[]),leftOut:o.filter(_=>!e.has(_)).map(({name:_})=>_)};const m=String(
Math.min(r.jobs,n));const $=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",m];const y=new _e(c,a);const v=i.write(r.files)??await i.run(u,$,y.onLine,y.onError);const j=y.executions();
for(const _ of j)this.executions.push(_);const g=we(j);return{results:[...g,...ve(t,g)],started:new Set(j.filter(({hasRun:_})=>_).map(({name:_})=>_)),failure:v instanceof f.HR?v:Me(v,g)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=ge(d.aq.read(p().join(t.folder,bt))??"");const o=new Map(e.map(({name:c,need:a},u)=>[
c,{need:a,starts:i.get(u)}]));const r=[...Array(n).keys()];return this.executions.filter(({hasRun:c})=>c).sort((c,a)=>c.start-a.start).flatMap(({name:c,start:a,end:u,outcome:m})=>{const{need:$="all",starts:y}=o.
get(c)??{};const v=$==="all"?1:Math.min(1,$);const j={test:c,share:v,start:a-this.began,seconds:u-a,hasFailed:m==="failed"};return($==="all"?r:y?.shift()??[]).map(g=>({...j,gpu:g}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const o={...n.book(t,e),name:t.name};const r=t.tests.some(({environment:c})=>c.some(a=>a.startsWith("MASTER_PORT=")));if(!i||r||n.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Ot=100;const pt=({outcome:s})=>s==="failed";function Ue(s,t,e){if(!t||!(pt(t)||pt(s)&&t.outcome==="passed")){return s}const n=pt(s)&&e?[s]:[];
return{...t,failedAttempts:[...s.failedAttempts,...n,...t.failedAttempts]}}function Ie(s,t){const e=(0,et.nG)(t.results);const n=[...(0,et.nG)(s.results)].flatMap(([i,o])=>{const r=e.get(i)??[];const c=o.
length===1||r.every(({outcome:a})=>a==="passed");return c?o.map((a,u)=>Ue(a,r[u],s.started.has(i))):o});return{results:n,started:t.started,failure:t.failure}}async function ye(s,t,e,n,i){let o=await s.
run(t);for(let r=1;r<=n&&!o.failure;r++){const c=new Set(o.results.filter(pt).map(({name:$})=>$));const a=[...t.allowed].filter(({name:$})=>c.has($));const u=(0,S.hS)(a.length,"failed test");if(a.length>
Ot){i(`${u} are too many for retries. The most is ${Ot}.`)}if(a.length===0||a.length>Ot)break;i(`Retry ${r} of ${n}, for ${u}:`);const m=new Set([...e.withFixturesAround(a)].filter($=>t.allowed.has($)));
o=Ie(o,await s.run({planned:m,allowed:m},1))}return o};const Pe=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function _t({resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}
function Dt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function Ne(s,t){const e=s.rowGpus===void 0?void 0:O.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof f.HR))
return e;const{length:n}=_t(s);if(n>0)return n;if(s.environment.some(i=>Pe.test(i)))return 0;return t.find(i=>Dt(i,s))?.gpus}function be(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function Le(s,t,e){
const n=[...(0,Q.$z)(s,({name:i})=>i)].map(([i,o])=>{const r=o.map(a=>Ne(a,t));const c=r.map(a=>a??e).reduce(be);return{name:i,tests:o,need:c,isDeclared:e!=="all"||r.includes(c)}});return n.sort((i,o)=>(0,
Q.n6)(i.name,o.name))}function Ct({tests:s}){return s.some(({isDisabled:t})=>!t)}function Ft({need:s,isDeclared:t},e){return s==="all"?e>0||!t:s<=e};const wt=1e3;const Gt="resources.json";const xe=1e9;
const jt={args:[],files:{},replacesGroups:false,isolatesOthers:false};const ht=s=>({launcher:[],program:void 0,properties:s});function kt(s,t){return{...jt,jobs:s,book:e=>ht(s>1?{COST:t(e)}:{})}}function De({
cores:s,narrowing:t},e,n){const i=({need:a,tests:u})=>a!==0&&u.some(m=>_t(m).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;const c=o>0||r===void 0;return{...jt,isolatesOthers:c,
jobs:r??Math.max(s,8*o),book:a=>ht({COST:n(a),...c&&i(a)?{RUN_SERIAL:"ON"}:{}})}}function Fe(s,t){const e={gpus:Array.from({length:s},(n,i)=>({id:String(i),slots:wt})),cpus:[{id:"0",slots:t}]};return JSON.
stringify({version:{major:1,minor:0},local:[e]})}function Ht(s){return Math.ceil(s*wt-1e-6)}function Ge({need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(_t).find(({length:n})=>n>1&&n===s)??[];
return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function je(s,t,e,n,i){const o=e.narrowing.ids.length;const r=Math.min(e.cores,n.parallelLevel??Infinity);const c=t.flatMap(({tests:g})=>g);
const a=he(s,e.machine,e.narrowing,c);const u=g=>g==="all"?o:g;const m=(0,Q.Am)(t.map(({need:g})=>u(g)));const $=g=>g<1?o*Math.floor(wt/Ht(g)):Math.floor(o/g);const y=Math.max(1,...m.filter(Boolean).map(
$))+(m.includes(0)?r:0);const v=c.reduce((g,_)=>_.hasAffinity?Math.max(g,_.processors):g,1);function j(g){const _=u(g.need);const k=Math.max(...g.tests.map(q=>q.processors));const Z=_===0?`cpus:${Math.
min(r,k)}`:`${Math.ceil(_)},gpus:${Ht(Math.min(1,_))}`;return{RESOURCE_GROUPS:Z,COST:_===o&&o>1?xe:i(g)*(_||1),...k>1&&!g.tests.some(({hasAffinity:q})=>q)?{PROCESSORS:1}:{}}}return{jobs:Math.min(n.parallel??
Infinity,y*v),args:["--resource-spec-file",p().join(s,Gt)],files:{...a.files,[Gt]:Fe(o,r)},replacesGroups:true,isolatesOthers:true,book(g,_){if(!Ct(g))return ht({});const[k,...Z]=(0,Q.Am)(g.tests.map(
st=>st.program));const q=g.tests.some(({depends:st})=>st.length>0);if(k===void 0&&Z.length===0&&!q){return ht(j(g))}return{launcher:[...a.command,String(_),Ge(g)],program:Z.length===0?k:void 0,properties:j(
g)}}}}function ke({all:s,hasOwnSpec:t,seconds:e},n,i,o){if(t)return De(n,i,e);if(n.narrowing.ids.length===0){return kt(i.parallel??i.parallelLevel??1,e)}if(s.every(({need:r})=>r==="all"))return kt(1,e);
return je(o,s,n,i,e)};const He=.01;const Be=.1;function Ke(s){return Float64Array.from(s).sort()[s.length>>1]??1}function Bt(s,{seconds:t}){const e=s.some(({name:o})=>t.has(o));const n=({name:o,tests:r})=>e?
t.get(o):r[0]?.timeout;const i=Ke(s.map(n).filter(o=>o!==void 0));return o=>Math.max(He,(o.tests.length>1&&!e?void 0:n(o))??i)}function We(s,t){const e=Bt(s,t);const n=s.reduce((i,{need:o})=>o==="all"?
i:Math.max(i,o),Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?n:i.need||Be)}function Ve(s,t,e){const n=s.map(o=>({members:o,weight:o.reduce((r,c)=>r+e(c),0)})).sort((o,r)=>r.weight-
o.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:o,weight:r}of n){const c=i.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of o)c.tests.push(a);c.weight+=r}return i.
map(({tests:o})=>o)}function ze(s,t){const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,At.createHash)("\
sha256").update(n.join("")).digest("hex").slice(0,16)};function Kt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...s.filter(({isSolitary:n})=>n)].
map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function Ms(s){const{ids:t,together:e,mask:n,innerMasks:i}=Kt(s);if(t.length===0||s.leftOut.length===0&&
e===t.length)return{};const o=t.slice(0,e);const r=i.map(c=>[c,[...o.keys()].join()]);return Object.fromEntries([[n,o.join()],...r])}var Xe=l(5828);var Je=l(1935);var Ye=l(4768);var Qe=l(7033);var Ze=l(
4263);;function qe(s){const t=(0,Q.RZ)(()=>{const e=new Ze.c(s);const n=(0,Qe.$P)(s.tree).tables.flatMap(i=>e.get(i)??[]);return(0,Q.$z)(n.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.
name)});return({name:e,declaration:n})=>{const i=n().map(({file:c,line:a})=>({file:(0,Ye.tc)(s,c),line:a})).filter(({file:c})=>!(0,d.dr)(c));const o=t().get(e)??[];const r=o.find(({table:c})=>i.length===
0||i.some(({file:a})=>a===c.outputFile));return r?r.table.placeOf(r.test):i[0]}}function ts(s,t,e){const n=qe(s);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(
o.name)?.next().value;return r&&(o.outcome==="failed"||(0,et.s8)(o))?{...o,place:n(r)}:o})};function Wt({need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,S.hS)(s,"GPU")}`}function es(s,t,e){const n=[
...t.withAllTheyNeed(s)];const i=new Set(n.filter(a=>Ct(a)&&!Ft(a,e)));const o=t.withTheirUsers([...i]);const r=a=>!o.has(a);const c=s.filter(r);return{planned:new Set([...t.withFixtures(c)].filter(r)),
allowed:new Set([...t.withAllTheyNeed(c)].filter(r)),skipped:n.filter(a=>o.has(a)).flatMap(a=>{const u=i.has(a)?Wt(a):"needs a fixture whose setup needs more GPUs";return a.tests.map(()=>(0,et.Mr)(a.name,
"skipped",u))})}}function ss(s,t){const e=s.filter(n=>Ct(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Ft(n,t))?[]:e.map(n=>`${n.name} (${Wt(n)})`)};const gt=(s,t)=>s.tests.length===1&&s.tests[0]?
t(s.tests[0]):s.tests.flatMap(t);const mt=s=>gt(s,({requires:t})=>t);const Vt=s=>gt(s,({setsUp:t})=>t);const zt=s=>gt(s,({cleansUp:t})=>t);const Et=s=>[...Vt(s),...zt(s)];function ct(s,t){const e=new Set(
s);for(const n of e)for(const i of t(n))e.add(i);return e}function Xt(s,t){const e=(0,Q.$z)(s.flatMap(n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}
class ns{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,n]));this.providersOf=Xt(t,Et);const e=this.withFixtures(t.filter(n=>Et(n).length===0));this.shared=
new Set([...e].filter(n=>Et(n).length>0))}withFixtures(t){return ct(t,e=>mt(e).flatMap(this.providersOf))}withFixturesAround(t){return ct(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ct(t,e=>[
...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Xt(t.length>0?this.all:[],mt);return ct(t,n=>Vt(n).flatMap(e))}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.
flatMap(o=>[...this.dependenciesOf(o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const n=(0,Q.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))
return[];const r=[...ct([o],c=>n.get(c)?.map(([,a])=>a)??[])];for(const c of r)i.add(c);return[r]})}fixtureTestsOf(t){return[...mt(t),...Et(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=zt(t);
return gt(t,({depends:n})=>n).flatMap(n=>this.byName.get(n)??[]).filter(n=>!mt(n).some(i=>e.includes(i)))}};function is({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,o)=>{
if(n||e.some(a=>Dt(i,a)))return[];const r=["name","label"].flatMap(a=>i[a]?`${a}: ${i[a].source}`:[]);const c=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,S.hS)(e.length,"test")}\
.`;return(0,G.$e)("unused-rule",c,{file:t})})}function os(s,t){const e=s===0?"No GPU is visible":`This runner has only ${(0,S.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those t\
ests out with ctest-args or their arch.";return(0,G.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,S.KE)(t,5)}.`,{hint:n})}function rs({junitFile:s}){const t=`rerun-failed cannot c\
omplete ${s}: it is the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,G.z3)("bad-report",t,{
hint:e})}function as({results:s},t,e){const[n,i]=[(0,et.nG)(s),new Set(e)];return t.filter(o=>n.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function cs(s,t,e,n){const{shard:i,
"gpus-per-test":o}=s.settings;const r=e.hasOwnSpec?Infinity:n;const c=Le(e.tests,s.config["test-gpus"],o);const a=ss(c,r);if(a.length>0)return new f.g7([os(r,a)]);const u=new ns(c);const m=Ve(u.sets(),
i.count,We(c,t.timings));const $=ze(c,m);let y=m[i.index-1]??[];const{earlier:v}=t;if(v){const k=v.split===$&&v.shard.index===i.index&&v.shard.count===i.count;if(!k)return new f.g7([rs(t)]);if(v.errors.
length===0)y=as(v,c,y)}const j=es(y,u,r);const g=(0,S.KE)(j.skipped.map(({name:k,reason:Z})=>`${k} (${Z})`),100);const _=g?[(0,G.$e)("test-skipped",`This runner has ${(0,S.hS)(r,"GPU")}. Skipped: ${g}\
.`)]:[];return{...j,all:c,ties:u,split:$,diagnostics:[...is(s,e),..._]}};const us=65535;function ls(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{const i=s+1+n%Math.max(1,us-s-e);return i>=
t.first?i+e:i}}function fs({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];return[`${(0,S.hS)(n,"test")} ran one at\
 a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}async function ds(s,t,{stage:e,machine:n,target:i,print:o}){const{settings:r,config:c}=s;
const{user:a,timings:u,earlier:m}=t;const $=tt=>{if(a.verbosity!=="quiet")o(`${tt}
`)};const y=await e.runHook("PRE_TEST",$)??await Y(e,a);if(y instanceof f.HR)return y;const v=cs(s,t,y,i.gpus.length);if(v instanceof f.HR)return v;const{all:j}=v;const g={machine:n,cores:ue().availableParallelism(),
narrowing:Kt(i)};const _={all:j,hasOwnSpec:y.hasOwnSpec,seconds:Bt(j,u)};const k=y.hasOwnSpec?0:i.gpus.length;const Z=r.rendezvous?Number(n.variables.MASTER_PORT):NaN;const q=new Ae({stage:e,all:j,gpus:k,
print:o,schedule:ke(_,g,a,e.folder),args:y.args,verbosity:a.verbosity,portOf:Z>0?ls(Z,c.ports):void 0});const st=await ye(q,v,v.ties,r.retries,$);const se=e.isCancelled()?void 0:await e.runHook("POST_\
TEST",$);const ne=[...st.failure?[(0,G.z3)("bad-build",e.isCancelled()?"The run was cancelled.":st.failure.about("ctest failed"))]:[],...se?[(0,G.z3)("bad-build",se.about("After the tests"))]:[]];const vt=(0,
et.C2)(m?.results??[],ts(s,j,[...st.results,...v.skipped]));const Cs=vt.some(({outcome:tt})=>tt==="failed"||tt==="lost");const ws=g.narrowing.ids.slice(0,k).map((tt,vs)=>`GPU ${/^\d+$/.test(tt)?tt:vs}`);
const Mt={gpus:ws,seconds:q.seconds(),uses:q.gpuUses()};const ie=Mt.uses.length>0?[Mt]:[];const{shard:$t}=r;return{report:(0,W.kg)([(0,Xe.L)($t.count>1?`Shard ${$t.index} of ${$t.count}`:"Tests",vt),(0,
W.EI)({diagnostics:[...v.diagnostics,...ne],notes:[...ie.map(Je.YR),...fs(v,k,t)],timelines:ie})]),junit:{split:v.split,shard:$t,gpus:i.gpus.length,seconds:(m?.seconds??0)+Mt.seconds,errors:Cs?[]:ne.map(
({message:tt})=>tt),results:vt}}}var ps=l(3401);;function Jt(s){return p().join(p().dirname(s),p().basename(s).replace(/(?<!-of-|\d)\d+/g,"#"))}async function hs(s){const t=new Map;const e=await(0,x.fK)(
s,n=>{if(n.outcome!=="passed"&&n.outcome!=="failed")return;t.set(n.name,Math.max(n.seconds,t.get(n.name)??0))});return e instanceof f.HR?e:{seconds:t,gpus:Number(e("gpus")[0])||0}}async function gs(s,t,e){
const n={seconds:new Map,gpus:0};const i=[];for(const o of t){const r=(0,ps.I)(s,o);const c=r.filter(a=>e===void 0||Jt(a)!==Jt(e));if(r.length===0){const a=`timings: ${(0,S.TL)(o)} names no file, as i\
s usual on a first run.`;i.push((0,G.lm)("bad-timings",a))}else if(c.length<r.length){const a=`timings: ${(0,S.TL)(o)} has reports that the shards of this run overwrite, so those are left out.`;i.push(
(0,G.$e)("bad-timings",a,{hint:"Copy them to another folder first."}))}for(const a of c){const u=await hs(a);if(u instanceof f.HR){i.push((0,G.$e)("bad-timings",u.about(`timings: ${a} is left out`)));
continue}n.gpus=Math.max(n.gpus,u.gpus);for(const[m,$]of u.seconds){n.seconds.set(m,Math.max($,n.seconds.get(m)??0))}}}return{timings:n,diagnostics:i}};const ms=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,
"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/,
"it runs no tests"],[/^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const Yt=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const Qt=/^(?:-Q|--quiet)$/;const Zt=/^(?:-VV?|--(?:extra-)?verbose)$/;const Es=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function qt(s){return/^\d+$/.test(s??"")?Number(s)||Infinity:
void 0}function $s(s){const t=s.findLastIndex(e=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(e));if(t<0)return void 0;return qt(/\d+/.exec(s[t]??"")?.[0]??s[t+1])??Infinity}function Rs(s,t,e){for(const[c,a]of ms){
const u=s.find(m=>c.test(m));if(u)return new f.HR(`${u} cannot be used, as ${a}`)}const n=s.flatMap(c=>{const[,a="",u=""]=/^([^=]+)=(.*)$/.exec(c)??[];return Yt.test(a)?[a,u]:c}).map((c,a,u)=>Yt.test(
u[a-1]??"")?e(c):c);const i=c=>n.some(a=>c.test(a));const o=n.indexOf("--output-junit");const r=n.findLast(c=>c.startsWith("--no-tests="))?.split("=")[1];return{passed:(o<0?n:n.toSpliced(o,2)).filter(
c=>![Qt,Zt,Es].some(a=>a.test(c))),parallel:$s(n),parallelLevel:qt(t.CTEST_PARALLEL_LEVEL),hasFilter:i(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:n.includes("--resource-spec-file"),hasConfiguration:i(
/^(?:-C|--build-config)/),verbosity:i(Qt)?"quiet":i(Zt)?"verbose":"normal",needsEnabledTest:(r??t.CTEST_NO_TESTS_ACTION)==="error",junitFile:o<0?void 0:n[o+1]}};async function Ss({cwd:s,settings:t}){const{
shard:e}=t;const n=p().resolve(s,t["build-dir"]);const i=Rs(t["ctest-args"],process.env,m=>p().resolve(n,m));if(i instanceof f.HR){return new f.g7([(0,G.z3)("bad-usage",i.about("ctest-args"))])}const o=p().
join(n,"junit",`${(0,x.Az)(e)}.xml`);const r=p().resolve(s,t["junit-file"]??i.junitFile??o);if(d.aq.isFolder(r)){return new f.g7([(0,G.z3)("bad-usage",`junit-file: ${r} is a folder. Name a file in it.`)])}
const{timings:c,diagnostics:a}=await gs(s,t.timings,e.count>1?r:void 0);const u=t["rerun-failed"]&&d.aq.exists(r)?await(0,x.ts)(r):void 0;if(u instanceof f.HR){return new f.g7([(0,G.z3)("bad-report",u.
about(`rerun-failed cannot complete ${r}`))])}if(t["rerun-failed"]&&!u){a.push((0,G.lm)("bad-report",`rerun-failed: there is no report at ${r}, so every test runs.`))}return{build:n,junitFile:r,user:i,
timings:c,earlier:u,diagnostics:a}};function te({settings:s},t){const e=()=>t.about(`build-dir ${(0,S.TL)(s["build-dir"])}`);return(0,W.EI)({diagnostics:t instanceof f.g7?t.findings:[(0,G.z3)("bad-bui\
ld",e())]})}async function Ts(s,t,{environment:e},n){const i={...(0,St.g8)(s.cwd),variables:(0,Pt.j)(e)};const o=(0,St.K7)(i,"ctest");const r=it(t.build);if(r||!o){return r??new f.HR("ctest is not on \
PATH. Install CMake 3.20 or later")}const c=new oe({...i.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const a=U.create(o,t.build,c);try{return a instanceof f.HR?a:await ds(s,
t,{stage:a,machine:i,target:e.target,print:n})}finally{c.close();if(a instanceof U)a.close((0,x.Az)(s.settings.shard))}}async function Os(s,{listsEnvironment:t,onOutput:e}){const[n,i]=await Promise.all(
[Ss(s),(0,Pt.z)(s)]);const o=(...m)=>{const $=t?i.report.listings:[];return{...i,report:(0,W.kg)([...m,{...i.report,listings:$}])}};if(n instanceof f.HR)return o(te(s,n));const{junitFile:r,earlier:c,diagnostics:a}=n;
if(!c)(0,C.nM)(r);if(!i.ready)return i;const u=await Ts(s,n,i.ready,e);if(u instanceof f.HR)return o(te(s,u));return{...o(u.report,(0,W.EI)({diagnostics:a}),(0,ae.U)(r,u.junit)),junitFile:r}}var ee=l(
692);;async function _s(s,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:n,ready:i}=await Os(s,{listsEnvironment:t.verbose,onOutput:o=>{(0,ee.M9)(e,o)}});if(i)(0,C.v$)(i.folder);
return(0,ee.Y_)(n,t)}}),5465:(function(ot,V,l){l.d(V,{U:function(){return F}});var C=l(6760);var x=l.n(C);var H=l(8211);var p=l(2869);var f=l(3342);var d=l(8850);var P=l(1650);var N=l(8655);function F(L,B){
const X=(0,P.z3)(()=>{(0,N.hV)(x().dirname(L),{[x().basename(L)]:(0,H.aW)(B)})});return X instanceof f.HR?(0,d.EI)({diagnostics:[(0,p.z3)("write-failed",X.about("junit-file"))]}):(0,d.EI)({notes:[`JUn\
it report: ${L}`]})}}),8211:(function(ot,V,l){l.d(V,{aW:function(){return b},fK:function(){return nt},ts:function(){return Rt},Az:function(){return D}});var C=l(3342);var x=l(578);var H=l(2560);var p=l.
n(H);var f=l(1650);;const d=2e5;class P extends Error{}async function N(E,T,M){const A=[];const w=p().parser(true);w.onopentag=({name:h,attributes:U})=>{if(A.length===0&&!T.includes(h))return;const S={
name:h,attributes:U,children:[],text:""};A.at(-1)?.children.push(S);A.push(S)};w.onclosetag=()=>{const h=A.pop();if(h&&A.length===0)M(h)};w.ontext=w.oncdata=h=>{const U=A.at(-1);if(U)U.text=(U.text+h).
slice(-d)};w.onerror=({message:h})=>{throw new P(`it is not XML, or is cut short (${h.split("\n",1).join("")}, line ${w.line+1})`)};try{for await(const h of(0,f.w7)(E))w.write(h);w.close();return void 0}catch(h){
if(h instanceof P||(0,f.Or)(h))return new C.HR(h.message);throw h}}function F(E,T){return E?.children.find(M=>M.name===T)}function L(E){return E.replace(/[&<>"]/g,T=>`&#${T.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function B(E){return Object.entries(E).map(([T,M])=>M===void 0?"":` ${T}="${L(String(M))}"`).join("")};const X="cmake-rig.";const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"er\
ror"};const R=["flakyFailure","rerunFailure"];function D({index:E,count:T}){return`shard-${E}-of-${T}`}function K({name:E,outcome:T,reason:M,seconds:A,output:w,place:h,failedAttempts:U}){const S=W=>`<\
system-out>${L(W)}</system-out>`;const it=T==="passed"?"flakyFailure":"rerunFailure";const rt=W=>`<${it}${B({message:W.reason,time:W.seconds})}>${S(W.output)}</${it}>`;const z=O[T];const Y=[...z?[`<${z}${B(
{message:M})}/>`]:[],...U.map(rt),S(w)];const G=B({name:E,classname:E,time:Number(A.toFixed(3)),file:h?.file,line:h?.line});return`  <testcase${G}>
${Y.map(W=>`    ${W}
`).join("")}  </testcase>
`}function b({split:E,shard:T,gpus:M,seconds:A,errors:w,results:h}){const U=z=>h.filter(Y=>Y.outcome===z).length;const S=B({name:D(T),tests:h.length,failures:U("failed"),errors:U("lost"),skipped:U("sk\
ipped"),time:h.reduce((z,Y)=>z+Y.seconds,0).toFixed(3)});const it={split:E,shard:T.index,shards:T.count,tests:h.length,gpus:M,seconds:A.toFixed(3)};const rt=[...Object.entries(it),...w.map(z=>["error",
z])].map(([z,Y])=>`    <property${B({name:X+z,value:Y})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${S}>
  <properties>
${rt.join("")}  </properties>
${h.map(K).join("")}</testsuite>
`}function I(E,T){return{reason:T?.attributes.message??"",seconds:Number(E.attributes.time)||0,output:F(E,"system-out")?.text??""}}function J(E){const{name:T="",status:M,file:A,line:w}=E.attributes;const h=[
"failed","lost","skipped"].find(S=>F(E,O[S]));const U=E.children.filter(S=>R.includes(S.name));return{...I(E,h&&F(E,O[h])),name:T,outcome:h??(M==="disabled"||M==="notrun"?"skipped":"passed"),failedAttempts:U.
map(S=>I(S,S)),place:A===void 0?void 0:{file:A,line:Number(w)||void 0}}}async function nt(E,T){const M=[];const A=await N(E,["testcase","property"],w=>{if(w.name==="testcase")T(J(w));else M.push(w.attributes)});
return A??(w=>M.flatMap(h=>h.name===X+w?h.value??"":[]))}async function Rt(E){const T=[];const M=await nt(E,S=>T.push(S));if(M instanceof C.HR)return M;const A=S=>Number(M(S)[0])||0;const[w,...h]=M("s\
plit");const U={index:A("shard"),count:A("shards")};if(!w||h.length>0||!(U.index>=1&&U.index<=U.count&&U.count<=x.b.shards)){return new C.HR("it is not the JUnit report of one shard, as `cmake-rig tes\
t` writes it")}if(T.length!==A("tests")){return new C.HR(`it has ${T.length} of its ${A("tests")} results, so it was changed after the run`)}return{split:w,shard:U,gpus:A("gpus"),seconds:A("seconds"),
errors:M("error"),results:T}}}),3401:(function(ot,V,l){l.d(V,{I:function(){return f}});var C=l(6760);var x=l.n(C);var H=l(3382);var p=l(1650);function f(d,P){const N=x().resolve(d,P);if(p.aq.isFile(N))
return[N];const F={absolute:true,dot:true,expandDirectories:false};const L=p.aq.isFolder(N)?(0,H.AZ)("**/*.xml",{...F,cwd:N}):(0,H.AZ)((0,p.sq)(P),{...F,cwd:d});return L.map(B=>x().normalize(B)).sort()}}),
415:(function(ot,V,l){l.d(V,{C2:function(){return f},Mr:function(){return x},nG:function(){return p},pJ:function(){return d},s8:function(){return H}});var C=l(968);function x(P,N,F){return{name:P,outcome:N,
reason:F,seconds:0,output:"",failedAttempts:[]}}function H({outcome:P,failedAttempts:N}){return P==="passed"&&N.length>0}function p(P){return(0,C.$z)(P,({name:N})=>N)}function f(P,N){return[...new Map(
[...p(P),...p(N)]).values()].flat()}function d(P){return P.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(ot,V,l){l.d(V,{L:function(){return X}});var C=l(415);var x=l(
2869);var H=l(5324);var p=l(8850);const f=10;function d(O,R){return O.filter(D=>D.outcome===R)}function P({name:O,reason:R,output:D,place:K,failedAttempts:b}){const I=b.length>0?` ${b.length+1} times`:
"";const J=`${O} failed${I}: ${R.replace(/\.$/,"")}.`;return(0,x.z3)("test-failed",J,{...K,test:O,output:(0,C.pJ)(D)})}function N({name:O,place:R,failedAttempts:D}){const{reason:K="",output:b=""}=D[0]??
{};const I=`${O} passed only at attempt ${D.length+1}. At first it failed: ${K}.`;return(0,x.$e)("test-flaky",I,{...R,test:O,output:(0,C.pJ)(b)})}function F(O){if(O.length===0)return[];const R=(0,H.KE)(
O.map(({name:D,reason:K})=>`${D} (${K})`));return[(0,x.z3)("tests-lost",`There is no result for ${(0,H.hS)(O.length,"test")}: ${R}.`)]}function L(O){const R=(b,I)=>({title:b,columns:["Test","Why"],rows:d(
O,I).map(({name:J,reason:nt})=>[J,nt])});const D=O.filter(C.s8).map(({name:b,failedAttempts:I})=>[b,String(I.length+1)]);const K=O.filter(({outcome:b,seconds:I})=>b!=="skipped"&&I>0).sort((b,I)=>I.seconds-
b.seconds).slice(0,f).map(({name:b,seconds:I})=>[b,I.toFixed(2)]);return[R("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:K},R("Skipped tests","skipped")].filter(({rows:b})=>b.length>0)}function B(O){const R=K=>d(O,K).length;const D=O.filter(C.s8).length;return[`${R("passed")} passed${D>0?` (${D} of them flak\
y)`:""}`,`${R("failed")} failed`,`${R("skipped")} skipped`,...R("lost")>0?[`${R("lost")} without a result`]:[]].join(", ")}function X(O,R){return(0,p.EI)({diagnostics:[...F(d(R,"lost")),...d(R,"failed").
map(P),...R.filter(C.s8).map(N)],notes:[`${O}: ${B(R)}.`],listings:L(R)})}})};;
