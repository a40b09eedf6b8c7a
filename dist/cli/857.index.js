"use strict";exports.id=857;exports.ids=[857];exports.modules={4857:(function(D,a,e){e.r(a);e.d(a,{commitOf:function(){return f},hasStagedChanges:function(){return _},uncommittedIn:function(){return l}});var g=e(6760);
var d=e.n(g);var s=e(3342);var o=e(1650);var c=e(9784);async function r(t,n){const E=[`--git-dir=${d().join(t,".git")}`,`--work-tree=${t}`];const{status:i,stdout:u,stderr:m}=await(0,c.e)("git",[...E,...n],
{cwd:t});if(i===0||i===1&&m==="")return u;return new s.HR(m.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function f(t){if(!o.aq.exists(d().join(t,".git")))return"";const n=await r(
t,["rev-parse","--verify","--quiet","HEAD"]);return n instanceof s.HR?n:n.toString().trim()}async function l(t,n){const E=["--",".",...n.map(m=>`:(exclude,literal)${(0,o.sq)(m)}`)];const[i,u]=await Promise.
all([r(t,["diff-index","--patch","--full-index","--submodule=diff","HEAD",...E]),r(t,["ls-files","--others","--exclude-standard","-z",...E])]);if(i instanceof s.HR)return i;if(u instanceof s.HR)return u;
return{diff:i,untracked:u.toString().split("\0").filter(Boolean)}}async function _(t){const n=["diff-index","--cached","--quiet","HEAD","--"];return(await(0,c.e)("git",n,{cwd:t,variables:process.env})).
status===1}}),9784:(function(D,a,e){e.d(a,{e:function(){return d}});var g=e(1260);async function d(s,o,{cwd:c,variables:r=process.env,input:f}={}){const l=[];const _=[];try{const t=await(0,g.m)(`"${s}\
"`,[...o],{cwd:c,env:r,input:f===void 0?void 0:Buffer.from(f),silent:true,ignoreReturnCode:true,listeners:{stdout:n=>l.push(n),stderr:n=>_.push(n)}});return{status:t,stdout:Buffer.concat(l),stderr:Buffer.
concat(_).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${s} cannot be started`}}}})};;
