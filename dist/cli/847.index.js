"use strict";exports.id=847;exports.ids=[847];exports.modules={4847:(function(et,K,a){a.r(K);a.d(K,{runTest:function(){return Ss}});var M=a(8655);var y=a(6760);var _=a.n(y);var S=a(5481);var x=a(5296);var T=a(3342);
var p=a(1650);;const L=10;const H=16384;function V(s){let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,H-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let o=n.indexOf(
L);o>=0;o=n.indexOf(L,i)){const r=e(n.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;s(r.endsWith("\r")?r.slice(0,-1):r)}t=e(n.subarray(i))}}var C=a(4923);;const b=["CTestCustom.cmake","CTestCustom\
.ctest"];function R(s,t){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
function(rig_list_environment result)
  execute_process(COMMAND "\${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE text)
  string(REGEX MATCHALL "\\n[A-Za-z0-9_.+-]+=" names "\\n\${text}")
  string(REGEX REPLACE "[\\n=]" "" names "\${names}")
  set(\${result} "\${names}" PARENT_SCOPE)
endfunction()
cmake_policy(POP)
rig_list_environment(rig_names_before)
foreach(rig_name \${rig_names_before})
  set(rig_before_\${rig_name} "$ENV{\${rig_name}}")
endforeach()

if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
elseif(CMAKE_VERSION VERSION_LESS 4)
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
else()
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${(0,C.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,C.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,C.ce)(s)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,C.ce)(s)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,C.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var h=a(8137);;const d=[];function O({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function g(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function $(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new T.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:o=[]})=>{
const r={};for(const u of o)r[u.name]=u.value;const c=r;return{name:e,program:n?.[0],directory:c.WORKING_DIRECTORY,labels:c.LABELS??d,environment:c.ENVIRONMENT??d,timeout:c.TIMEOUT===0?void 0:c.TIMEOUT,
isDisabled:c.DISABLED??false,processors:c.PROCESSORS??1,hasAffinity:c.PROCESSOR_AFFINITY??false,rowGpus:c.MEASUREMENT?.find(({measurement:u})=>u===h.$)?.value,resourceGroups:(c.RESOURCE_GROUPS??[]).map(
({requirements:u})=>u.map(f=>({type:f[".type"],slots:f.slots}))),depends:c.DEPENDS??d,setsUp:c.FIXTURES_SETUP??d,cleansUp:c.FIXTURES_CLEANUP??d,requires:c.FIXTURES_REQUIRED??d,declaration:()=>[...g(c.
DEF_SOURCE_LINE),...O(t,i)]}})};const U=s=>(0,C.ce)(s).replaceAll("@","\\@");const G=s=>U((0,p.sq)(s));const Q=s=>Buffer.from(s).toString("hex");const l=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const m=`function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(call rig_add_\${ARGC})
  set(code [[_add_test("\${ARGV0}"]])
  set(launcher_args "\${rig_in_\${key}}")
  if(NOT launcher_args STREQUAL "")
    set(call rig_add_launched_\${ARGC})
    string(APPEND code " \${rig_launcher} \\\${launcher_args}")
  endif()
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  if(NOT COMMAND \${call})
    rig_define_call(\${call} "\${code}" \${ARGC})
  endif()
  cmake_language(CALL \${call})
  if(rig_isolates_others AND NOT DEFINED rig_in_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`;const E=`function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  foreach(index RANGE 2 \${ARGC})
    if(ARGV\${index} MATCHES "^(RESOURCE_GROUPS|GENERATED_RESOURCE_SPEC_FILE)$")
      set(ARGV\${index} IGNORED)
    endif()
  endforeach()
  if(NOT COMMAND rig_set_\${ARGC})
    rig_define_call(rig_set_\${ARGC} [[_set_tests_properties("\${ARGV0}"]] \${ARGC})
  endif()
  cmake_language(CALL rig_set_\${ARGC})
endfunction()
`;function P({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${G(t)} RESULT_VARIABLE rig_ignored)
subdirs(${G(s)})
file(LOCK ${G(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${G(s)})
  file(TOUCH ${G(e)})
endif()
`}function D(s){return P(s,"")}function v(s){return P(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${G(s.ownSpecMark)})
  endif()
endfunction()
`)}function j(s,{launcher:t,bookings:e,leftOut:n,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${U(t.map(U).join(" "))})
`,...n.map(A=>`set(rig_out_${Q(A)} 1)
`),...e.map(({name:A,launcherArgs:k,program:I})=>{const w=`set(rig_in_${Q(A)} "${k.join(";")}")
`;return I===void 0?w:`${w}set(rig_program_${Q(A)} ${U(I)})
`})];const c=i?"_set_tests_properties":"set_tests_properties";const u=e.flatMap(({name:A,properties:k})=>{const I=Object.entries(k).map(([w,F])=>`${w} "${F}"`);return I.length>0?`${c}(${U(A)} PROPERTI\
ES ${I.join(" ")})
`:[]});const f=r.join("")+l+m+(i?E:"");return P(s,f)+u.join("")};const B="CTestTestfile.cmake";const lt="it gives no reason. It does that when the resource spec is missing or not valid";const ft="hook\
s.cmake";class st{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,n,i,o){this.ctest=t;this.build=e;this.folder=n;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:_().join(
_().dirname(n),"lock"),ownSpecMark:_().join(n,"has-own-spec")}}static create(t,e,n){const i=r=>_().join(e,r);const o=p.aq.read(i("CTestConfiguration.ini"))??p.aq.read(i("DartConfiguration.tcl"));return(0,
p.z3)(()=>{(0,M.hV)(i("Testing/Temporary"),{});const r=(0,M.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,M.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,p.sq)(r)}
`})}return new st(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,p.z3)(()=>{(0,M.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!b.some(f=>p.aq.isFile(_().join(this.build,f))))return void 0;const n=(0,p.sq)(_().join(this.folder,"CTestCustom.cmake"));const i=this.write({[ft]:R(n,(0,p.sq)(this.paths.lockFile))});if(i)return i;
const o=_().join(_().dirname(p.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",_().join(this.folder,ft)];const c={cwd:this.build,onStdout:V(e),onStderr:V(e)};const{status:u}=await this.supervisor.
run(o,r,c);return u===0?void 0:new T.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(D(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!p.aq.exists(n))await this.listWith(v(this.paths),e);return p.aq.exists(n)}async run(t,e,n,i){const o={cwd:this.folder,onStdout:V(n),onStderr:V(
i)};return this.write({[B]:j(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=_().join(_().dirname(this.folder),t);(0,p.CD)(()=>{(0,M.v$)(e);(0,M.W)(this.folder,e)});(0,M.v$)(this.
folder)}async listWith(t,e){const n=this.write({[B]:t});if(n)return n;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:u=>i.push(u),
onStderr:u=>o.push(u)});if(r.status===0)return $(Buffer.concat(i).toString());const c=(Buffer.concat(o).toString()||r.stderr||lt).trim().replace(/\s+/g," ");return new T.HR(`ctest cannot list the test\
s: ${c.replace(/\.$/,"")}`)}}var Z=a(2214);var X=a(2869);var W=a(5324);;const Ot="-1";function yt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);return{...t?.masks??{mask:"",innerMasks:[]},
ids:[...e,...s.filter(({isSolitary:n})=>n)].map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function oe(s){const{ids:t,together:e,mask:n,innerMasks:i}=yt(
s);if(t.length===0||s.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(c=>[c,[...o.keys()].join()]);return Object.fromEntries([[n,o.join()],...r])}var mt=a(8850);var Mt=a(6906);
var re=a(7598);var q=a(3059);;const Dt=2e3;class ae{variables;cancelledBy;mark=`CMAKE_RIG_RUN_${(0,re.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of q.
gR)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:o}){if(this.cancelledBy)return(0,q.M1)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:c,finished:u}=(0,
q.ni)(t,e,{cwd:n,env:r,stdio:["ignore","pipe","pipe"],detached:q.mK});if(c?.pid===void 0)return u;c.stdout?.on("data",i);c.stderr?.on("data",o);let f;this.stopCurrent=()=>{(0,q.i8)(c,"SIGTERM");f??=setTimeout(
q.i0,Dt,c)};const A=await u;this.stopCurrent=void 0;if(f&&q.mK)await ce(c);clearTimeout(f);if(q.mK)(0,q.i8)(c,"SIGKILL");return A}close(){for(const t of q.gR)process.off(t,this.cancel);for(const t of p.
aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(p.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){(0,p.CD)(()=>process.kill(Number(t),"SIGKILL"))}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}
async function ce(s){const t=Date.now()+Dt;while(Date.now()<t&&(0,q.i8)(s,0)){await new Promise(e=>setTimeout(e,20))}}var xt=a(9700);var bt=a(5465);var ue=a(8161);var le=a.n(ue);var nt=a(968);var Ft=a(
5995);var fe=a(6092);;const Gt="gpus.log";function de({ids:s,mask:t,innerMasks:e},n){const i=s.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Ft.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
3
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
  rig_mask=\${rig_mask:-,${Ot}} rig_inner=\${rig_inner:-,${Ot}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Ft.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function he({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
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
  env[mask] = positions.map((position) => ids[position]).join() || '${Ot}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${Ot}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function pe(s,t){if(s.platform!=="linux")return void 0;const e=o=>!fe.nN.test(o);const n=Object.keys(s.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function me(s,t,e,n){const i=pe(t,n);const[o,r]=i?["launch.sh",de]:["launch.cjs",he];return{files:{[o]:r(e,_().join(s,Gt))},command:[...i??
[process.execPath],_().join(s,o)]}}function ge(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var jt=a(7975);;class Ee{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const gt={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const $e=/^(\d+): /;const Re=/^ +Start +(\d+): ([^]*)$/;
const Oe=/^[\d /]*Test +#(\d+): ([^]*)$/;const Pt=/ +(\d+\.\d+) sec$/;const Te=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Bt="Not Run";const Se=/\*\*\*Not Run +[\d.]+ sec$/;const _e=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Tt=()=>performance.now()/1e3;function Ce(s){const[,t="",e,n=s]=Te.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status means failure":i}}class ve{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=gt.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=
e}onLine=t=>{if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:$e.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,jt.stripVTControlCharacters)(t))};onError=t=>{if(_e.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Bt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},Tt()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Bt}:o);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test command:"))this.starting=t;else if(n&&e.startsWith("Test timeout computed to be:")){n.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,n]=[Re.exec(
t),Oe.exec(t)];if(this.starting!==void 0&&(e??n)){if(Number(n?.[1])!==this.starting||!Se.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Tt(),output:new Ee(gt.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Pt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:c}=Ce(o.replace(Pt,""));const u=Number(
Pt.exec(e)?.[1]);const f=this.executionOf(t,i,{outcome:r,reason:i.obstacle??c},u);this.finished.push(f);this.show(r==="failed"&&f.output?`${n}
${f.output}`:n)}executionOf(t,e,n,i){const o=n.outcome==="failed"||n.outcome==="lost";const r=o?this.room>0?gt.ofFailure:gt.afterThat:gt.ofOthers;const c=(0,jt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=c.length;const{name:u,start:f,hasRun:A}=e;return{number:t,name:u,...n,seconds:i,output:c,hasRun:A,start:f,end:Tt()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var it=a(8406);;const Ae=1e5;function Me(s){const t=[...(0,nt.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:o,seconds:r,output:c})=>{
const u=e.slice(0,-1).filter(f=>f.outcome==="failed");return{name:n,outcome:i,reason:o,seconds:r,output:c,failedAttempts:u}}))}function Pe(s,t){const e=(0,it.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,it.Mr)(n,"lost","it never started")))}function Ue({status:s,stderr:t},e){if(s===void 0)return new T.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new T.HR(`it ended with status ${s}`)}class Ie{setup;began=Tt();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=Ae){const{stage:i,all:o,schedule:r,verbosity:c,print:u}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const f={...r,bookings:o.flatMap((J,ot)=>e.has(J)?this.book(J,ot):[]),leftOut:o.filter(J=>!e.has(J)).map(({name:J})=>J)};const A=String(
Math.min(r.jobs,n));const k=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",A];const I=new ve(c,u);const w=i.write(r.files)??await i.run(f,k,I.onLine,I.onError);const F=I.executions();
for(const J of F)this.executions.push(J);const Y=Me(F);return{results:[...Y,...Pe(t,Y)],started:new Set(F.filter(({hasRun:J})=>J).map(({name:J})=>J)),failure:w instanceof T.HR?w:Ue(w,Y)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=ge(p.aq.read(_().join(t.folder,Gt))??"");const o=new Map(e.map(({name:c,need:u},f)=>[
c,{need:u,starts:i.get(f)}]));const r=[...Array(n).keys()];return this.executions.filter(({hasRun:c})=>c).sort((c,u)=>c.start-u.start).flatMap(({name:c,start:u,end:f,outcome:A})=>{const{need:k="all",starts:I}=o.
get(c)??{};const w=k==="all"?1:Math.min(1,k);const F={test:c,share:w,start:u-this.began,seconds:f-u,hasFailed:A==="failed"};return(k==="all"?r:I?.shift()??[]).map(Y=>({...F,gpu:Y}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const o={...n.book(t,e),name:t.name};const r=t.tests.some(({environment:c})=>c.some(u=>u.startsWith("MASTER_PORT=")));if(!i||r||n.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Ut=100;const St=({outcome:s})=>s==="failed";function Ne(s,t,e){if(!t||t.outcome==="lost"||!(St(s)||St(t))){return s}const n=[...s.failedAttempts,
...St(s)&&e?[s]:[]];if(t.outcome==="skipped"&&n.length>0)return s;return{...t,failedAttempts:[...n,...t.failedAttempts]}}function Le(s,t){const e=(0,it.nG)(t.results);const n=[...(0,it.nG)(s.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const c=o.length===1||r.every(({outcome:u})=>u==="passed");return c?o.map((u,f)=>Ne(u,r[f],s.started.has(i))):o});return{results:n,started:t.started,failure:t.failure}}
async function we(s,t,e,n,i){let o=await s.run(t);for(let r=1;r<=n&&!o.failure;r++){const c=new Set(o.results.filter(St).map(({name:I})=>I));const u=[...t.allowed].filter(({name:I})=>c.has(I));const f=(0,
W.hS)(u.length,"failed test");if(u.length>Ut){i(`${f} are too many for retries. The most is ${Ut}.`)}if(u.length===0||u.length>Ut)break;i(`Retry ${r} of ${n}, for ${f}:`);const A=e.withFixturesAround(
e.withOneUser(u,t.planned));const k=new Set([...A].filter(I=>t.allowed.has(I)));o=Le(o,await s.run({planned:k,allowed:k},1))}return o};const ye=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function It({
resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function kt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function De(s,t){const e=s.
rowGpus===void 0?void 0:h.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof T.HR))return e;const{length:n}=It(s);if(n>0)return n;if(s.environment.some(i=>ye.test(i)))return 0;return t.find(i=>kt(i,s))?.
gpus}function xe({environment:s},t){const e=s.findLast(n=>/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(n));return e?Ht(t,e.split(",").length):t}function Ht(s,t){return s==="all"||t==="all"?"all":Math.
max(s,t)}function be(s,t,e){const n=[...(0,nt.$z)(s,({name:i})=>i)].map(([i,o])=>{const r=o.map(u=>De(u,t));const c=o.map((u,f)=>r[f]??xe(u,e)).reduce(Ht);return{name:i,tests:o,need:c,isDeclared:e!=="\
all"||r.includes(c)}});return n.sort((i,o)=>(0,nt.n6)(i.name,o.name))}function Nt({tests:s}){return s.some(({isDisabled:t})=>!t)}function Kt({need:s,isDeclared:t},e){return s==="all"?e>0||!t:s<=e};const _t=1e3;
const Vt="resources.json";const Fe=1e9;const Wt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const Ct=s=>({launcherArgs:[],program:void 0,properties:s});function zt(s,t){return{
...Wt,jobs:s,book:e=>Ct(s>1?{COST:t(e)}:{})}}function Ge({cores:s,masks:t},e,n){const i=({need:u,tests:f})=>u!==0&&f.some(A=>It(A).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;
const c=o>0||r===void 0;return{...Wt,isolatesOthers:c,jobs:r??Math.max(s,8*o),book:u=>Ct({COST:n(u),...c&&i(u)?{RUN_SERIAL:"ON"}:{}})}}function je({ids:s,together:t},e){const n={gpus:s.map((i,o)=>({id:String(
o),slots:_t+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[n]})}function Xt(s){return Math.ceil(s*_t-1e-6)}function Be({need:s,tests:t}){if(s==="all")return"\
keep";const[e]=t.map(It).find(({length:n})=>n>1&&n===s)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function ke({all:s,seconds:t,limitsLoad:e},n,i,o){const r=n.masks.ids.length;
const c=Math.min(n.cores,i.parallelLevel??Infinity);const u=s.flatMap(({tests:N})=>N);const f=me(o,n.machine,n.masks,u);const A=N=>N==="all"?r:n.masks.canShare?N:Math.ceil(N);const k=i.parallel===void 0&&
!e&&!u.some(({hasAffinity:N})=>N);const I=u.reduce((N,z)=>z.hasAffinity?Math.max(N,z.processors):N,1);const w=s.reduce((N,z)=>N+t(z)*A(z.need),0)/r/2;function F(N){const z=A(N.need);const[tt,ct]=[Math.
ceil(z),Xt(Math.min(1,z))];const ht=Number(tt>1&&N.need!=="all");const ut=Math.max(...N.tests.map(Rt=>Rt.processors));const pt=N.tests.some(({hasAffinity:Rt})=>Rt);return{RESOURCE_GROUPS:z===0?`cpus:${Math.
min(c,ut)}`:`${tt},gpus:${ct+ht}`,COST:z===r&&r>1?Fe:t(N)*(1+z)+(z>1?w:0),...pt?{}:{PROCESSORS:k&&z>0?tt*ct:1}}}const Y=(0,nt.Am)(s.map(({need:N})=>A(N)));const J=N=>N<1?r*Math.floor(_t/Xt(N)):Math.floor(
r/N);const ot=k?r*_t:Math.max(1,...Y.filter(Boolean).map(J));const at=ot+(Y.includes(0)?c:0);return{jobs:Math.min(i.parallel??Infinity,at*I),args:["--resource-spec-file",_().join(o,Vt)],files:{...f.files,
[Vt]:je(n.masks,c)},launcher:f.command,replacesGroups:true,isolatesOthers:true,book(N,z){if(!Nt(N))return Ct({});const[tt,...ct]=(0,nt.Am)(N.tests.map(ut=>ut.program));const ht=N.tests.some(({depends:ut})=>ut.
length>0);if(tt===void 0&&ct.length===0&&!ht){return Ct({RUN_SERIAL:"ON"})}return{launcherArgs:[String(z),Be(N)],program:ct.length===0?tt:void 0,properties:F(N)}}}}function He(s,t,e,n){const{all:i,hasOwnSpec:o,
seconds:r}=s;if(o)return Ge(t,e,r);if(t.masks.ids.length===0){return zt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:c})=>c==="all"))return zt(1,r);return ke(s,t,e,n)}var Ke=a(3589);;const Ve=.01;
const We=.1;function ze(s){return Float64Array.from(s).sort()[s.length>>1]??1}function Jt(s,{seconds:t}){const e=s.some(({name:o})=>t.has(o));const n=({name:o,tests:r})=>e?t.get(o):r[0]?.timeout;const i=ze(
s.map(n).filter(o=>o!==void 0));return o=>Math.max(Ve,(o.tests.length>1&&!e?void 0:n(o))??i)}function Xe(s,t){const e=Jt(s,t);const n=s.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),Math.max(1,t.gpus));
return i=>e(i)*i.tests.length*(i.need==="all"?n:i.need||We)}function Je(s,t,e){const n=s.map(o=>({members:o,weight:o.reduce((r,c)=>r+e(c),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.from({length:t},
()=>({tests:[],weight:0}));for(const{members:o,weight:r}of n){const c=i.reduce((u,f)=>f.weight<u.weight?f:u);for(const u of o)c.tests.push(u);c.weight+=r}return i.map(({tests:o})=>o)}function Ye(s,t){
const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,Ke.o)(n.join(""),16)}var Qe=a(5828);var Ze=a(1935);var Yt=a(
8532);var qe=a(6495);;function ts({settings:s,config:t},e,n,i){const o=qe.c.some(({language:w})=>!/^$|NOTFOUND$/.test(n.get(`CMAKE_${w}_COMPILER`)??""));const r=[...(0,Yt.tD)(e,t)];const c=n.get(Yt.Y6)?.
split(";")??[];const u=r.filter(([w,F])=>!c.includes(w)&&n.get(w)!==F);if(e.vendor&&n.size>0&&u.length>0){const w=`The build was configured without ${(0,W.KE)(u.map(F=>F.join("=")))} from cmake-variab\
les, so it may have no GPU code.`;return[(0,X.$e)("doubtful-environment",w,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const f=r.length>0&&u.length===0;const A=i.some(({need:w,
isDeclared:F})=>F&&w!==0);if(s["min-gpus"]===0||o||f||A)return[];const k=`min-gpus is ${s["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const I="If the projec\
t's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,X.$e)("doubtful-environment",k,{hint:I})]}var es=a(4768);var ss=a(2968);
var ns=a(1348);;function is(s){const t=(0,nt.RZ)(()=>{const e=new ns.c(s);const n=(0,ss.$P)(s.tree).tables.flatMap(i=>e.get(i)??[]);return(0,nt.$z)(n.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.
name)});return({name:e,declaration:n})=>{const i=n().map(({file:c,line:u})=>({file:(0,es.tc)(s,c),line:u})).filter(({file:c})=>!(0,p.dr)(c));const o=t().get(e)??[];const r=o.find(({table:c})=>i.length===
0||i.some(({file:u})=>u===c.outputFile));return r?r.table.placeOf(r.test):i[0]}}function os(s,t,e){const n=is(s);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(
o.name)?.next().value;return r&&(o.outcome==="failed"||(0,it.s8)(o))?{...o,place:n(r)}:o})};function Qt({need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,W.hS)(s,"GPU")}`}function rs(s,t,e){const n=[
...t.withAllTheyNeed(s)];const i=new Set(n.filter(u=>Nt(u)&&!Kt(u,e)));const o=t.withTheirUsers([...i]);const r=u=>!o.has(u);const c=s.filter(r);return{planned:new Set([...t.withFixtures(c)].filter(r)),
allowed:new Set([...t.withAllTheyNeed(c)].filter(r)),skipped:n.filter(u=>o.has(u)).flatMap(u=>{const f=i.has(u)?Qt(u):"needs a fixture whose setup needs more GPUs";return u.tests.map(()=>(0,it.Mr)(u.name,
"skipped",f))})}}function as(s,t){const e=s.filter(n=>Nt(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Kt(n,t))?[]:e.map(n=>`${n.name} (${Qt(n)})`)};const vt=(s,t)=>s.tests.length===1&&s.tests[0]?
t(s.tests[0]):s.tests.flatMap(t);const Et=s=>vt(s,({requires:t,isDisabled:e})=>e?[]:t);const Zt=s=>vt(s,({setsUp:t})=>t);const qt=s=>vt(s,({cleansUp:t})=>t);const $t=s=>[...Zt(s),...qt(s)];function dt(s,t){
const e=new Set(s);for(const n of e)for(const i of t(n))e.add(i);return e}function Lt(s,t){const e=(0,nt.$z)(s.flatMap(n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({
test:i})=>i)??[]}class cs{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,n]));this.providersOf=Lt(t,$t);const e=this.withFixtures(t.filter(n=>$t(n).length===
0));this.shared=new Set([...e].filter(n=>$t(n).length>0))}withFixtures(t){return dt(t,e=>Et(e).flatMap(this.providersOf))}withFixturesAround(t){return dt(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){
return dt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Lt(t.length>0?this.all:[],Et);return dt(t,n=>Zt(n).flatMap(e))}withOneUser(t,e){const n=Lt([...t,...e],Et);
return[...dt(t,i=>$t(i).flatMap(o=>n(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.
has(r)).flatMap(r=>[[o,r],[r,o]]));const n=(0,nt.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...dt([o],c=>n.get(c)?.map(([,u])=>u)??[])];for(const c of r)i.add(c);
return[r]})}fixtureTestsOf(t){return[...Et(t),...$t(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=qt(t);return vt(t,({depends:n})=>n).flatMap(n=>this.byName.get(n)??[]).filter(n=>!Et(n).some(
i=>e.includes(i)))}};function us({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,o)=>{if(n||e.some(u=>kt(i,u)))return[];const r=["name","label"].flatMap(u=>i[u]?`${u}:\
 ${i[u].source}`:[]);const c=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,W.hS)(e.length,"test")}.`;return(0,X.$e)("unused-rule",c,{file:t})})}function ls(s,t){const e=s===0?"N\
o GPU is visible":`This runner can give a test only ${(0,W.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return(0,X.z3)("too-few-gp\
us",`${e}, so no test that needs GPUs can run: ${(0,W.KE)(t,5)}.`,{hint:n})}function fs({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is the report of another shard, or of other tests.`;
const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,X.z3)("bad-report",t,{hint:e})}function ds({results:s},t,e){const[n,i]=[(0,it.nG)(s),new Set(
e)];return t.filter(o=>n.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function hs(s,t,e,n){const{shard:i,"gpus-per-test":o}=s.settings;const r=e.hasOwnSpec?Infinity:n;const c=be(
e.tests,s.config["test-gpus"],o);const u=as(c,r);if(u.length>0)return new T.g7([ls(r,u)]);const f=new cs(c);const A=Je(f.sets(),i.count,Xe(c,t.timings));const k=Ye(c,A);let I=A[i.index-1]??[];const{earlier:w}=t;
if(w){const ot=w.split===k&&w.shard.index===i.index&&w.shard.count===i.count;if(!ot)return new T.g7([fs(t)]);if(w.errors.length===0){I=f.withOneUser(ds(w,c,I),f.withFixtures(I))}}const F=rs(I,f,r);const Y=(0,
W.KE)(F.skipped.map(({name:ot,reason:at})=>`${ot} (${at})`),100);const J=Y?[(0,X.$e)("test-skipped",`This runner can give a test ${(0,W.hS)(r,"GPU")}. Skipped: ${Y}.`)]:[];return{...F,all:c,dependencies:f,
split:k,diagnostics:[...us(s,e),...J]}};const ps=65535;function ms(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{const i=s+1+n%Math.max(1,ps-s-e);return i>=t.first?i+e:i}}function gs({
planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];return[`${(0,W.hS)(n,"test")} ran one at a time, as each may use eve\
ry GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Es(s,t,e){if(e)return[(0,X.z3)("tests-lost","The run was cancelled.")];const n=[s?.about("ctest failed"),
t?.about("After the tests")];return n.flatMap(i=>i?(0,X.z3)("bad-build",i):[])}function $s(s){const t=s.length>0&&s.every(({outcome:e})=>e==="skipped");return t?[(0,X.$e)("test-skipped","Every test wa\
s skipped, so this run has tested nothing.")]:[]}async function Rs(s,t,{stage:e,machine:n,target:i,print:o}){const{settings:r,config:c}=s;const{user:u,timings:f,earlier:A}=t;const k=rt=>{if(u.verbosity!==
"quiet")o(`${rt}
`)};const I=await e.runHook("PRE_TEST",k)??await(0,Z.H)(e,u);if(I instanceof T.HR)return I;const w=yt(i);const F=hs(s,t,I,w.together);if(F instanceof T.HR)return F;const{all:Y}=F;const J={machine:n,cores:le().
availableParallelism(),masks:w};const ot={all:Y,hasOwnSpec:I.hasOwnSpec,limitsLoad:u.limitsLoad||e.limitsLoad,seconds:Jt(Y,f)};const at=I.hasOwnSpec?0:i.gpus.length;const N=r.rendezvous?Number(n.variables.
MASTER_PORT):NaN;const z=new Ie({stage:e,all:Y,gpus:at,print:o,schedule:He(ot,J,u,e.folder),args:I.args,verbosity:u.verbosity,portOf:N>0?ms(N,c.ports):void 0});const tt=await we(z,F,F.dependencies,r.retries,
k);const ct=e.isCancelled()?void 0:await e.runHook("POST_TEST",k);const ht=Es(tt.failure,ct,e.isCancelled());const ut=(0,it.C2)(F.skipped,A?.results??[]);const pt=(0,it.C2)(ut,os(s,Y,tt.results));const Rt=pt.
some(({outcome:rt})=>rt==="failed"||rt==="lost");const _s=w.ids.slice(0,at).map((rt,Cs)=>`GPU ${/^\d+$/.test(rt)?rt:Cs}`);const wt={gpus:_s,seconds:z.seconds(),uses:z.gpuUses()};const ie=wt.uses.length>
0?[wt]:[];const{shard:At}=r;return{report:(0,mt.kg)([(0,Qe.L)(At.count>1?`Shard ${At.index} of ${At.count}`:"Tests",pt),(0,mt.EI)({diagnostics:[...F.diagnostics,...ts(s,i,(0,S.x)(t.build),Y),...ht,...$s(
pt)],notes:[...A?[`${(0,W.hS)(tt.results.length,"test")} ran now. The other results are from the earlier report.`]:[],...ie.map(Ze.YR),...gs(F,at,t)],timelines:ie})]),junit:{split:F.split,commit:t.commit,
shard:At,gpus:i.gpus.length,seconds:(A?.seconds??0)+wt.seconds,errors:Rt?[]:ht.map(({message:rt})=>rt),results:pt}}}var te=a(487);;function ee({settings:s},t){const e=()=>t.about(`build-dir ${(0,W.TL)(
s["build-dir"])}`);return(0,mt.EI)({diagnostics:t instanceof T.g7?t.findings:[(0,X.z3)("bad-build",e())]})}async function Os(s,t,{environment:e},{onOutput:n,adjust:i=o=>o}){const o={...(0,xt.j)(e),...oe(
e.target)};const r={...(0,Mt.g8)(s.cwd),variables:i(o)};const c=(0,Mt.K7)(r,"ctest");const u=(0,Z.D)(t.build)??(0,bt.L)(t.junitFile);if(u||!c){return u??new T.HR("ctest is not on PATH. Install CMake 3\
.20 or later")}const f=new ae({...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const A=st.create(c,t.build,f);try{return A instanceof T.HR?A:await Rs(s,t,{stage:A,machine:r,
target:e.target,print:n})}finally{f.close();if(A instanceof st)A.close((0,x.Az)(s.settings.shard))}}async function se(s,t){const[e,n]=await Promise.all([(0,te.e)(s),(0,xt.z)(s,{buildCache:(0,S.x)(_().
resolve(s.cwd,s.settings["build-dir"]))})]);const i=(...u)=>{const f=t.listsEnvironment?n.report.listings:[];return{...n,report:(0,mt.kg)([...u,{...n.report,listings:f}])}};const o=e instanceof T.HR?(0,
te.I)(s):e.junitFile;if(!s.settings["rerun-failed"]&&p.aq.isFile(o))(0,M.nM)(o);if(e instanceof T.HR)return i(ee(s,e));const{diagnostics:r}=e;if(!n.ready)return n;const c=await Os(s,e,n.ready,t);if(c instanceof
T.HR)return i(ee(s,c));return{...i(c.report,(0,mt.EI)({diagnostics:r}),(0,bt.U)(o,c.junit)),junitFile:o}}async function Ts(s,t){const{archive:e}=s.settings;if(!e)return se(s,t);const{unpackAndTest:n}=await Promise.
all([a.e(260),a.e(697),a.e(293),a.e(90)]).then(a.bind(a,9090));return n(s,e,i=>se(s,{...t,adjust:i}))}var ne=a(692);;async function Ss(s,t){const e=t.format==="json"?process.stderr:process.stdout;const{
report:n,ready:i}=await Ts(s,{listsEnvironment:t.verbose,onOutput:o=>{(0,ne.M9)(e,o)}});if(i)(0,M.v$)(i.folder);return(0,ne.Y_)(n,t)}}),5481:(function(et,K,a){a.d(K,{x:function(){return S}});var M=a(6760);
var y=a.n(M);var _=a(1650);function S(x){const T=_.aq.read(y().join(x,"CMakeCache.txt"))??"";const p=T.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...p].map(([,L="",H=""])=>[L,H]))}}),
5465:(function(et,K,a){a.d(K,{L:function(){return H},U:function(){return V}});var M=a(6760);var y=a.n(M);var _=a(5296);var S=a(2869);var x=a(3342);var T=a(8850);var p=a(1650);var L=a(8655);function H(C){
const b=(0,p.z3)(()=>{(0,L.hV)(y().dirname(C),{})});return b instanceof x.HR?new x.g7([(0,S.z3)("write-failed",b.about("junit-file"))]):void 0}function V(C,b){const R=(0,p.z3)(()=>{(0,L.hV)(y().dirname(
C),{[y().basename(C)]:(0,_.aW)(b)})});return R instanceof x.HR?(0,T.EI)({diagnostics:[(0,S.z3)("write-failed",R.about("junit-file"))]}):(0,T.EI)({notes:[`JUnit report: ${C}`]})}}),5828:(function(et,K,a){
a.d(K,{L:function(){return b}});var M=a(8406);var y=a(2869);var _=a(5324);var S=a(8850);const x=10;function T(R,h){return R.filter(d=>d.outcome===h)}function p({name:R,reason:h,output:d,place:O,failedAttempts:g}){
const $=g.length>0?` ${g.length+1} times`:"";const U=`${R} failed${$}: ${h.replace(/\.$/,"")}.`;return(0,y.z3)("test-failed",U,{...O,test:R,output:(0,M.pJ)(d)})}function L({name:R,place:h,failedAttempts:d}){
const{reason:O="",output:g=""}=d[0]??{};const $=`${R} passed only at attempt ${d.length+1}. At first it failed: ${O}.`;return(0,y.$e)("test-flaky",$,{...h,test:R,output:(0,M.pJ)(g)})}function H(R){if(R.
length===0)return[];const h=(0,_.KE)(R.map(({name:d,reason:O})=>`${d} (${O})`));return[(0,y.z3)("tests-lost",`There is no result for ${(0,_.hS)(R.length,"test")}: ${h}.`)]}function V(R){const h=(g,$)=>({
title:g,columns:["Test","Why"],rows:T(R,$).map(({name:U,reason:G})=>[U,G])});const d=R.filter(M.s8).map(({name:g,failedAttempts:$})=>[g,String($.length+1)]);const O=R.filter(({outcome:g,seconds:$})=>g!==
"skipped"&&$>0).sort((g,$)=>$.seconds-g.seconds).slice(0,x).map(({name:g,seconds:$})=>[g,$.toFixed(2)]);return[h("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:d},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:O},h("Skipped tests","skipped")].filter(({rows:g})=>g.length>0)}function C(R){const h=O=>T(R,O).length;const d=R.filter(M.s8).length;return[`${h("passed")}\
 passed${d>0?` (${d} of them flaky)`:""}`,`${h("failed")} failed`,`${h("skipped")} skipped`,...h("lost")>0?[`${h("lost")} without a result`]:[]].join(", ")}function b(R,h){return(0,S.EI)({diagnostics:[
...H(T(h,"lost")),...T(h,"failed").map(p),...h.filter(M.s8).map(L)],notes:[`${R}: ${C(h)}.`],listings:V(h)})}}),487:(function(et,K,a){a.d(K,{I:function(){return R},e:function(){return h}});var M=a(6760);
var y=a.n(M);var _=a(5296);var S=a(2869);var x=a(3342);var T=a(5324);var p=a(7162);;function L(d){return y().join(y().dirname(d),y().basename(d).replace(/(?<!-of-|\d)\d+/g,"#"))}async function H(d){const O=new Map;
const g=await(0,_.fK)(d,U=>{if(U.outcome!=="passed"&&U.outcome!=="failed")return;O.set(U.name,Math.max(U.seconds,O.get(U.name)??0))});if(g instanceof x.HR)return g;const $=g("split").length===0;if(O.size===
0&&$)return new x.HR("it has no JUnit testcase that ran");return{seconds:O,gpus:Number(g("gpus")[0])||0}}async function V(d,O,g){const $={seconds:new Map,gpus:0};const U=[];for(const G of O){const Q=(0,
p.I)(d,G);const l=Q.filter(m=>g===void 0||L(m)!==L(g));if(Q.length===0){const m=`timings: ${(0,T.TL)(G)} names no file, as is usual on a first run.`;U.push((0,S.lm)("bad-timings",m))}else if(l.length<
Q.length){const m=`timings: ${(0,T.TL)(G)} has reports that the shards of this run overwrite, so those are left out.`;U.push((0,S.$e)("bad-timings",m,{hint:"Copy them to another folder first."}))}for(const m of l){
const E=await H(m);if(E instanceof x.HR){U.push((0,S.$e)("bad-timings",E.about(`timings: ${m} is left out`)));continue}$.gpus=Math.max($.gpus,E.gpus);for(const[P,D]of E.seconds){$.seconds.set(P,Math.max(
D,$.seconds.get(P)??0))}}}return{timings:$,diagnostics:U}}var C=a(2597);var b=a(1650);;function R({cwd:d,settings:O},g){const $=y().join(O["build-dir"],"junit",`${(0,_.Az)(O.shard)}.xml`);return y().resolve(
d,O["junit-file"]??g?.junitFile??$)}async function h(d){const{root:O,cwd:g,settings:$}=d;const{shard:U}=$;const G=y().resolve(g,$["build-dir"]);const Q=(0,C.l)($["ctest-args"],process.env,B=>y().resolve(
G,B));if(Q instanceof x.HR){return new x.g7([(0,S.z3)("bad-usage",Q.about("ctest-args"))])}const l=R(d,Q);if(b.aq.isFolder(l)){return new x.g7([(0,S.z3)("bad-usage",`junit-file: ${l} is a folder. Name\
 a file in it.`)])}const{timings:m,diagnostics:E}=await V(g,$.timings,U.count>1?l:void 0);const P=b.aq.exists(y().join(O,".git"))?await(await Promise.all([a.e(260),a.e(5)]).then(a.bind(a,2005))).commitOf(
O):"";const D={build:G,junitFile:l,user:Q,timings:m,commit:P,diagnostics:E,earlier:void 0};if(!$["rerun-failed"])return D;const v=b.aq.exists(l)?await(0,_.ts)(l):void 0;if(v instanceof x.HR){return new x.
g7([(0,S.z3)("bad-report",v.about(`rerun-failed cannot complete ${l}`))])}if(v?.commit===P)return{...D,earlier:v};const j=v?`${l} is the report of another commit`:`there is no report at ${l}`;return{...D,
diagnostics:[...E,(0,S.lm)("bad-report",`rerun-failed: ${j}, so every test runs.`)]}}}),5296:(function(et,K,a){a.d(K,{aW:function(){return g},fK:function(){return G},ts:function(){return Q},Az:function(){
return d}});var M=a(3342);var y=a(578);var _=a(2560);var S=a.n(_);var x=a(1650);;const T=2e5;class p extends Error{}async function L(l,m,E){const P=[];const D=S().parser(true);D.onopentag=({name:v,attributes:j})=>{
if(P.length===0&&!m.includes(v))return;const B={name:v,attributes:j,children:[],text:""};P.at(-1)?.children.push(B);P.push(B)};D.onclosetag=()=>{const v=P.pop();if(v&&P.length===0)E(v)};D.ontext=D.oncdata=
v=>{const j=P.at(-1);if(j)j.text=(j.text+v).slice(-T)};D.onerror=({message:v})=>{throw new p(`it is not XML in UTF-8, or is cut short (${v.split("\n",1).join("")}, line ${D.line+1})`)};try{for await(const v of(0,
x.w7)(l))D.write(v);D.close();return void 0}catch(v){if(v instanceof p||(0,x.Or)(v))return new M.HR(v.message);throw v}}function H(l,m){return l?.children.find(E=>E.name===m)}function V(l){return l.replace(
/[&<>"]/g,m=>`&#${m.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function C(l){return Object.entries(l).map(([m,E])=>E===void 0?"":` ${m}="${V(String(E))}"`).join("")}
;const b="cmake-rig.";const R={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const h=["flakyFailure","rerunFailure"];function d({index:l,count:m}){return`shard-${l}-of-${m}`}function O({
name:l,outcome:m,reason:E,seconds:P,output:D,place:v,failedAttempts:j}){const B=W=>`<system-out>${V(W)}</system-out>`;const lt=m==="passed"?"flakyFailure":"rerunFailure";const ft=W=>`<${lt}${C({message:W.
reason,time:W.seconds})}>${B(W.output)}</${lt}>`;const st=R[m];const Z=[...st?[`<${st}${C({message:E})}/>`]:[],...j.map(ft),B(D)];const X=C({name:l,classname:l,time:Number(P.toFixed(3)),file:v?.file,line:v?.
line});return`  <testcase${X}>
${Z.map(W=>`    ${W}
`).join("")}  </testcase>
`}function g({split:l,commit:m,shard:E,gpus:P,seconds:D,errors:v,results:j}){const B=Z=>j.filter(X=>X.outcome===Z).length;const lt=C({name:d(E),tests:j.length,failures:B("failed"),errors:B("lost"),skipped:B(
"skipped"),time:j.reduce((Z,X)=>Z+X.seconds,0).toFixed(3)});const ft={split:l,commit:m,shard:E.index,shards:E.count,tests:j.length,gpus:P,seconds:D.toFixed(3)};const st=[...Object.entries(ft),...v.map(
Z=>["error",Z])].map(([Z,X])=>`    <property${C({name:b+Z,value:X})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${lt}>
  <properties>
${st.join("")}  </properties>
${j.map(O).join("")}</testsuite>
`}function $(l,m){const E=Number(l.attributes.time);return{reason:m?.attributes.message??"",seconds:Number.isFinite(E)?E:0,output:H(l,"system-out")?.text??""}}function U(l){const{name:m="",status:E,file:P,
line:D}=l.attributes;const v=["failed","lost","skipped"].find(B=>H(l,R[B]));const j=l.children.filter(B=>h.includes(B.name));return{...$(l,v&&H(l,R[v])),name:m,outcome:v??(E==="disabled"||E==="notrun"?
"skipped":"passed"),failedAttempts:j.map(B=>$(B,B)),place:P===void 0?void 0:{file:P,line:Number(D)||void 0}}}async function G(l,m){const E=[];const P=await L(l,["testcase","property"],D=>{if(D.name===
"testcase")m(U(D));else E.push(D.attributes)});return P??(D=>E.flatMap(v=>v.name===b+D?v.value??"":[]))}async function Q(l){const m=[];const E=await G(l,B=>m.push(B));if(E instanceof M.HR)return E;const P=B=>Number(
E(B)[0])||0;const[D,...v]=E("split");const j={index:P("shard"),count:P("shards")};if(!D||v.length>0||!(j.index>=1&&j.index<=j.count&&j.count<=y.b.shards)){return new M.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(m.length!==P("tests")){return new M.HR(`it has ${m.length} of its ${P("tests")} results, so it was changed after the run`)}return{split:D,shard:j,commit:E(
"commit")[0]??"",gpus:P("gpus"),seconds:P("seconds"),errors:E("error"),results:m}}}),7162:(function(et,K,a){a.d(K,{I:function(){return x}});var M=a(6760);var y=a.n(M);var _=a(3382);var S=a(1650);function x(T,p){
const L=y().resolve(T,p);if(S.aq.isFile(L))return[L];const H={absolute:true,dot:true,expandDirectories:false};const V=S.aq.isFolder(L)?(0,_.AZ)("**/*.xml",{...H,cwd:L}):(0,_.AZ)((0,S.sq)(p),{...H,cwd:T});
return V.map(C=>y().normalize(C)).sort()}}),8406:(function(et,K,a){a.d(K,{C2:function(){return x},Mr:function(){return y},nG:function(){return S},pJ:function(){return T},s8:function(){return _}});var M=a(
968);function y(p,L,H){return{name:p,outcome:L,reason:H,seconds:0,output:"",failedAttempts:[]}}function _({outcome:p,failedAttempts:L}){return p==="passed"&&L.length>0}function S(p){return(0,M.$z)(p,({
name:L})=>L)}function x(p,L){return[...new Map([...S(p),...S(L)]).values()].flat()}function T(p){return p.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),2597:(function(et,K,a){
a.d(K,{l:function(){return R}});var M=a(3342);var y=a(5324);const _=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig\
's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no test\
s"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const S=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const x=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;const T=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;
const p=/^(?:-Q|--quiet)$/;const L=/^(?:-VV?|--(?:extra-)?verbose)$/;const H=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function V(h){return/^\d+$/.test(h??"")?Number(h)||Infinity:void 0}
function C(h){const d=h.findLastIndex(O=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(O));if(d<0)return void 0;return V(/\d+/.exec(h[d]??"")?.[0]??h[d+1])??Infinity}function b(h){const d=h.at(-1)??"";if([S,
x,T].some(O=>O.test(d))){return new M.HR(`${d} needs a value`)}for(const O of h.filter((g,$)=>x.test(h[$-1]??""))){try{new RegExp(O)}catch{return new M.HR(`${(0,y.TL)(O)} is not a regular expression`)}}
return void 0}function R(h,d,O){for(const[l,m]of _){const E=h.find(P=>l.test(P));if(E)return new M.HR(`${E} cannot be used, as ${m}`)}const g=h.flatMap(l=>{const[,m="",E=""]=/^([^=]+)=(.*)$/.exec(l)??
[];return S.test(m)?[m,E]:l}).map((l,m,E)=>S.test(E[m-1]??"")?O(l):l);const $=b(g);if($)return $;const U=l=>g.some(m=>l.test(m));const G=g.indexOf("--output-junit");const Q=g.findLast(l=>l.startsWith(
"--no-tests="))?.split("=")[1];return{passed:(G<0?g:g.toSpliced(G,2)).filter(l=>![p,L,H].some(m=>m.test(l))),parallel:C(g),parallelLevel:V(d.CTEST_PARALLEL_LEVEL),hasFilter:U(/^(?:-[REL]|--(?:tests|exclude|label)-)/),
hasSpec:g.includes("--resource-spec-file"),hasConfiguration:U(/^(?:-C|--build-config)/),limitsLoad:U(/^--test-load/),verbosity:U(p)?"quiet":U(L)?"verbose":"normal",needsEnabledTest:(Q??d.CTEST_NO_TESTS_ACTION)===
"error",junitFile:G<0?void 0:g[G+1]}}}),2214:(function(et,K,a){a.d(K,{D:function(){return p},H:function(){return V}});var M=a(6760);var y=a.n(M);var _=a(5481);var S=a(3342);var x=a(5324);var T=a(1650);
function p(C){if(!T.aq.isFolder(C)){return new S.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(T.aq.isFile(y().join(C,"CTestTestfile.cmake")))return void 0;
return new S.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function L(C){const b=(0,_.x)(C);const R=/Multi-Config|Visual Studio|Xcode/.test(b.get("CMAKE_GE\
NERATOR")??"");return R?b.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function H(C,b){const R=b.hasConfiguration?[]:L(C.build);const h=new Map;for(const $ of R){const U=await C.list([...b.
passed,"-C",$]);h.set($,U instanceof S.HR?Infinity:U.filter(({program:G})=>!G).length)}const d=Math.min(...h.values());const[O,...g]=R.filter($=>h.get($)===d);if(O===void 0)return[];if(g.length===0)return[
"-C",O];return new S.HR(`it is not clear which of ${(0,x.KE)([O,...g])} to test. Name one in ctest-args, as in "-C ${O}"`)}async function V(C,b){const R=await H(C,b);if(R instanceof S.HR)return R;const h=[
...b.passed,...R];const d=await C.list(h);if(d instanceof S.HR)return d;if(d.length===0){return new S.HR(`it has no tests${b.hasFilter?" that ctest-args selects":""}`)}if(b.needsEnabledTest&&d.every(({
isDisabled:O})=>O)){return new S.HR("all its tests are disabled")}return{tests:d,args:h,isFiltered:b.hasFilter,hasOwnSpec:b.hasSpec||await C.hasOwnSpec(d,h)}}})};;
