"use strict";exports.id=756;exports.ids=[756];exports.modules={7862:(function(et,V,u){u.d(V,{x:function(){return _}});var x=u(6760);var g=u.n(x);var B=u(1650);function _(E){const R=B.aq.read(g().join(E,"CMakeCache\
.txt"))??"";const N=R.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...N].map(([,w="",F=""])=>[w,F]))}}),5465:(function(et,V,u){u.d(V,{L:function(){return F},U:function(){return H}});
var x=u(6760);var g=u.n(x);var B=u(2915);var _=u(2869);var E=u(3342);var R=u(8850);var N=u(1650);var w=u(8655);function F(C){const D=(0,N.z3)(()=>{(0,w.hV)(g().dirname(C),{})});return D instanceof E.HR?
new E.g7([(0,_.z3)("write-failed",D.about("junit-file"))]):void 0}function H(C,D){const T=(0,N.z3)(()=>{(0,w.hV)(g().dirname(C),{[g().basename(C)]:(0,B.aW)(D)})});return T instanceof E.HR?(0,R.EI)({diagnostics:[
(0,_.z3)("write-failed",T.about("junit-file"))]}):(0,R.EI)({notes:[`JUnit report: ${C}`]})}}),9756:(function(et,V,u){u.d(V,{prepareAndTest:function(){return Tn}});var x=u(6760);var g=u.n(x);var B=u(7862);
var _=u(2915);var E=u(3342);var R=u(1650);;const N=10;const w=16384;function F(n){let t=Buffer.alloc(0);const e=s=>{const i=s.subarray(0,w-t.length);return t.length===0?i:Buffer.concat([t,i])};return s=>{
let i=0;for(let o=s.indexOf(N);o>=0;o=s.indexOf(N,i)){const r=e(s.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;n(r.endsWith("\r")?r.slice(0,-1):r)}t=e(s.subarray(i))}}var H=u(8655);var C=u(4923);
;const D=["CTestCustom.cmake","CTestCustom.ctest"];function T(n,t){return`cmake_policy(PUSH)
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
file(WRITE ${(0,C.ce)(n)} "")
foreach(name \${names})
  file(APPEND ${(0,C.ce)(n)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,C.ce)(n)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,C.ce)(n)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,C.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var h=u(8137);;const d=[];function S({backtraceGraph:n},t){const e=[];for(let s=n?.nodes[t??-1];s?.line;s=n?.nodes[s.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(n?.commands[s.command??-1]??
""))break;e.unshift({file:n?.files[s.file]??"",line:s.line})}return e}function m(n){const[,t,e]=/^(.+):(\d+)$/.exec(n??"")??[];return t?[{file:t,line:Number(e)}]:[]}function O(n){let t;try{const e=n.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(n.slice(Math.max(0,e)))}catch{return new E.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:s,backtrace:i,properties:o=[]})=>{
const r={};for(const c of o)r[c.name]=c.value;const a=r;return{name:e,program:s?.[0],directory:a.WORKING_DIRECTORY,labels:a.LABELS??d,environment:a.ENVIRONMENT??d,timeout:a.TIMEOUT===0?void 0:a.TIMEOUT,
isDisabled:a.DISABLED??false,processors:a.PROCESSORS??1,hasAffinity:a.PROCESSOR_AFFINITY??false,rowGpus:a.MEASUREMENT?.find(({measurement:c})=>c===h.$)?.value,resourceGroups:(a.RESOURCE_GROUPS??[]).map(
({requirements:c})=>c.map(f=>({type:f[".type"],slots:f.slots}))),depends:a.DEPENDS??d,setsUp:a.FIXTURES_SETUP??d,cleansUp:a.FIXTURES_CLEANUP??d,requires:a.FIXTURES_REQUIRED??d,declaration:()=>[...m(a.
DEF_SOURCE_LINE),...S(t,i)]}})};const P=n=>(0,C.ce)(n).replaceAll("@","\\@");const G=n=>P((0,R.sq)(n));const Q=n=>Buffer.from(n).toString("hex");const l=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const p=`function(add_test)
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
`;const $=`function(set_tests_properties)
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
`;function M({build:n,lockFile:t,ownSpecMark:e},s){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${s}cmake_policy(POP)
file(LOCK ${G(t)} RESULT_VARIABLE rig_ignored)
subdirs(${G(n)})
file(LOCK ${G(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${G(n)})
  file(TOUCH ${G(e)})
endif()
`}function y(n){return M(n,"")}function v(n){return M(n,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${G(n.ownSpecMark)})
  endif()
endfunction()
`)}function j(n,{launcher:t,bookings:e,leftOut:s,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${P(t.map(P).join(" "))})
`,...s.map(A=>`set(rig_out_${Q(A)} 1)
`),...e.map(({name:A,launcherArgs:K,program:U})=>{const L=`set(rig_in_${Q(A)} "${K.join(";")}")
`;return U===void 0?L:`${L}set(rig_program_${Q(A)} ${P(U)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:A,properties:K})=>{const U=Object.entries(K).map(([L,b])=>`${L} "${b}"`);return U.length>0?`${a}(${P(A)} PROPERTI\
ES ${U.join(" ")})
`:[]});const f=r.join("")+l+p+(i?$:"");return M(n,f)+c.join("")};const k="CTestTestfile.cmake";const lt="it gives no reason. It does that when the resource spec is missing or not valid";const ft="hook\
s.cmake";class nt{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,s,i,o){this.ctest=t;this.build=e;this.folder=s;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:g().join(
g().dirname(s),"lock"),ownSpecMark:g().join(s,"has-own-spec")}}static create(t,e,s){const i=r=>g().join(e,r);const o=R.aq.read(i("CTestConfiguration.ini"))??R.aq.read(i("DartConfiguration.tcl"));return(0,
R.z3)(()=>{(0,H.hV)(i("Testing/Temporary"),{});const r=(0,H.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,H.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,R.sq)(r)}
`})}return new nt(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),s)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,R.z3)(()=>{(0,H.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!D.some(f=>R.aq.isFile(g().join(this.build,f))))return void 0;const s=(0,R.sq)(g().join(this.folder,"CTestCustom.cmake"));const i=this.write({[ft]:T(s,(0,R.sq)(this.paths.lockFile))});if(i)return i;
const o=g().join(g().dirname(R.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",g().join(this.folder,ft)];const a={cwd:this.build,onStdout:F(e),onStderr:F(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new E.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(y(this.paths),t)}async hasOwnSpec(t,e){const s=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!R.aq.exists(s))await this.listWith(v(this.paths),e);return R.aq.exists(s)}async run(t,e,s,i){const o={cwd:this.folder,onStdout:F(s),onStderr:F(
i)};return this.write({[k]:j(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=g().join(g().dirname(this.folder),t);(0,R.CD)(()=>{(0,H.v$)(e);(0,H.W)(this.folder,e)});(0,H.v$)(this.
folder)}async listWith(t,e){const s=this.write({[k]:t});if(s)return s;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return O(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr||lt).trim().replace(/\s+/g," ");return new E.HR(`ctest cannot list the test\
s: ${a.replace(/\.$/,"")}`)}}var Z=u(2214);var X=u(2869);var W=u(5324);;const Ot="-1";function yt({gpus:n,vendor:t}){const e=n.filter(({isSolitary:s})=>!s);return{...t?.masks??{mask:"",innerMasks:[]},
ids:[...e,...n.filter(({isSolitary:s})=>s)].map(({id:s})=>s),together:e.length||Math.min(1,n.length),canShare:!n.some(({isExclusive:s})=>s)}}function ie(n){const{ids:t,together:e,mask:s,innerMasks:i}=yt(
n);if(t.length===0||n.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[s,o.join()],...r])}var mt=u(8850);var Mt=u(6906);
var oe=u(7598);var q=u(3059);;const Dt=2e3;class re{variables;cancelledBy;mark=`CMAKE_RIG_RUN_${(0,oe.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of q.
gR)process.on(e,this.cancel)}async run(t,e,{cwd:s,onStdout:i,onStderr:o}){if(this.cancelledBy)return(0,q.M1)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,
q.ni)(t,e,{cwd:s,env:r,stdio:["ignore","pipe","pipe"],detached:q.mK});if(a?.pid===void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);let f;this.stopCurrent=()=>{(0,q.i8)(a,"SIGTERM");f??=setTimeout(
q.i0,Dt,a)};const A=await c;this.stopCurrent=void 0;if(f&&q.mK)await ae(a);clearTimeout(f);if(q.mK)(0,q.i8)(a,"SIGKILL");return A}close(){for(const t of q.gR)process.off(t,this.cancel);for(const t of R.
aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(R.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){(0,R.CD)(()=>process.kill(Number(t),"SIGKILL"))}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}
async function ae(n){const t=Date.now()+Dt;while(Date.now()<t&&(0,q.i8)(n,0)){await new Promise(e=>setTimeout(e,20))}}var xt=u(9700);var bt=u(5465);var ce=u(8161);var ue=u.n(ce);var st=u(968);var Ft=u(
8376);var le=u(6092);;const Gt="gpus.log";function fe({ids:n,mask:t,innerMasks:e},s){const i=n.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Ft.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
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
echo "$rig_test \${rig_positions#,}" >> ${(0,Ft.ZL)(s)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function de({ids:n,mask:t,innerMasks:e},s){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([n,t,e,s])}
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
`}function he(n,t){if(n.platform!=="linux")return void 0;const e=o=>!le.nN.test(o);const s=Object.keys(n.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(n,s?"bash":"sh");return i===void 0?void 0:[i,...s?["-p"]:[]]}function pe(n,t,e,s){const i=he(t,s);const[o,r]=i?["launch.sh",fe]:["launch.cjs",de];return{files:{[o]:r(e,g().join(n,Gt))},command:[...i??
[process.execPath],g().join(n,o)]}}function me(n){const t=new Map;for(const[,e,s=""]of n.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(s.split(",").map(Number));t.set(Number(e),i)}
return t}var jt=u(7975);;class ge{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const gt={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Ee=/^(\d+): /;const $e=/^ +Start +(\d+): ([^]*)$/;
const Re=/^[\d /]*Test +#(\d+): ([^]*)$/;const Pt=/ +(\d+\.\d+) sec$/;const Oe=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const kt="Not Run";const Te=/\*\*\*Not Run +[\d.]+ sec$/;const Se=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Tt=()=>performance.now()/1e3;function _e(n){const[,t="",e,s=n]=Oe.exec(n)??[];if(e)return{outcome:"passed",reason:""};if(s.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(s.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${s} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status means failure":i}}class Ce{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=gt.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=
e}onLine=t=>{if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Ee.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,jt.stripVTControlCharacters)(t))};onError=t=>{if(Se.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===kt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const s=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},Tt()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??kt}:o);return[...i,...s]}readOutput(t,e){const s=this.running.get(t);if(s?.hasRun)
s.output.add(e);else if(s&&e.startsWith("Test command:"))this.starting=t;else if(s&&e.startsWith("Test timeout computed to be:")){s.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,s]=[$e.exec(
t),Re.exec(t)];if(this.starting!==void 0&&(e??s)){if(Number(s?.[1])!==this.starting||!Te.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Tt(),output:new ge(gt.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(s){this.unfinishedResult=Pt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(s[1]),s[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,s){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=_e(o.replace(Pt,""));const c=Number(
Pt.exec(e)?.[1]);const f=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(f);this.show(r==="failed"&&f.output?`${s}
${f.output}`:s)}executionOf(t,e,s,i){const o=s.outcome==="failed"||s.outcome==="lost";const r=o?this.room>0?gt.ofFailure:gt.afterThat:gt.ofOthers;const a=(0,jt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:f,hasRun:A}=e;return{number:t,name:c,...s,seconds:i,output:a,hasRun:A,start:f,end:Tt()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var it=u(8406);;const ve=1e5;function Ae(n){const t=[...(0,st.$z)(n,({number:e})=>e)].sort(([e],[s])=>e-s);return t.flatMap(([,e])=>e.slice(-1).map(({name:s,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(f=>f.outcome==="failed");return{name:s,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Me(n,t){const e=(0,it.nG)(t);return[...n].flatMap(({name:s,tests:i})=>i.
slice(e.get(s)?.length??0).map(()=>(0,it.Mr)(s,"lost","it never started")))}function Pe({status:n,stderr:t},e){if(n===void 0)return new E.HR(t);const s=n===0||e.some(({outcome:i})=>i==="failed");return s?
void 0:new E.HR(`it ended with status ${n}`)}class Ue{setup;began=Tt();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},s=ve){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const f={...r,bookings:o.flatMap((J,ot)=>e.has(J)?this.book(J,ot):[]),leftOut:o.filter(J=>!e.has(J)).map(({name:J})=>J)};const A=String(
Math.min(r.jobs,s));const K=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",A];const U=new Ce(a,c);const L=i.write(r.files)??await i.run(f,K,U.onLine,U.onError);const b=U.executions();
for(const J of b)this.executions.push(J);const Y=Ae(b);return{results:[...Y,...Me(t,Y)],started:new Set(b.filter(({hasRun:J})=>J).map(({name:J})=>J)),failure:L instanceof E.HR?L:Pe(L,Y)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:s}=this.setup;const i=me(R.aq.read(g().join(t.folder,Gt))??"");const o=new Map(e.map(({name:a,need:c},f)=>[
a,{need:c,starts:i.get(f)}]));const r=[...Array(s).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:f,outcome:A})=>{const{need:K="all",starts:U}=o.
get(a)??{};const L=K==="all"?1:Math.min(1,K);const b={test:a,share:L,start:c-this.began,seconds:f-c,hasFailed:A==="failed"};return(K==="all"?r:U?.shift()??[]).map(Y=>({...b,gpu:Y}))})}book(t,e){const{
schedule:s,portOf:i}=this.setup;const o={...s.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||s.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Ut=100;const St=({outcome:n})=>n==="failed";function Ie(n,t,e){if(!t||t.outcome==="lost"||!(St(n)||St(t))){return n}const s=[...n.failedAttempts,
...St(n)&&e?[n]:[]];if(t.outcome==="skipped"&&s.length>0)return n;return{...t,failedAttempts:[...s,...t.failedAttempts]}}function Ne(n,t){const e=(0,it.nG)(t.results);const s=[...(0,it.nG)(n.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,f)=>Ie(c,r[f],n.started.has(i))):o});return{results:s,started:t.started,failure:t.failure}}
async function Le(n,t,e,s,i){let o=await n.run(t);for(let r=1;r<=s&&!o.failure;r++){const a=new Set(o.results.filter(St).map(({name:U})=>U));const c=[...t.allowed].filter(({name:U})=>a.has(U));const f=(0,
W.hS)(c.length,"failed test");if(c.length>Ut){i(`${f} are too many for retries. The most is ${Ut}.`)}if(c.length===0||c.length>Ut)break;i(`Retry ${r} of ${s}, for ${f}:`);const A=e.withFixturesAround(
e.withOneUser(c,t.planned));const K=new Set([...A].filter(U=>t.allowed.has(U)));o=Ne(o,await n.run({planned:K,allowed:K},1))}return o};const we=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function It({
resourceGroups:n}){return n.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Bt({name:n,label:t},e){return(!n||n.test(e.name))&&(!t||e.labels.some(s=>t.test(s)))}function ye(n,t){const e=n.
rowGpus===void 0?void 0:h.z.parse(n.rowGpus);if(e!==void 0&&!(e instanceof E.HR))return e;const{length:s}=It(n);if(s>0)return s;if(n.environment.some(i=>we.test(i)))return 0;return t.find(i=>Bt(i,n))?.
gpus}function De({environment:n},t){const e=n.findLast(s=>/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(s));return e?Ht(t,e.split(",").length):t}function Ht(n,t){return n==="all"||t==="all"?"all":Math.
max(n,t)}function xe(n,t,e){const s=[...(0,st.$z)(n,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>ye(c,t));const a=o.map((c,f)=>r[f]??De(c,e)).reduce(Ht);return{name:i,tests:o,need:a,isDeclared:e!=="\
all"||r.includes(a)}});return s.sort((i,o)=>(0,st.n6)(i.name,o.name))}function Nt({tests:n}){return n.some(({isDisabled:t})=>!t)}function Kt({need:n,isDeclared:t},e){return n==="all"?e>0||!t:n<=e};const _t=1e3;
const Vt="resources.json";const be=1e9;const Wt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const Ct=n=>({launcherArgs:[],program:void 0,properties:n});function zt(n,t){return{
...Wt,jobs:n,book:e=>Ct(n>1?{COST:t(e)}:{})}}function Fe({cores:n,masks:t},e,s){const i=({need:c,tests:f})=>c!==0&&f.some(A=>It(A).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;
const a=o>0||r===void 0;return{...Wt,isolatesOthers:a,jobs:r??Math.max(n,8*o),book:c=>Ct({COST:s(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function Ge({ids:n,together:t},e){const s={gpus:n.map((i,o)=>({id:String(
o),slots:_t+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[s]})}function Xt(n){return Math.ceil(n*_t-1e-6)}function je({need:n,tests:t}){if(n==="all")return"\
keep";const[e]=t.map(It).find(({length:s})=>s>1&&s===n)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function ke({all:n,seconds:t,limitsLoad:e},s,i,o){const r=s.masks.ids.length;
const a=Math.min(s.cores,i.parallelLevel??Infinity);const c=n.flatMap(({tests:I})=>I);const f=pe(o,s.machine,s.masks,c);const A=I=>I==="all"?r:s.masks.canShare?I:Math.ceil(I);const K=i.parallel===void 0&&
!e&&!c.some(({hasAffinity:I})=>I);const U=c.reduce((I,z)=>z.hasAffinity?Math.max(I,z.processors):I,1);const L=n.reduce((I,z)=>I+t(z)*A(z.need),0)/r/2;function b(I){const z=A(I.need);const[tt,ct]=[Math.
ceil(z),Xt(Math.min(1,z))];const ht=Number(tt>1&&I.need!=="all");const ut=Math.max(...I.tests.map(Rt=>Rt.processors));const pt=I.tests.some(({hasAffinity:Rt})=>Rt);return{RESOURCE_GROUPS:z===0?`cpus:${Math.
min(a,ut)}`:`${tt},gpus:${ct+ht}`,COST:z===r&&r>1?be:t(I)*(1+z)+(z>1?L:0),...pt?{}:{PROCESSORS:K&&z>0?tt*ct:1}}}const Y=(0,st.Am)(n.map(({need:I})=>A(I)));const J=I=>I<1?r*Math.floor(_t/Xt(I)):Math.floor(
r/I);const ot=K?r*_t:Math.max(1,...Y.filter(Boolean).map(J));const at=ot+(Y.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,at*U),args:["--resource-spec-file",g().join(o,Vt)],files:{...f.files,
[Vt]:Ge(s.masks,a)},launcher:f.command,replacesGroups:true,isolatesOthers:true,book(I,z){if(!Nt(I))return Ct({});const[tt,...ct]=(0,st.Am)(I.tests.map(ut=>ut.program));const ht=I.tests.some(({depends:ut})=>ut.
length>0);if(tt===void 0&&ct.length===0&&!ht){return Ct({RUN_SERIAL:"ON"})}return{launcherArgs:[String(z),je(I)],program:ct.length===0?tt:void 0,properties:b(I)}}}}function Be(n,t,e,s){const{all:i,hasOwnSpec:o,
seconds:r}=n;if(o)return Fe(t,e,r);if(t.masks.ids.length===0){return zt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return zt(1,r);return ke(n,t,e,s)}var He=u(3589);;const Ke=.01;
const Ve=.1;function We(n){return Float64Array.from(n).sort()[n.length>>1]??1}function Jt(n,{seconds:t}){const e=n.some(({name:o})=>t.has(o));const s=({name:o,tests:r})=>e?t.get(o):r[0]?.timeout;const i=We(
n.map(s).filter(o=>o!==void 0));return o=>Math.max(Ke,(o.tests.length>1&&!e?void 0:s(o))??i)}function ze(n,t){const e=Jt(n,t);const s=n.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),Math.max(1,t.gpus));
return i=>e(i)*i.tests.length*(i.need==="all"?s:i.need||Ve)}function Xe(n,t,e){const s=n.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.from({length:t},
()=>({tests:[],weight:0}));for(const{members:o,weight:r}of s){const a=i.reduce((c,f)=>f.weight<c.weight?f:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function Je(n,t){
const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const s=n.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,He.o)(s.join(""),16)}var Ye=u(5828);var Qe=u(1935);var Yt=u(
8532);var Ze=u(6495);;function qe({settings:n,config:t},e,s,i){const o=Ze.c.some(({language:L})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${L}_COMPILER`)??""));const r=[...(0,Yt.tD)(e,t)];const a=s.get(Yt.Y6)?.
split(";")??[];const c=r.filter(([L,b])=>!a.includes(L)&&s.get(L)!==b);if(e.vendor&&s.size>0&&c.length>0){const L=`The build was configured without ${(0,W.KE)(c.map(b=>b.join("=")))} from cmake-variab\
les, so it may have no GPU code.`;return[(0,X.$e)("doubtful-environment",L,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const f=r.length>0&&c.length===0;const A=i.some(({need:L,
isDeclared:b})=>b&&L!==0);if(n["min-gpus"]===0||o||f||A)return[];const K=`min-gpus is ${n["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const U="If the projec\
t's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,X.$e)("doubtful-environment",K,{hint:U})]}var tn=u(6021);var en=u(2968);
var nn=u(1710);;function sn(n){const t=(0,st.RZ)(()=>{const e=new nn.c(n);const s=(0,en.$P)(n.tree).tables.flatMap(i=>e.get(i)??[]);return(0,st.$z)(s.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.
name)});return({name:e,declaration:s})=>{const i=s().map(({file:a,line:c})=>({file:(0,tn.tc)(n,a),line:c})).filter(({file:a})=>!(0,R.dr)(a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===
0||i.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function on(n,t,e){const s=sn(n);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(
o.name)?.next().value;return r&&(o.outcome==="failed"||(0,it.s8)(o))?{...o,place:s(r)}:o})};function Qt({need:n}){return`needs ${n==="all"||n<1?"a GPU":(0,W.hS)(n,"GPU")}`}function rn(n,t,e){const s=[
...t.withAllTheyNeed(n)];const i=new Set(s.filter(c=>Nt(c)&&!Kt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.has(c);const a=n.filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),
allowed:new Set([...t.withAllTheyNeed(a)].filter(r)),skipped:s.filter(c=>o.has(c)).flatMap(c=>{const f=i.has(c)?Qt(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(()=>(0,it.Mr)(c.name,
"skipped",f))})}}function an(n,t){const e=n.filter(s=>Nt(s)&&s.need!==0&&(s.isDeclared||t>0));return e.some(s=>Kt(s,t))?[]:e.map(s=>`${s.name} (${Qt(s)})`)};const vt=(n,t)=>n.tests.length===1&&n.tests[0]?
t(n.tests[0]):n.tests.flatMap(t);const Et=n=>vt(n,({requires:t,isDisabled:e})=>e?[]:t);const Zt=n=>vt(n,({setsUp:t})=>t);const qt=n=>vt(n,({cleansUp:t})=>t);const $t=n=>[...Zt(n),...qt(n)];function dt(n,t){
const e=new Set(n);for(const s of e)for(const i of t(s))e.add(i);return e}function Lt(n,t){const e=(0,st.$z)(n.flatMap(s=>t(s).map(i=>({fixture:i,test:s}))),({fixture:s})=>s);return s=>e.get(s)?.map(({
test:i})=>i)??[]}class cn{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(s=>[s.name,s]));this.providersOf=Lt(t,$t);const e=this.withFixtures(t.filter(s=>$t(s).length===
0));this.shared=new Set([...e].filter(s=>$t(s).length>0))}withFixtures(t){return dt(t,e=>Et(e).flatMap(this.providersOf))}withFixturesAround(t){return dt(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){
return dt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Lt(t.length>0?this.all:[],Et);return dt(t,s=>Zt(s).flatMap(e))}withOneUser(t,e){const s=Lt([...t,...e],Et);
return[...dt(t,i=>$t(i).flatMap(o=>s(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.
has(r)).flatMap(r=>[[o,r],[r,o]]));const s=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...dt([o],a=>s.get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);
return[r]})}fixtureTestsOf(t){return[...Et(t),...$t(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=qt(t);return vt(t,({depends:s})=>s).flatMap(s=>this.byName.get(s)??[]).filter(s=>!Et(s).some(
i=>e.includes(i)))}};function un({config:n,configFile:t},{tests:e,isFiltered:s}){return n["test-gpus"].flatMap((i,o)=>{if(s||e.some(c=>Bt(i,c)))return[];const r=["name","label"].flatMap(c=>i[c]?`${c}:\
 ${i[c].source}`:[]);const a=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,W.hS)(e.length,"test")}.`;return(0,X.$e)("unused-rule",a,{file:t})})}function ln(n,t){const e=n===0?"N\
o GPU is visible":`This runner can give a test only ${(0,W.hS)(n,"GPU")}`;const s="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return(0,X.z3)("too-few-gp\
us",`${e}, so no test that needs GPUs can run: ${(0,W.KE)(t,5)}.`,{hint:s})}function fn({junitFile:n}){const t=`rerun-failed cannot complete ${n}: it is the report of another shard, or of other tests.`;
const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,X.z3)("bad-report",t,{hint:e})}function dn({results:n},t,e){const[s,i]=[(0,it.nG)(n),new Set(
e)];return t.filter(o=>s.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function hn(n,t,e,s){const{shard:i,"gpus-per-test":o}=n.settings;const r=e.hasOwnSpec?Infinity:s;const a=xe(
e.tests,n.config["test-gpus"],o);const c=an(a,r);if(c.length>0)return new E.g7([ln(r,c)]);const f=new cn(a);const A=Xe(f.sets(),i.count,ze(a,t.timings));const K=Je(a,A);let U=A[i.index-1]??[];const{earlier:L}=t;
if(L){const ot=L.split===K&&L.shard.index===i.index&&L.shard.count===i.count;if(!ot)return new E.g7([fn(t)]);if(L.errors.length===0){U=f.withOneUser(dn(L,a,U),f.withFixtures(U))}}const b=rn(U,f,r);const Y=(0,
W.KE)(b.skipped.map(({name:ot,reason:at})=>`${ot} (${at})`),100);const J=Y?[(0,X.$e)("test-skipped",`This runner can give a test ${(0,W.hS)(r,"GPU")}. Skipped: ${Y}.`)]:[];return{...b,all:a,dependencies:f,
split:K,diagnostics:[...un(n,e),...J]}};const pn=65535;function mn(n,t){const e=n<t.last?t.last-Math.max(n+1,t.first)+1:0;return s=>{const i=n+1+s%Math.max(1,pn-n-e);return i>=t.first?i+e:i}}function gn({
planned:n},t,{user:e}){const s=[...n].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||s<2)return[];return[`${(0,W.hS)(s,"test")} ran one at a time, as each may use eve\
ry GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function En(n,t,e){if(e)return[(0,X.z3)("tests-lost","The run was cancelled.")];const s=[n?.about("ctest failed"),
t?.about("After the tests")];return s.flatMap(i=>i?(0,X.z3)("bad-build",i):[])}function $n(n){const t=n.length>0&&n.every(({outcome:e})=>e==="skipped");return t?[(0,X.$e)("test-skipped","Every test wa\
s skipped, so this run has tested nothing.")]:[]}async function Rn(n,t,{stage:e,machine:s,target:i,print:o}){const{settings:r,config:a}=n;const{user:c,timings:f,earlier:A}=t;const K=rt=>{if(c.verbosity!==
"quiet")o(`${rt}
`)};const U=await e.runHook("PRE_TEST",K)??await(0,Z.H)(e,c);if(U instanceof E.HR)return U;const L=yt(i);const b=hn(n,t,U,L.together);if(b instanceof E.HR)return b;const{all:Y}=b;const J={machine:s,cores:ue().
availableParallelism(),masks:L};const ot={all:Y,hasOwnSpec:U.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:Jt(Y,f)};const at=U.hasOwnSpec?0:i.gpus.length;const I=r.rendezvous?Number(s.variables.
MASTER_PORT):NaN;const z=new Ue({stage:e,all:Y,gpus:at,print:o,schedule:Be(ot,J,c,e.folder),args:U.args,verbosity:c.verbosity,portOf:I>0?mn(I,a.ports):void 0});const tt=await Le(z,b,b.dependencies,r.retries,
K);const ct=e.isCancelled()?void 0:await e.runHook("POST_TEST",K);const ht=En(tt.failure,ct,e.isCancelled());const ut=(0,it.C2)(b.skipped,A?.results??[]);const pt=(0,it.C2)(ut,on(n,Y,tt.results));const Rt=pt.
some(({outcome:rt})=>rt==="failed"||rt==="lost");const Sn=L.ids.slice(0,at).map((rt,_n)=>`GPU ${/^\d+$/.test(rt)?rt:_n}`);const wt={gpus:Sn,seconds:z.seconds(),uses:z.gpuUses()};const se=wt.uses.length>
0?[wt]:[];const{shard:At}=r;return{report:(0,mt.kg)([(0,Ye.L)(At.count>1?`Shard ${At.index} of ${At.count}`:"Tests",pt),(0,mt.EI)({diagnostics:[...b.diagnostics,...qe(n,i,(0,B.x)(t.build),Y),...ht,...$n(
pt)],notes:[...A?[`${(0,W.hS)(tt.results.length,"test")} ran now. The other results are from the earlier report.`]:[],...se.map(Qe.YR),...gn(b,at,t)],timelines:se})]),junit:{split:b.split,commit:t.commit,
shard:At,gpus:i.gpus.length,seconds:(A?.seconds??0)+wt.seconds,errors:Rt?[]:ht.map(({message:rt})=>rt),results:pt}}}var te=u(487);;function ee({settings:n},t){const e=()=>t.about(`build-dir ${(0,W.TL)(
n["build-dir"])}`);return(0,mt.EI)({diagnostics:t instanceof E.g7?t.findings:[(0,X.z3)("bad-build",e())]})}async function On(n,t,{environment:e},{onOutput:s,adjust:i=o=>o}){const o={...(0,xt.j)(e),...ie(
e.target)};const r={...(0,Mt.g8)(n.cwd),variables:i(o)};const a=(0,Mt.K7)(r,"ctest");const c=(0,Z.D)(t.build)??(0,bt.L)(t.junitFile);if(c||!a){return c??new E.HR("ctest is not on PATH. Install CMake 3\
.20 or later")}const f=new re({...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const A=nt.create(a,t.build,f);try{return A instanceof E.HR?A:await Rn(n,t,{stage:A,machine:r,
target:e.target,print:s})}finally{f.close();if(A instanceof nt)A.close((0,_.Az)(n.settings.shard))}}async function ne(n,t){const[e,s]=await Promise.all([(0,te.e)(n),(0,xt.prepareEnvironment)(n,{buildCache:(0,
B.x)(g().resolve(n.cwd,n.settings["build-dir"]))})]);const i=(...c)=>{const f=t.listsEnvironment?s.report.listings:[];return{...s,report:(0,mt.kg)([...c,{...s.report,listings:f}])}};const o=e instanceof
E.HR?(0,te.I)(n):e.junitFile;if(!n.settings["rerun-failed"]&&R.aq.isFile(o))(0,H.nM)(o);if(e instanceof E.HR)return i(ee(n,e));const{diagnostics:r}=e;if(!s.ready)return s;const a=await On(n,e,s.ready,
t);if(a instanceof E.HR)return i(ee(n,a));return{...i(a.report,(0,mt.EI)({diagnostics:r}),(0,bt.U)(o,a.junit)),junitFile:o}}async function Tn(n,t){const{archive:e}=n.settings;if(!e)return ne(n,t);const{
unpackAndTest:s}=await Promise.all([u.e(697),u.e(293),u.e(709)]).then(u.bind(u,9090));return s(n,e,i=>ne(n,{...t,adjust:i}))}}),5828:(function(et,V,u){u.d(V,{L:function(){return D},s:function(){return C}});
var x=u(8406);var g=u(2869);var B=u(5324);var _=u(8850);const E=10;function R(T,h){return T.filter(d=>d.outcome===h)}function N({name:T,reason:h,output:d,place:S,failedAttempts:m}){const O=m.length>0?
` ${m.length+1} times`:"";const P=`${T} failed${O}: ${h.replace(/\.$/,"")}.`;return(0,g.z3)("test-failed",P,{...S,test:T,output:(0,x.pJ)(d)})}function w({name:T,place:h,failedAttempts:d}){const{reason:S="",
output:m=""}=d[0]??{};const O=`${T} passed only at attempt ${d.length+1}. At first it failed: ${S}.`;return(0,g.$e)("test-flaky",O,{...h,test:T,output:(0,x.pJ)(m)})}function F(T){if(T.length===0)return[];
const h=(0,B.KE)(T.map(({name:d,reason:S})=>`${d} (${S})`));return[(0,g.z3)("tests-lost",`There is no result for ${(0,B.hS)(T.length,"test")}: ${h}.`)]}function H(T){const h=(m,O)=>({title:m,columns:[
"Test","Why"],rows:R(T,O).map(({name:P,reason:G})=>[P,G])});const d=T.filter(x.s8).map(({name:m,failedAttempts:O})=>[m,String(O.length+1)]);const S=T.filter(({outcome:m,seconds:O})=>m!=="skipped"&&O>0).
sort((m,O)=>O.seconds-m.seconds).slice(0,E).map(({name:m,seconds:O})=>[m,O.toFixed(2)]);return[h("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:d},{title:"Slowest tests",
columns:["Test","Seconds"],rows:S},h("Skipped tests","skipped")].filter(({rows:m})=>m.length>0)}function C(T){const h=S=>R(T,S).length;const d=T.filter(x.s8).length;return[`${h("passed")} passed${d>0?
` (${d} of them flaky)`:""}`,`${h("failed")} failed`,`${h("skipped")} skipped`,...h("lost")>0?[`${h("lost")} without a result`]:[]].join(", ")}function D(T,h){return(0,_.EI)({diagnostics:[...F(R(h,"lo\
st")),...R(h,"failed").map(N),...h.filter(x.s8).map(w)],notes:[`${T}: ${C(h)}.`],listings:H(h)})}}),487:(function(et,V,u){u.d(V,{I:function(){return T},e:function(){return h}});var x=u(6760);var g=u.n(
x);var B=u(2915);var _=u(2869);var E=u(3342);var R=u(5324);var N=u(7162);;function w(d){return g().join(g().dirname(d),g().basename(d).replace(/(?<!-of-|\d)\d+/g,"#"))}async function F(d){const S=new Map;
const m=await(0,B.fK)(d,P=>{if(P.outcome!=="passed"&&P.outcome!=="failed")return;S.set(P.name,Math.max(P.seconds,S.get(P.name)??0))});if(m instanceof E.HR)return m;const O=m("split").length===0;if(S.size===
0&&O)return new E.HR("it has no JUnit testcase that ran");return{seconds:S,gpus:Number(m("gpus")[0])||0}}async function H(d,S,m){const O={seconds:new Map,gpus:0};const P=[];for(const G of S){const Q=(0,
N.I)(d,G);const l=Q.filter(p=>m===void 0||w(p)!==w(m));if(Q.length===0){const p=`timings: ${(0,R.TL)(G)} names no file, as is usual on a first run.`;P.push((0,_.lm)("bad-timings",p))}else if(l.length<
Q.length){const p=`timings: ${(0,R.TL)(G)} has reports that the shards of this run overwrite, so those are left out.`;P.push((0,_.$e)("bad-timings",p,{hint:"Copy them to another folder first."}))}for(const p of l){
const $=await F(p);if($ instanceof E.HR){P.push((0,_.$e)("bad-timings",$.about(`timings: ${p} is left out`)));continue}O.gpus=Math.max(O.gpus,$.gpus);for(const[M,y]of $.seconds){O.seconds.set(M,Math.max(
y,O.seconds.get(M)??0))}}}return{timings:O,diagnostics:P}}var C=u(2597);var D=u(1650);;function T({cwd:d,settings:S},m){const O=g().join(S["build-dir"],"junit",`${(0,B.Az)(S.shard)}.xml`);return g().resolve(
d,S["junit-file"]??m?.junitFile??O)}async function h(d){const{root:S,cwd:m,settings:O}=d;const{shard:P}=O;const G=g().resolve(m,O["build-dir"]);const Q=(0,C.l)(O["ctest-args"],process.env,k=>g().resolve(
G,k));if(Q instanceof E.HR){return new E.g7([(0,_.z3)("bad-usage",Q.about("ctest-args"))])}const l=T(d,Q);if(D.aq.isFolder(l)){return new E.g7([(0,_.z3)("bad-usage",`junit-file: ${l} is a folder. Name\
 a file in it.`)])}const{timings:p,diagnostics:$}=await H(m,O.timings,P.count>1?l:void 0);const M=D.aq.exists(g().join(S,".git"))?await(await u.e(5).then(u.bind(u,2005))).commitOf(S):"";const y={build:G,
junitFile:l,user:Q,timings:p,commit:M,diagnostics:$,earlier:void 0};if(!O["rerun-failed"])return y;const v=D.aq.exists(l)?await(0,B.ts)(l):void 0;if(v instanceof E.HR){return new E.g7([(0,_.z3)("bad-r\
eport",v.about(`rerun-failed cannot complete ${l}`))])}if(v?.commit===M)return{...y,earlier:v};const j=v?`${l} is the report of another commit`:`there is no report at ${l}`;return{...y,diagnostics:[...$,
(0,_.lm)("bad-report",`rerun-failed: ${j}, so every test runs.`)]}}}),2915:(function(et,V,u){u.d(V,{aW:function(){return m},fK:function(){return G},ts:function(){return Q},Az:function(){return d}});var x=u(
3342);var g=u(578);var B=u(2560);var _=u.n(B);var E=u(1650);;const R=2e5;class N extends Error{}async function w(l,p,$){const M=[];const y=_().parser(true);y.onopentag=({name:v,attributes:j})=>{if(M.length===
0&&!p.includes(v))return;const k={name:v,attributes:j,children:[],text:""};M.at(-1)?.children.push(k);M.push(k)};y.onclosetag=()=>{const v=M.pop();if(v&&M.length===0)$(v)};y.ontext=y.oncdata=v=>{const j=M.
at(-1);if(j)j.text=(j.text+v).slice(-R)};y.onerror=({message:v})=>{throw new N(`it is not XML in UTF-8, or is cut short (${v.split("\n",1).join("")}, line ${y.line+1})`)};try{for await(const v of(0,E.
w7)(l))y.write(v);y.close();return void 0}catch(v){if(v instanceof N||(0,E.Or)(v))return new x.HR(v.message);throw v}}function F(l,p){return l?.children.find($=>$.name===p)}function H(l){return l.replace(
/[&<>"]/g,p=>`&#${p.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function C(l){return Object.entries(l).map(([p,$])=>$===void 0?"":` ${p}="${H(String($))}"`).join("")}
;const D="cmake-rig.";const T={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const h=["flakyFailure","rerunFailure"];function d({index:l,count:p}){return`shard-${l}-of-${p}`}function S({
name:l,outcome:p,reason:$,seconds:M,output:y,place:v,failedAttempts:j}){const k=W=>`<system-out>${H(W)}</system-out>`;const lt=p==="passed"?"flakyFailure":"rerunFailure";const ft=W=>`<${lt}${C({message:W.
reason,time:W.seconds})}>${k(W.output)}</${lt}>`;const nt=T[p];const Z=[...nt?[`<${nt}${C({message:$})}/>`]:[],...j.map(ft),k(y)];const X=C({name:l,classname:l,time:Number(M.toFixed(3)),file:v?.file,line:v?.
line});return`  <testcase${X}>
${Z.map(W=>`    ${W}
`).join("")}  </testcase>
`}function m({split:l,commit:p,shard:$,gpus:M,seconds:y,errors:v,results:j}){const k=Z=>j.filter(X=>X.outcome===Z).length;const lt=C({name:d($),tests:j.length,failures:k("failed"),errors:k("lost"),skipped:k(
"skipped"),time:j.reduce((Z,X)=>Z+X.seconds,0).toFixed(3)});const ft={split:l,commit:p,shard:$.index,shards:$.count,tests:j.length,gpus:M,seconds:y.toFixed(3)};const nt=[...Object.entries(ft),...v.map(
Z=>["error",Z])].map(([Z,X])=>`    <property${C({name:D+Z,value:X})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${lt}>
  <properties>
${nt.join("")}  </properties>
${j.map(S).join("")}</testsuite>
`}function O(l,p){const $=Number(l.attributes.time);return{reason:p?.attributes.message??"",seconds:Number.isFinite($)?$:0,output:F(l,"system-out")?.text??""}}function P(l){const{name:p="",status:$,file:M,
line:y}=l.attributes;const v=["failed","lost","skipped"].find(k=>F(l,T[k]));const j=l.children.filter(k=>h.includes(k.name));return{...O(l,v&&F(l,T[v])),name:p,outcome:v??($==="disabled"||$==="notrun"?
"skipped":"passed"),failedAttempts:j.map(k=>O(k,k)),place:M===void 0?void 0:{file:M,line:Number(y)||void 0}}}async function G(l,p){const $=[];const M=await w(l,["testcase","property"],y=>{if(y.name===
"testcase")p(P(y));else $.push(y.attributes)});return M??(y=>$.flatMap(v=>v.name===D+y?v.value??"":[]))}async function Q(l){const p=[];const $=await G(l,k=>p.push(k));if($ instanceof x.HR)return $;const M=k=>Number(
$(k)[0])||0;const[y,...v]=$("split");const j={index:M("shard"),count:M("shards")};if(!y||v.length>0||!(j.index>=1&&j.index<=j.count&&j.count<=g.b.shards)){return new x.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(p.length!==M("tests")){return new x.HR(`it has ${p.length} of its ${M("tests")} results, so it was changed after the run`)}return{split:y,shard:j,commit:$(
"commit")[0]??"",gpus:M("gpus"),seconds:M("seconds"),errors:$("error"),results:p}}}),7162:(function(et,V,u){u.d(V,{I:function(){return E}});var x=u(6760);var g=u.n(x);var B=u(3382);var _=u(1650);function E(R,N){
const w=g().resolve(R,N);if(_.aq.isFile(w))return[w];const F={absolute:true,dot:true,expandDirectories:false};const H=_.aq.isFolder(w)?(0,B.AZ)("**/*.xml",{...F,cwd:w}):(0,B.AZ)((0,_.sq)(N),{...F,cwd:R});
return H.map(C=>g().normalize(C)).sort()}}),8406:(function(et,V,u){u.d(V,{C2:function(){return E},Mr:function(){return g},nG:function(){return _},pJ:function(){return R},s8:function(){return B}});var x=u(
968);function g(N,w,F){return{name:N,outcome:w,reason:F,seconds:0,output:"",failedAttempts:[]}}function B({outcome:N,failedAttempts:w}){return N==="passed"&&w.length>0}function _(N){return(0,x.$z)(N,({
name:w})=>w)}function E(N,w){return[...new Map([..._(N),..._(w)]).values()].flat()}function R(N){return N.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),2597:(function(et,V,u){
u.d(V,{l:function(){return T}});var x=u(3342);var g=u(5324);const B=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig\
's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no test\
s"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const _=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const E=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;const R=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;
const N=/^(?:-Q|--quiet)$/;const w=/^(?:-VV?|--(?:extra-)?verbose)$/;const F=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function H(h){return/^\d+$/.test(h??"")?Number(h)||Infinity:void 0}
function C(h){const d=h.findLastIndex(S=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(S));if(d<0)return void 0;return H(/\d+/.exec(h[d]??"")?.[0]??h[d+1])??Infinity}function D(h){const d=h.at(-1)??"";if([_,
E,R].some(S=>S.test(d))){return new x.HR(`${d} needs a value`)}for(const S of h.filter((m,O)=>E.test(h[O-1]??""))){try{new RegExp(S)}catch{return new x.HR(`${(0,g.TL)(S)} is not a regular expression`)}}
return void 0}function T(h,d,S){for(const[l,p]of B){const $=h.find(M=>l.test(M));if($)return new x.HR(`${$} cannot be used, as ${p}`)}const m=h.flatMap(l=>{const[,p="",$=""]=/^([^=]+)=(.*)$/.exec(l)??
[];return _.test(p)?[p,$]:l}).map((l,p,$)=>_.test($[p-1]??"")?S(l):l);const O=D(m);if(O)return O;const P=l=>m.some(p=>l.test(p));const G=m.indexOf("--output-junit");const Q=m.findLast(l=>l.startsWith(
"--no-tests="))?.split("=")[1];return{passed:(G<0?m:m.toSpliced(G,2)).filter(l=>![N,w,F].some(p=>p.test(l))),parallel:C(m),parallelLevel:H(d.CTEST_PARALLEL_LEVEL),hasFilter:P(/^(?:-[REL]|--(?:tests|exclude|label)-)/),
hasSpec:m.includes("--resource-spec-file"),hasConfiguration:P(/^(?:-C|--build-config)/),limitsLoad:P(/^--test-load/),verbosity:P(N)?"quiet":P(w)?"verbose":"normal",needsEnabledTest:(Q??d.CTEST_NO_TESTS_ACTION)===
"error",junitFile:G<0?void 0:m[G+1]}}}),2214:(function(et,V,u){u.d(V,{D:function(){return N},H:function(){return H}});var x=u(6760);var g=u.n(x);var B=u(7862);var _=u(3342);var E=u(5324);var R=u(1650);
function N(C){if(!R.aq.isFolder(C)){return new _.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(R.aq.isFile(g().join(C,"CTestTestfile.cmake")))return void 0;
return new _.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function w(C){const D=(0,B.x)(C);const T=/Multi-Config|Visual Studio|Xcode/.test(D.get("CMAKE_GE\
NERATOR")??"");return T?D.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function F(C,D){const T=D.hasConfiguration?[]:w(C.build);const h=new Map;for(const O of T){const P=await C.list([...D.
passed,"-C",O]);h.set(O,P instanceof _.HR?Infinity:P.filter(({program:G})=>!G).length)}const d=Math.min(...h.values());const[S,...m]=T.filter(O=>h.get(O)===d);if(S===void 0)return[];if(m.length===0)return[
"-C",S];return new _.HR(`it is not clear which of ${(0,E.KE)([S,...m])} to test. Name one in ctest-args, as in "-C ${S}"`)}async function H(C,D){const T=await F(C,D);if(T instanceof _.HR)return T;const h=[
...D.passed,...T];const d=await C.list(h);if(d instanceof _.HR)return d;if(d.length===0){return new _.HR(`it has no tests${D.hasFilter?" that ctest-args selects":""}`)}if(D.needsEnabledTest&&d.every(({
isDisabled:S})=>S)){return new _.HR("all its tests are disabled")}return{tests:d,args:h,isFiltered:D.hasFilter,hasOwnSpec:D.hasSpec||await C.hasOwnSpec(d,h)}}})};;
