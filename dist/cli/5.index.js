"use strict";exports.id=5;exports.ids=[5];exports.modules={4386:(function(R,D,r){r.d(D,{Git:function(){return f}});var T=r(6760);var w=r.n(T);var c=r(3342);var M=r(5324);var h=r(968);var g=r(1650);var E=r(9784);var O=r(
214);const m=/^(?:[\da-f]{40}|[\da-f]{64})$/;const I={"120000":"link","160000":"checkout"};class f{root;fetchSettings;constructor(t,e=[]){this.root=t;this.fetchSettings=e}async resolve(t){const e=["re\
v-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(e);if(s.status===0)return s.stdout.toString().trim();if(s.status!==1)return p(s);const n=/^origin\/([^:+*\s]+)$/.
exec(t)?.[1];if(!n&&!m.test(t)){return new c.HR(`git knows no commit ${(0,M.TL)(t)}`)}const i=await this.fetch(n?`refs/heads/${n}`:t);if(i.status!==0)return p(i);return n?this.resolve("FETCH_HEAD"):t}parents=(0,
h.RZ)(async()=>{const{stdout:t}=await this.git(["cat-file","commit","HEAD"]);const e=t.toString().split("\n\n",1).join("");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree",
"-r","-z","--full-tree",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,e)}async filesLeftOut(t){if(!await this.hasStateFile("info/sparse-checkout"))return void 0;const e=["ls-files","-t","\
--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,"g");return this.listedTree(
["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(await this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const t of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(await this.
hasStateFile(t))return{ancestor:`${t}^`,ours:"HEAD",theirs:t}}return void 0}async mergeOf(t,e){const s=await this.answer(["merge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){
return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}stateFolder=(0,h.RZ)(()=>this.answer(["rev-parse","--absolute-git-dir"]));async hasStateFile(t){const e=await this.stateFolder();
return e!==void 0&&g.aq.exists(w().join(e,t))}async answer(t){const{status:e,stdout:s}=await this.git(t);return e===0?s.toString().trim():void 0}async listedTree(t,e,s){const n=await this.git(t);if(n.
status!==0)return p(n);const i=Array.from(n.stdout.toString().matchAll(e),([,a="",_="",v=""])=>({file:v,id:_,kind:I[a]??"file"}));const o=i.filter(({kind:a,file:_})=>a==="file"&&s(_));const A=o.map(({
id:a})=>`${a}
`).join("");const d=await this.git(["cat-file","--batch"],A);if(d.status!==0)return p(d);const l=y(d.stdout,o);if(l instanceof c.HR)return l;return(0,O.g7)(i.map(({file:a,kind:_})=>[a,_]),l)}async fetch(t){
const{stdout:e}=await this.git(["rev-parse","--is-shallow-repository"]);const s=e.includes("true")?["--depth=1"]:[];const n=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...this.fetchSettings];
const i=Number(process.env.GIT_CONFIG_COUNT??0);const o={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(i+n.length)};for(const[d,[l,a]]of n.entries()){o[`GIT_CONFIG_KEY_${i+d}`]=l;o[`GIT_CONFIG_VALUE\
_${i+d}`]=a}const A=["--quiet","--no-tags","--no-recurse-submodules",...s];return this.git(["fetch",...A,"origin",t],void 0,o)}git(t,e,s={}){const n=process.env.GITHUB_ACTIONS?["-c",`safe.directory=${(0,
g.sq)(this.root)}`]:[];const i={cwd:this.root,input:e,variables:{...process.env,...s}};return(0,E.e)("git",[...n,...t],i)}}function p({stderr:u}){return new c.HR(u.trim().split("\n",1).join("").replace(
/\.$/,"")||"git failed")}function y(u,t){const e=new Map;let s=0;for(const{file:n}of t){const i=u.indexOf("\n",s)+1;const o=Number(u.toString("latin1",s,i).split(" ")[2]);if(Number.isNaN(o))return new c.
HR(`the checkout lacks its version of ${n}`);e.set(n,u.subarray(i,i+o));s=i+o+1}return e}}),9784:(function(R,D,r){r.d(D,{e:function(){return w}});var T=r(1260);async function w(c,M,{cwd:h,variables:g=process.
env,input:E}={}){const O=[];const m=[];try{const I=await(0,T.m)(`"${c}"`,[...M],{cwd:h,env:g,input:E===void 0?void 0:Buffer.from(E),silent:true,ignoreReturnCode:true,listeners:{stdout:f=>O.push(f),stderr:f=>m.
push(f)}});return{status:I,stdout:Buffer.concat(O),stderr:Buffer.concat(m).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${c} cannot be started`}}}})};;
