"use strict";exports.id=857;exports.ids=[857];exports.modules={4857:(function(h,o,e){e.r(o);e.d(o,{commitOf:function(){return u},commitOrNothing:function(){return l},hasStagedChanges:function(){return O},uncommittedIn:function(){
return m}});var g=e(6760);var c=e.n(g);var s=e(3342);var d=e(1650);var f=e(9784);async function r(t,n){const _=[`--git-dir=${c().join(t,".git")}`,`--work-tree=${t}`];const{status:i,stdout:a,stderr:E}=await(0,
f.e)("git",[..._,...n],{cwd:t});if(i===0||i===1&&E==="")return a;return new s.HR(E.trim().split("\n",1).join("").replace(/\.$/,"")||"git failed")}async function u(t){if(!d.aq.exists(c().join(t,".git")))
return"";const n=await r(t,["rev-parse","--verify","--quiet","HEAD"]);return n instanceof s.HR?n:n.toString().trim()}async function l(t){const n=await u(t);return n instanceof s.HR?"":n}async function m(t,n){
const _=["--",".",...n.map(E=>`:(exclude,literal)${(0,d.sq)(E)}`)];const[i,a]=await Promise.all([r(t,["diff-index","--patch","--full-index","--submodule=diff","HEAD",..._]),r(t,["ls-files","--others",
"--exclude-standard","-z",..._])]);if(i instanceof s.HR)return i;if(a instanceof s.HR)return a;return{diff:i,untracked:a.toString().split("\0").filter(Boolean)}}async function O(t){const n=["diff-inde\
x","--cached","--quiet","HEAD","--"];return(await(0,f.e)("git",n,{cwd:t,variables:process.env})).status===1}}),9784:(function(h,o,e){e.d(o,{e:function(){return c}});var g=e(1260);async function c(s,d,{
cwd:f,variables:r=process.env,input:u}={}){const l=[];const m=[];try{const O=await(0,g.m)(`"${s}"`,[...d],{cwd:f,env:r,input:u===void 0?void 0:Buffer.from(u),silent:true,ignoreReturnCode:true,listeners:{
stdout:t=>l.push(t),stderr:t=>m.push(t)}});return{status:O,stdout:Buffer.concat(l),stderr:Buffer.concat(m).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${s} cannot be started`}}}})};
;
