export { decidePermission, judgeApprovedRewrite } from './decide';
export { matchesIf } from './if-filter';
export { denyBeforeHooks } from './restrictions';
export { applyPermissionUpdates, initialPermissions, permissionSuggestions, permissionsAfter } from './updates';
