"use strict";exports.id=913;exports.ids=[913];exports.modules={5465:(function(ft,X,l){l.d(X,{L:function(){return b},U:function(){return B}});var L=l(6760);var j=l.n(L);var p=l(8211);var f=l(2869);var h=l(3342);var k=l(
8850);var U=l(1650);var A=l(8655);function b(D){const J=(0,U.z3)(()=>{(0,A.hV)(j().dirname(D),{})});return J instanceof h.HR?new h.g7([(0,f.z3)("write-failed",J.about("junit-file"))]):void 0}function B(D,J){
const _=(0,U.z3)(()=>{(0,A.hV)(j().dirname(D),{[j().basename(D)]:(0,p.aW)(J)})});return _ instanceof h.HR?(0,k.EI)({diagnostics:[(0,f.z3)("write-failed",_.about("junit-file"))]}):(0,k.EI)({notes:[`JUn\
it report: ${D}`]})}}),8294:(function(ft,X,l){l.d(X,{prepareAndTest:function(){return xs}});var L=l(8211);var j=l(6760);var p=l.n(j);var f=l(3342);var h=l(1650);;const k=10;const U=16384;function A(s){
let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,U-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let r=n.indexOf(k);r>=0;r=n.indexOf(k,i)){const o=e(n.subarray(i,r)).
toString();t=t.subarray(0,0);i=r+1;s(o.endsWith("\r")?o.slice(0,-1):o)}t=e(n.subarray(i))}}var b=l(8655);var B=l(4923);;const D=["CTestCustom.cmake","CTestCustom.ctest"];function J(s,t){return`cmake_p\
olicy(PUSH)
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
file(WRITE ${(0,B.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,B.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,B.ce)(s)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,B.ce)(s)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,B.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var _=l(8137);;const R=[];function F({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function W(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function x(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new f.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:r=[]})=>{
const o={};for(const a of r)o[a.name]=a.value;const c=o;return{name:e,program:n?.[0],directory:c.WORKING_DIRECTORY,labels:c.LABELS??R,environment:c.ENVIRONMENT??R,timeout:c.TIMEOUT===0?void 0:c.TIMEOUT,
isDisabled:c.DISABLED??false,processors:c.PROCESSORS??1,hasAffinity:c.PROCESSOR_AFFINITY??false,rowGpus:c.MEASUREMENT?.find(({measurement:a})=>a===_.$)?.value,resourceGroups:(c.RESOURCE_GROUPS??[]).map(
({requirements:a})=>a.map(u=>({type:u[".type"],slots:u.slots}))),depends:c.DEPENDS??R,setsUp:c.FIXTURES_SETUP??R,cleansUp:c.FIXTURES_CLEANUP??R,requires:c.FIXTURES_REQUIRED??R,declaration:()=>[...W(c.
DEF_SOURCE_LINE),...F(t,i)]}})};const I=s=>(0,B.ce)(s).replaceAll("@","\\@");const z=s=>I((0,h.sq)(s));const rt=s=>Buffer.from(s).toString("hex");const At=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const T=`function(add_test)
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
`;const S=`function(set_tests_properties)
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
`;function O({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${z(t)} RESULT_VARIABLE rig_ignored)
subdirs(${z(s)})
file(LOCK ${z(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${z(s)})
  file(TOUCH ${z(e)})
endif()
`}function w(s){return O(s,"")}function C(s){return O(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${z(s.ownSpecMark)})
  endif()
endfunction()
`)}function g(s,{launcher:t,bookings:e,leftOut:n,replacesGroups:i,isolatesOthers:r}){const o=[`set(rig_isolates_others ${r?"ON":"OFF"})
`,`set(rig_launcher ${I(t.map(I).join(" "))})
`,...n.map(d=>`set(rig_out_${rt(d)} 1)
`),...e.map(({name:d,launcherArgs:m,program:$})=>{const N=`set(rig_in_${rt(d)} "${m.join(";")}")
`;return $===void 0?N:`${N}set(rig_program_${rt(d)} ${I($)})
`})];const c=i?"_set_tests_properties":"set_tests_properties";const a=e.flatMap(({name:d,properties:m})=>{const $=Object.entries(m).map(([N,v])=>`${N} "${v}"`);return $.length>0?`${c}(${I(d)} PROPERTI\
ES ${$.join(" ")})
`:[]});const u=o.join("")+At+T+(i?S:"");return O(s,u)+a.join("")};const P="CTestTestfile.cmake";const y="hooks.cmake";class Q{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,n,i,r){this.
ctest=t;this.build=e;this.folder=n;this.limitsLoad=i;this.supervisor=r;this.paths={build:e,lockFile:p().join(p().dirname(n),"lock"),ownSpecMark:p().join(n,"has-own-spec")}}static create(t,e,n){const i=o=>p().
join(e,o);const r=h.aq.read(i("CTestConfiguration.ini"))??h.aq.read(i("DartConfiguration.tcl"));return(0,h.z3)(()=>{(0,b.hV)(i("Testing/Temporary"),{});const o=(0,b.QD)(i("Testing/cmake-rig"),"run-");
if(r!==void 0){(0,b.hV)(o,{"DartConfiguration.tcl":`${r}
BuildDirectory: ${(0,h.sq)(o)}
`})}return new Q(t,e,o,/^TestLoad:.*[1-9]/m.test(r??""),n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,h.z3)(()=>{(0,b.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!D.some(u=>h.aq.isFile(p().join(this.build,u))))return void 0;const n=(0,h.sq)(p().join(this.folder,"CTestCustom.cmake"));const i=this.write({[y]:J(n,(0,h.sq)(this.paths.lockFile))});if(i)return i;
const r=p().join(p().dirname(h.aq.realPath(this.ctest)),"cmake");const o=[`-DHOOK=${t}`,"-P",p().join(this.folder,y)];const c={cwd:this.build,onStdout:A(e),onStderr:A(e)};const{status:a}=await this.supervisor.
run(r,o,c);return a===0?void 0:new f.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(w(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!h.aq.exists(n))await this.listWith(C(this.paths),e);return h.aq.exists(n)}async run(t,e,n,i){const r={cwd:this.folder,onStdout:A(n),onStderr:A(
i)};return this.write({[P]:g(this.paths,t)})??this.supervisor.run(this.ctest,e,r)}close(t){const e=p().join(p().dirname(this.folder),t);(0,h.CD)(()=>{(0,b.v$)(e);(0,b.W)(this.folder,e)});(0,b.v$)(this.
folder)}async listWith(t,e){const n=this.write({[P]:t});if(n)return n;const[i,r]=[[],[]];const o=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:a=>i.push(a),
onStderr:a=>r.push(a)});if(o.status===0)return x(Buffer.concat(i).toString());const c=(Buffer.concat(r).toString()||o.stderr).trim().replace(/\s+/g," ");return new f.HR(`ctest cannot list the tests: ${c.
replace(/\.$/,"")}`)}};function ct(s){const t=s.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map([...t].map(([,e="",n=""])=>[e,n]))}var M=l(5324);;function Z(s){if(!h.aq.isFolder(s)){return new f.
HR("the folder does not exist. Configure and build first")}if(h.aq.isFile(p().join(s,"CTestTestfile.cmake")))return void 0;return new f.HR("it has no tests. Configure a project whose top CMakeLists.tx\
t calls enable_testing()")}function wt(s){const t=ct(h.aq.read(p().join(s,"CMakeCache.txt"))??"");const e=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");return e?t.get("CMAKE_CO\
NFIGURATION_TYPES")?.split(";")??[]:[]}async function q(s,t){const e=t.hasConfiguration?[]:wt(s.build);const n=new Map;for(const c of e){const a=await s.list([...t.passed,"-C",c]);n.set(c,a instanceof
f.HR?Infinity:a.filter(({program:u})=>!u).length)}const i=Math.min(...n.values());const[r,...o]=e.filter(c=>n.get(c)===i);if(r===void 0)return[];if(o.length===0)return["-C",r];return new f.HR(`it is n\
ot clear which of ${(0,M.KE)([r,...o])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function he(s,t){const e=await q(s,t);if(e instanceof f.HR)return e;const n=[...t.passed,...e];const i=await s.
list(n);if(i instanceof f.HR)return i;if(i.length===0){return new f.HR(`it has no tests${t.hasFilter?" that ctest-args selects":""}`)}if(t.needsEnabledTest&&i.every(({isDisabled:r})=>r)){return new f.
HR("all its tests are disabled")}return{tests:i,args:n,isFiltered:t.hasFilter,hasOwnSpec:t.hasSpec||await s.hasOwnSpec(i,n)}}var V=l(2869);;function xt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);
return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...s.filter(({isSolitary:n})=>n)].map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function pe(s){
const{ids:t,together:e,mask:n,innerMasks:i}=xt(s);if(t.length===0||s.leftOut.length===0&&e===t.length)return{};const r=t.slice(0,e);const o=i.map(c=>[c,[...r.keys()].join()]);return Object.fromEntries(
[[n,r.join()],...o])}var dt=l(8850);var Mt=l(6906);var Dt=l(7598);var Ft=l(3059);;const mt=process.platform!=="win32";const Gt=["SIGINT","SIGTERM","SIGHUP"];const kt=2e3;function Et(s,t){(0,h.CD)(()=>process.
kill(s,t))}class ge{variables;cancelledBy;mark=`CMAKE_RIG_RUN_${(0,Dt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of Gt)process.on(e,this.cancel)}async run(t,e,{
cwd:n,onStdout:i,onStderr:r}){if(this.cancelledBy)return(0,Ft.M)("the run was cancelled");const o={...this.variables,[this.mark]:"1"};const{child:c,finished:a}=(0,Ft.n)(t,e,{cwd:n,env:o,stdio:["ignore",
"pipe","pipe"],detached:mt});if(c?.pid===void 0)return a;c.stdout?.on("data",i);c.stderr?.on("data",r);const u=mt?-c.pid:c.pid;let d;this.stopCurrent=()=>{Et(u,"SIGTERM");d??=setTimeout(()=>{Et(u,"SIG\
KILL");c.stdout?.destroy();c.stderr?.destroy()},kt)};const m=await a;this.stopCurrent=void 0;if(d&&mt)await me(u);clearTimeout(d);if(mt)Et(u,"SIGKILL");return m}close(){for(const t of Gt)process.off(t,
this.cancel);for(const t of h.aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(h.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){Et(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}
async function me(s){const t=Date.now()+kt;while(Date.now()<t&&(0,h.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var jt=l(9700);var Ht=l(5465);var Ee=l(8161);var $e=l.n(Ee);var tt=l(
968);;const $t="-1";var Bt=l(8376);var Re=l(6092);;const Vt="gpus.log";function _e({ids:s,mask:t,innerMasks:e},n){const i=s.map((r,o)=>`    ${o}) rig_mask=$rig_mask,${(0,Bt.ZL)(r)} ;;`);return`rig_tes\
t=$1 rig_use=$2 rig_program=$3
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
  rig_mask=\${rig_mask:-,${$t}} rig_inner=\${rig_inner:-,${$t}}
  export ${t}="\${rig_mask#,}"${e.map(r=>` ${r}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Bt.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function Te({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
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
  env[mask] = positions.map((position) => ids[position]).join() || '${$t}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${$t}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function Se(s,t){if(s.platform!=="linux")return void 0;const e=r=>!Re.nN.test(r);const n=Object.keys(s.variables).some(e)||t.some(({environment:r})=>r.some(o=>e(o.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function Oe(s,t,e,n){const i=Se(t,n);const[r,o]=i?["launch.sh",_e]:["launch.cjs",Te];return{files:{[r]:o(e,p().join(s,Vt))},command:[...i??
[process.execPath],p().join(s,r)]}}function Ce(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var Kt=l(7975);;class Ae{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const ht={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const we=/^(\d+): /;const Me=/^ +Start +(\d+): ([^]*)$/;
const Ne=/^[\d /]*Test +#(\d+): ([^]*)$/;const Nt=/ +(\d+\.\d+) sec$/;const ve=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Wt="Not Run";const Ue=/\*\*\*Not Run +[\d.]+ sec$/;const Ie=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Rt=()=>performance.now()/1e3;function Pe(s){const[,t="",e,n=s]=ve.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class Le{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=ht.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:we.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Kt.stripVTControlCharacters)(t))};onError=t=>{if(Ie.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:r})=>r===Wt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([r,o])=>this.executionOf(r,o,
{outcome:"lost",reason:"it was still running"},Rt()-o.start));const i=this.finished.map(r=>t(r)?{...r,reason:e.pop()??Wt}:r);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test command:"))this.starting=t;else if(n&&e.startsWith("Test timeout computed to be:")){n.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,n]=[Me.exec(
t),Ne.exec(t)];if(this.starting!==void 0&&(e??n)){if(Number(n?.[1])!==this.starting||!Ue.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Rt(),output:new Ae(ht.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Nt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const r=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:o,reason:c}=Pe(r.replace(Nt,""));const a=Number(
Nt.exec(e)?.[1]);const u=this.executionOf(t,i,{outcome:o,reason:i.obstacle??c},a);this.finished.push(u);this.show(o==="failed"&&u.output?`${n}
${u.output}`:n)}executionOf(t,e,n,i){const r=n.outcome==="failed"||n.outcome==="lost";const o=r?this.room>0?ht.ofFailure:ht.afterThat:ht.ofOthers;const c=(0,Kt.stripVTControlCharacters)(e.output.last(
o));if(r)this.room-=c.length;const{name:a,start:u,hasRun:d}=e;return{number:t,name:a,...n,seconds:i,output:c,hasRun:d,start:u,end:Rt()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var et=l(415);;const be=1e5;function ye(s){const t=[...(0,tt.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:r,seconds:o,output:c})=>{
const a=e.slice(0,-1).filter(u=>u.outcome==="failed");return{name:n,outcome:i,reason:r,seconds:o,output:c,failedAttempts:a}}))}function xe(s,t){const e=(0,et.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,et.Mr)(n,"lost","it never started")))}function De({status:s,stderr:t},e){if(s===void 0)return new f.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new f.HR(`it ended with status ${s}`)}class Fe{setup;began=Rt();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=be){const{stage:i,all:r,schedule:o,verbosity:c,print:a}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const u={...o,bookings:r.flatMap((G,st)=>e.has(G)?this.book(G,st):[]),leftOut:r.filter(G=>!e.has(G)).map(({name:G})=>G)};const d=String(
Math.min(o.jobs,n));const m=[...this.setup.args,...o.args,"--verbose","--no-tests=ignore","-j",d];const $=new Le(c,a);const N=i.write(o.files)??await i.run(u,m,$.onLine,$.onError);const v=$.executions();
for(const G of v)this.executions.push(G);const H=ye(v);return{results:[...H,...xe(t,H)],started:new Set(v.filter(({hasRun:G})=>G).map(({name:G})=>G)),failure:N instanceof f.HR?N:De(N,H)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=Ce(h.aq.read(p().join(t.folder,Vt))??"");const r=new Map(e.map(({name:c,need:a},u)=>[
c,{need:a,starts:i.get(u)}]));const o=[...Array(n).keys()];return this.executions.filter(({hasRun:c})=>c).sort((c,a)=>c.start-a.start).flatMap(({name:c,start:a,end:u,outcome:d})=>{const{need:m="all",starts:$}=r.
get(c)??{};const N=m==="all"?1:Math.min(1,m);const v={test:c,share:N,start:a-this.began,seconds:u-a,hasFailed:d==="failed"};return(m==="all"?o:$?.shift()??[]).map(H=>({...v,gpu:H}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const r={...n.book(t,e),name:t.name};const o=t.tests.some(({environment:c})=>c.some(a=>a.startsWith("MASTER_PORT=")));if(!i||o||n.jobs===1)return r;return{...r,properties:{
...r.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const vt=100;const _t=({outcome:s})=>s==="failed";function Ge(s,t,e){if(!t||t.outcome==="lost"||!(_t(s)||_t(t))){return s}const n=[...s.failedAttempts,
..._t(s)&&e?[s]:[]];if(t.outcome==="skipped"&&n.length>0)return s;return{...t,failedAttempts:[...n,...t.failedAttempts]}}function ke(s,t){const e=(0,et.nG)(t.results);const n=[...(0,et.nG)(s.results)].
flatMap(([i,r])=>{const o=e.get(i)??[];const c=r.length===1||o.every(({outcome:a})=>a==="passed");return c?r.map((a,u)=>Ge(a,o[u],s.started.has(i))):r});return{results:n,started:t.started,failure:t.failure}}
async function je(s,t,e,n,i){let r=await s.run(t);for(let o=1;o<=n&&!r.failure;o++){const c=new Set(r.results.filter(_t).map(({name:$})=>$));const a=[...t.allowed].filter(({name:$})=>c.has($));const u=(0,
M.hS)(a.length,"failed test");if(a.length>vt){i(`${u} are too many for retries. The most is ${vt}.`)}if(a.length===0||a.length>vt)break;i(`Retry ${o} of ${n}, for ${u}:`);const d=e.withFixturesAround(
e.withOneUser(a,t.planned));const m=new Set([...d].filter($=>t.allowed.has($)));r=ke(r,await s.run({planned:m,allowed:m},1))}return r};const He=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Ut({
resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function zt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function Be(s,t){const e=s.
rowGpus===void 0?void 0:_.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof f.HR))return e;const{length:n}=Ut(s);if(n>0)return n;if(s.environment.some(i=>He.test(i)))return 0;return t.find(i=>zt(i,s))?.
gpus}function Ve(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function Ke(s,t,e){const n=[...(0,tt.$z)(s,({name:i})=>i)].map(([i,r])=>{const o=r.map(a=>Be(a,t));const c=o.map(a=>a??e).reduce(Ve);
return{name:i,tests:r,need:c,isDeclared:e!=="all"||o.includes(c)}});return n.sort((i,r)=>(0,tt.n6)(i.name,r.name))}function It({tests:s}){return s.some(({isDisabled:t})=>!t)}function Xt({need:s,isDeclared:t},e){
return s==="all"?e>0||!t:s<=e};const Tt=1e3;const Jt="resources.json";const We=1e9;const Yt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const St=s=>({launcherArgs:[],program:void 0,
properties:s});function Qt(s,t){return{...Yt,jobs:s,book:e=>St(s>1?{COST:t(e)}:{})}}function ze({cores:s,narrowing:t},e,n){const i=({need:a,tests:u})=>a!==0&&u.some(d=>Ut(d).length===0);const r=t.ids.
length;const o=e.parallel??e.parallelLevel;const c=r>0||o===void 0;return{...Yt,isolatesOthers:c,jobs:o??Math.max(s,8*r),book:a=>St({COST:n(a),...c&&i(a)?{RUN_SERIAL:"ON"}:{}})}}function Xe({ids:s,together:t},e){
const n={gpus:s.map((i,r)=>({id:String(r),slots:Tt+Number(r<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[n]})}function Zt(s){return Math.ceil(s*Tt-1e-6)}function Je({
need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(Ut).find(({length:n})=>n>1&&n===s)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function Ye({all:s,seconds:t,limitsLoad:e},n,i,r){
const o=n.narrowing.ids.length;const c=Math.min(n.cores,i.parallelLevel??Infinity);const a=s.flatMap(({tests:E})=>E);const u=Oe(r,n.machine,n.narrowing,a);const d=E=>E==="all"?o:n.narrowing.canShare?E:
Math.ceil(E);const m=i.parallel===void 0&&!e&&!a.some(({hasAffinity:E})=>E);const $=a.reduce((E,K)=>K.hasAffinity?Math.max(E,K.processors):E,1);function N(E){const K=d(E.need);const[Y,nt]=[Math.ceil(K),
Zt(Math.min(1,K))];const lt=Number(Y>1&&E.need!=="all");const ot=Math.max(...E.tests.map(at=>at.processors));const bt=E.tests.some(({hasAffinity:at})=>at);return{RESOURCE_GROUPS:K===0?`cpus:${Math.min(
c,ot)}`:`${Y},gpus:${nt+lt}`,COST:K===o&&o>1?We:t(E)*(K||1),...bt?{}:{PROCESSORS:m&&K>0?Y*nt:1}}}const v=(0,tt.Am)(s.map(({need:E})=>d(E)));const H=E=>E<1?o*Math.floor(Tt/Zt(E)):Math.floor(o/E);const G=m?
o*Tt:Math.max(1,...v.filter(Boolean).map(H));const st=G+(v.includes(0)?c:0);return{jobs:Math.min(i.parallel??Infinity,st*$),args:["--resource-spec-file",p().join(r,Jt)],files:{...u.files,[Jt]:Xe(n.narrowing,
c)},launcher:u.command,replacesGroups:true,isolatesOthers:true,book(E,K){if(!It(E))return St({});const[Y,...nt]=(0,tt.Am)(E.tests.map(ot=>ot.program));const lt=E.tests.some(({depends:ot})=>ot.length>0);
if(Y===void 0&&nt.length===0&&!lt){return St({RUN_SERIAL:"ON"})}return{launcherArgs:[String(K),Je(E)],program:nt.length===0?Y:void 0,properties:N(E)}}}}function Qe(s,t,e,n){const{all:i,hasOwnSpec:r,seconds:o}=s;
if(r)return ze(t,e,o);if(t.narrowing.ids.length===0){return Qt(e.parallel??e.parallelLevel??1,o)}if(i.every(({need:c})=>c==="all"))return Qt(1,o);return Ye(s,t,e,n)};const Ze=.01;const qe=.1;function ts(s){
return Float64Array.from(s).sort()[s.length>>1]??1}function qt(s,{seconds:t}){const e=s.some(({name:r})=>t.has(r));const n=({name:r,tests:o})=>e?t.get(r):o[0]?.timeout;const i=ts(s.map(n).filter(r=>r!==
void 0));return r=>Math.max(Ze,(r.tests.length>1&&!e?void 0:n(r))??i)}function es(s,t){const e=qt(s,t);const n=s.reduce((i,{need:r})=>r==="all"?i:Math.max(i,r),Math.max(1,t.gpus));return i=>e(i)*i.tests.
length*(i.need==="all"?n:i.need||qe)}function ss(s,t,e){const n=s.map(r=>({members:r,weight:r.reduce((o,c)=>o+e(c),0)})).sort((r,o)=>o.weight-r.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));
for(const{members:r,weight:o}of n){const c=i.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of r)c.tests.push(a);c.weight+=o}return i.map(({tests:r})=>r)}function ns(s,t){const e=new Map;t.forEach((i,r)=>{
for(const o of i)e.set(o,r)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,Dt.createHash)("sha256").update(n.join("")).digest("hex").slice(0,16)}var is=l(5828);var rs=l(
1935);var te=l(8532);var os=l(6495);;function as({settings:s,config:t},e,n,i){const r=os.c.some(({language:m})=>!/^$|NOTFOUND$/.test(n.get(`CMAKE_${m}_COMPILER`)??""));const o=[...(0,te.tD)(e,t).keys()];
const c=o.length>0&&o.every(m=>n.get(te.Y6)?.split(";").includes(m));const a=i.some(({need:m,isDeclared:$})=>$&&m!==0);if(s["min-gpus"]===0||r||c||a)return[];const u=`min-gpus is ${s["min-gpus"]}, but\
 the build has no GPU language, and no test says that it needs a GPU.`;const d="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set \
gpus-per-test.";return[(0,V.$e)("doubtful-environment",u,{hint:d})]}var cs=l(6021);var us=l(7033);var ls=l(1266);;function fs(s){const t=(0,tt.RZ)(()=>{const e=new ls.c(s);const n=(0,us.$P)(s.tree).tables.
flatMap(i=>e.get(i)??[]);return(0,tt.$z)(n.flatMap(i=>i.tests.map(r=>({table:i,test:r}))),({test:i})=>i.name)});return({name:e,declaration:n})=>{const i=n().map(({file:c,line:a})=>({file:(0,cs.tc)(s,c),
line:a})).filter(({file:c})=>!(0,h.dr)(c));const r=t().get(e)??[];const o=r.find(({table:c})=>i.length===0||i.some(({file:a})=>a===c.outputFile));return o?o.table.placeOf(o.test):i[0]}}function ds(s,t,e){
const n=fs(s);const i=new Map(t.map(({name:r,tests:o})=>[r,o.values()]));return e.map(r=>{const o=i.get(r.name)?.next().value;return o&&(r.outcome==="failed"||(0,et.s8)(r))?{...r,place:n(o)}:r})};function ee({
need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,M.hS)(s,"GPU")}`}function hs(s,t,e){const n=[...t.withAllTheyNeed(s)];const i=new Set(n.filter(a=>It(a)&&!Xt(a,e)));const r=t.withTheirUsers([...i]);const o=a=>!r.
has(a);const c=s.filter(o);return{planned:new Set([...t.withFixtures(c)].filter(o)),allowed:new Set([...t.withAllTheyNeed(c)].filter(o)),skipped:n.filter(a=>r.has(a)).flatMap(a=>{const u=i.has(a)?ee(a):
"needs a fixture whose setup needs more GPUs";return a.tests.map(()=>(0,et.Mr)(a.name,"skipped",u))})}}function ps(s,t){const e=s.filter(n=>It(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Xt(
n,t))?[]:e.map(n=>`${n.name} (${ee(n)})`)};const Ot=(s,t)=>s.tests.length===1&&s.tests[0]?t(s.tests[0]):s.tests.flatMap(t);const pt=s=>Ot(s,({requires:t,isDisabled:e})=>e?[]:t);const se=s=>Ot(s,({setsUp:t})=>t);
const ne=s=>Ot(s,({cleansUp:t})=>t);const gt=s=>[...se(s),...ne(s)];function ut(s,t){const e=new Set(s);for(const n of e)for(const i of t(n))e.add(i);return e}function Pt(s,t){const e=(0,tt.$z)(s.flatMap(
n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}class gs{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,
n]));this.providersOf=Pt(t,gt);const e=this.withFixtures(t.filter(n=>gt(n).length===0));this.shared=new Set([...e].filter(n=>gt(n).length>0))}withFixtures(t){return ut(t,e=>pt(e).flatMap(this.providersOf))}withFixturesAround(t){
return ut(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ut(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Pt(t.length>0?this.all:[],pt);return ut(t,n=>se(
n).flatMap(e))}withOneUser(t,e){const n=Pt([...t,...e],pt);return[...ut(t,i=>gt(i).flatMap(r=>n(r)[0]??[]))]}sets(){const t=this.all.filter(r=>!this.shared.has(r));const e=t.flatMap(r=>[...this.dependenciesOf(
r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.has(o)).flatMap(o=>[[r,o],[o,r]]));const n=(0,tt.$z)(e,([r])=>r);const i=new Set;return t.flatMap(r=>{if(i.has(r))return[];const o=[...ut([r],c=>n.
get(c)?.map(([,a])=>a)??[])];for(const c of o)i.add(c);return[o]})}fixtureTestsOf(t){return[...pt(t),...gt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=ne(t);return Ot(t,({depends:n})=>n).flatMap(
n=>this.byName.get(n)??[]).filter(n=>!pt(n).some(i=>e.includes(i)))}};function ms({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,r)=>{if(n||e.some(a=>zt(i,a)))return[];
const o=["name","label"].flatMap(a=>i[a]?`${a}: ${i[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,M.hS)(e.length,"test")}.`;return(0,V.$e)("unused-rule",
c,{file:t})})}function Es(s,t){const e=s===0?"No GPU is visible":`This runner can give a test only ${(0,M.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-\
args or their arch.";return(0,V.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,M.KE)(t,5)}.`,{hint:n})}function $s({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is \
the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,V.z3)("bad-report",t,{hint:e})}function Rs({
results:s},t,e){const[n,i]=[(0,et.nG)(s),new Set(e)];return t.filter(r=>n.get(r.name)?.some(({outcome:o})=>o!=="passed"&&(o!=="skipped"||i.has(r))))}function _s(s,t,e,n){const{shard:i,"gpus-per-test":r}=s.
settings;const o=e.hasOwnSpec?Infinity:n;const c=Ke(e.tests,s.config["test-gpus"],r);const a=ps(c,o);if(a.length>0)return new f.g7([Es(o,a)]);const u=new gs(c);const d=ss(u.sets(),i.count,es(c,t.timings));
const m=ns(c,d);let $=d[i.index-1]??[];const{earlier:N}=t;if(N){const st=N.split===m&&N.shard.index===i.index&&N.shard.count===i.count;if(!st)return new f.g7([$s(t)]);if(N.errors.length===0){$=u.withOneUser(
Rs(N,c,$),u.withFixtures($))}}const v=hs($,u,o);const H=(0,M.KE)(v.skipped.map(({name:st,reason:E})=>`${st} (${E})`),100);const G=H?[(0,V.$e)("test-skipped",`This runner can give a test ${(0,M.hS)(o,"\
GPU")}. Skipped: ${H}.`)]:[];return{...v,all:c,ties:u,split:m,diagnostics:[...ms(s,e),...G]}}var Ts=l(3401);;function ie(s){return p().join(p().dirname(s),p().basename(s).replace(/(?<!-of-|\d)\d+/g,"#"))}
async function Ss(s){const t=new Map;const e=await(0,L.fK)(s,n=>{if(n.outcome!=="passed"&&n.outcome!=="failed")return;t.set(n.name,Math.max(n.seconds,t.get(n.name)??0))});return e instanceof f.HR?e:{seconds:t,
gpus:Number(e("gpus")[0])||0}}async function Os(s,t,e){const n={seconds:new Map,gpus:0};const i=[];for(const r of t){const o=(0,Ts.I)(s,r);const c=o.filter(a=>e===void 0||ie(a)!==ie(e));if(o.length===
0){const a=`timings: ${(0,M.TL)(r)} names no file, as is usual on a first run.`;i.push((0,V.lm)("bad-timings",a))}else if(c.length<o.length){const a=`timings: ${(0,M.TL)(r)} has reports that the shard\
s of this run overwrite, so those are left out.`;i.push((0,V.$e)("bad-timings",a,{hint:"Copy them to another folder first."}))}for(const a of c){const u=await Ss(a);if(u instanceof f.HR){i.push((0,V.$e)(
"bad-timings",u.about(`timings: ${a} is left out`)));continue}n.gpus=Math.max(n.gpus,u.gpus);for(const[d,m]of u.seconds){n.seconds.set(d,Math.max(m,n.seconds.get(d)??0))}}}return{timings:n,diagnostics:i}}
;const Cs=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,
"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"\
cmake-rig does not run a dashboard"]];const Lt=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;const re=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;
const As=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;const oe=/^(?:-Q|--quiet)$/;const ae=/^(?:-VV?|--(?:extra-)?verbose)$/;const ws=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;
function ce(s){return/^\d+$/.test(s??"")?Number(s)||Infinity:void 0}function Ms(s){const t=s.findLastIndex(e=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(e));if(t<0)return void 0;return ce(/\d+/.exec(s[t]??
"")?.[0]??s[t+1])??Infinity}function Ns(s){const t=s.at(-1)??"";if([Lt,re,As].some(e=>e.test(t))){return new f.HR(`${t} needs a value`)}for(const e of s.filter((n,i)=>re.test(s[i-1]??""))){try{new RegExp(
e)}catch{return new f.HR(`${(0,M.TL)(e)} is not a regular expression`)}}return void 0}function vs(s,t,e){for(const[a,u]of Cs){const d=s.find(m=>a.test(m));if(d)return new f.HR(`${d} cannot be used, as\
 ${u}`)}const n=s.flatMap(a=>{const[,u="",d=""]=/^([^=]+)=(.*)$/.exec(a)??[];return Lt.test(u)?[u,d]:a}).map((a,u,d)=>Lt.test(d[u-1]??"")?e(a):a);const i=Ns(n);if(i)return i;const r=a=>n.some(u=>a.test(
u));const o=n.indexOf("--output-junit");const c=n.findLast(a=>a.startsWith("--no-tests="))?.split("=")[1];return{passed:(o<0?n:n.toSpliced(o,2)).filter(a=>![oe,ae,ws].some(u=>u.test(a))),parallel:Ms(n),
parallelLevel:ce(t.CTEST_PARALLEL_LEVEL),hasFilter:r(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:n.includes("--resource-spec-file"),hasConfiguration:r(/^(?:-C|--build-config)/),limitsLoad:r(/^--test-load/),
verbosity:r(oe)?"quiet":r(ae)?"verbose":"normal",needsEnabledTest:(c??t.CTEST_NO_TESTS_ACTION)==="error",junitFile:o<0?void 0:n[o+1]}};function ue({cwd:s,settings:t}){return ct(h.aq.read(l.ab+"main/"+
s+"/"+t["build-dir"]+"/CMakeCache.txt")??"")}function le({cwd:s,settings:t},e){const n=p().join(t["build-dir"],"junit",`${(0,L.Az)(t.shard)}.xml`);return p().resolve(s,t["junit-file"]??e?.junitFile??n)}
async function Us(s){const{cwd:t,settings:e}=s;const{shard:n}=e;const i=p().resolve(t,e["build-dir"]);const r=vs(e["ctest-args"],process.env,d=>p().resolve(i,d));if(r instanceof f.HR){return new f.g7(
[(0,V.z3)("bad-usage",r.about("ctest-args"))])}const o=le(s,r);if(h.aq.isFolder(o)){return new f.g7([(0,V.z3)("bad-usage",`junit-file: ${o} is a folder. Name a file in it.`)])}const{timings:c,diagnostics:a}=await Os(
t,e.timings,n.count>1?o:void 0);const u=e["rerun-failed"]&&h.aq.exists(o)?await(0,L.ts)(o):void 0;if(u instanceof f.HR){return new f.g7([(0,V.z3)("bad-report",u.about(`rerun-failed cannot complete ${o}`))])}
if(e["rerun-failed"]&&!u){a.push((0,V.lm)("bad-report",`rerun-failed: there is no report at ${o}, so every test runs.`))}return{build:i,junitFile:o,user:r,timings:c,earlier:u,diagnostics:a}};const Is=65535;
function Ps(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{const i=s+1+n%Math.max(1,Is-s-e);return i>=t.first?i+e:i}}function Ls({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:r})=>!r).
length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];return[`${(0,M.hS)(n,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a s\
hare such as 0.25.`]}async function bs(s,t,{stage:e,machine:n,target:i,print:r}){const{settings:o,config:c}=s;const{user:a,timings:u,earlier:d}=t;const m=it=>{if(a.verbosity!=="quiet")r(`${it}
`)};const $=await e.runHook("PRE_TEST",m)??await he(e,a);if($ instanceof f.HR)return $;const N=xt(i);const v=_s(s,t,$,N.together);if(v instanceof f.HR)return v;const{all:H}=v;const G={machine:n,cores:$e().
availableParallelism(),narrowing:N};const st={all:H,hasOwnSpec:$.hasOwnSpec,limitsLoad:a.limitsLoad||e.limitsLoad,seconds:qt(H,u)};const E=$.hasOwnSpec?0:i.gpus.length;const K=o.rendezvous?Number(n.variables.
MASTER_PORT):NaN;const Y=new Fe({stage:e,all:H,gpus:E,print:r,schedule:Qe(st,G,a,e.folder),args:$.args,verbosity:a.verbosity,portOf:K>0?Ps(K,c.ports):void 0});const nt=await je(Y,v,v.ties,o.retries,m);
const lt=e.isCancelled()?void 0:await e.runHook("POST_TEST",m);const ot=[...nt.failure?[(0,V.z3)("bad-build",e.isCancelled()?"The run was cancelled.":nt.failure.about("ctest failed"))]:[],...lt?[(0,V.
z3)("bad-build",lt.about("After the tests"))]:[]];const bt=(0,et.C2)(v.skipped,d?.results??[]);const at=(0,et.C2)(bt,ds(s,H,nt.results));const Ds=at.some(({outcome:it})=>it==="failed"||it==="lost");const Fs=N.
ids.slice(0,E).map((it,Gs)=>`GPU ${/^\d+$/.test(it)?it:Gs}`);const yt={gpus:Fs,seconds:Y.seconds(),uses:Y.gpuUses()};const de=yt.uses.length>0?[yt]:[];const{shard:Ct}=o;return{report:(0,dt.kg)([(0,is.
L)(Ct.count>1?`Shard ${Ct.index} of ${Ct.count}`:"Tests",at),(0,dt.EI)({diagnostics:[...v.diagnostics,...as(s,i,ue(s),H),...ot],notes:[...de.map(rs.YR),...Ls(v,E,t)],timelines:de})]),junit:{split:v.split,
shard:Ct,gpus:i.gpus.length,seconds:(d?.seconds??0)+yt.seconds,errors:Ds?[]:ot.map(({message:it})=>it),results:at}}};function fe({settings:s},t){const e=()=>t.about(`build-dir ${(0,M.TL)(s["build-dir"])}`);
return(0,dt.EI)({diagnostics:t instanceof f.g7?t.findings:[(0,V.z3)("bad-build",e())]})}async function ys(s,t,{environment:e},n){const i={...(0,Mt.g8)(s.cwd),variables:{...(0,jt.j)(e),...pe(e.target)}};
const r=(0,Mt.K7)(i,"ctest");const o=Z(t.build)??(0,Ht.L)(t.junitFile);if(o||!r){return o??new f.HR("ctest is not on PATH. Install CMake 3.20 or later")}const c=new ge({...i.variables,CTEST_OUTPUT_ON_FAILURE:void 0,
CTEST_PROGRESS_OUTPUT:void 0});const a=Q.create(r,t.build,c);try{return a instanceof f.HR?a:await bs(s,t,{stage:a,machine:i,target:e.target,print:n})}finally{c.close();if(a instanceof Q)a.close((0,L.Az)(
s.settings.shard))}}async function xs(s,{listsEnvironment:t,onOutput:e}){const[n,i]=await Promise.all([Us(s),(0,jt.prepareEnvironment)(s,{buildCache:ue(s)})]);const r=(...u)=>{const d=t?i.report.listings:
[];return{...i,report:(0,dt.kg)([...u,{...i.report,listings:d}])}};const o=n instanceof f.HR?le(s):n.junitFile;if(!s.settings["rerun-failed"]&&h.aq.isFile(o))(0,b.nM)(o);if(n instanceof f.HR)return r(
fe(s,n));const{diagnostics:c}=n;if(!i.ready)return i;const a=await ys(s,n,i.ready,e);if(a instanceof f.HR)return r(fe(s,a));return{...r(a.report,(0,dt.EI)({diagnostics:c}),(0,Ht.U)(o,a.junit)),junitFile:o}}}),
8211:(function(ft,X,l){l.d(X,{aW:function(){return x},fK:function(){return rt},ts:function(){return At},Az:function(){return F}});var L=l(3342);var j=l(578);var p=l(2560);var f=l.n(p);var h=l(1650);;const k=2e5;
class U extends Error{}async function A(T,S,O){const w=[];const C=f().parser(true);C.onopentag=({name:g,attributes:P})=>{if(w.length===0&&!S.includes(g))return;const y={name:g,attributes:P,children:[],
text:""};w.at(-1)?.children.push(y);w.push(y)};C.onclosetag=()=>{const g=w.pop();if(g&&w.length===0)O(g)};C.ontext=C.oncdata=g=>{const P=w.at(-1);if(P)P.text=(P.text+g).slice(-k)};C.onerror=({message:g})=>{
throw new U(`it is not XML, or is cut short (${g.split("\n",1).join("")}, line ${C.line+1})`)};try{for await(const g of(0,h.w7)(T))C.write(g);C.close();return void 0}catch(g){if(g instanceof U||(0,h.Or)(
g))return new L.HR(g.message);throw g}}function b(T,S){return T?.children.find(O=>O.name===S)}function B(T){return T.replace(/[&<>"]/g,S=>`&#${S.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function D(T){return Object.entries(T).map(([S,O])=>O===void 0?"":` ${S}="${B(String(O))}"`).join("")};const J="cmake-rig.";const _={passed:void 0,skipped:"skipped",failed:"failure",lost:"er\
ror"};const R=["flakyFailure","rerunFailure"];function F({index:T,count:S}){return`shard-${T}-of-${S}`}function W({name:T,outcome:S,reason:O,seconds:w,output:C,place:g,failedAttempts:P}){const y=q=>`<\
system-out>${B(q)}</system-out>`;const Q=S==="passed"?"flakyFailure":"rerunFailure";const ct=q=>`<${Q}${D({message:q.reason,time:q.seconds})}>${y(q.output)}</${Q}>`;const M=_[S];const Z=[...M?[`<${M}${D(
{message:O})}/>`]:[],...P.map(ct),y(C)];const wt=D({name:T,classname:T,time:Number(w.toFixed(3)),file:g?.file,line:g?.line});return`  <testcase${wt}>
${Z.map(q=>`    ${q}
`).join("")}  </testcase>
`}function x({split:T,shard:S,gpus:O,seconds:w,errors:C,results:g}){const P=M=>g.filter(Z=>Z.outcome===M).length;const y=D({name:F(S),tests:g.length,failures:P("failed"),errors:P("lost"),skipped:P("sk\
ipped"),time:g.reduce((M,Z)=>M+Z.seconds,0).toFixed(3)});const Q={split:T,shard:S.index,shards:S.count,tests:g.length,gpus:O,seconds:w.toFixed(3)};const ct=[...Object.entries(Q),...C.map(M=>["error",M])].
map(([M,Z])=>`    <property${D({name:J+M,value:Z})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${y}>
  <properties>
${ct.join("")}  </properties>
${g.map(W).join("")}</testsuite>
`}function I(T,S){const O=Number(T.attributes.time);return{reason:S?.attributes.message??"",seconds:Number.isFinite(O)?O:0,output:b(T,"system-out")?.text??""}}function z(T){const{name:S="",status:O,file:w,
line:C}=T.attributes;const g=["failed","lost","skipped"].find(y=>b(T,_[y]));const P=T.children.filter(y=>R.includes(y.name));return{...I(T,g&&b(T,_[g])),name:S,outcome:g??(O==="disabled"||O==="notrun"?
"skipped":"passed"),failedAttempts:P.map(y=>I(y,y)),place:w===void 0?void 0:{file:w,line:Number(C)||void 0}}}async function rt(T,S){const O=[];const w=await A(T,["testcase","property"],C=>{if(C.name===
"testcase")S(z(C));else O.push(C.attributes)});return w??(C=>O.flatMap(g=>g.name===J+C?g.value??"":[]))}async function At(T){const S=[];const O=await rt(T,y=>S.push(y));if(O instanceof L.HR)return O;const w=y=>Number(
O(y)[0])||0;const[C,...g]=O("split");const P={index:w("shard"),count:w("shards")};if(!C||g.length>0||!(P.index>=1&&P.index<=P.count&&P.count<=j.b.shards)){return new L.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(S.length!==w("tests")){return new L.HR(`it has ${S.length} of its ${w("tests")} results, so it was changed after the run`)}return{split:C,shard:P,gpus:w(
"gpus"),seconds:w("seconds"),errors:O("error"),results:S}}}),3401:(function(ft,X,l){l.d(X,{I:function(){return h}});var L=l(6760);var j=l.n(L);var p=l(3382);var f=l(1650);function h(k,U){const A=j().resolve(
k,U);if(f.aq.isFile(A))return[A];const b={absolute:true,dot:true,expandDirectories:false};const B=f.aq.isFolder(A)?(0,p.AZ)("**/*.xml",{...b,cwd:A}):(0,p.AZ)((0,f.sq)(U),{...b,cwd:k});return B.map(D=>j().
normalize(D)).sort()}}),415:(function(ft,X,l){l.d(X,{C2:function(){return h},Mr:function(){return j},nG:function(){return f},pJ:function(){return k},s8:function(){return p}});var L=l(968);function j(U,A,b){
return{name:U,outcome:A,reason:b,seconds:0,output:"",failedAttempts:[]}}function p({outcome:U,failedAttempts:A}){return U==="passed"&&A.length>0}function f(U){return(0,L.$z)(U,({name:A})=>A)}function h(U,A){
return[...new Map([...f(U),...f(A)]).values()].flat()}function k(U){return U.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(ft,X,l){l.d(X,{L:function(){return J},
s:function(){return D}});var L=l(415);var j=l(2869);var p=l(5324);var f=l(8850);const h=10;function k(_,R){return _.filter(F=>F.outcome===R)}function U({name:_,reason:R,output:F,place:W,failedAttempts:x}){
const I=x.length>0?` ${x.length+1} times`:"";const z=`${_} failed${I}: ${R.replace(/\.$/,"")}.`;return(0,j.z3)("test-failed",z,{...W,test:_,output:(0,L.pJ)(F)})}function A({name:_,place:R,failedAttempts:F}){
const{reason:W="",output:x=""}=F[0]??{};const I=`${_} passed only at attempt ${F.length+1}. At first it failed: ${W}.`;return(0,j.$e)("test-flaky",I,{...R,test:_,output:(0,L.pJ)(x)})}function b(_){if(_.
length===0)return[];const R=(0,p.KE)(_.map(({name:F,reason:W})=>`${F} (${W})`));return[(0,j.z3)("tests-lost",`There is no result for ${(0,p.hS)(_.length,"test")}: ${R}.`)]}function B(_){const R=(x,I)=>({
title:x,columns:["Test","Why"],rows:k(_,I).map(({name:z,reason:rt})=>[z,rt])});const F=_.filter(L.s8).map(({name:x,failedAttempts:I})=>[x,String(I.length+1)]);const W=_.filter(({outcome:x,seconds:I})=>x!==
"skipped"&&I>0).sort((x,I)=>I.seconds-x.seconds).slice(0,h).map(({name:x,seconds:I})=>[x,I.toFixed(2)]);return[R("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:F},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:W},R("Skipped tests","skipped")].filter(({rows:x})=>x.length>0)}function D(_){const R=W=>k(_,W).length;const F=_.filter(L.s8).length;return[`${R("passed")}\
 passed${F>0?` (${F} of them flaky)`:""}`,`${R("failed")} failed`,`${R("skipped")} skipped`,...R("lost")>0?[`${R("lost")} without a result`]:[]].join(", ")}function J(_,R){return(0,f.EI)({diagnostics:[
...b(k(R,"lost")),...k(R,"failed").map(U),...R.filter(L.s8).map(A)],notes:[`${_}: ${D(R)}.`],listings:B(R)})}})};;
