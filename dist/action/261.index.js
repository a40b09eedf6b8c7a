"use strict";exports.id=261;exports.ids=[261];exports.modules={4261:(function($,w,a){a.d(w,{Git:function(){return N}});var y=a(6760);var E=a.n(y);var h=a(3342);var v=a(5324);var p=a(968);var m=a(1650);var S=a(2876);
;async function T(c,t,{cwd:e,variables:s=process.env,input:n}={}){const r=[];const i=[];try{const f=await(0,S.m)(`"${c}"`,[...t],{cwd:e,env:s,input:n===void 0?void 0:Buffer.from(n),silent:true,ignoreReturnCode:true,
listeners:{stdout:o=>r.push(o),stderr:o=>i.push(o)}});return{status:f,stdout:Buffer.concat(r),stderr:Buffer.concat(i).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${c} cannot \
be started`}}}var H=a(9053);;const I=/^(?:[\da-f]{40}|[\da-f]{64})$/;const A={"120000":"link","160000":"checkout"};class N{root;fetchSettings;constructor(t,e=[]){this.root=t;this.fetchSettings=e}async resolve(t){
const e=["rev-parse","--verify","--quiet","--end-of-options",`${t}^{commit}`];const s=await this.git(e);if(s.status===0)return s.stdout.toString().trim();if(s.status!==1)return g(s);const n=/^origin\/([^:+*\s]+)$/.
exec(t)?.[1];if(!n&&!I.test(t)){return new h.HR(`git knows no commit ${(0,v.TL)(t)}`)}const r=await this.fetch(n?`refs/heads/${n}`:t);if(r.status!==0)return g(r);return n?this.resolve("FETCH_HEAD"):t}parents=(0,
p.RZ)(async()=>{const{stdout:t}=await this.git(["cat-file","commit","HEAD"]);const e=t.toString().split("\n\n",1).join("");return e.match(/(?<=^parent )\w+/gm)??[]});async tree(t,e){const s=["ls-tree",
"-r","-z","--full-tree",t];return this.listedTree(s,/(\d+) \w+ (\w+)\t([^\0]+)\0/g,e)}async filesLeftOut(t){if(!await this.hasStateFile("info/sparse-checkout"))return void 0;const e=["ls-files","-t","\
--stage","-z"];return this.listedTree(e,/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g,t)}async conflictedFiles(t,e){const s=new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${t}\\t([^\\0]+)\\0`,"g");return this.listedTree(
["ls-files","--unmerged","-z"],s,e)}async openMerge(){if(await this.hasStateFile("MERGE_HEAD"))return this.mergeOf("HEAD","MERGE_HEAD");for(const t of["CHERRY_PICK_HEAD","REBASE_HEAD"]){if(await this.
hasStateFile(t))return{ancestor:`${t}^`,ours:"HEAD",theirs:t}}return void 0}async mergeOf(t,e){const s=await this.answer(["merge-base",t,e]);return s===void 0?void 0:{ancestor:s,ours:t,theirs:e}}async isNew(){
return(await this.git(["rev-parse","--verify","--quiet","HEAD"])).status===1}stateFolder=(0,p.RZ)(()=>this.answer(["rev-parse","--absolute-git-dir"]));async hasStateFile(t){const e=await this.stateFolder();
return e!==void 0&&m.aq.exists(E().join(e,t))}async answer(t){const{status:e,stdout:s}=await this.git(t);return e===0?s.toString().trim():void 0}async listedTree(t,e,s){const n=await this.git(t);if(n.
status!==0)return g(n);const r=Array.from(n.stdout.toString().matchAll(e),([,u="",l="",R=""])=>({file:R,id:l,kind:A[u]??"file"}));const i=r.filter(({kind:u,file:l})=>u==="file"&&s(l));const f=i.map(({
id:u})=>`${u}
`).join("");const o=await this.git(["cat-file","--batch"],f);if(o.status!==0)return g(o);const d=O(o.stdout,i);if(d instanceof h.HR)return d;return(0,H.g7)(r.map(({file:u,kind:l})=>[u,l]),d)}async fetch(t){
const{stdout:e}=await this.git(["rev-parse","--is-shallow-repository"]);const s=e.includes("true")?["--depth=1"]:[];const n=[["http.lowSpeedLimit","1"],["http.lowSpeedTime","30"],...this.fetchSettings];
const r=Number(process.env.GIT_CONFIG_COUNT??0);const i={GIT_TERMINAL_PROMPT:"0",GIT_CONFIG_COUNT:String(r+n.length)};for(const[o,[d,u]]of n.entries()){i[`GIT_CONFIG_KEY_${r+o}`]=d;i[`GIT_CONFIG_VALUE\
_${r+o}`]=u}const f=["--quiet","--no-tags","--no-recurse-submodules",...s];return this.git(["fetch",...f,"origin",t],void 0,i)}git(t,e,s={}){const n=process.env.GITHUB_ACTIONS?["-c",`safe.directory=${(0,
m.sq)(this.root)}`]:[];const r={cwd:this.root,input:e,variables:{...process.env,...s}};return T("git",[...n,...t],r)}}function g({stderr:c}){return new h.HR(c.trim().split("\n",1).join("").replace(/\.$/,
"")||"git failed")}function O(c,t){const e=new Map;let s=0;for(const{file:n}of t){const r=c.indexOf("\n",s)+1;const i=Number(c.toString("latin1",s,r).split(" ")[2]);if(Number.isNaN(i))return new h.HR(
`the checkout lacks its version of ${n}`);e.set(n,c.subarray(r,r+i));s=r+i+1}return e}})};;
